// Finds the cheapest matchings of a face, by Edmonds' primal-dual method. Prices (the dual variables) belong to groups
// rather than to vertices. Each step reads its blossoms from one Gallai-Edmonds decomposition, so it takes linear time.
import { filled } from '../pool.js';
import {
  emptyTable,
  type OddSet,
  partition,
  type Face,
  type GraphState,
  type Group,
  isGroup,
  type Part,
  type CostTable,
} from './face.js';
import { APART, type Port, INNER, Level, looseUnit, nodeCount, OUTER, slack, type Unit } from './level.js';

/** The units whose prices must rise, fall and stay for a larger matching to become tight. */
interface Sides {
  readonly outer: Unit[];
  readonly inner: Unit[];
  readonly apart: Unit[];
}

const portsOf = (units: readonly Unit[], ports: Port[] = []): Port[] => {
  for (const unit of units) for (const { group, price } of unit.ports) ports.push({ group, price: price + unit.price });
  return ports;
};

/** Splits the groups whose members fall on different sides, and makes a set of each odd component. */
function sidesOf({ matching, units, unitOf, vertexOf }: Level): Sides {
  const { groups, shared } = matching.obstacle();
  // The three sides, and then the blossoms.
  const lists: Unit[][] = [[], [], []];
  const listOf = filled(unitOf.length, APART);
  for (const node of shared) listOf[node] = INNER;
  for (const nodes of groups) {
    const list = nodes.length > 1 ? lists.push([]) - 1 : OUTER;
    for (const node of nodes) listOf[node] = list;
  }
  let first = 0;
  for (const unit of units) {
    const end = first + nodeCount(unit);
    let alike = first + 1;
    while (alike < end && listOf[alike] === listOf[first]) alike++;
    if (alike === end) lists[listOf[first]!]!.push(unit);
    else {
      let node = first;
      for (const [list, members] of partition(vertexOf.slice(first, end), () => listOf[node++])) {
        lists[list]!.push(looseUnit({ members, row: unit.ports[0]!.group.row }, unit.price));
      }
    }
    first = end;
  }
  const sets = lists.slice(INNER + 1).map((inside) => ({ price: 0, ports: portsOf(inside), inside, given: undefined }));
  return { outer: lists[OUTER]!.concat(sets), inner: lists[INNER]!, apart: lists[APART]! };
}

const isBlossom = (unit: Unit): boolean => unit.inside !== undefined && !unit.given;

/** How far the prices can move before two more groups are tight or a blossom opens. */
function longestStep({ outer, inner, apart }: Sides, costs: CostTable): number {
  let step = Infinity;
  const limit = (a: Unit, b: Unit, speed: number): void => {
    for (const from of a.ports) {
      for (const to of b.ports) {
        // Skip two groups whose edge has no slack left. No two of their members can meet, or the search would have
        // followed that edge.
        const room = slack(costs, a, from, b, to) / speed;
        if (room > 0 && room < step) step = room;
      }
    }
  };
  outer.forEach((unit, place) => {
    for (const other of apart) limit(unit, other, 1);
    for (let before = 0; before < place; before++) limit(unit, outer[before]!, 2);
    if (nodeCount(unit) > 1) limit(unit, unit, 2);
  });
  for (const unit of inner) if (isBlossom(unit)) step = Math.min(step, unit.price);
  return step;
}

function move({ outer, inner, apart }: Sides, step: number): Unit[] {
  for (const unit of outer) unit.price += step;
  const units = outer.concat(apart);
  for (const unit of inner) {
    unit.price -= step;
    if (isBlossom(unit) && unit.price === 0) for (const part of unit.inside!) units.push(part);
    else units.push(unit);
  }
  return units;
}

