// 29E6a: the switches that improve the colours of the natural pairing. They are chosen together, so that an early one
// never spoils a later one.
import { heaviestMatching, type WeightedEdge } from '../../matching/index.js';
import type { Board } from '../swiss/avoid.js';
import { Appraiser, boardsAfter, boardsBefore, type ColorTask, type CandidateSwitch } from './appraisal.js';
import type { Entrant } from './field.js';
import { switchOf, type Switch } from './switches.js';

/** How many boards a chain may reach, up or down, from the one that it mends. */
const CHAIN_REACH = 6;

const better = (best: CandidateSwitch | undefined, offer: CandidateSwitch | undefined): CandidateSwitch | undefined =>
  (offer?.weight ?? 0) > (best?.weight ?? 0) ? offer : best;

/** For each score, the boards that have a player with it. */
function boardsByScore(entrants: readonly Entrant[], boards: readonly Board[]): number[][] {
  const byScore = new Map<number, number[]>();
  boards.forEach(([a, b], index) => {
    for (const score of new Set([entrants[a]!.score, entrants[b]!.score])) {
      if (!byScore.get(score)?.push(index)) byScore.set(score, [index]);
    }
  });
  return [...byScore.values()];
}

/**
 * Makes the best set of two-board switches that share no board, and returns them. It considers only switches that
 * involve a `fresh` board, because the other boards have already been compared with each other.
 */
function switchInPairs(
  entrants: readonly Entrant[],
  appraiser: Appraiser,
  boards: Board[],
  fresh: ReadonlySet<Board>,
): Switch[] {
  const penalties = boards.map(([a, b]) => appraiser.penaltyOf(a, b));
  const offerOf = (from: number, to: number, side: 0 | 1): CandidateSwitch | undefined => {
    const a = boards[from]![0];
    const b = boards[from]![1];
    const c = boards[to]![side];
    const d = boards[to]![1 - side]!;
    if (appraiser.penaltyOf(a, d) + appraiser.penaltyOf(c, b) >= penalties[from]! + penalties[to]!) return undefined;
    return appraiser.appraise([a, b, c, d], Math.abs(from - to));
  };
  const bestOffer = (from: number, to: number): CandidateSwitch | undefined =>
    better(offerOf(from, to, 0), offerOf(from, to, 1));
  const edges = boards.map((): WeightedEdge[] => []);
  for (const group of boardsByScore(entrants, boards)) {
    const freshOnes = group.filter((board) => fresh.has(boards[board]!));
    for (const from of group.filter((board) => penalties[board]! > 0)) {
      for (const to of fresh.has(boards[from]!) ? group : freshOnes) {
        const weight = (to > from || penalties[to] === 0) && bestOffer(from, to)?.weight;
        if (!weight) continue;
        edges[from]!.push({ to, weight });
        edges[to]!.push({ to: from, weight });
      }
    }
  }
  return heaviestMatching(edges).flatMap((to, from) => {
    if (to < from) return [];
    const { row, isInterchange, purpose, limit } = bestOffer(from, to)!;
    const kind = isInterchange ? 'interchange' : 'transposition';
    const made = switchOf(entrants, boards[from]!, [row[2]!, row[3]!], { kind, purpose, limit });
    const isFirst = made.before.every((board) => appraiser.isNatural(board));
    [boards[from], boards[to]] = made.after as [Board, Board];
    return isFirst ? made : { ...made, measured: appraiser.measuredOn(made.after), isFurther: true as const };
  });
}

/** The best chain through the board at `from` and two near it. */
function bestChain(appraiser: Appraiser, boards: readonly Board[], from: number): CandidateSwitch | undefined {
  const [a, b] = boards[from]!;
  const first = Math.max(0, from - CHAIN_REACH);
  const last = Math.min(boards.length - 1, from + CHAIN_REACH);
  // Each nearby board, both ways round, with the penalty that is saved if its `taker` meets `b`.
  const links = [];
  for (let index = first; index <= last; index++) {
    if (index === from) continue;
    const [higher, lower] = boards[index]!;
    const penalty = appraiser.penaltyOf(higher, lower);
    links.push(
      { index, taker: higher, left: lower, penalty, savedAtEnd: penalty - appraiser.penaltyOf(higher, b) },
      { index, taker: lower, left: higher, penalty, savedAtEnd: penalty - appraiser.penaltyOf(lower, b) },
    );
  }
  let best: CandidateSwitch | undefined;
  for (const second of links) {
    const saved = appraiser.penaltyOf(a, b) + second.penalty - appraiser.penaltyOf(a, second.left);
    for (const third of links) {
      if (third.index === second.index) continue;
      if (saved + third.savedAtEnd <= appraiser.penaltyOf(second.taker, third.left)) continue;
      const apart = Math.abs(second.index - from) + Math.abs(third.index - from);
      best = better(best, appraiser.appraise([a, b, second.taker, second.left, third.taker, third.left], apart));
    }
  }
  return best;
}

/** From the highest-ranked player down, gives each board that has a fault its best chain. Returns those chains. */
function switchInChains(entrants: readonly Entrant[], appraiser: Appraiser, boards: Board[]): Switch[] {
  const boardOf = new Int32Array(entrants.length).fill(-1);
  const seat = (board: Board, index: number): void => {
    boards[index] = board;
    for (const place of board) boardOf[place] = index;
  };
  boards.forEach(seat);
  const chains: Switch[] = [];
  for (const place of entrants.keys()) {
    const own = boards[boardOf[place]!];
    const offer =
      own?.[0] === place && appraiser.penaltyOf(...own) > 0 && bestChain(appraiser, boards, boardOf[place]!);
    if (!offer) continue;
    const { row, purpose, limit } = offer;
    const before = boardsBefore(row);
    const after = boardsAfter(row);
    const indexes = before.map(([higher]) => boardOf[higher]!);
    for (const [at, index] of indexes.entries()) seat(after[at]!, index);
    const measured = appraiser.measuredOn(after);
    chains.push({ kind: 'chain', purpose, limit, exchanged: measured, measured, isFurther: true, before, after });
  }
  return chains;
}

/** Switches the `natural` boards, which are in order, until no switch within the limits improves their colours. */
export function improveColors(task: ColorTask, natural: readonly Board[]): { boards: Board[]; switches: Switch[] } {
  const appraiser = new Appraiser(task, natural);
  const boards = [...natural];
  const switches: Switch[] = [];
  for (let fresh = natural; fresh.length > 0;) {
    const inPairs = switchInPairs(task.entrants, appraiser, boards, new Set(fresh));
    const made = inPairs.length > 0 ? inPairs : switchInChains(task.entrants, appraiser, boards);
    switches.push(...made);
    fresh = made.flatMap(({ after }) => after);
  }
  return { boards, switches };
}
