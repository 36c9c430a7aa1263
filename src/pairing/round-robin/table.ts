// The Berger tables of C.05 Annex 1, and how a round robin goes on after rounds that did not follow them.
import { TournamentError, use, type History, type Problem } from '../../core/index.js';
import { MaximumMatching } from '../../matching/index.js';

/** Places in the table, from 0. In an odd field the last place is empty. */
export type Board = readonly [white: number, black: number];

export const reversed = ([white, black]: Board): Board => [black, white];

/** One round, from 0, of the table for an even `size`. */
export function bergerRound(size: number, round: number): Board[] {
  const last = size - 1;
  const pivot = (round * (size / 2)) % last;
  const boards: Board[] = [round % 2 === 0 ? [pivot, last] : [last, pivot]];
  for (let step = 1; step < size / 2; step++) boards.push([(pivot + step) % last, (pivot - step + last) % last]);
  return boards;
}

const MAX_DRAWS_PER_ROUND = 12;
const MAX_DRAWS = 5000;

/**
 * Finds `count` rounds for `size` places, in which `a` and `b` (with `a < b`) meet at most `gamesLeft(a, b)` times. The
 * search is seeded, so it always gives the same rounds.
 *
 * No fast method is known that always finds a solution when one exists. But randomly drawn rounds nearly always work,
 * and only the last few need to be drawn again.
 */
function findRounds(size: number, count: number, gamesLeft: (a: number, b: number) => number): Board[][] | undefined {
  const places = Array.from({ length: size }, (_, place) => place);
  const left = places.map((a) => places.map((b) => (a < b ? gamesLeft(a, b) : 0)));
  const graph = { size, canMeet: (a: number, b: number) => left[Math.min(a, b)]![Math.max(a, b)]! > 0 };
  let lot = 1;
  let redraws = 0;

  const drawRound = (): Board[] | undefined => {
    const lots = places.map(() => (lot = (lot * 48271) % 2147483647));
    const matching = new MaximumMatching(
      graph,
      places.toSorted((a, b) => lots[a]! - lots[b]!),
    );
    if (matching.deficiency > 0) return undefined;
    return places.filter((place) => place < matching.mateOf(place)).map((place) => [place, matching.mateOf(place)]);
  };

  const search = (needed: number): Board[][] | undefined => {
    if (needed === 0) return [];
    for (let draws = 0; draws < MAX_DRAWS_PER_ROUND && redraws < MAX_DRAWS; draws++, redraws++) {
      const round = drawRound();
      if (!round) return undefined;
      for (const [a, b] of round) left[a]![b]!--;
      const later = search(needed - 1);
      if (later) return [round, ...later];
      for (const [a, b] of round) left[a]![b]!++;
    }
    return undefined;
  };
  return search(count);
}

type Round = readonly Board[];

/** The rounds as they were paired. Whoever rests in an odd field meets the empty place, on the first board. */
function roundsOf({ players, rounds }: History): Round[] {
  return Array.from({ length: rounds }, (_, index) => {
    const boards = players.flatMap(({ entries }, place) => {
      const { kind, color, opponent, board = 0 } = entries[index]!;
      const other = kind === 'rest' && players.length % 2 === 1 ? players.length : (opponent?.pairingNumber ?? 0) - 1;
      return other < 0 || color === 'black' ? [] : { board, places: [place, other] as const };
    });
    return boards.sort((a, b) => a.board - b.board).map(({ places }) => places);
  });
}

/**
 * Yields the tables that the event may be following: the Berger table, the Berger table renumbered so that it starts
 * with the event's actual round 1, and the event's own first cycle once that is complete.
 */
function* tablesFor(past: readonly Round[], size: number, slotOf: (index: number) => number): Generator<Round[]> {
  const berger = Array.from({ length: size - 1 }, (_, slot) => bergerRound(size, slot));
  yield berger;
  const first = past[0]!.flat();
  if (first.length === size && new Set(first).size === size) {
    const holders = new Map(berger[0]!.flat().map((place, at) => [place, first[at]!]));
    yield berger.map((round) => round.map(([white, black]) => [holders.get(white)!, holders.get(black)!]));
  }
  if (past.length >= size - 1) yield berger.map((_, slot) => past[slotOf(slot)]!);
}

