// Validates a bracket's options, and returns them as they are saved: as plain JSON, without the defaults.
import {
  asChoice,
  asFlag,
  asInteger,
  asList,
  asOptions,
  asRecord,
  asText,
  compact,
  MAX_BOARDS_IN_MATCH,
  MAX_PLAYERS,
  optional,
  quote,
  refuse,
  refuseUnknown,
  TournamentError,
} from '../../core/index.js';
import { NAMED_ORDERS } from './slots.js';
import type {
  DoubleEliminationOptions,
  DropOrder,
  EliminationOptions,
  KnockoutOptions,
  LadderStage,
  TieFormat,
} from './types.js';

/** Each skipped round doubles the slots that a seed takes up. */
const MAX_BYES = 15;
export const SPEEDS = ['standard', 'rapid', 'blitz'] as const;
const FORMAT_KEYS = ['bestOf', 'ladder'];
const SHARED_KEYS = [...FORMAT_KEYS, 'byRound', 'byes', 'colors'];

function invalid(message: string): never {
  throw new TournamentError('invalid-argument', message);
}

function checkStage(value: unknown, index: number, all: readonly unknown[]): LadderStage {
  const given = asOptions(value, 'A stage of a ladder', ['name', 'games', 'speed', 'armageddon', 'repeat']);
  const stage = compact({
    name: optional(given.name, (it) => asText(it, "A stage's name")),
    games: asInteger(given.games, "A stage's games", 1, MAX_BOARDS_IN_MATCH),
    speed: optional(given.speed, (it) => asChoice(it, "A stage's speed", SPEEDS)),
    armageddon: asFlag(given.armageddon, 'armageddon') || undefined,
    repeat: asFlag(given.repeat, 'repeat') || undefined,
  });
  if (stage.armageddon && stage.games > 1) invalid('An Armageddon stage has one game.');
  if ((stage.armageddon ?? stage.repeat) && index < all.length - 1) {
    invalid('A stage that repeats, or is an Armageddon, decides the match. Put it last.');
  }
  return stage;
}

function checkFormat({ bestOf, ladder, legs }: Record<string, unknown>): TieFormat {
  if (bestOf !== undefined && ladder !== undefined) invalid('Give bestOf or ladder, not both.');
  const stages = optional(ladder, (it) => asList(it, 'ladder').map(checkStage));
  if (stages?.length === 0) invalid('A ladder needs at least one stage.');
  return compact({
    bestOf: optional(bestOf, (it) => asInteger(it, 'bestOf', 1, MAX_BOARDS_IN_MATCH)),
    ladder: stages,
    legs: optional(legs, (it) => asChoice(it, 'legs', [1, 2] as const)),
  });
}

/** `keys` are the names of the rounds, with `N` for a number. */
function checkByRound(
  value: unknown,
  keys: readonly string[],
  formatKeys: readonly string[],
): KnockoutOptions['byRound'] {
  const entries = Object.entries(asRecord(value, 'byRound')).filter(([, format]) => format !== undefined);
  return Object.fromEntries(
    entries.map(([key, format]) => {
      if (key.endsWith('N') || !keys.includes(key.replace(/[1-9]\d*$/, 'N'))) {
        const numbered = keys.map((it) => it.replace('N', /[1-9]\d*$/.exec(key)?.[0] ?? '1'));
        refuseUnknown('byRound', 'round', key, numbered);
      }
      return [key, checkFormat(asOptions(format, `byRound ${quote(key)}`, formatKeys))];
    }),
  );
}

function checkByes(value: unknown): number[] {
  const byes = asList(value, 'byes').map((it) => asInteger(it, 'Each of byes', 0, MAX_BYES));
  if (byes.some((rounds, index) => rounds > (byes[index - 1] ?? rounds))) {
    invalid('No seed can have more byes than a better one. List byes from seed 1 down.');
  }
  if (byes.reduce((slots, rounds) => slots + 2 ** rounds, 0) > 2 ** (MAX_BYES + 1)) {
    throw new TournamentError('limit-exceeded', `These byes need a bracket of over ${2 ** (MAX_BYES + 1)} slots.`);
  }
  return byes;
}

