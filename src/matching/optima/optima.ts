import type { ImplicitGraph } from '../maximum.js';
import { cheapest, type Untouched } from './cheapest.js';
import { type Face, type GraphState, type Group, groupsOf, regroup, seenFrom, tabulate } from './face.js';
import { Picker } from './picker.js';

/** What matching `a` with `b` costs, where `a <= b`: 0 or more, in whole numbers, or `Infinity` to rule it out. */
type GroupCost = (a: number, b: number) => number;

/** A graph on the vertices `0 … size - 1`. */
export interface GroupedGraph {
  readonly size: number;
  readonly canMeet: (a: number, b: number) => boolean;
  /** The vertices of one key are a group. */
  readonly keyOf: (vertex: number) => number | string;
  /** For `a <= b`: false rules out all edges between their groups. */
  readonly groupsMeet: (a: number, b: number) => boolean;
}

/** The cost of any edge between two groups, found from one sample. A group of one vertex is sampled against itself. */
function costBetween(cost: GroupCost, a: Group, b: Group): number {
  const x = a.members[0]!;
  const y = b.members.at(a === b ? -1 : 0)!;
  return x <= y ? cost(x, y) : cost(y, x);
}

/**
 * Subtracts from `costs` the minimum that each group's members pay on any edge. Returns the total, which every matching
 * pays.
 */
function discount(groups: readonly Group[], costs: number[][]): number {
  let sum = 0;
  for (const { members, row } of groups) {
    const own = costs[row]!;
    let least = members.length > 1 ? Math.floor(own[row]! / 2) : Infinity;
    for (let other = 0; other < own.length && least > 0; other++)
      if (other !== row) least = Math.min(least, own[other]!);
    if (least === Infinity) continue;
    // A lone vertex has no edge to itself, whatever it costs.
    own[row] = members.length === 1 && own[row]! < Infinity ? 0 : own[row]! - 2 * least;
    if (least === 0) continue;
    for (let other = 0; other < own.length; other++) if (other !== row) costs[other]![row] = own[other]! -= least;
    sum += least * members.length;
  }
  return sum;
}

/**
 * A set of perfect matchings of a graph, which one objective after another narrows down to the best.
 *
 * It is fast on large graphs whose vertices fall into a few groups, where costs depend only on the groups and a vertex
 * can meet either nearly all of a group or none of it. It is exact on any graph, and builds no table of vertices.
 */
export class Optima {
  private face: Face;
  private picker: Picker | undefined;
  private readonly state: GraphState;
  private readonly taken: boolean[] = [];
  private readonly rowOf: number[] = [];

  /** The perfect matchings of a graph, if it has any. */
  static of({ size, canMeet, keyOf, groupsMeet }: GroupedGraph): Optima | undefined {
    const optima = new Optima(size, canMeet);
    optima.groupBy(keyOf);
    const costs = optima.costs((a, b) => (groupsMeet(a, b) ? 0 : Infinity));
    return optima.keepCheapest(optima.face.parts, costs) === 0 ? optima : undefined;
  }

  /** The same for a graph whose only groups are its clans. */
  static ofClans({ size, canMeet, clanOf = () => 0 }: ImplicitGraph): Optima | undefined {
    return Optima.of({
      size,
      canMeet,
      keyOf: clanOf,
      groupsMeet: (a, b) => clanOf(a) === 0 || clanOf(a) !== clanOf(b),
    });
  }

  private constructor(size: number, canMeet: (a: number, b: number) => boolean) {
    const members: number[] = [];
    this.state = { canMeet, lastMate: [], nodeOf: [] };
    for (let vertex = 0; vertex < size; vertex++) {
      members.push(vertex);
      this.state.lastMate.push(-1);
      this.state.nodeOf.push(0);
      this.rowOf.push(0);
      this.taken.push(false);
    }
    this.face = { parts: [{ members, row: 0 }], table: [[0]] };
  }

  /** The members of each group, in ascending order. */
  get groups(): (readonly number[])[] {
    return groupsOf(this.present().parts).map(({ members }) => members);
  }

  /** Regroups the vertices by key. From now on, costs may depend only on these keys. */
  groupBy(keyOf: (vertex: number) => number | string): void {
    this.face = this.picker?.close(keyOf) ?? regroup(this.face, keyOf);
    this.picker = undefined;
  }