/**
 * Turns an inherited odd set into one unit, once its inside is solved. All but one of its vertices are then matched as
 * cheaply as possible. The one left over can be any outer vertex, so those become the unit's ports.
 *
 * Moving the prices one more step leaves no tight edge by which an inner vertex could leave. It also gives each outer
 * component a price, which keeps it as an odd set. Then only one edge can leave the old set, so the next face need not
 * list it.
 */
function closeSet(sides: Sides): Unit {
  const inside = move(sides, 1);
  const ports = portsOf(sides.outer);
  return { price: -ports.reduce((most, { price }) => Math.max(most, price), -Infinity), ports, inside, given: 'spent' };
}

/** Whether all edges that the face has inside one of its sets cost nothing. */
export type Untouched = (set: OddSet) => boolean;

/** An untouched set needs no prices inside. */
function keptUnit(part: Part): Unit {
  if (isGroup(part)) return looseUnit(part, 0);
  const inside = part.parts.map(keptUnit);
  return { price: 0, ports: portsOf(inside), inside, given: 'kept' };
}

/** Prices for a whole face, or for one of its odd sets as a single unit. `undefined` if there is no matching. */
function solve(
  parts: readonly Part[],
  isSet: boolean,
  costs: CostTable,
  state: GraphState,
  isUntouched: Untouched,
): Unit[] | undefined {
  let units: Unit[] = [];
  for (const part of parts) {
    const unit =
      isGroup(part) || isUntouched(part) ? keptUnit(part) : solve(part.parts, true, costs, state, isUntouched)?.[0];
    if (!unit) return undefined;
    units.push(unit);
  }
  for (;;) {
    const level = new Level(units, costs, state);
    const { deficiency } = level.matching;
    if (deficiency === 0) return units;
    const sides = sidesOf(level);
    const step = longestStep(sides, costs);
    if (step === Infinity) return isSet && deficiency === 1 ? [closeSet(sides)] : undefined;
    units = move(sides, step);
  }
}

/** By complementary slackness: the tight edges, and the blossoms that have a price. */
function faceOf(top: readonly Unit[], costs: CostTable): Face {
  const rows = new Map<Group, number>();
  const partsOf = (units: readonly Unit[], parts: Part[] = []): Part[] => {
    for (const { inside, given, ports } of units) {
      if (given === 'spent') partsOf(inside!, parts);
      else if (inside) parts.push({ parts: partsOf(inside) });
      else parts.push({ members: ports[0]!.group.members, row: rows.set(ports[0]!.group, rows.size).size - 1 });
    }
    return parts;
  };
  const parts = partsOf(top);
  const table = emptyTable(rows.size);
  const keepTight = (units: readonly Unit[]): void => {
    const rowsOf = units.map(({ ports }) => ports.map(({ group }) => rows.get(group)!));
    units.forEach((a, i) => {
      if (a.inside) keepTight(a.inside);
      for (let j = a.inside ? i + 1 : i; j < units.length; j++) {
        const b = units[j]!;
        for (let from = 0; from < a.ports.length; from++) {
          for (let to = 0; to < b.ports.length; to++) {
            if (slack(costs, a, a.ports[from]!, b, b.ports[to]!) !== 0) continue;
            table[rowsOf[i]![from]!]![rowsOf[j]![to]!] = table[rowsOf[j]![to]!]![rowsOf[i]![from]!] = 0;
          }
        }
      }
    });
  };
  keepTight(top);
  return { parts, table };
}

const priceOf = (units: readonly Unit[]): number =>
  units.reduce((sum, unit) => sum + unit.price * nodeCount(unit) + (unit.inside ? priceOf(unit.inside) : 0), 0);

/** The perfect matchings that leave each odd set of `parts` once and cost least. No cost may be negative. */
export function cheapest(
  parts: readonly Part[],
  costs: CostTable,
  state: GraphState,
  isUntouched: Untouched,
): { face: Face; cost: number } | undefined {
  const units = solve(parts, false, costs, state, isUntouched);
  return units && { face: faceOf(units, costs), cost: priceOf(units) };
}
