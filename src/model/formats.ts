// The rules of each format, as one table. Other code reads this table and never tests which format an event has.
import { TournamentError, use, type ErrorCode, type ErrorDetails, type Problem } from './errors.js';
import { MAX_ROUNDS } from './limits.js';
import { isFinished, LAST_ROUND_OF_RENUMBERING, type Fixture } from './rules/index.js';
import {
  boardsIn,
  idsOf,
  isPairedAhead,
  isWithdrawn,
  playerOf,
  type Placed,
  type Proposal,
  type Slot,
  type State,
} from './state/index.js';
import type { BoardContent, Edit, Effect, Format, Game, PairedRound, Pairing } from './types/index.js';
import { asInteger } from './values/index.js';

/** A feature that some formats lack. */
export type Feature =
  | 'absences'
  | 'acceleration'
  | 'bans'
  | 'fiftyPercentRule'
  | 'lateEntries'
  | 'pairingAhead'
  | 'renumbering'
  | 'reseating';

/** The rules that differ between formats. */
export interface FormatRules {
  /** The format's name in a message, such as "a Swiss". */
  readonly name: string;
  /** Whether the Swiss rules of C.04.1 bind the pairings: no rematch, no second bye, and the limits on colours. */
  readonly followsSwissRules: boolean;
  /** Whether a table says from the start who meets whom in every round, so that a cross-table and fixtures exist. */
  readonly tableIsFixed: boolean;
  /** Whether a bracket says who meets whom, and who is out. */
  readonly hasBracket: boolean;
  /** Whether each round waits for the results of the one before, so that an open game in an earlier round is late. */
  readonly waitsForResults: boolean;
  /** Whether every match needs a winner. */
  readonly needsWinner: boolean;
  /** Whether the score decides the ranks. Otherwise how far a player got does. */
  readonly ranksByScore: boolean;
  /** The id of the pairing system that an event of this format has unless it names another. */
  readonly usualSystem: string;
  /** Whether pairing numbers follow `seeding`, and not the order of registration. */
  readonly seeded: boolean;
  /** Whether any two players may exchange their numbers, and not only two of equal rating in the first rounds. */
  readonly exchangesAnyNumbers: boolean;
  /** Once this round is paired, a corrected rating changes nobody's pairing number. */
  readonly numbersFixedFrom: number;
  /** What a player without an opponent gets. */
  readonly allocatedBye: 'pairing-bye' | 'rest';
  /** For each feature that the format lacks, the reason and any remedy. */
  readonly lacks: Partial<Record<Feature, readonly [reason: string, wayOut?: ErrorDetails]>>;
  /** Present where a bracket, and not the order of the rounds, says what may be played. */
  bracket?(state: State): BracketRules;
  /** The number of rounds when neither the settings nor the system gives one. */
  length(players: number): number;
  /** Whether the player is to be paired in `round`. */
  isSeated(state: State, id: string, round: number): boolean;
  /** Refuses unless the next round may be paired now. */
  checkReady(state: State): void;
  /** The automatic result of a board on which a player has withdrawn, if the format gives one. */
  resultWithout(pairing: Pairing, hasLeft: (id: string) => boolean): Game | undefined;
}

/**
 * The rules that a knockout system supplies in `traits.bracket`. Every match has a fixed round and board, and is paired
 * as soon as its players are known. None of these methods changes the state.
 */
export interface BracketRules {
  /** Whether the bracket says how many games a match has, and not `scoring.match.games`. */
  readonly hasLadders: boolean;
  /** Whether any tie has two legs. */
  readonly hasLegs: boolean;
  rounds(state: State): number;
  isComplete(state: State): boolean;
  /** Every match that is or may be played, by round and board. With `only`, just that match, without its feeders. */
  slots(state: State, only?: Pick<Slot, 'round' | 'board'>): Slot[];
  /**
   * Each match whose sides `edits` may have changed, before and after. The second is absent if the match is dropped.
   */
  touchedSlots(before: State, after: State, edits: readonly Edit[]): [Slot, Slot | undefined][];
  /** Pairs every match that is ready. */
  pair(state: State): Proposal<PairedRound>;
  /** The board that a result is for. It may belong to a match that is ready but not yet paired. */
  locate(state: State, given: Pairing & { round?: number }, correcting: boolean): Placed;
  /** The board's checked content. A match without a winner is refused or, with `mayGoOn`, left unfinished. */
  judge(state: State, placed: Placed, mayGoOn: boolean): BoardContent;
  /** Adds a change's consequences for later matches to its proposal, or refuses the change. */
  settle(state: State, effect: Effect, proposal: Proposal): Proposal;
  /** Refuses a state whose boards do not agree with the bracket. */
  check(state: State): void;
}

