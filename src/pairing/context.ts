import {
  asOptions,
  historyOfGames,
  quote,
  TournamentError,
  type Color,
  type Game,
  type History,
  type PairingContext,
  type Player,
  type PlayerHistory,
  type Scoring,
} from '../core/index.js';

/** The input of an engine: one round, and all that is known about it. */
export interface RoundToPair {
  readonly history: History;
  readonly round: number;
  /** The players to be paired, in order of pairing number. */
  readonly players: PlayerHistory[];
  readonly forbidden: readonly (readonly string[])[];
  readonly avoided: NonNullable<PairingContext['avoided']>;
  /** The players to whom the arbiter has given the pairing-allocated bye. They are not among `players`. */
  readonly allocated: readonly string[];
  /** The players who have requested a half-point bye in a later round. */
  readonly bookedHalfByes?: readonly string[];
  readonly initialColor: Color;
  /** Whether the round may break rules if it has no legal pairing. */
  readonly relax?: boolean;
}

const CONTEXT_KEYS: readonly (keyof PairingContext)[] = [
  'history',
  'round',
  'expectedRounds',
  'pairingNumbers',
  'scoring',
  'forbidden',
  'avoided',
  'allocated',
  'bookedHalfByes',
  'takenOver',
  'relax',
  'initialColor',
];

/**
 * Reads the arguments of a pairing function. The context may be complete, partial (such as `{ expectedRounds }`) or
 * absent. If it has no history, one is built from `games`, using the system's own `scoring`.
 */
export function readRound(
  players: readonly Player[],
  games: readonly (readonly Game[])[],
  context: Partial<PairingContext> = {},
  scoring?: Scoring,
): RoundToPair {
  // A context without a history was written by hand, and may be misspelt.
  if (!context.history) asOptions(context, "A pairing system's context", CONTEXT_KEYS);
  const { forbidden = [], avoided = [], allocated = [], initialColor = 'white', bookedHalfByes, relax } = context;
  const history = context.history ?? historyOfGames(players, games, context.expectedRounds, scoring);
  const toPair = players.map(({ id }) => {
    const player = history.byId.get(id);
    if (player) return player;
    throw new TournamentError('unknown-player', `${quote(id)} is to be paired but is not in context.history.`);
  });
  toPair.sort((a, b) => a.pairingNumber - b.pairingNumber);
  return {
    history,
    round: history.rounds + 1,
    players: toPair,
    forbidden,
    avoided,
    allocated,
    bookedHalfByes,
    initialColor,
    relax,
  };
}
