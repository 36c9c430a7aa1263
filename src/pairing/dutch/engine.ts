import type { PairingResult, PairingSystem } from '../../core/index.js';
import { readRound } from '../context.js';
import { inBoardOrder, type Seated } from '../swiss/index.js';
import { type Bracket, type BracketSolver, downfloaters, formBracket, type Pair } from './bracket.js';
import { fastSolver } from './fast.js';
import { type PairableField, readDutchField, requirePairable } from './field.js';

export interface PairedBracket {
  readonly bracket: Bracket;
  readonly pairs: readonly Pair[];
  readonly floaters: readonly number[];
}

/** 1.9.2 */
export function* pairBrackets(field: PairableField, solve: BracketSolver): Generator<PairedBracket> {
  let floaters: number[] = [];
  for (let start = 0; start < field.entrants.length;) {
    const bracket = formBracket(field, floaters, start);
    const pairs = solve(bracket);
    floaters = downfloaters(bracket, pairs);
    yield { bracket, pairs, floaters };
    start = bracket.end;
  }
}

export function pairField(field: PairableField, solve: BracketSolver): PairingResult {
  const { entrants, colorOf } = field;
  const boards: Seated[] = [];
  let left: readonly number[] = [];
  for (const { pairs, floaters } of pairBrackets(field, solve)) {
    for (const [a, b] of pairs) {
      const [higher, lower] = [entrants[a]!, entrants[b]!];
      const [white, black] = colorOf(higher, lower) === 'white' ? [higher, lower] : [lower, higher];
      boards.push({ white: white.history, black: black.history });
    }
    left = floaters;
  }
  return inBoardOrder(boards, left.map((player) => entrants[player]!.history)[0]);
}

function createDutch(): PairingSystem {
  const system: PairingSystem = (players, games, context) => {
    const field = requirePairable(readDutchField(readRound(players, games, context)));
    return pairField(field, fastSolver(field));
  };
  system.traits = { id: 'dutch' };
  return system;
}

/**
 * FIDE's Dutch system (C.04.3, February 2026), exact under any acceleration, scoring and forbidden pairs. Where no
 * legal pairing exists it throws `no-legal-pairing` and names the players who cannot be paired.
 */
export const dutch: PairingSystem = /* @__PURE__ */ createDutch();
