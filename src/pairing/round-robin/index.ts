import {
  asFlag,
  asInteger,
  asList,
  asOptions,
  MAX_ROUNDS,
  TournamentError,
  type PairingResult,
  type PairingSystem,
  type Player,
} from '../../core/index.js';
import { bergerRound, resume, reversed, type Board } from './table.js';

/** The options of `createRoundRobin`. */
export interface RoundRobinOptions {
  /** How often everyone meets. Each cycle reverses the colours of the one before. Default 1. */
  cycles?: number;
  /**
   * Plays the last two rounds of a cycle in reverse order wherever somebody would otherwise have one colour three
   * times running. FIDE recommends it for a double round robin. Default true, where there are several cycles.
   */
  swapLastRounds?: boolean;
}

/** In an odd field the last place is empty, and its opponent rests. */
function seat(players: readonly Player[], boards: readonly Board[]): PairingResult {
  const result: PairingResult = { pairings: [], byes: [] };
  for (const board of boards) {
    const [white, black] = board.map((place) => players[place]?.id);
    if (white !== undefined && black !== undefined) result.pairings.push({ white, black });
    else result.byes.push({ player: (white ?? black)! });
  }
  return result;
}

/**
 * Whether a cycle, counted from 0, has its last two rounds swapped. In a cycle of three rounds the swap also moves the
 * second round, and the colours then come out right only if swapped and plain cycles alternate.
 */
function swapsIn(cycle: number, cycles: number, perCycle: number): boolean {
  if (perCycle === 3) return cycle % 2 === 0;
  return perCycle > 1 && cycle < cycles - 1;
}

function idOf(cycles: number, swapped: boolean): string {
  if (cycles === 1) return 'round-robin';
  const plain = cycles === 2 ? 'double-round-robin' : `round-robin-x${cycles}`;
  return swapped ? `${plain}-swapped` : plain;
}

/**
 * Creates a round robin of any size, paired by the Berger tables. Table numbers follow the order of registration. After
 * a round that was paired by hand, it continues without repeating a game, and throws `no-legal-pairing` if it cannot.
 */
export function createRoundRobin(options: RoundRobinOptions = {}): PairingSystem {
  const given = asOptions(options, 'createRoundRobin', ['cycles', 'swapLastRounds']);
  const cycles = asInteger(given.cycles ?? 1, 'cycles', 1, MAX_ROUNDS);
  const swapped = asFlag(given.swapLastRounds ?? cycles > 1, 'swapLastRounds');
  if (swapped && cycles === 1) throw new TournamentError('invalid-argument', 'swapLastRounds needs 2 or more cycles.');

  const rounds = (players: number): number => cycles * Math.max(1, players - 1 + (players % 2));
  const system: PairingSystem = (players, games, context) => {
    const count = asList(players, 'players').length;
    if (count < 2) throw new TournamentError('too-few-players', 'A round robin needs at least 2 players.');
    const size = count + (count % 2);
    const perCycle = size - 1;
    // Do not copy `games`. An event builds each round's games when they are read, and a copy would read them all.
    const played = (Array.isArray(games) ? games : asList(games, 'games')).length;
    // Check the whole length at the first pairing, while the event can still be set up again.
    const wanted = Math.max(played + 1, context?.expectedRounds ?? 0);
    if (wanted > cycles * perCycle) {
      const message = `The table for ${count} players has ${cycles * perCycle} rounds, not ${wanted}. Set fewer rounds, or play more cycles.`;
      throw new TournamentError('no-rounds-left', message, { round: played + 1 });
    }
    const slotOf = (index: number): number => {
      const slot = index % perCycle;
      const isSwapped = swapped && slot >= perCycle - 2 && swapsIn(Math.floor(index / perCycle), cycles, perCycle);
      return isSwapped ? 2 * perCycle - 3 - slot : slot;
    };
    // Reading the history for every round would cost more than all the games of an event that follows the table.
    if (played > 0 && context?.takenOver) return seat(players, resume(context.history, cycles, slotOf));
    const boards = bergerRound(size, slotOf(played));
    return seat(players, Math.floor(played / perCycle) % 2 === 1 ? boards.map(reversed) : boards);
  };
  const variant = (id: string): PairingSystem | undefined =>
    cycles > 1 && id === idOf(cycles, !swapped) ? createRoundRobin({ cycles, swapLastRounds: !swapped }) : undefined;
  system.traits = { id: idOf(cycles, swapped), format: 'round-robin', rounds, variant, keepsRules: true };
  return system;
}

/** Everyone meets once, by the Berger tables. */
export const roundRobin: PairingSystem = /* @__PURE__ */ createRoundRobin();

/** Everyone meets twice: the Berger table with its last two rounds swapped, then the table with colours reversed. */
export const doubleRoundRobin: PairingSystem = /* @__PURE__ */ createRoundRobin({ cycles: 2 });
