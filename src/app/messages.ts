// The library's sentences, as the app shows them. They are written for a terminal, and call a match by its id.
import { isolated } from './words/common.js';
import { match as words } from './words/play.js';

/** `R2M3` is board 3 of round 2, and `R2-6-4` a match of round 2 in a round robin. Letters may follow the numbers. */
const MATCH_ID = String.raw`R(\d+)(?:M(\d+)[a-z]*|-\d+[a-z]*-\d+[a-z]*)`;

/** An id counts only where a sentence has one, so that a team with a name like it keeps that name. */
const BEFORE_SIDES = new RegExp(String.raw`\b${MATCH_ID}(?= \()`, 'g');
const ALONE = new RegExp(String.raw`(?:\b[Mm]atch |(?<=(?:winner of|loser of|as in|Undone:) )|^)${MATCH_ID}\b`, 'g');

/** A name in Arabic, Hebrew or another script that is written from right to left. It may have several words. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff]+(?:(?:,? |[-'"])[\u0590-\u08ff]+)*/g;

/**
 * Replaces match ids by rounds and boards: `R1M2 (Ash - Bay)` becomes `Round 1 (Ash - Bay)`. It also isolates
 * right-to-left names, or a browser would show two opponents and their score in reverse order.
 */
export const readable = (text: string): string =>
  text
    .replace(BEFORE_SIDES, (_, round: string) => words.inSentence(round))
    .replace(ALONE, (_, round: string, board?: string) => words.inSentence(round, board))
    .replace(/^round\b/, 'Round')
    .replace(RIGHT_TO_LEFT, isolated);