/** C.04.2 3.1: an adjourned game does not hold the next round up. */
function checkResultsAreIn(state: State): void {
  state.rounds.forEach(({ open }, index) => {
    const round = index + 1;
    const missing = open > 0 ? boardsIn(state, round, ({ game, adjourned }) => !game && !adjourned) : [];
    if (missing.length === 0) return;
    const players = missing.flatMap(({ value }) => idsOf(value));
    const others = missing.length > 1 ? ` and ${missing.length - 1} more` : '';
    const problem: Problem = (name) =>
      `Round ${round} has no result for ${players.slice(0, 2).map(name).join(' - ')}${others}. Enter each result, or adjourn the game, before pairing the next round.`;
    throw new TournamentError('results-missing', problem, { round, players, remedy: 'recordResult' });
  });
}

const TOO_LATE = 'nobody can join once it has begun';
const BY_BRACKET = ['the bracket decides who plays whom', use('exchangeNumbers', 'or withdraw')] as const;

/** C.04.1 and C.04.2. */
const SWISS: FormatRules = {
  name: 'a Swiss',
  followsSwissRules: true,
  tableIsFixed: false,
  hasBracket: false,
  waitsForResults: true,
  needsWinner: false,
  ranksByScore: true,
  usualSystem: 'dutch',
  seeded: true,
  exchangesAnyNumbers: false,
  numbersFixedFrom: LAST_ROUND_OF_RENUMBERING,
  allocatedBye: 'pairing-bye',
  lacks: {
    fiftyPercentRule: ['every result stands. The 50% rule is for round robins'],
    pairingAhead: ['each round depends on the results before it', use('pairRound')],
  },
  length: () => Infinity,
  // C.04.2 3.2 and 3.3.
  isSeated: (state, id, round) => !isWithdrawn(state, id) && !state.requests[round - 1]?.has(id),
  checkReady: checkResultsAreIn,
  resultWithout: () => undefined,
};

/** C.05. */
const ROUND_ROBIN: FormatRules = {
  name: 'a round robin',
  followsSwissRules: false,
  tableIsFixed: true,
  hasBracket: false,
  waitsForResults: false,
  needsWinner: false,
  ranksByScore: true,
  usualSystem: 'round-robin',
  seeded: false,
  exchangesAnyNumbers: false,
  numbersFixedFrom: LAST_ROUND_OF_RENUMBERING,
  allocatedBye: 'rest',
  lacks: {
    absences: ['nobody has a bye or is left out. Record a forfeit'],
    acceleration: ['the table cannot be accelerated'],
    bans: ['everyone must meet'],
    lateEntries: [TOO_LATE, use('replacePlayer', 'for a substitute, or unpairRound to go back to the start')],
    renumbering: ['the numbers are the order of registration'],
    reseating: ['the table fixes the boards', use('unpairRound', 'and pair the round by hand')],
  },
  length: (players) => Math.max(1, players - 1 + (players % 2)),
  // Withdrawn players stay in the table.
  isSeated: () => true,
  checkReady: checkResultsAreIn,
  // 6.6: the games of a player who has left are forfeits.
  resultWithout({ white, black }, hasLeft) {
    if (!hasLeft(white)) return hasLeft(black) ? { white, black, result: 1, kind: 'forfeit-win' } : undefined;
    const forfeit: Game = { white, black, result: 0, kind: 'forfeit-loss' };
    return hasLeft(black) ? { ...forfeit, blackResult: 0 } : forfeit;
  },
};

