// Finds the candidate that articles 3 and 4 would reach, without listing candidates. The folder above says what is
// wanted, in the Handbook's terms; nothing in here is a rule. docs/dutch.md shows why the answer is the same.
//
//   candidates  The ways to pair a bracket that are still in the running, held in one `Optima` (quality.ts).
//   mark        How the best candidates do on one criterion.
//   class       Players whom no criterion can tell apart. Costs are worked out for classes, not players (classes.ts).
//   stand-in    A made-up player who can meet anybody, in the place of someone below the bracket (relaxed.ts).
//   vertex      A player's place in the list that one search is given.
//   mover       The player of a pair who must be exchanged for it to have one in S1 and one in S2 (subgroups.ts).
//   distance    How many places a player stands from the border between S1 and S2.
//   line, cut   The players of one class in S1 or S2, by distance; and how many of them are guessed to be movers.
//   block, bet  Neighbours in a line who are given one price; and the guess that all, or none, of them move (exchange.ts).
export { graphOf } from './classes.js';
export { applyCriteria, bestCandidates, type Mark } from './quality.js';
export { fastSolver } from './solver.js';
