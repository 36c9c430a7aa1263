// The options that several commands share, each with the function that reads it.
import {
  compact,
  MAX_ROUNDS,
  quote,
  type EventDetails,
  type PointTable,
  type SettingsChanges,
  type Tiebreak,
  type Tournament,
} from '../core/index.js';
import { readRoundDates } from '../desk/dates.js';
import { asDate, dateText, type DateHints } from '../text/dates.js';
import { sexOf, standardTitle } from '../text/people.js';
import { fideTiebreaks, tiebreaksOf } from '../tiebreaks/list.js';
import type { FideTiebreakOptions } from '../tiebreaks/types.js';
import { assignments, camelCase, dataOf, toNumber, type Arguments, type Option } from './arguments.js';
import { Failure, withHint } from './failure.js';

/** For the help of the commands that take a player. */
export const PLAYER_HELP = 'A PLAYER is a start number, an id or part of a name.';

export const roundOption = (help: string): Option => ({ value: 'N', short: 'r', help });

/** Parses an unambiguous date, and returns it in the form `2026-03-14`. */
const dateIn = (text: string, option: string, hints?: DateHints): string =>
  dateText(asDate(text, `--${option}`, hints));

/** An option that sets one field of a person or of an event's details. */
interface FieldOption extends Option {
  field: string;
  /** Parses the value. By default the text is kept as it is. */
  read?: (text: string, option: string) => unknown;
}

/** The fields that these options give. An empty value gives `undefined`, which removes the field. */
function fieldsGiven(args: Arguments, options: Record<string, FieldOption>): Record<string, unknown> {
  const given = Object.entries(options).filter(([option]) => args.has(option));
  return Object.fromEntries(
    given.map(([option, { field, read = (text: string) => text }]) => {
      const text = args.text(option)?.trim() ?? '';
      return [field, text === '' ? undefined : read(text, option)];
    }),
  );
}

const numberOrNone = (text: string, option: string): number | undefined =>
  toNumber(`--${option}`, text, 0, 9999) || undefined;

const upperCode = (text: string): string => (text.length <= 3 ? text.toUpperCase() : text);

function refuseValue(option: string, wanted: string, text: string): never {
  throw new Failure(`--${option} takes ${wanted}, not ${quote(text)}.`);
}

const PERSON_FIELDS: Record<string, FieldOption> = {
  rating: { value: 'N', help: 'the FIDE rating; 0 for none', field: 'rating', read: numberOrNone },
  'national-rating': {
    value: 'N',
    help: 'the national rating; 0 for none',
    field: 'nationalRating',
    read: numberOrNone,
  },
  'pairing-rating': {
    value: 'N',
    help: 'a rating assigned for pairing; 0 for none',
    field: 'pairingRating',
    read: numberOrNone,
  },
  'prize-rating': {
    value: 'N',
    help: 'a rating assigned for prizes; 0 for none',
    field: 'prizeRating',
    read: numberOrNone,
  },
  'house-player': {
    value: 'yes|no',
    help: 'whether the player is paired only to make the field even',
    field: 'housePlayer',
    read: (text, option) =>
      /^(yes|no)$/.test(text) ? text === 'yes' || undefined : refuseValue(option, 'yes or no', text),
  },
  title: {
    value: 'TITLE',
    help: 'the title, such as FM',
    field: 'title',
    read: (text) => standardTitle(upperCode(text)),
  },
  federation: { value: 'CODE', help: 'the federation, such as NOR', field: 'federation', read: upperCode },
  club: { value: 'NAME', help: "the player's club", field: 'club' },
  sex: { value: 'SEX', help: 'm or w', field: 'sex', read: (text) => sexOf(text) ?? text },
  born: {
    value: 'DATE',
    help: 'the date or year of birth, such as 1990-05-17 or 1990',
    field: 'birthDate',
    read: (text, option) => dateIn(text, option, { past: true }),
  },
  'fide-id': {
    value: 'N',
    help: "FIDE's number for the player",
    field: 'fideId',
    read: (text, option) => (/^\d+$/.test(text) ? text : refuseValue(option, 'digits', text)),
  },
  'fixed-board': {
    value: 'N',
    help: 'the table at which the player always sits; 0 for none',
    field: 'fixedBoard',
    read: numberOrNone,
  },
};

/** The options that `givenPerson` reads. */
export const PERSON_OPTIONS: Record<string, Option> = {
  ...PERSON_FIELDS,
  set: { value: 'FIELD=VALUE', help: 'set any other field; may be repeated' },
};

export function givenPerson(args: Arguments): Record<string, unknown> {
  const others = assignments(args, 'set').map(
    ([field, text]) => [field, text === '' ? undefined : dataOf(text)] as const,
  );
  return {
    ...Object.fromEntries(others),
    ...fieldsGiven(args, { ...PERSON_FIELDS, name: { help: '', field: 'name' } }),
  };
}

/** These outcomes may be given without their names. */
const RESULTS = ['win', 'draw', 'loss'];
const OUTCOMES = [
  ...RESULTS,
  ...RESULTS.map((result) => `black-${result}`),
  'forfeit-win',
  'forfeit-loss',
  'pairing-bye',
  'full-bye',
  'half-bye',
  'zero-bye',
  'absent',
];
const MAX_POINTS = 999;

