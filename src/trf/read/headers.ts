// The header records that describe the event.
import { MAX_ROUNDS, TournamentError, type Color, type EventDetails, type ScoringRules } from '../../core/index.js';
import { TEXT_HEADERS } from '../codes.js';
import { LAYOUT } from '../layout.js';
import type { Draft } from './draft.js';
import type { Line } from './line.js';
import { restoreDates } from './notes.js';
import { withoutBlanks } from './people.js';
import type { Records } from './records.js';

/** Each date goes to the round whose columns it overlaps most, since writers shift them or use four-digit years. */
function readRoundDates(line: Line | undefined): string[] | undefined {
  if (!line) return undefined;
  const { from, step } = LAYOUT.dates.date;
  const first = line.words('round date', undefined, /\s/)[0]?.from ?? from;
  if (first < from - step / 2) return line.value.split(/\s+/, MAX_ROUNDS);
  const shift = first - from - step * Math.round((first - from) / step);
  const dates = line.repeats({ name: 'round date', from: from + shift, to: from + shift + step - 1, step });
  return dates.map((field) => line.read(field));
}

/** Record 222 counts seconds, but a time control such as `120+1` is read as minutes unless it names its unit. */
const codedTimeControl = (records: Records): string | undefined =>
  records.header('222')?.value.replace(/^(1[0-7]\d|\d\d?)(?=(\+\d+)?$)/, '$1 s');

export function readDetails(records: Records, span: number): EventDetails {
  const deputies = records.all('112').flatMap(({ value }) => value || []);
  const dates = readRoundDates(records.header('132'))?.filter((_, index) => index % span === 0);
  const texts: EventDetails = Object.fromEntries(TEXT_HEADERS.map(([code, key]) => [key, records.header(code)?.value]));
  return withoutBlanks({
    ...texts,
    timeControl: records.header('122')?.value ?? codedTimeControl(records),
    deputyArbiters: deputies.length > 0 ? deputies : undefined,
    ...restoreDates(records, { startDate: texts.startDate, endDate: texts.endDate, roundDates: dates }),
  });
}

/** Whether a code in a ranking list means the score itself. */
function isScore(code: string, { match }: ScoringRules): boolean {
  const primary = match?.primary === 'game-points' ? 'GPTS' : 'MPTS';
  return ['PTS', match && primary].includes(code.toUpperCase());
}

/**
 * Reads the tie-breaks. Record 202 lists those that follow the score, and record 212 lists the whole ranking. The
 * event's own list also follows the score, unless it has `PTS` in a later position.
 */
export function readTiebreaks(records: Records, scoring: ScoringRules): string[] {
  const line = records.header('202', '212');
  if (!line) records.journal.assume('the tie-breaks (202)', 'there are none');
  const codes = line?.words('tie-break', undefined, /[\s,;]/).map((field) => line.read(field)) ?? [];
  if (!line?.text.startsWith('212')) {
    const score = codes.findIndex((code) => code.toUpperCase() === 'PTS');
    if (score > 0)
      line?.warn('ignored', 'PTS has no effect here, since this list follows the score; 212 ranks in any order');
    return codes.filter((_, index) => index !== score);
  }
  const score = codes.findIndex((code) => isScore(code, scoring));
  if (score >= 0) return score === 0 ? codes.slice(1) : codes.with(score, 'PTS');
  line.warn('assumption', 'this is the whole ranking list, but it lacks PTS, so the score is taken to come last');
  return [...codes, 'PTS'];
}

/** The last line's value, with a warning where an earlier line gives another. */
function lastOf<T>(statements: readonly (readonly [Line, T])[], what: string): readonly [Line, T] | undefined {
  const last = statements.at(-1);
  const other = statements.find(([, value]) => value !== last?.[1]);
  if (other)
    last?.[0].warn('contradiction', `line ${other[0].number} gives another ${what}; the one on this line is used`);
  return last;
}

/** The rounds of the whole event, if the caller or the file says. */
export function readRoundCount(records: Records, draft: Draft, given: number | undefined): number | undefined {
  const paired = draft.lastPaired;
  if (given !== undefined && given < paired) {
    throw new TournamentError('invalid-argument', `rounds is ${given}, but the file has ${paired} rounds paired.`);
  }
  const counts = records.all('142', 'XXR').flatMap((line) => {
    const [field] = line.words('number of rounds');
    return field && line.integer(field) !== 0 ? [[line, draft.roundAt(line, field)] as const] : [];
  });
  if (given !== undefined) return given;
  const [line, count] = lastOf(counts, 'number of rounds') ?? [];
  if (count === undefined || count >= paired) return count;
  line?.warn(
    'contradiction',
    `the event is said to have ${count} rounds, but ${paired} are paired, so it is given ${paired} rounds`,
  );
  return paired;
}

const COLOR_WORDS = new Map<string, Color>([
  ['w', 'white'],
  ['white', 'white'],
  ['white1', 'white'],
  ['b', 'black'],
  ['black', 'black'],
  ['black1', 'black'],
]);

/** Whether `XXC rank` makes the order of the lines the order of the pairing numbers. */
export const ranksByLine = (records: Records): boolean =>
  records.all('XXC').some(({ value }) => /\brank\b/i.test(value));

/** The colour drawn for the top player in round 1, if the file says. */
export function readInitialColor(records: Records): Color | undefined {
  const colors = records.all('152', 'XXC').flatMap((line) =>
    line.words('initial colour').flatMap((field) => {
      const word = line.read(field).toLowerCase();
      if (word === 'rank') return [];
      const expected = line.text.startsWith('152') ? 'W or B' : 'white1 or black1';
      return [[line, COLOR_WORDS.get(word) ?? line.reject(field, expected)] as const];
    }),
  );
  return lastOf(colors, 'initial colour')?.[1];
}

/** Warns if a header's count of participants differs from the file's, which suggests that the file was cut short. */
export function checkCount(records: Records, code: string, what: string, count: number): void {
  const line = records.header(code);
  const stated = Number.parseInt(line?.value ?? '', 10);
  if (stated > 0 && stated !== count) {
    line?.warn('contradiction', `the file is said to have ${stated} ${what}, but it lists ${count}`);
  }
}
