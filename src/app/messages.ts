// The library's sentences, as the app shows them. They call a match by an id, which only the command line has a use for.
import { match as words } from './words/play.js';

/** `R2M3` is board 3 of round 2, and `R2-6-4` a match of round 2 in a round robin. Letters may follow the numbers. */
const MATCH_ID = String.raw`R(\d+)(?:M(\d+)[a-z]*|-\d+[a-z]*-\d+[a-z]*)`;

/** An id counts only where a sentence has one, so that a team with a name like it keeps that name. */
const BEFORE_SIDES = new RegExp(String.raw`\b${MATCH_ID}(?= \()`, 'g');
const ALONE = new RegExp(String.raw`(?:\b[Mm]atch |(?<=(?:winner of|loser of|as in|Undone:) )|^)${MATCH_ID}\b`, 'g');

/** `R1M2 (Ash - winner of R2M1)` becomes `Round 1 (Ash - winner of round 2, match 1)`. */
export const withoutMatchIds = (text: string): string =>
  text
    .replace(BEFORE_SIDES, (_, round: string) => words.inSentence(round))
    .replace(ALONE, (_, round: string, board?: string) => words.inSentence(round, board))
    .replace(/^round\b/, 'Round');