/** The option that `parseScoring` reads. */
export const SCORING_OPTION: Option = {
  value: 'POINTS',
  help: 'points for a win, a draw and a loss, then others by name, as in 3,1,0,pairing-bye=1',
};

/** Parses `3,1,0`, `pairing-bye=0.5`, or both together. */
export function parseScoring(text: string): Partial<PointTable> {
  const entries = text.split(',').map((item, index) => {
    const [value = '', name = RESULTS[index] ?? item] = item.split('=', 2).reverse();
    if (!OUTCOMES.includes(name.trim())) {
      throw new Failure(`--scoring does not know ${quote(name)}. There are: ${OUTCOMES.join(', ')}.`);
    }
    const points = toNumber('--scoring', value.trim(), 0, MAX_POINTS, false);
    return [camelCase(name.trim()), points] as const;
  });
  return Object.fromEntries(entries);
}

/** The options that `givenTiebreaks` reads. */
export const TIEBREAK_OPTIONS: Record<string, Option> = {
  tiebreaks: { value: 'CODES', short: 't', help: "the tie-breaks, such as BH/C1,SB, or none; default the file's own" },
  edition: { value: 'YEAR', help: "the edition of FIDE's tie-break rules: 2026 (default) or 2024" },
  unrated: { value: 'RATING', help: 'the rating that tie-breaks assume for an unrated player' },
};

/** The codes given with `--tiebreaks`, if it was given. */
export function givenCodes(args: Arguments): string[] | undefined {
  if (!args.has('tiebreaks')) return undefined;
  const codes = args.all('tiebreaks').flatMap((list) => list.split(/[,;]/));
  return codes.map((code) => code.trim()).filter((code) => code !== '' && code.toLowerCase() !== 'none');
}

/** Reads `--edition` and `--unrated`. */
export function tiebreakOptions(args: Arguments): FideTiebreakOptions {
  return {
    edition: args.choice('edition', ['2026', '2024']) === '2024' ? 2024 : 2026,
    unratedRating: args.integer('unrated', 0, 9999),
  };
}

/** The tie-breaks of `--tiebreaks`, else the event's own. */
export function givenTiebreaks(args: Arguments, tournament: Tournament): Tiebreak[] {
  const codes = givenCodes(args);
  const options = tiebreakOptions(args);
  if (codes) return fideTiebreaks(codes, options);
  return withHint('invalid-tiebreak', "That code is in the file's own list. Give another list with --tiebreaks.", () =>
    tiebreaksOf(tournament, options),
  );
}

/** The options that `givenDetails` reads. */
export const DETAIL_OPTIONS: Record<string, FieldOption> = {
  name: { value: 'TEXT', help: "the event's name", field: 'name' },
  city: { value: 'TEXT', help: 'where it is played', field: 'city' },
  federation: { value: 'CODE', help: "the organiser's federation", field: 'federation' },
  start: { value: 'DATE', help: 'the first day, such as 2026-03-14', field: 'startDate', read: dateIn },
  end: { value: 'DATE', help: 'the last day', field: 'endDate', read: dateIn },
  arbiter: { value: 'NAME', help: 'the chief arbiter', field: 'chiefArbiter' },
  'time-control': { value: 'TEXT', help: 'the time control, such as 90+30', field: 'timeControl' },
};

/**
 * `startDate` is the event's saved first day. It is the day of round 1 if `--round-dates` gives that round only a time.
 */
export function givenDetails(args: Arguments, startDate?: string): EventDetails {
  const details: EventDetails = fieldsGiven(args, DETAIL_OPTIONS);
  if (!args.has('round-dates')) return details;
  const list = args.text('round-dates')?.trim() ?? '';
  return { ...details, roundDates: list === '' ? undefined : readRoundDates(list, details.startDate ?? startDate) };
}

/** The options that `givenSettings` and `givenDetails` read. */
export const SETTING_OPTIONS: Record<string, Option> = {
  rounds: {
    value: 'N',
    help: 'the number of rounds, or open: a Swiss then runs until "finish", and in other formats the number of players decides',
  },
  tiebreaks: { value: 'CODES', short: 't', help: 'the tie-breaks, such as BH/C1,BH,SB, or none' },
  scoring: SCORING_OPTION,
  'first-color': { value: 'COLOR', help: "the top player's colour in round 1: white (default), black or random" },
  byes: { value: 'N', help: 'how many half-point byes a player may take; further byes score nothing' },
  ...DETAIL_OPTIONS,
  'round-dates': {
    value: 'LIST',
    help: 'such as "2027-03-06 10:00, 14:30, 2027-03-07"; a time alone is on the previous round\'s day',
  },
};

export function givenSettings(args: Arguments): SettingsChanges {
  const color = args.choice('first-color', ['white', 'black', 'random'] as const);
  const drawn = Math.random() < 0.5 ? 'white' : 'black';
  const scoring = args.text('scoring');
  return compact({
    rounds: args.text('rounds') === 'open' ? Infinity : args.count('rounds', 1, MAX_ROUNDS),
    tiebreaks: givenCodes(args),
    scoring: scoring === undefined ? undefined : parseScoring(scoring),
    initialColor: color === 'random' ? drawn : color,
    halfByes: args.integer('byes', 0, MAX_ROUNDS),
  });
}
