/**
 * The pairing systems, and explanations of their pairings.
 *
 * @module wallchart/pairing
 */
export { dutch } from './dutch/index.js';
export * from './explain/index.js';
export * from './dubov/index.js';
export * from './burstein/index.js';
export * from './lim/index.js';
export * from './double-swiss/index.js';
export * from './team-swiss/index.js';
export {
  bracketOf,
  createDoubleElimination,
  createKnockout,
  doubleElimination,
  knockout,
  knockoutGames,
  worldCupLadder,
  type KnockoutGamesOptions,
  type BracketGame,
  type BracketMatch,
  type BracketPart,
  type BracketSide,
  type DoubleEliminationOptions,
  type DropOrder,
  type EliminationOptions,
  type GameSpeed,
  type GameStage,
  type KnockoutOptions,
  type LadderStage,
  type MatchFormat,
  type NextGame,
  type RoundKey,
  type SideSource,
} from './knockout/index.js';
export { pairingSystemById } from './registry.js';
export { createRoundRobin, doubleRoundRobin, roundRobin, type RoundRobinOptions } from './round-robin/index.js';
export { adjacent, createAdjacent, winsSwiss, type AdjacentOptions } from './adjacent.js';
export * from './keizer/index.js';
export { createRandomSwiss, type RandomSwissOptions } from './random-swiss.js';
