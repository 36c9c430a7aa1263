// Finds out why the Dutch system does not make a board that the absolute criteria allow.
import { MaximumMatching, Optima } from '../../matching/index.js';
import { unpaired, type Bracket, type Pair } from '../dutch/bracket.js';
import type { DutchRound } from '../dutch/engine.js';
import type { DutchField } from '../dutch/field.js';
import { graphOf } from '../dutch/solver/classes.js';
import { applyCriteria, bestCandidates, type Mark } from '../dutch/solver/candidates.js';
import { withBye } from '../swiss/meetings.js';
import { points } from './round-context.js';
import type { PairExplanation } from './types.js';

export type Obstacle = Pick<PairExplanation, 'reason' | 'criterion' | 'bracket' | 'comparison'>;

/** A "what if": the round-pairings in which players meet only if their roles allow it. */
export interface Hypothesis {
  readonly roleOf: (player: number) => string;
  readonly allows: (role: string, other: string) => boolean;
}

/** How the bracket's best candidates do on each criterion under a hypothesis, or `undefined` if it has no candidate. */
function marksWith(bracket: Bracket, { roleOf, allows }: Hypothesis): readonly Mark[] | undefined {
  const players = unpaired(bracket);
  const graph = graphOf(bracket, players);
  const roles = players.map(roleOf);
  const optima = Optima.of({
    ...graph,
    keyOf: (vertex) => `${roles[vertex]!} ${graph.keyOf(vertex)}`,
    groupsMeet: (a, b) => allows(roles[a]!, roles[b]!) && allows(roles[b]!, roles[a]!) && graph.groupsMeet(a, b),
  });
  return optima && applyCriteria(bracket, players, optima).marks;
}

/**
 * Converts grades to the numbers that an arbiter would write: scores for C7 and C8, and score differences otherwise.
 */
function figuresOf({ criterion, faults }: Mark, { field, start }: Bracket): number[] {
  if (!criterion.graded) return [...faults];
  const base = criterion.id === 'C7' || criterion.id === 'C8' ? field.entrants[start]!.score : 0;
  return faults.map((grade) => points(Math.floor(base + grade) - Number(criterion.id === 'C8')));
}

/** Explains why a relaxed round did not use the kind of pairing that `withIt` describes. */
export const relaxedText = (withIt: string): string =>
  `every ${withIt} breaks the rules more seriously, or is no better at matching scores and keeping avoided pairs apart`;

/** Finds out why `players` have no complete pairing under a hypothesis. `legal` is the field without avoided pairs. */
function whyIncomplete(
  legal: DutchField,
  field: DutchField,
  { roleOf, allows }: Hypothesis,
  players?: number[],
): Obstacle {
  const isPossible = ({ meetings }: DutchField): boolean => {
    const graph = withBye(meetings, meetings.mayHaveBye);
    const canMeet = (a: number, b: number): boolean =>
      allows(roleOf(a), roleOf(b)) && allows(roleOf(b), roleOf(a)) && graph.canMeet(a, b);
    return new MaximumMatching({ ...graph, canMeet }, players).deficiency === 0;
  };
  if (isPossible(field)) return { reason: 'completion', criterion: 'C5' };
  if (field.input.relax) return { reason: 'relaxed' };
  return isPossible(legal) ? { reason: 'avoided' } : { reason: 'completion', criterion: 'C4' };
}

/** Finds out why a bracket is not paired as the hypothesis has it. */
export function obstacleIn(bracket: Bracket, hypothesis: Hypothesis, legal: DutchField): Obstacle {
  const withBoard = marksWith(bracket, hypothesis);
  if (!withBoard) return whyIncomplete(legal, bracket.field, hypothesis, unpaired(bracket));
  const chosen = bestCandidates(bracket, unpaired(bracket))!.marks;
  const score = points(bracket.field.entrants[bracket.start]!.score);
  const at = chosen.findIndex(({ faults }, index) => faults.join() !== withBoard[index]!.faults.join());
  if (at < 0) return { reason: 'order', bracket: score };
  const { id, measure } = chosen[at]!.criterion;
  const comparison = {
    measure,
    chosen: figuresOf(chosen[at]!, bracket),
    withBoard: figuresOf(withBoard[at]!, bracket),
  };
  return { reason: 'quality', criterion: id, bracket: score, comparison };
}

/**
 * Finds out why `board` was not made. Brackets are paired in order, so the cause is in the first one that rules it out.
 */
export function obstacleTo(board: Pair, { field, brackets }: DutchRound, legal: DutchField): Obstacle {
  const made = [...brackets.flatMap(({ pairs }) => pairs), [brackets.at(-1)!.floaters[0], field.entrants.length]];
  if (made.some(([higher, lower]) => higher === board[0] && lower === board[1])) return { reason: 'paired' };
  const seated: Hypothesis = {
    roleOf: (player) => (board.includes(player) ? `seated ${player}` : ''),
    allows: (role, other) => !role === !other,
  };
  const others = new MaximumMatching(field.graph);
  if (!others.takePair(...board)) return whyIncomplete(legal, field, seated);
  const decisive = brackets.find(({ pairs }) => {
    const paired = pairs.flat();
    return board.some((player) => paired.includes(player)) || !others.takeAll(paired);
  });
  return obstacleIn(decisive!.bracket, seated, legal);
}

const figures = (numbers: readonly number[]): string => (numbers.length > 0 ? numbers.join(', ') : 'none');

/** Such as "downfloaters: 3 instead of 1". */
export function comparisonText({ measure, chosen, withBoard }: NonNullable<Obstacle['comparison']>): string {
  // C18 and C20 add half a unit for a player who floats further, so two different grades can show the same figures.
  const isLevel = chosen.join() === withBoard.join();
  return `${measure}: ${isLevel ? 'one more player floats further down' : `${figures(withBoard)} instead of ${figures(chosen)}`}`;
}
