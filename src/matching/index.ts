export { type ImplicitGraph, MaximumMatching } from './maximum.js';
export { cheapestPerfectMatching, type EdgeCost, lexicographicUnits } from './weighted.js';
export { firstJoined, type GroupedGraph, Optima } from './optima/index.js';
export { subgraph } from './subgraph.js';
export { tightEdges } from './tight.js';