/** Single and double elimination. The bracket itself is the pairing system's, since the model imports no engine. */
const KNOCKOUT: FormatRules = {
  name: 'a knockout',
  followsSwissRules: false,
  tableIsFixed: false,
  hasBracket: true,
  waitsForResults: false,
  needsWinner: true,
  ranksByScore: false,
  usualSystem: 'knockout',
  seeded: true,
  exchangesAnyNumbers: true,
  numbersFixedFrom: 1,
  allocatedBye: 'rest',
  lacks: {
    absences: BY_BRACKET,
    acceleration: [BY_BRACKET[0]],
    bans: BY_BRACKET,
    fiftyPercentRule: ['every result stands'],
    lateEntries: [TOO_LATE, use('replacePlayer', 'for a substitute, or unpairRound to go back to the start')],
    pairingAhead: [BY_BRACKET[0], use('pairRound')],
    reseating: BY_BRACKET,
  },
  bracket({ system }) {
    if (system.traits?.bracket) return system.traits.bracket as BracketRules;
    throw new TournamentError('invalid-argument', 'A knockout needs a pairing system that has a bracket.', {
      advice: 'Give it knockout or doubleElimination.',
    });
  },
  length: () => 1,
  isSeated: () => true,
  // The bracket pairs its own rounds without calling this, so it is reached only by other kinds of pairing.
  checkReady(state) {
    requireFeature(state, 'reseating');
  },
  resultWithout: () => undefined,
};

const RULES: Record<Format, FormatRules> = { swiss: SWISS, 'round-robin': ROUND_ROBIN, knockout: KNOCKOUT };

export const FORMATS = Object.keys(RULES) as Format[];

export const formatRules = (format: Format): FormatRules => RULES[format];

export const rulesOf = (state: State): FormatRules => RULES[state.settings.format];

/** The bracket rules of a knockout, or `undefined` in another format. */
export const bracketRules = (state: State): BracketRules | undefined => rulesOf(state).bracket?.(state);

/** Refuses unless the event's format has the feature. */
export function requireFeature(
  state: State,
  feature: Feature,
  details?: ErrorDetails,
  code: ErrorCode = 'not-allowed',
): void {
  const { name, lacks } = rulesOf(state);
  const [reason, wayOut] = lacks[feature] ?? [];
  if (reason) throw new TournamentError(code, `This is ${name}, so ${reason}.`, { ...details, ...wayOut });
}

/** The rounds of the whole event: `Infinity` while its length is open. */
export function lengthOf(state: State): number {
  const { size } = state.players;
  return (
    bracketRules(state)?.rounds(state) ??
    state.settings.rounds ??
    state.settings.lengthAtStart ??
    state.system.traits?.rounds?.(size) ??
    rulesOf(state).length(size)
  );
}

/** A round of the event, paired or not. */
export const eventRound = (state: State, round: unknown): number =>
  asInteger(round, 'The round', 1, Math.min(lengthOf(state), MAX_ROUNDS), 'unknown-round');

export const isComplete = (state: State): boolean =>
  bracketRules(state)?.isComplete(state) ??
  (state.rounds.length >= lengthOf(state) && state.rounds.every(({ open }) => open === 0));

/** Whether the order of the pairing numbers follows the players' strength. */
export const isSeededByStrength = (state: State): boolean =>
  rulesOf(state).seeded && !state.settings.seeding.endsWith('given');

/** What a result for this board is checked against. */
export const fixtureOf = (state: State, round: number, { white, black }: Pairing): Fixture => ({
  round,
  white: playerOf(state, white),
  black: playerOf(state, black),
  match: state.settings.scoring.match,
  scored: state.settings.scoring.scored,
  needsWinner: rulesOf(state).needsWinner,
  mayBeLeg: bracketRules(state)?.hasLegs ?? false,
});

/**
 * Whether a game of the round has been played or begun. Forfeits do not count, since withdrawals enter them in advance.
 */
const hasBegun = (state: State, round: number): boolean =>
  state.rounds[round - 1]?.boards.some((board) =>
    board?.game ? !board.game.kind : (board?.adjourned ?? board?.unfinished?.some(isFinished)),
  ) ?? false;

/**
 * The round that is being played. If rounds are paired ahead, it is the earliest round with a missing result that the
 * event has not moved on from. A single postponed game, or one that was played early, therefore does not change it.
 */
export function roundInPlay(state: State): number {
  const last = state.rounds.length;
  if (last === 0 || !(bracketRules(state) ?? isPairedAhead(state, last))) return last;
  const open = state.rounds.flatMap((round, index) => (round.open > 0 ? index + 1 : []));
  const isLeftBehind = (round: number): boolean =>
    hasBegun(state, round + 1) && (hasBegun(state, round) || !open.includes(round + 1));
  return open.find((round) => !isLeftBehind(round)) ?? open[0] ?? last;
}
