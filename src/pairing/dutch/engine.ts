import type { PairingResult, PairingSystem } from '../../core/index.js';
import { readRound } from '../context.js';
import { inBoardOrder, pairAvoiding, type Seated } from '../swiss/index.js';
import { type Bracket, type BracketSolver, downfloaters, formBracket, type Pair } from './bracket.js';
import { fastSolver } from './fast.js';
import { type DutchField, type PairableField, readDutchField, requirePairable } from './field.js';

export interface PairedBracket {
  readonly bracket: Bracket;
  readonly pairs: readonly Pair[];
  readonly floaters: readonly number[];
}

/** 1.9.2 */
function* pairBrackets(field: PairableField, solve: BracketSolver): Generator<PairedBracket> {
  let floaters: number[] = [];
  for (let start = 0; start < field.entrants.length;) {
    const bracket = formBracket(field, floaters, start);
    const pairs = solve(bracket);
    floaters = downfloaters(bracket, pairs);
    yield { bracket, pairs, floaters };
    start = bracket.end;
  }
}

/** A round with the steps that led to it. */
export interface DutchRound extends PairingResult {
  readonly field: PairableField;
  readonly brackets: readonly PairedBracket[];
}

/** 1.9.2, then the colours of article 5. */
export function pairField(field: PairableField, solve: BracketSolver): DutchRound {
  const { entrants, colorOf } = field;
  const brackets = [...pairBrackets(field, solve)];
  const boards = brackets
    .flatMap(({ pairs }) => pairs)
    .map(([a, b]): Seated => {
      const [higher, lower] = [entrants[a]!, entrants[b]!];
      const [white, black] = colorOf(higher, lower) === 'white' ? [higher, lower] : [lower, higher];
      return { white: white.history, black: black.history };
    });
  const [bye] = brackets.at(-1)?.floaters.map((player) => entrants[player]!.history) ?? [];
  return { ...inBoardOrder(boards, bye), field, brackets };
}

export function pairDutch(given: DutchField): DutchRound {
  const ranked = given.entrants.map(({ history }) => history);
  return pairAvoiding(ranked, given.input.avoided, given.meetings, (meetings) => {
    const field = requirePairable({ ...given, meetings });
    return pairField(field, fastSolver(field));
  });
}

function createDutch(): PairingSystem {
  const system: PairingSystem = (players, games, context) => {
    const { pairings, byes } = pairDutch(readDutchField(readRound(players, games, context)));
    return { pairings, byes };
  };
  system.traits = { id: 'dutch' };
  return system;
}

/**
 * FIDE's Dutch system (C.04.3, February 2026), exact under any acceleration, scoring and forbidden pairs. Where no
 * legal pairing exists it throws `no-legal-pairing` and names the players who cannot be paired.
 */
export const dutch: PairingSystem = /* @__PURE__ */ createDutch();
