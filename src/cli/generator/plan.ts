import type { PairingSystem, Player, RequestedByeKind, Scoring } from '../../core/index.js';
import { Failure } from '../failure.js';
import type { Random } from './random.js';

/** How often things happen, each as a fraction of 1. */
export interface Rates {
  /** Of the games played. */
  draws: number;
  /** Of the games played: those that are not to be rated. */
  unrated: number;
  /** Of the boards. */
  forfeits: number;
  /** Of the players in a round. */
  byes: Record<RequestedByeKind, number>;
  /** Of the players in a round. */
  leavers: number;
}

/** What the user asks of a random tournament. The seed decides whatever is left open. */
export interface Wishes extends Partial<Pick<Rates, 'draws' | 'unrated' | 'forfeits'>> {
  system: PairingSystem;
  /** Of the players: those who take a half-point bye at some time. */
  halfByes?: number;
  /** Of the players: those who miss a round. */
  zeroByes?: number;
  /** Of the players: those who leave early. */
  withdrawals?: number;
  /** In place of `halfByes` and `zeroByes`. */
  byesPerRound?: Partial<Rates['byes']>;
  /** The size of the field, or the field itself. */
  players?: number | readonly Player[];
  rounds?: number;
  highestRating?: number;
  lowestRating?: number;
  scoring?: Scoring;
  tiebreaks?: readonly string[];
  baku?: boolean;
  /** Of a team match. */
  boards?: number;
}

/** Wishes with nothing left open. */
export interface Plan {
  players: readonly Player[];
  rounds: number;
  rates: Rates;
  /** The games of a match; 0 where a round is a single game. */
  games: number;
}

const DEFAULT_BOARDS = 4;

function drawField(size: number, boards: number, wishes: Wishes, random: Random): Player[] {
  const highest = wishes.highestRating ?? Math.max(random.integer(2400, 2800), wishes.lowestRating ?? 0);
  const lowest = wishes.lowestRating ?? Math.min(random.integer(1400, 2300), highest);
  if (lowest > highest) throw new Failure(`The lowest rating, ${lowest}, is above the highest, ${highest}.`);
  const people = Array.from({ length: size * (boards || 1) }, () => random.integer(lowest, highest))
    .sort((a, b) => b - a)
    .map((rating, index) => ({ id: String(index + 1), name: `Player ${index + 1}`, rating }));
  if (boards === 0) return people;
  return Array.from({ length: size }, (_, team) => ({
    id: String(team + 1),
    name: `Team ${team + 1}`,
    roster: people.slice(team * boards, (team + 1) * boards).map((member) => ({ ...member, id: `p${member.id}` })),
  }));
}

/** A round robin plays its whole table; a Swiss stays short enough to be paired. */
function drawRounds(size: number, { traits }: PairingSystem, random: Random): number {
  if (traits?.format !== 'round-robin') return Math.min(random.integer(5, 11), Math.ceil(size / 2));
  return (
    (size - 1 + (size % 2)) * (traits.id?.startsWith('double') ? 2 : Number(/\d+$/.exec(traits.id ?? '')?.[0] ?? 1))
  );
}

function drawRates(wishes: Wishes, rounds: number, roundRobin: boolean, random: Random): Rates {
  const percent = (min: number, max: number): number => random.integer(min, max) / 100;
  // Nobody leaves before round 1, or gets a half-point bye in the last.
  const allButOne = Math.max(rounds - 1, 1);
  const byes = {
    'half-bye': (wishes.halfByes ?? percent(5, 15)) / allButOne,
    'zero-bye': (wishes.zeroByes ?? percent(3, 10)) / rounds,
    'full-bye': 0,
    ...wishes.byesPerRound,
  };
  return {
    draws: wishes.draws ?? percent(10, 50),
    unrated: wishes.unrated ?? 0,
    forfeits: wishes.forfeits ?? percent(3, 10),
    byes: roundRobin ? { 'half-bye': 0, 'zero-bye': 0, 'full-bye': 0 } : byes,
    leavers: (wishes.withdrawals ?? (roundRobin ? 0 : percent(0, 6))) / allButOne,
  };
}

/** Settles what the wishes leave open. */
export function drawPlan(wishes: Wishes, random: Random): Plan {
  const { system, rounds: atLeast = 0 } = wishes;
  const match = wishes.scoring?.match ?? system.traits?.scoring?.match;
  const boards = wishes.boards ?? (match && match.between !== 'players' ? (match.games ?? DEFAULT_BOARDS) : 0);
  const roundRobin = system.traits?.format === 'round-robin';
  const field =
    wishes.players ??
    (roundRobin ? Math.max(random.integer(6, 14), atLeast + 1) : random.integer(15, 120) + 2 * atLeast);
  const players = typeof field === 'number' ? drawField(field, boards, wishes, random) : field;
  const rounds = wishes.rounds ?? drawRounds(players.length, system, random);
  return {
    players,
    rounds,
    games: boards || (match?.games ?? 0),
    rates: drawRates(wishes, rounds, roundRobin, random),
  };
}