function checkShared(
  given: Record<string, unknown>,
  roundKeys: readonly string[],
  formatKeys = FORMAT_KEYS,
): EliminationOptions {
  const colors = optional(given.colors, (it) => asChoice(it, 'colors', ['alternate', 'better-seed']));
  return {
    ...checkFormat(given),
    byRound: optional(given.byRound, (it) => checkByRound(it, roundKeys, formatKeys)),
    byes: optional(given.byes, checkByes),
    colors: colors === 'alternate' ? undefined : colors,
  };
}

function checkOrder(value: unknown): DropOrder {
  if (!Array.isArray(value)) return asChoice(value, 'Each of dropIn', NAMED_ORDERS);
  const order = asList(value, 'An order').map((it) => asInteger(it, 'Each match of an order', 1, value.length));
  if (new Set(order).size < order.length) invalid('An order of dropIn must name each match once.');
  return order;
}

function checkDropIn(value: unknown): DoubleEliminationOptions['dropIn'] {
  if (value === 'cycle') return undefined;
  if (value === 'alternate') return value;
  if (Array.isArray(value) && value.length > 0) return asList(value, 'dropIn').map(checkOrder);
  return refuse(value, 'dropIn', '"cycle", "alternate" or a list of at least one order');
}

const MAIN_ROUNDS = ['round-N', 'quarter-final', 'semi-final', 'final'];

/** The default format of a round, followed by each format in `byRound`. */
export const formatsIn = (options: KnockoutOptions): TieFormat[] => [
  options,
  ...(Object.values(options.byRound ?? {}) as TieFormat[]),
];

export const hasLadders = (options: KnockoutOptions): boolean =>
  formatsIn(options).some(({ bestOf, ladder }) => bestOf ?? ladder);

export const hasLegs = (options: KnockoutOptions): boolean => formatsIn(options).some(({ legs }) => legs === 2);

export function checkKnockoutOptions(options: unknown): KnockoutOptions {
  const given = asOptions(options, 'createKnockout', [
    'thirdPlace',
    'places',
    'reseed',
    'legs',
    'awayGoals',
    ...SHARED_KEYS,
  ]);
  const places = optional(given.places, (it) => asChoice(it, 'places', ['all'] as const));
  if (places && given.thirdPlace === false)
    invalid('When every place is played out, the match for third place cannot be turned off.');
  const checked: KnockoutOptions = compact({
    thirdPlace: (asFlag(given.thirdPlace, 'thirdPlace') && !places) || undefined,
    places,
    reseed: asFlag(given.reseed, 'reseed') || undefined,
    ...checkShared(given, [...MAIN_ROUNDS, 'third-place', ...(places ? ['places'] : [])], [...FORMAT_KEYS, 'legs']),
    awayGoals: asFlag(given.awayGoals, 'awayGoals') || undefined,
  });
  if (checked.legs === 1) delete checked.legs;
  if (checked.awayGoals && !hasLegs(checked)) invalid('Away goals decide a tie over two legs, so they need legs: 2.');
  if (hasLegs(checked) && hasLadders(checked)) {
    invalid('Two legs add up their scores, and bestOf or ladder counts the games won. Give one or the other.');
  }
  return checked;
}

export function checkDoubleOptions(options: unknown): DoubleEliminationOptions {
  const given = asOptions(options, 'createDoubleElimination', [
    'grandFinal',
    'reset',
    'dropIn',
    'startInLosers',
    ...SHARED_KEYS,
  ]);
  const grandFinal = asFlag(given.grandFinal ?? true, 'grandFinal');
  const reset = asFlag(given.reset ?? grandFinal, 'reset');
  if (reset && !grandFinal) invalid('Without a grand final there is no reset.');
  const winners = MAIN_ROUNDS.map((key) => `winners-${key}`);
  const rounds = ['winners', ...winners, 'losers', 'losers-round-N', 'losers-final'];
  return compact({
    grandFinal: grandFinal ? undefined : false,
    reset: reset === grandFinal ? undefined : false,
    dropIn: optional(given.dropIn, checkDropIn),
    startInLosers: asInteger(given.startInLosers ?? 0, 'startInLosers', 0, MAX_PLAYERS) || undefined,
    ...checkShared(given, grandFinal ? [...rounds, 'grand-final'] : rounds),
  });
}
