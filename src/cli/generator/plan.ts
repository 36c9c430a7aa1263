// Plans a random event from the user's options. The seed decides whatever they leave open.
import { createHash, randomInt } from 'node:crypto';
import {
  formatRules,
  quote,
  type PairingSystem,
  type Player,
  type RequestedByeKind,
  type Scoring,
} from '../../core/index.js';
import { Failure } from '../failure.js';

/** Whether a text can be a seed. */
export const isSeed = (text: string): boolean => /^-?\d{1,30}$/.test(text);

/** The seed that the user gave, or a fresh one. */
export function seedFrom(text: string | undefined): bigint {
  if (text === undefined) return BigInt(randomInt(2 ** 31));
  if (isSeed(text)) return BigInt(text);
  throw new Failure(`A seed is a whole number, not ${quote(text)}.`);
}

/** Random numbers that are the same on every platform. They are the SHA-256 of the seed and a counter. */
export class Random {
  readonly #seed: bigint;
  #blocks = 0;
  #block = Buffer.alloc(0);

  constructor(seed: bigint) {
    this.#seed = seed;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    if (this.#block.length === 0) this.#block = createHash('sha256').update(`${this.#seed}:${this.#blocks++}`).digest();
    const value = this.#block.readUInt32BE() / 2 ** 32;
    this.#block = this.#block.subarray(4);
    return value;
  }

