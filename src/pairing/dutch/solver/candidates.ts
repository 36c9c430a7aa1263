// Finds the candidates of a bracket that are best on the quality criteria (3.8), and then the first of them in the
// order of articles 3.6, 3.7 and 4.
import { firstJoined, Optima } from '../../../matching/index.js';
import { range, type Bracket, type Pair } from '../bracket.js';
import { applies, CRITERIA, lead, type Criterion } from '../criteria.js';
import { ANYBODY, graphOf } from './classes.js';
import { firstExchange } from './exchange.js';

/** How the best candidates do on a criterion: the sum of their faults, or their grades in descending order. */
export interface Mark {
  readonly criterion: Criterion;
  readonly faults: readonly number[];
}

interface Candidates {
  /** The players, by rank. Their indexes in this list are the vertices of `optima`. */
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
  // When a bracket is paired alone, its downfloater is assumed to be paired in the following scoregroup.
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

/** The best complete pairings of `players`, or `undefined` if they have no complete pairing. */
export function bestCandidates(bracket: Bracket, players: readonly number[]): Candidates | undefined {
  const optima = Optima.of(graphOf(bracket, players));
  return optima && applyCriteria(bracket, players, optima);
}

/** The number of downfloaters, which C6 has counted. */
const floaterCount = (marks: readonly Mark[]): number => marks[0]?.faults[0] ?? 0;

/** How far each moved-down player who floats again is above the residents. These are the grades of C7. */
const limboLeads = (marks: readonly Mark[]): readonly number[] => marks[1]!.faults;

/** 4.4.2: each moved-down player in turn is paired if a candidate allows it. */
function firstPairableSet(optima: Optima, leads: readonly number[], limbo: readonly number[], size: number): number[] {
  // 4.4.1: C7 has settled how many of each score are paired.
  const places = new Map<number, number>();
  for (const lead of leads) places.set(lead, (places.get(lead) ?? 0) + 1);
  for (const lead of limbo) places.set(lead, places.get(lead)! - 1);
  return firstJoined(optima, range(0, leads.length), size, places, (player) => leads[player]!);
}

/** The pairs of the first candidate. Players are vertices of `optima` here, until the last line converts them. */
export function firstCandidate(bracket: Bracket, { players, optima, marks }: Candidates): Pair[] {
  const { movedDown, start, end } = bracket;
  const size = movedDown.length + end - start;
  /** 4.2 */
  const firstTransposition = (s1: readonly number[]): Pair[] => s1.map((player) => [player, optima.takeFirst(player)]);

  // 3.7.3, then 3.7.2
  const leads = movedDown.map((player) => lead(bracket, player));
  const limbo = limboLeads(marks);
  const s1 = limbo.length > 0 ? firstPairableSet(optima, leads, limbo, size) : range(0, movedDown.length);
  const mdpPairing = firstTransposition(s1);

  // 3.6 and 3.7.1
  const opponents = new Set(mdpPairing.map(([, lower]) => lower));
  const remainder = range(movedDown.length, size).filter((player) => !opponents.has(player));
  const pairCount = (size - floaterCount(marks)) / 2 - mdpPairing.length;
  const others = pairCount > 0 ? firstTransposition(firstExchange(optima, remainder, pairCount, size)) : [];
  return [...mdpPairing, ...others].map(([higher, lower]) => [players[higher]!, players[lower]!]);
}
