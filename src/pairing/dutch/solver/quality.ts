// The candidates of a bracket that are best on the quality criteria (3.8).
import { Optima } from '../../../matching/index.js';
import type { Bracket } from '../bracket.js';
import { ANYBODY, graphOf } from './classes.js';
import { applies, CRITERIA, type Criterion } from '../criteria.js';

/** How the best candidates do on a criterion: the sum of their faults, or their grades in descending order. */
export interface Mark {
  readonly criterion: Criterion;
  readonly faults: readonly number[];
}

export interface Candidates {
  /** By rank. Their places in this list are the vertices of `optima`. */
  readonly players: readonly number[];
  readonly optima: Optima;
  /** One for each of {@link CRITERIA}. */
  readonly marks: readonly Mark[];
}

function minimiseGrades(optima: Optima, gradeOf: (a: number, b: number) => number): number[] {
  const grades = new Set<number>();
  optima.eachEdge((a, b) => {
    const grade = gradeOf(a, b);
    if (grade > 0) grades.add(grade);
  });
  return [...grades]
    .sort((a, b) => b - a)
    .flatMap((grade) => new Array<number>(optima.minimise((a, b) => Number(gradeOf(a, b) === grade))).fill(grade));
}

/** Narrows the complete pairings of `players` down by one criterion after another. */
export function applyCriteria(bracket: Bracket, players: readonly number[], optima: Optima): Candidates {
  // Alone, a bracket's downfloater is taken to be paired in the following scoregroup.
  const standIn = players.includes(bracket.end) ? bracket.nextEnd : bracket.end;
  const places = players.map((player) => (player === ANYBODY ? standIn : player));
  const marks: Mark[] = [];
  for (const criterion of CRITERIA) {
    const faultOf = (a: number, b: number): number => criterion.fault(bracket, places[a]!, places[b]!);
    if (criterion.graded) marks.push({ criterion, faults: minimiseGrades(optima, faultOf) });
    else marks.push({ criterion, faults: [applies(criterion, floaterCount(marks)) ? optima.minimise(faultOf) : 0] });
  }
  return { players, optima, marks };
}

/** `undefined` if `players` have no complete pairing. */
export function bestCandidates(bracket: Bracket, players: readonly number[]): Candidates | undefined {
  const optima = Optima.of(graphOf(bracket, players));
  return optima && applyCriteria(bracket, players, optima);
}

/** From C6. */
export const floaterCount = (marks: readonly Mark[]): number => marks[0]?.faults[0] ?? 0;

/** From C7, which grades the moved-down players who float again by their lead over the residents. */
export const limboLeads = (marks: readonly Mark[]): readonly number[] => marks[1]!.faults;
