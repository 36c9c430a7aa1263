// A match as the hall sees it: who sits where, and where it is played.
import { turnGame, type Game } from '../core/index.js';
import type { ByeView, MatchView, SectionView, SideView } from '../http/index.js';
import { basicWords } from '../reports/words.js';
import { resultText } from '../text/results.js';
import { isForTeams, sideHeadings } from './matches.js';
import { phone } from './words/hall.js';
import { rounds } from './words/play.js';

export const hasColors = (section: SectionView): boolean => section.sport === undefined && !isForTeams(section);

/** `Board`, `Table` or `Match`, as on the printed sheets. */
export const boardName = (section: SectionView): string => basicWords(section.sport, isForTeams(section)).board;

/** What the two seats are called. A bracket lists its sides in another order, but a chess player needs their colour. */
export const seatNames = (section: SectionView): string[] =>
  hasColors(section) ? rounds.sides.chess : sideHeadings(section);

/** The sides in the order of `seatNames`. */
export const seatsOf = ({ sides: [first, second], white }: MatchView, section: SectionView): [SideView, SideView] =>
  hasColors(section) && white !== undefined && white === second.player ? [second, first] : [first, second];

/** A result, with this side's part first. */
export const resultFor = (game: Game, { player }: SideView, { hasScores, sport }: SectionView): string =>
  resultText(game.white === player ? game : turnGame(game), hasScores && sport !== undefined);

export const byeText = ({ kind }: ByeView): string =>
  (rounds.byes as Partial<Record<string, string>>)[kind] ?? phone.noGame;
