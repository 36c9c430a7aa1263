// Refuses a file that the reader would refuse.
import { MAX_BYTES, TournamentError } from '../../core/index.js';
import { LAYOUT } from '../layout.js';
import { MAX_LINES, mostEntries } from '../limits.js';

function refuseSize(problem: string): never {
  throw new TournamentError('limit-exceeded', `${problem}. Save it as JSON.`);
}

export function checkSize(count: number, most: number, what: string): void {
  if (count > most) refuseSize(`A TRF holds at most ${most} ${what}, not ${count}`);
}

function checkLength(characters: number): void {
  if (characters > MAX_BYTES)
    refuseSize(`A TRF may be at most ${MAX_BYTES / 2 ** 20} MiB long, and this event needs more`);
}

/** Before any line is made. */
export function checkPlayerRecords(people: number, columns: number): void {
  const { from, step } = LAYOUT.person.opponent;
  checkLength(people * (from + columns * step));
}

/** `entries` is what the file's rounds and ranges stand for. */
export function checkFile(lines: number, characters: number, entries: number): void {
  checkSize(lines, MAX_LINES - 1, 'lines');
  checkLength(characters);
  checkSize(entries, mostEntries(characters), 'rounds of players, virtual points and bans at this length');
}