  /** Calls `visit` with one edge for every two groups whose edges are not ruled out. */
  eachEdge(visit: (a: number, b: number) => void): void {
    this.costs((a, b) => (visit(a, b), 0));
  }

  /** Keeps the cheapest matchings and returns their cost. If that is `Infinity`, it changes nothing. */
  minimise(cost: GroupCost): number {
    const costs = this.costs(cost);
    const { parts, table } = this.face;
    const groups = groupsOf(parts);
    const unavoidable = discount(groups, costs);
    const isFree = (some: readonly Group[]): boolean =>
      some.every(({ row }) => some.every((other) => costs[row]![other.row] === table[row]![other.row]));
    return unavoidable + (isFree(groups) ? 0 : this.keepCheapest(parts, costs, (set) => isFree(groupsOf(set.parts))));
  }

  /** Keeps the matchings whose every edge passes `test`. If there are none, it changes nothing. */
  require(test: (a: number, b: number) => boolean): boolean {
    return this.minimise((a, b) => (test(a, b) ? 0 : Infinity)) === 0;
  }

  /** Runs `narrow`, and undoes its changes unless it returns true. `narrow` must not call `take`. */
  attempt(narrow: () => boolean): boolean {
    const before = this.present();
    if (narrow()) return true;
    this.face = before;
    this.picker = undefined;
    return false;
  }

  /**
   * A cheap guess: the vertex's mate in the latest search, or -1. That pair may be in none of the remaining matchings.
   */
  likelyMate(vertex: number): number {
    return this.state.lastMate[vertex]!;
  }

  /** The smallest vertex that is the mate of `vertex` in one of the matchings. */
  firstMate(vertex: number): number {
    for (let mate = -1; ;) {
      mate = this.pickerFor(vertex).candidate(vertex, mate);
      if (this.admits(vertex, mate)) return mate;
    }
  }

  /** Whether one of the matchings has this pair. */
  admits(a: number, b: number): boolean {
    // Taking `a` out of its odd sets is costly and never adds an edge, so check for the edge first.
    if (this.picker && !this.picker.hasEdge(a, b)) return false;
    const picker = this.pickerFor(a);
    if (!picker.hasEdge(a, b)) return false;
    if (picker.admits(a, b)) return true;
    const narrowed = picker.learn(a, b);
    if (narrowed) {
      this.face = narrowed;
      this.picker = undefined;
    }
    return false;
  }

  /**
   * Keeps the matchings that have this pair, which must be the last that `admits` accepted. Do not query either vertex
   * again.
   */
  take(a: number, b: number): void {
    if (this.picker!.isLoose(b)) this.picker!.take(a, b);
    else {
      const isEnd = (each: number): boolean => each === a || each === b;
      this.groupBy((each) => (isEnd(each) ? -1 - each : this.rowOf[each]!));
      this.require((x, y) => isEnd(x) === isEnd(y));
    }
  }

  /** Takes `vertex` with its {@link firstMate}, and returns that. */
  takeFirst(vertex: number): number {
    const mate = this.firstMate(vertex);
    this.take(vertex, mate);
    return mate;
  }

  /** The matchings as they stand, to be read and not changed. */
  get remaining(): Face {
    return this.present();
  }

  private present(): Face {
    if (this.picker) this.face = this.picker.close();
    this.picker = undefined;
    return this.face;
  }

  private costs(cost: GroupCost): number[][] {
    const { parts, table } = this.present();
    return tabulate(groupsOf(parts), (a, b) => (table[a.row]![b.row] === 0 ? costBetween(cost, a, b) : Infinity));
  }

  private keepCheapest(parts: Face['parts'], costs: Face['table'], isUntouched: Untouched = () => false): number {
    const best = cheapest(parts, costs, this.state, isUntouched);
    if (best) this.face = best.face;
    return best?.cost ?? Infinity;
  }

  /** A picker in which `vertex` is in no odd set. */
  private pickerFor(vertex: number): Picker {
    this.picker ??= new Picker(this.face, this.state, this.taken, this.rowOf);
    if (this.picker.isLoose(vertex)) return this.picker;
    const { parts, table } = this.present();
    this.keepCheapest(seenFrom(vertex, parts), table);
    return this.pickerFor(vertex);
  }
}
