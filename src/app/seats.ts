// What the phone page and the projector call a board and a bye.
import type { ByeView, SectionView } from '../http/index.js';
import { basicWords } from '../reports/words.js';
import { isForTeams } from './matches.js';
import { phone } from './words/hall.js';
import { rounds } from './words/play.js';

/** `Board`, `Table` or `Match`, as on the printed sheets. */
export const boardName = (section: SectionView): string => basicWords(section.sport, isForTeams(section)).board;

export const byeText = ({ kind }: ByeView): string =>
  (rounds.byes as Partial<Record<string, string>>)[kind] ?? phone.noGame;