  /** Both ends included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  pick<T>(choices: readonly [T, ...T[]]): T {
    return choices[this.integer(0, choices.length - 1)] ?? choices[0];
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }
}

/** How often things happen, each as a fraction of 1. */
export interface Rates {
  /** The share of played games that are drawn. */
  draws: number;
  /** The share of played games that are not rated. */
  unrated: number;
  /** The share of played games that end 0-0, ½-0 or 0-½. */
  oddResults: number;
  /** The share of boards that are forfeited. */
  forfeits: number;
  /** The share of forfeits in which both players are absent. */
  doubleForfeits: number;
  /** The share of players who take each kind of bye in a round. */
  byes: Record<RequestedByeKind, number>;
  /** The share of players who withdraw before a round. */
  leavers: number;
}

/** An inclusive range from which the seed picks a number. */
export interface Range {
  from: number;
  to: number;
}

/** What the user asks of a random tournament. The seed decides whatever is left open. */
export interface GeneratorOptions extends Partial<Omit<Rates, 'byes' | 'leavers'>> {
  system: PairingSystem;
  /** The share of players who take a half-point bye during the event. */
  halfByes?: number;
  /** The share of players who get a full-point bye during the event. */
  fullByes?: number;
  /** The share of players who miss a round. */
  zeroByes?: number;
  /** The share of players who withdraw. */
  withdrawals?: number;
  /** Rates per round, which override `halfByes`, `fullByes` and `zeroByes`. */
  byesPerRound?: Partial<Rates['byes']>;
  /** The size of the field, or the field itself. */
  players?: number | Range | readonly Player[];
  rounds?: number | Range;
  /** One for each player, or for each member of a team; 0 for none. */
  ratings?: readonly number[];
  highestRating?: number;
  lowestRating?: number;
  scoring?: Scoring | 'random';
  tiebreaks?: readonly string[] | 'random';
  baku?: boolean | 'random';
  /** The number of boards in a team match. */
  boards?: number;
}

/** The generator's options, with every value decided. */
export interface Plan {
  players: readonly Player[];
  rounds: number;
  rates: Rates;
  /** The games of a match; 0 where a round is a single game. */
  games: number;
  scoring: Scoring;
  tiebreaks: readonly string[];
  baku: boolean;
}

const OF_ANY_EVENT = ['DE', 'WIN', 'WON', 'BPG', 'BWG', 'SB', 'SB/C1'];
const OF_RATED_PLAYERS = ['ARO', 'ARO/C1', 'TPR', 'PTP', 'APRO', 'APPO'];
const OF_A_SWISS = ['BH', 'BH/C1', 'BH/C2', 'BH/M1', 'BH/M2', 'FB', 'AOB', 'PS', 'PS/C1', 'REP'];
const OF_A_ROUND_ROBIN = ['KS'];
const OF_TEAMS = ['MPvGP', 'EDE', 'EMMSB', 'EMGSB', 'EGMSB', 'EGGSB', 'BC', 'TBR', 'BBE'];

/** From two to five codes of C.07 that fit the event. */
function drawTiebreaks(event: { teams: boolean; roundRobin: boolean }, random: Random): string[] {
  const pool = [
    ...(event.teams ? OF_TEAMS : [...OF_ANY_EVENT, ...OF_RATED_PLAYERS]),
    ...(event.roundRobin ? OF_A_ROUND_ROBIN : OF_A_SWISS),
  ];
  return Array.from({ length: random.integer(2, 5) }).flatMap(() => pool.splice(random.integer(0, pool.length - 1), 1));
}

/** Gives the standard scoring half of the time. FIDE allows each of the alternatives, and a TRF can state them. */
function drawScoring(random: Random): Scoring {
  if (random.chance(0.5)) return {};
  return random.pick([
    { win: 3, draw: 1 },
    { win: 2, draw: 1 },
    { win: 3, draw: 2, loss: 1 },
    { win: 3, draw: 1, pairingBye: 1 },
    { pairingBye: 0.5 },
    { pairingBye: 0 },
  ]);
}

const DEFAULT_BOARDS = 4;
const DOUBLE_FORFEITS = 0.1;

const drawFrom = (option: number | Range, random: Random): number =>
  typeof option === 'number' ? option : random.integer(option.from, option.to);

function drawRatings(count: number, options: GeneratorOptions, random: Random): number[] {
  const highest = options.highestRating ?? Math.max(random.integer(2400, 2800), options.lowestRating ?? 0);
  const lowest = options.lowestRating ?? Math.min(random.integer(1400, 2300), highest);
  if (lowest > highest) throw new Failure(`The lowest rating, ${lowest}, is above the highest, ${highest}.`);
  return Array.from({ length: count }, () => random.integer(lowest, highest));
}

function drawField(size: number, boards: number, options: GeneratorOptions, random: Random): Player[] {
  const count = size * (boards || 1);
  const ratings = options.ratings ?? drawRatings(count, options, random);
  if (ratings.length !== count) throw new Failure(`The field needs ${count} ratings, not ${ratings.length}.`);
  const people = [...ratings]
    .sort((a, b) => b - a)
    .map((rating, index) => ({ id: String(index + 1), name: `Player ${index + 1}`, ...(rating > 0 && { rating }) }));
  if (boards === 0) return people;
  return Array.from({ length: size }, (_, team) => ({
    id: String(team + 1),
    name: `Team ${team + 1}`,
    roster: people.slice(team * boards, (team + 1) * boards).map((member) => ({ ...member, id: `p${member.id}` })),
  }));
}

/** A round robin plays its whole table; a Swiss stays short enough to be paired. */
function drawRounds(size: number, { traits }: PairingSystem, random: Random): number {
  const rules = formatRules(traits?.format ?? 'swiss');
  if (rules.tableIsFixed) return traits?.rounds?.(size) ?? rules.length(size);
  return Math.min(random.integer(5, 11), Math.ceil(size / 2));
}

function drawRates(options: GeneratorOptions, rounds: number, roundRobin: boolean, random: Random): Rates {
  const percent = (min: number, max: number): number => random.integer(min, max) / 100;
  // Nobody leaves before round 1, or gets a half-point bye in the last.
  const allButOne = Math.max(rounds - 1, 1);
  const byes = {
    'half-bye': (options.halfByes ?? percent(5, 15)) / allButOne,
    'zero-bye': (options.zeroByes ?? percent(3, 10)) / rounds,
    'full-bye': (options.fullByes ?? 0) / allButOne,
    ...options.byesPerRound,
  };
  return {
    draws: options.draws ?? percent(10, 50),
    unrated: options.unrated ?? 0,
    oddResults: options.oddResults ?? 0,
    forfeits: options.forfeits ?? percent(3, 10),
    doubleForfeits: options.doubleForfeits ?? DOUBLE_FORFEITS,
    byes: roundRobin ? { 'half-bye': 0, 'zero-bye': 0, 'full-bye': 0 } : byes,
    leavers: (options.withdrawals ?? (roundRobin ? 0 : percent(0, 6))) / allButOne,
  };
}

const suitsBaku = ({ win = 1, draw = 0.5, loss = 0 }: Scoring): boolean => win === 2 * draw && loss === 0;

/** Picks a field that is large enough for the number of rounds. */
function drawSize(roundRobin: boolean, rounds: number, random: Random): number {
  return roundRobin ? Math.max(random.integer(6, 14), rounds + 1) : random.integer(15, 120) + 2 * rounds;
}

/** Decides every value that the options leave open. */
export function drawPlan(options: GeneratorOptions, random: Random): Plan {
  const { system, ratings } = options;
  const scoring = options.scoring === 'random' ? drawScoring(random) : (options.scoring ?? {});
  const match = scoring.match ?? system.traits?.scoring?.match;
  const boards = options.boards ?? (match && match.between !== 'players' ? (match.games ?? DEFAULT_BOARDS) : 0);
  const roundRobin = formatRules(system.traits?.format ?? 'swiss').tableIsFixed;
  const givenRounds = options.rounds && drawFrom(options.rounds, random);
  const field =
    options.players ??
    (ratings ? Math.ceil(ratings.length / (boards || 1)) : drawSize(roundRobin, givenRounds ?? 0, random));
  const isGiven = typeof field === 'object' && 'length' in field;
  const players = isGiven ? field : drawField(drawFrom(field, random), boards, options, random);
  const rounds = givenRounds ?? drawRounds(players.length, system, random);
  const { tiebreaks = [], baku = false } = options;
  return {
    players,
    rounds,
    games: boards || (match?.games ?? 0),
    rates: drawRates(options, rounds, roundRobin, random),
    scoring,
    tiebreaks: tiebreaks === 'random' ? drawTiebreaks({ teams: boards > 0, roundRobin }, random) : tiebreaks,
    // C.04.7 is written for a Swiss in which a win is worth two draws.
    baku: baku === 'random' ? random.chance(0.25) && !roundRobin && suitsBaku(scoring) : baku,
  };
}
