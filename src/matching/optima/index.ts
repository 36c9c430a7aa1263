// The best perfect matchings by one criterion after another. docs/dutch.md explains the method. Its terms:
//
//   group    Vertices that every cost so far treats alike. Costs are kept for pairs of groups, never of vertices.
//   odd set  An odd number of vertices of which exactly one is matched outside the set. Sets may be nested.
//   face     All the matchings still in the running: which groups may be joined, and the odd sets (face.ts).
//   price    A share of the cost that a vertex or odd set bears. The prices add up to a lower bound (cheapest.ts).
//   tight    An edge that costs exactly the prices at its ends. The cheapest matchings use no others.
//   unit     A group or an odd set, with its price. A door is a group through which an edge can leave a unit.
//   level    The graph of tight edges between units, with a node for each vertex of a group and one for each odd set.
//   loose    A vertex that is in no odd set.
//   outer    A node that some largest matching leaves out, or its odd component. Their other neighbours are inner.
export { firstJoined, firstLeaders } from './first-sets.js';
export { type GroupedGraph, Optima } from './optima.js';
export { plainGraph } from './plain-graph.js';