/**
 * For each round of `past`, finds the round of `table` that contains all its boards. Returns `undefined` if some round
 * of `past` fits none.
 */
function slotsIn(table: readonly Round[], past: readonly Round[], size: number): number[] | undefined {
  const slots = new Map<number, number>();
  const keyOf = ([a, b]: Board): number => Math.min(a, b) * size + Math.max(a, b);
  table.forEach((round, slot) => {
    for (const board of round) slots.set(keyOf(board), slot);
  });
  if (slots.size < (size * (size - 1)) / 2) return undefined;
  const found = past.map((round) => [...new Set(round.map((board) => slots.get(keyOf(board))!))]);
  return found.every(({ length }) => length <= 1) ? found.flat() : undefined;
}

/**
 * A pair that has met before reverses its last colours. Otherwise White goes to the player with the lower colour
 * difference, and then to the one who had Black last.
 */
function withColors(boards: Round, past: readonly Round[], players: number, size: number): Board[] {
  const balance = new Array<number>(size).fill(0);
  const last = new Array<number>(size).fill(0);
  const lastWhite = new Map<number, number>();
  for (const [white, black] of past.flat()) {
    if (black === players) continue;
    balance[white]!++;
    balance[black]!--;
    last[white] = 1;
    last[black] = -1;
    lastWhite.set(white * size + black, white).set(black * size + white, white);
  }
  return boards.map(([a, b]) => {
    const before = lastWhite.get(a * size + b);
    const lead = before === undefined ? balance[a]! - balance[b]! || last[a]! - last[b]! : Number(before === a);
    return lead > 0 ? [b, a] : [a, b];
  });
}

/**
 * Pairs the next round so that no two players meet more than `cycles` times. `slotOf` gives the round of the table that
 * a round of the event would normally use.
 */
export function resume(history: History, cycles: number, slotOf: (index: number) => number): Round {
  const { players, rounds: played, totalRounds } = history;
  const size = players.length + (players.length % 2);
  const cycle = Math.floor(played / (size - 1));
  const past = roundsOf(history);

  for (const table of tablesFor(past, size, slotOf)) {
    const slots = slotsIn(table, past, size);
    const uses = table.map((_, slot) => slots?.filter((each) => each === slot).length ?? Infinity);
    if (Math.max(...uses) > cycles) continue;
    const slot = uses[slotOf(played)]! <= cycle ? slotOf(played) : uses.indexOf(Math.min(...uses));
    return uses[slot]! % 2 === 1 ? table[slot]!.map(reversed) : table[slot]!;
  }

  const met = players.map(() => new Array<number>(size).fill(0));
  for (const [a, b] of past.flat()) met[Math.min(a, b)]![Math.max(a, b)]!++;
  const round = played + 1;
  const refuse = (problem: Problem, ids: string[] = []): never => {
    const said: Problem = (name) =>
      `Round ${round} cannot continue the round robin: ${problem(name)}. Take back the round that was paired by hand, or pair this round by hand too.`;
    throw new TournamentError('no-legal-pairing', said, {
      round,
      players: ids,
      ...use('unpairRound', 'to take it back'),
    });
  };
  met.forEach((counts, place) => {
    const other = counts.findIndex((count) => count > cycles);
    if (other < 0) return;
    const ids = [place, other].flatMap((each) => players[each]?.id ?? []);
    const what = ids.length > 1 ? 'have met' : 'has rested';
    refuse(
      (name) => `${ids.map(name).join(' and ')} ${what} ${counts[other]!} times, so some pairs can never meet`,
      ids,
    );
  });
  // Try first to make this cycle a complete round robin. Failing that, it is enough that the whole event is complete.
  const upTo = (limit: number): Round | undefined =>
    findRounds(size, Math.min(limit * (size - 1), totalRounds) - played, (a, b) => limit - met[a]![b]!)?.[0];
  const boards = upTo(cycle + 1) ?? (cycle + 1 < cycles ? upTo(cycles) : undefined);
  return boards
    ? withColors(boards, past, players.length, size)
    : refuse(() => 'no way was found to finish it without a repeat');
}
