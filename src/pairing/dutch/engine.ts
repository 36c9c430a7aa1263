import type { PairingSystem } from '../../core/index.js';
import type { RoundToPair } from '../context.js';
import { inBoardOrder, seat, swissSystem, type SwissRound } from '../swiss/boards.js';
import { pairOrRelax } from '../swiss/relax.js';
import { downfloaters, formBracket, type Bracket, type BracketSolver, type Pair } from './bracket.js';
import { readDutchField, requirePairable, type PairableField } from './field.js';
import { fastSolver } from './solver/solver.js';

export interface PairedBracket {
  readonly bracket: Bracket;
  readonly pairs: readonly Pair[];
  readonly floaters: readonly number[];
}

/** 1.9.2: pairs the brackets from the top down. */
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
export interface DutchRound extends SwissRound {
  readonly field: PairableField;
  readonly brackets: readonly PairedBracket[];
}

/** 1.9.2, then the colours of article 5. */
export function pairField(field: PairableField, solve: BracketSolver): DutchRound {
  const { entrants, allocateColors } = field;
  const brackets = [...pairBrackets(field, solve)];
  const boards = brackets.flatMap(({ pairs }) =>
    pairs.map(([a, b]) => seat(allocateColors(entrants[a]!, entrants[b]!))),
  );
  const [bye] = brackets.at(-1)?.floaters.map((player) => entrants[player]!.history) ?? [];
  return { ...inBoardOrder(boards, bye), field, brackets };
}

export function pairDutch(input: RoundToPair): DutchRound {
  const given = readDutchField(input);
  const ranked = given.entrants.map(({ history }) => history);
  return pairOrRelax(input, { players: ranked, legal: given.meetings }, (meetings, isRelaxed) => {
    const entrants = isRelaxed ? given.entrants.map((it) => ({ ...it, mustHave: undefined })) : given.entrants;
    const field = requirePairable({ ...given, entrants, meetings });
    return pairField(field, fastSolver(field));
  });
}

/**
 * FIDE's Dutch system (C.04.3, February 2026). It is exact under any acceleration, scoring and forbidden pairs. If a
 * round has no legal pairing, it throws `no-legal-pairing` and names the players who cannot be paired.
 */
export const dutch: PairingSystem = /* @__PURE__ */ swissSystem(
  { id: 'dutch', colorExemption: 'topscorers', pairsByNumbers: true },
  pairDutch,
);
