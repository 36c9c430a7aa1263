// TRF has no board numbers, so they are worked out again from the rules that gave them.
import {
  exact,
  formatRules,
  type History,
  type Pairing,
  type PairingSystem,
  type PlayerHistory,
} from '../core/index.js';
import { createRoundRobin } from '../pairing/round-robin/index.js';
import { cycleLength } from './type-code.js';

/** Gives a board its sort key within its round. The lowest key comes first. */
type KeyOf = (board: Pairing) => Key;
type Key = readonly [number, number, number];

const compareKeys = (a: Key, b: Key): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];

/** C.04.2 3.6: by the higher-ranked player's score, then the sum of the scores, then that player's pairing number. */
function swissKeys({ players, rounds, byId }: History): KeyOf[] {
  const before = Array.from({ length: rounds }, () => new Float64Array(players.length + 1));
  for (const { entries, pairingNumber } of players) {
    let score = 0;
    before.forEach((scores, index) => {
      const { points = 0, virtualPoints = 0, pairingAdjustment = 0 } = entries[index] ?? {};
      scores[pairingNumber] = exact(score + virtualPoints + pairingAdjustment);
      score += points;
    });
  }
  return before.map((scores, index) => ({ white }) => {
    const { pairingNumber: a, entries } = byId.get(white) as PlayerHistory;
    const b = entries[index]?.opponent?.pairingNumber ?? 0;
    const ofA = scores[a] ?? 0;
    const ofB = scores[b] ?? 0;
    return [-Math.max(ofA, ofB), -exact(ofA + ofB), (ofA - ofB || b - a) > 0 ? a : b];
  });
}

/**
 * The order of the Berger table, or of the table with the last two rounds of a cycle swapped. A round that follows
 * neither is sorted by the lower pairing number on each board.
 */
function roundRobinKeys({ players, rounds, byId }: History): KeyOf[] {
  const plain = createRoundRobin({ cycles: Math.max(rounds, 1), swapLastRounds: false });
  const swapped = createRoundRobin({ cycles: Math.ceil(rounds / cycleLength(players.length)) + 1 });
  const field = players.map(({ id }) => ({ id }));
  const lowerNumber = ({ white, black }: Pairing): number =>
    Math.min(byId.get(white)?.pairingNumber ?? 0, byId.get(black)?.pairingNumber ?? 0);
  return Array.from({ length: rounds }, (_, index) => {
    const played = Array.from({ length: index }, () => []);
    const followed = (table: PairingSystem): Pairing[] | undefined => {
      const pairings = field.length < 2 ? [] : table(field, played).pairings;
      const isPlayed = ({ white, black }: Pairing): boolean => byId.get(white)?.entries[index]?.opponent?.id === black;
      return pairings.every(isPlayed) ? pairings : undefined;
    };
    const pairings = followed(plain) ?? followed(swapped) ?? [];
    const places = new Map(pairings.map((board, place) => [lowerNumber(board), place]));
    return (board) => [places.get(lowerNumber(board)) ?? lowerNumber(board), 0, 0];
  });
}

/** For each paired round, how the rules number its boards. */
export const usualBoardKeys = (history: History): KeyOf[] =>
  formatRules(history.format).tableIsFixed ? roundRobinKeys(history) : swissKeys(history);

export function inUsualOrder<T extends Pairing>(boards: readonly T[], keyOf: KeyOf): T[] {
  const keyed = boards.map((board) => ({ board, key: keyOf(board) }));
  return keyed.sort((a, b) => compareKeys(a.key, b.key)).map(({ board }) => board);
}

export const isInUsualOrder = (boards: readonly Pairing[], keyOf: KeyOf): boolean =>
  boards.map(keyOf).every((key, place, keys) => compareKeys(keys[place - 1] ?? key, key) <= 0);
