// 29E5: what a switch does for the colours, how many points it is worth, and whether the limits allow it.
import { COLORS } from '../../core/index.js';
import type { Board } from '../swiss/avoid.js';
import type { Meetings } from '../swiss/meetings.js';
import { higherPrevails } from './colors.js';
import type { Entrant } from './field.js';
import { USUAL_ALTERNATION_LIMIT, type ColorPurpose, type Variations } from './options.js';
import { gapBetween, inRankOrder, type Switch } from './switches.js';

/** All that the choice of switches depends on. */
export interface ColorTask {
  readonly entrants: readonly Entrant[];
  readonly canMeet: Meetings['canMeet'];
  readonly limits: Variations['limits'];
  /** Whether each place is in the upper half. An odd player counts as lower half, and their opponent as upper half. */
  readonly isUpper: readonly boolean[];
}

/**
 * A switch, written as the players of its boards in a row. The first player of each board meets the second player of
 * the next. So `[a, b, c, d]` makes `a-d` and `c-b`, and the chain `[a, b, c, d, e, f]` makes `a-d`, `c-f` and `e-b`.
 */
export type Row = readonly number[];

/** A switch that is worth making. */
export interface CandidateSwitch {
  readonly row: Row;
  /** The switch's gain minus its cost. */
  readonly weight: number;
  readonly isInterchange: boolean;
  readonly purpose: ColorPurpose;
  readonly limit: Switch['limit'];
}

/** The colour faults of a board, each named after the kind of switch that would correct it. */
interface Faults {
  /** By how much the denied player's colour imbalance would exceed one. */
  readonly equalization: number;
  readonly threeRunning: number;
  /** Whether a player is denied their due colour. */
  readonly alternation: number;
}

const NO_FAULTS: Faults = { equalization: 0, threeRunning: 0, alternation: 0 };

/**
 * From the most important down. Each weight exceeds the total of the next over 64 switches. The last only breaks ties.
 */
const WEIGHTS = {
  equalization: 2 ** 46,
  threeRunning: 2 ** 38,
  alternation: 2 ** 30,
  secondChoice: 2 ** 23,
  point: 64,
  boardApart: 1,
};
const MAX_IMBALANCE = 7;
const MAX_POINTS = 2047;
const MAX_BOARDS_APART = 63;

const weightOf = (equalization: number, threeRunning: number, alternation: number): number =>
  equalization * WEIGHTS.equalization + threeRunning * WEIGHTS.threeRunning + alternation * WEIGHTS.alternation;

function faultsIfDenied({ imbalance, repeated, due }: Entrant): Faults {
  // A third game with the colour that equalizes is no fault (29E5f).
  const threeRunning = Number(repeated !== undefined && repeated !== due);
  return { equalization: Math.min(imbalance, MAX_IMBALANCE), threeRunning, alternation: 1 };
}

/**
 * Each place's claim to a colour. 29E4 puts all players who are due one colour in order. Claims to White count up from
 * 1, and claims to Black count down from -1, so a stronger claim is further from 0.
 */
function claimsOf(entrants: readonly Entrant[]): Int32Array {
  const prevails = (a: number, b: number): boolean =>
    a < b ? higherPrevails(entrants[a]!, entrants[b]!) : !higherPrevails(entrants[b]!, entrants[a]!);
  const claims = new Int32Array(entrants.length);
  for (const color of COLORS) {
    const weakestFirst = [...entrants.keys()].filter((place) => entrants[place]!.due === color);
    weakestFirst.sort((a, b) => (prevails(a, b) ? 1 : -1));
    weakestFirst.forEach((place, at) => (claims[place] = color === 'white' ? at + 1 : -at - 1));
  }
  return claims;
}

/** The new opponent of the player at an even index. */
const takenBy = (row: Row, at: number): number => row[(at + 3) % row.length]!;

/** The boards that a switch breaks up. */
export const boardsBefore = (row: Row): Board[] =>
  row.flatMap((place, at) => (at % 2 === 0 ? [inRankOrder(place, row[at + 1]!)] : []));

/** The boards that a switch makes. */
export const boardsAfter = (row: Row): Board[] =>
  row.flatMap((place, at) => (at % 2 === 0 ? [inRankOrder(place, takenBy(row, at))] : []));

/** A gain counts only if the switch is within the limit for that kind of gain. A loss always counts. */
const credit = (gain: number, size: number, limit: number): number => (size <= limit ? gain : Math.min(gain, 0));

/** Weighs the switches of one round against its natural pairing. */
export class Appraiser {
  /** By place: the opponent in the natural pairing. */
  private readonly natural: Int32Array;
  private readonly claims: Int32Array;
  private readonly ifDenied: readonly Faults[];

  constructor(
    private readonly task: ColorTask,
    natural: readonly Board[],
  ) {
    this.natural = new Int32Array(task.entrants.length);
    for (const [a, b] of natural) {
      this.natural[a] = b;
      this.natural[b] = a;
    }
    this.claims = claimsOf(task.entrants);
    this.ifDenied = task.entrants.map(faultsIfDenied);
  }

  isNatural([a, b]: Board): boolean {
    return this.natural[a] === b;
  }

