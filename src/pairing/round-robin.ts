// C.05 Annex 1: the Berger tables.
import {
  asFlag,
  asInteger,
  asList,
  MAX_ROUNDS,
  TournamentError,
  type PairingResult,
  type PairingSystem,
  type Player,
} from '../core/index.js';

/** What `createRoundRobin` takes. */
export interface RoundRobinOptions {
  /** How often everyone meets. Each cycle reverses the colours of the one before. Default 1. */
  cycles?: number;
  /**
   * In a double round robin, plays the first cycle's last two rounds in reverse order, as FIDE recommends, so that
   * nobody has one colour three times running. Default false.
   */
  swapLastRounds?: boolean;
}

/** One round, from 0, of the table for an even `size`, as [white, black] places from 0. */
function bergerRound(size: number, round: number): [number, number][] {
  const last = size - 1;
  const pivot = (round * (size / 2)) % last;
  const boards: [number, number][] = [round % 2 === 0 ? [pivot, last] : [last, pivot]];
  for (let step = 1; step < size / 2; step++) boards.push([(pivot + step) % last, (pivot - step + last) % last]);
  return boards;
}

/** In an odd field the last place is empty, and its opponent rests. */
function seat(players: readonly Player[], boards: readonly [number, number][], reversed: boolean): PairingResult {
  const result: PairingResult = { pairings: [], byes: [] };
  for (const board of boards) {
    const [white, black] = (reversed ? board.toReversed() : board).map((place) => players[place]?.id);
    if (white !== undefined && black !== undefined) result.pairings.push({ white, black });
    else result.byes.push({ player: (white ?? black)! });
  }
  return result;
}

function idOf(cycles: number, swapped: boolean): string {
  if (cycles === 2) return swapped ? 'double-round-robin-swapped' : 'double-round-robin';
  return cycles === 1 ? 'round-robin' : `round-robin-x${cycles}`;
}

/** A round robin by the Berger tables, at any size. Table numbers are the order of registration. */
export function createRoundRobin(options: RoundRobinOptions = {}): PairingSystem {
  const cycles = asInteger(options.cycles ?? 1, 'cycles', 1, MAX_ROUNDS);
  const swapped = asFlag(options.swapLastRounds, 'swapLastRounds');
  if (swapped && cycles !== 2) throw new TournamentError('invalid-argument', 'swapLastRounds needs cycles: 2.');

  const system: PairingSystem = (players, games, context) => {
    const count = asList(players, 'players').length;
    if (count < 2) throw new TournamentError('too-few-players', 'A round robin needs at least 2 players.');
    const size = count + (count % 2);
    const perCycle = size - 1;
    const played = asList(games, 'games').length;
    // Said at the first pairing, while the event can still be set up again.
    const wanted = Math.max(played + 1, context?.expectedRounds ?? 0);
    if (wanted > cycles * perCycle) {
      const message = `The table for ${count} players has ${cycles * perCycle} rounds, not ${wanted}. Set fewer rounds, or play more cycles.`;
      throw new TournamentError('no-rounds-left', message, { round: played + 1 });
    }
    const cycle = Math.floor(played / perCycle);
    const round = played % perCycle;
    const exchanged = swapped && cycle === 0 && perCycle > 1 && round >= perCycle - 2;
    return seat(players, bergerRound(size, exchanged ? 2 * perCycle - 3 - round : round), cycle % 2 === 1);
  };
  const rounds = (players: number): number => cycles * Math.max(1, players - 1 + (players % 2));
  system.traits = { id: idOf(cycles, swapped), format: 'round-robin', rounds };
  return system;
}

/** Everyone meets once, by the Berger tables. */
export const roundRobin: PairingSystem = /* @__PURE__ */ createRoundRobin();

/** Everyone meets twice: the Berger table, then the same with colours reversed. */
export const doubleRoundRobin: PairingSystem = /* @__PURE__ */ createRoundRobin({ cycles: 2 });
