// The settings that `new` and `settings` both take.
import { compact, MAX_ROUNDS, quote, type EventDetails, type SettingsChanges } from '../core/index.js';
import type { Arguments, Option } from './command.js';
import { Failure } from './failure.js';
import { parseScoring, SCORING_OPTION } from './scoring.js';
import { givenCodes } from './tiebreaks.js';

/** The options that this module reads. */
export const SETTING_OPTIONS: Record<string, Option> = {
  rounds: { value: 'N', help: 'or open: a Swiss then goes on until "finish", and other formats follow from the field' },
  tiebreaks: { value: 'CODES', short: 't', help: 'such as BH/C1,BH,SB, or none' },
  scoring: SCORING_OPTION,
  'first-color': { value: 'COLOR', help: 'of the top player in round 1: white, the default, black or random' },
  name: { value: 'TEXT', help: "the event's name" },
  city: { value: 'TEXT', help: 'where it is played' },
  federation: { value: 'CODE', help: "the organiser's federation" },
  start: { value: 'DATE', help: 'the first day, such as 2026-03-14' },
  end: { value: 'DATE', help: 'the last day' },
  arbiter: { value: 'NAME', help: 'the chief arbiter' },
  'time-control': { value: 'TEXT', help: 'such as 90+30' },
};

/** The option for each of the event's details. */
export const DETAILS = {
  name: 'name',
  city: 'city',
  federation: 'federation',
  start: 'startDate',
  end: 'endDate',
  arbiter: 'chiefArbiter',
  'time-control': 'timeControl',
} as const;

/** The details that the options give. An empty value gives `undefined`, which removes one. */
export function givenDetails(args: Arguments): EventDetails {
  for (const option of ['start', 'end']) {
    const date = args.text(option) ?? '';
    if (!/^(\d{4}([-/])(0\d|1[012])\2([012]\d|3[01]))?$/.test(date)) {
      throw new Failure(`--${option} takes a date such as 2026-03-14, not ${quote(date)}.`);
    }
  }
  const given = Object.entries(DETAILS).filter(([option]) => args.has(option));
  return Object.fromEntries(
    given.map(([option, key]) => [key, args.text(option) === '' ? undefined : args.text(option)]),
  );
}

/** The settings that the options give. */
export function givenSettings(args: Arguments): SettingsChanges {
  const [color, scoring] = [args.choice('first-color', ['white', 'black', 'random'] as const), args.text('scoring')];
  return compact({
    rounds: args.text('rounds') === 'open' ? Infinity : args.count('rounds', 1, MAX_ROUNDS),
    tiebreaks: givenCodes(args),
    scoring: scoring === undefined ? undefined : parseScoring(scoring),
    initialColor: color === 'random' ? (Math.random() < 0.5 ? 'white' : 'black') : color,
  });
}
