import { FORMATS, lengthOf } from '../formats.js';
import { MAX_ROUNDS } from '../limits.js';
import { checkDetails, checkPrizes, checkScoring, COLORS, SEEDINGS } from '../rules/index.js';
import { idOf, type State } from '../state/index.js';
import type { CheckIn, SavedAcceleration, SettingEdit, Settings, Switch } from '../types/index.js';
import {
  asChoice,
  asInteger,
  asList,
  asRecord,
  asText,
  asTexts,
  compact,
  frozenJson,
  optional,
  unlessEmpty,
  type Given,
  type Readers,
} from '../values/index.js';
import type { Fact } from './fact.js';

function checkAsked(value: unknown): SavedAcceleration['asked'] {
  const { rounds, players, outdated } = asRecord(value, 'asked');
  return compact({
    rounds: asInteger(rounds, 'The rounds of asked', 0, MAX_ROUNDS),
    players: asList(players, 'The players of asked').map((player) => {
      const { id, rating } = asRecord(player, 'Each player of asked');
      return compact({ id: asText(id, 'id'), rating: typeof rating === 'number' ? rating : undefined });
    }),
    outdated: optional(outdated, (it) => asInteger(it, 'outdated', 1, MAX_ROUNDS)),
  });
}

function checkAcceleration(value: unknown): SavedAcceleration {
  const given = asRecord(value, 'acceleration');
  const method = asChoice(given.method, 'method', ['baku', 'table', 'custom']);
  const last = method === 'baku' ? optional(given.lastOfGroupA, (id) => asText(id, 'lastOfGroupA')) : undefined;
  const asked = method === 'table' ? optional(given.asked, checkAsked) : undefined;
  return compact({ method, lastOfGroupA: last, asked });
}

function checkSwitch(value: unknown): Switch {
  const { round, from, to, options } = asRecord(value, 'Each of switched');
  return compact({
    round: asInteger(round, 'round', 1, MAX_ROUNDS),
    from: asText(from, 'from'),
    to: asText(to, 'to'),
    options: optional(options, (it) => frozenJson(it, 'The options of switched')),
  });
}

export const ABSENTEE_RULES = ['leave-out', 'withdraw', 'pair'] as const;

function checkCheckIn(value: unknown): CheckIn {
  const { round, closed } = asRecord(value, 'checkIn');
  return compact({
    round: asInteger(round, 'The round of checkIn', 1, MAX_ROUNDS),
    closed: optional(closed, (it) => asChoice(it, 'closed', ABSENTEE_RULES)),
  });
}

const SETTINGS: Readers<Settings> = {
  rounds: (it) =>
    asInteger(it, 'rounds', 1, MAX_ROUNDS, typeof it === 'number' && it > MAX_ROUNDS ? 'limit-exceeded' : undefined),
  lengthAtStart: (it, name) => asInteger(it, name, 1, MAX_ROUNDS),
  format: (it) => asChoice(it, 'format', FORMATS),
  scoring: checkScoring,
  seeding: (it) => asChoice(it, 'seeding', SEEDINGS),
  initialColor: (it) => asChoice(it, 'initialColor', COLORS),
  registration: (it) => asChoice(it, 'registration', ['open'] as const),
  tiebreaks: asTexts,
  halfByes: (it, name) => asInteger(it, name, 0, MAX_ROUNDS),
  checkIn: checkCheckIn,
  sport: asText,
  imported: (it) => asInteger(it, 'imported', 0, MAX_ROUNDS) || undefined,
  switched: (list) => asList(list, 'switched').map(checkSwitch),
  details: checkDetails,
  prizes: checkPrizes,
  acceleration: checkAcceleration,
};

const DEFAULTS: Settings = {
  format: 'swiss',
  scoring: {},
  seeding: 'rating',
  initialColor: 'white',
  tiebreaks: [],
  details: {},
};

const KEYS = Object.keys(SETTINGS) as (keyof Settings)[];

export function checkSetting(key: keyof Settings, value: unknown): unknown {
  // A database gives `null` for what was left out.
  return optional(key in DEFAULTS ? (value ?? DEFAULTS[key]) : value, (it) => SETTINGS[key](it, key));
}

export const checkSettings = (given: Given): Settings =>
  compact(Object.fromEntries(KEYS.map((key) => [key, checkSetting(key, given[key])]))) as unknown as Settings;

/** The edit that names the last member of Baku's group A. */
export const groupAEdit = ({ settings: { acceleration } }: State, lastOfGroupA: string | undefined): SettingEdit => ({
  type: 'setting',
  key: 'acceleration',
  value: compact({ ...acceleration, lastOfGroupA }),
});

export const setting: Fact<SettingEdit> = {
  read(state, given) {
    const key = asChoice(
      given.key,
      'The setting',
      KEYS.filter((it) => it !== 'format'),
    );
    const value = checkSetting(key, given.value);
    if (key === 'rounds') optional(value, (it) => asInteger(it, 'rounds', state.rounds.length, MAX_ROUNDS));
    if (key === 'acceleration')
      optional((value as SavedAcceleration | undefined)?.lastOfGroupA, (id) => idOf(state, id));
    return { type: 'setting', key, value };
  },
  put(state, edit) {
    const before = state.settings;
    state.settings = compact({ ...before, [edit.key]: edit.value });
    return { ...edit, value: before[edit.key] };
  },
  save(state) {
    const { rounds, details, tiebreaks, ...rest } = state.settings;
    const length = lengthOf(state);
    return {
      details: Object.keys(details).length > 0 ? details : undefined,
      rounds: Number.isFinite(length) ? length : state.rounds.length,
      openLength: rounds === undefined || undefined,
      ...rest,
      tiebreaks: unlessEmpty(tiebreaks),
    };
  },
  /** If the last of Baku's group A leaves, the group ends with the player above. */
  handOver(state, id, heir) {
    const { settings, numbers } = state;
    if (settings.acceleration?.lastOfGroupA !== id) return [];
    return [groupAEdit(state, heir ?? numbers[numbers.indexOf(id) - 1] ?? numbers[1])];
  },
};