  /** How bad the colours of a board are, and 0 if nobody is denied one. Only a switch that lowers the sum can gain. */
  penaltyOf(a: number, b: number): number {
    const { equalization, threeRunning, alternation } = this.faultsOf(a, b);
    return weightOf(equalization, threeRunning, alternation);
  }

  /** The two players whose ratings give the size of a switch: that of its board furthest from the natural pairing. */
  measuredOn(after: readonly Board[]): Board {
    const [a, b] = after.reduce((most, board) => (this.distanceOf(...board) > this.distanceOf(...most) ? board : most));
    const isChangeForA = this.changeFor(a, b) <= this.changeFor(b, a);
    return isChangeForA ? inRankOrder(this.natural[a]!, b) : inRankOrder(this.natural[b]!, a);
  }

  /**
   * Evaluates a switch. Returns `undefined` unless it is allowed and improves the colours. `apart` is the distance
   * between its boards.
   */
  appraise(row: Row, apart: number): CandidateSwitch | undefined {
    const { canMeet, limits, isUpper } = this.task;
    let evened = 0;
    let spared = 0;
    let granted = 0;
    let crossings = 0;
    let points = 0;
    let size = 0;
    for (let at = 0; at < row.length; at += 2) {
      const player = row[at]!;
      const left = row[at + 1]!;
      const taken = takenBy(row, at);
      const before = this.faultsOf(player, left);
      const after = this.faultsOf(player, taken);
      evened += before.equalization - after.equalization;
      spared += before.threeRunning - after.threeRunning;
      granted += before.alternation - after.alternation;
      crossings += Number(isUpper[player] === isUpper[taken]) - Number(isUpper[player] === isUpper[left]);
      const distance = this.distanceOf(player, taken);
      points = Math.max(points, distance);
      if (!this.isExempt(player, taken)) size = Math.max(size, distance);
    }
    const equalization = credit(evened, size, limits.equalization);
    const threeRunning = credit(spared, size, limits['three-running']);
    const gain = weightOf(equalization, threeRunning, credit(granted, size, limits.alternation));
    if (gain <= 0 || !this.keepsScoreGroups(row)) return undefined;
    for (let at = 0; at < row.length; at += 2) if (!canMeet(row[at]!, takenBy(row, at))) return undefined;

    // 29E5e: a transposition within 80 points goes before any interchange, and otherwise the smaller switch does.
    const isInterchange = crossings > 0;
    const counted = Math.max(size, Math.min(points, USUAL_ALTERNATION_LIMIT));
    const cost =
      Number(isInterchange || size > limits.alternation) * WEIGHTS.secondChoice +
      Math.round(Math.min(counted, MAX_POINTS)) * WEIGHTS.point +
      Math.min(apart, MAX_BOARDS_APART) * WEIGHTS.boardApart;
    const purpose = equalization > 0 ? 'equalization' : threeRunning > 0 ? 'three-running' : 'alternation';
    const limit = points <= limits[purpose] ? limits[purpose] : undefined;
    return { row, weight: gain - cost, isInterchange, purpose, limit };
  }

  private faultsOf(a: number, b: number): Faults {
    const { claims, ifDenied } = this;
    if (Math.sign(claims[a]!) * Math.sign(claims[b]!) <= 0) return NO_FAULTS;
    return ifDenied[Math.abs(claims[a]!) < Math.abs(claims[b]!) ? a : b]!;
  }

  /** The points between a player's natural opponent and a new one. */
  private changeFor(player: number, opponent: number): number {
    const { entrants } = this.task;
    return gapBetween(entrants[this.natural[player]!]!, entrants[opponent]!);
  }

  /** 29E5c: a board is as far from the natural pairing as the smaller of its two players' changes of opponent. */
  private distanceOf(a: number, b: number): number {
    return Math.min(this.changeFor(a, b), this.changeFor(b, a));
  }

  private isUnrated(place: number): boolean {
    return this.task.entrants[place]!.rating === undefined;
  }

  /** 29E5g: no limit applies to a board if a player's new or natural opponent is unrated. */
  private isExempt(a: number, b: number): boolean {
    const { natural } = this;
    return this.isUnrated(a) || this.isUnrated(b) || this.isUnrated(natural[a]!) || this.isUnrated(natural[b]!);
  }

  /** Whether the same scores meet as before (27A2), and no more unrated players drop (29D1). */
  private keepsScoreGroups(row: Row): boolean {
    const scoreOf = (place: number): number => this.task.entrants[place]!.score;
    if (row.every((place) => scoreOf(place) === scoreOf(row[0]!))) return true;
    const drops = (boards: readonly Board[]): Board[] => boards.filter(([a, b]) => scoreOf(a) !== scoreOf(b));
    const before = drops(boardsBefore(row));
    const after = drops(boardsAfter(row));
    const scoresIn = (boards: readonly Board[]): string =>
      boards
        .map((board) => board.map(scoreOf).join())
        .sort()
        .join();
    const unratedIn = (boards: readonly Board[]): number => boards.filter(([odd]) => this.isUnrated(odd)).length;
    return (
      after.length === before.length && scoresIn(after) === scoresIn(before) && unratedIn(after) <= unratedIn(before)
    );
  }
}
