// The quality criteria of article 2.4, in order of priority. Each is a sum over the pairs of a complete round-pairing.
// In such a pairing, a downfloater is a player of the bracket whose opponent is below the bracket.
import { opposite, type Color } from '../../core/index.js';
import { STRONG } from '../swiss/colors.js';
import type { Bracket } from './bracket.js';
import { unplayedRounds, type DutchPlayer } from './field.js';

/** The quality criteria of C.04.3 2.4. */
export type QualityCriterion = `C${6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21}`;

/** What one pair adds to a criterion; 0 if it complies. `lower` may be the bye. */
type Fault = (bracket: Bracket, higher: number, lower: number) => number;

export interface Criterion {
  readonly id: QualityCriterion;
  /** The quantity that the criterion minimises, in words. */
  readonly measure: string;
  /** If true, the faults are grades, which are compared from the largest down. If false, they are added up. */
  readonly graded: boolean;
  readonly fault: Fault;
  /** The players of a faulty pair who suffer the fault. */
  readonly victims: Victims;
}

type Victims = (bracket: Bracket, higher: number, lower: number) => number[];

const theHigher: Victims = (_, higher) => [higher];
const theLower: Victims = (_, __, lower) => [lower];

const criterion =
  (graded: boolean) =>
  (id: QualityCriterion, measure: string, fault: Fault, victims = theHigher): Criterion => ({
    id,
    measure,
    graded,
    fault,
    victims,
  });

const counted = /* @__PURE__ */ criterion(false);
const graded = /* @__PURE__ */ criterion(true);

const floats: Fault = ({ end }, higher, lower) => Number(higher < end && lower >= end);

const floatsNext: Fault = ({ end, nextEnd }, higher, lower) =>
  Number(nextEnd > end && higher < nextEnd && lower >= nextEnd);

/** How far a player's score is above the residents'. */
export const lead = ({ field: { entrants }, start }: Bracket, player: number): number =>
  entrants[player]!.score - entrants[start]!.score;

// The number of downfloaters is settled first, so those with the lowest score need no grade.
const floaterScore: Fault = (bracket, higher, lower) => floats(bracket, higher, lower) && lead(bracket, higher);

// Only the following bracket's moved-down players need a grade. The 1 is added because a resident of this bracket has a
// lead of 0, which would mean no fault.
const nextFloaterScore: Fault = (bracket, higher, lower) =>
  higher < bracket.end ? floatsNext(bracket, higher, lower) && lead(bracket, higher) + 1 : 0;

const unplayedGamesOfBye: Fault = ({ field: { entrants }, end }, higher, lower) =>
  higher < end && lower === entrants.length ? unplayedRounds(entrants[higher]!) : 0;

/**
 * A criterion that counts the bracket's players who are denied their colour preference, and for whom `counts` is true
 * of the colour that they get instead. A player whose preference is granted is never counted, not even by C10 and C11
 * (see SPEC.md).
 */
function colorCriterion(
  id: QualityCriterion,
  measure: string,
  counts: (player: DutchPlayer, color: Color, withTopscorer: boolean) => boolean,
): Criterion {
  const victims: Victims = ({ field: { entrants, allocateColors } }, higher, lower) => {
    const first = entrants[higher]!;
    const second = entrants[lower]!;
    // 5.2.1 grants both preferences unless they are the same.
    if (!first.color || first.color !== second.color) return [];
    const denied = allocateColors(first, second).color === first.color ? lower : higher;
    return counts(entrants[denied]!, opposite(first.color), first.topscorer || second.topscorer) ? [denied] : [];
  };
  return counted(id, measure, (bracket, a, b) => (b < bracket.end ? victims(bracket, a, b).length : 0), victims);
}

const residentFloatsAgain =
  (back: 0 | 1): Fault =>
  ({ field: { entrants }, start, end }, higher, lower) =>
    Number(higher >= start && higher < end && lower >= end && entrants[higher]!.floats[back] === 'down');

const opponentFloatsAgain =
  (back: 0 | 1): Fault =>
  ({ field: { entrants }, start, end }, higher, lower) =>
    Number(higher < start && lower < end && entrants[lower]!.floats[back] === 'up');

/**
 * C18 and C20: the score difference of a moved-down player who also floated down `back + 1` rounds ago.
 *
 * A player who floats further has no opponent yet, but will meet a score below the residents'. Adding half a unit makes
 * that worse than being paired here. It is still better than the difference of any higher score, because scaled scores
 * are whole numbers.
 */
const dropOfRepeatedFloater =
  (back: 0 | 1): Fault =>
  (bracket, higher, lower) =>
    higher < bracket.start && bracket.field.entrants[higher]!.floats[back] === 'down'
      ? lead(bracket, higher) + floats(bracket, higher, lower) / 2
      : 0;

const riseOfRepeatedFloater = (back: 0 | 1): Fault => {
  const floatsAgain = opponentFloatsAgain(back);
  return (bracket, higher, lower) => floatsAgain(bracket, higher, lower) && lead(bracket, higher);
};

const createCriteria = (): Criterion[] => [
  counted('C6', 'downfloaters', floats),
  graded('C7', 'scores of the downfloaters', floaterScore),
  counted('C8', 'downfloaters from the following bracket', floatsNext),
  graded('C8', 'scores of the downfloaters from the following bracket', nextFloaterScore),
  counted('C9', 'unplayed rounds of the player who gets the bye', unplayedGamesOfBye),
  colorCriterion(
    'C10',
    'topscorers or their opponents whose colour difference passes 2',
    ({ difference }, color, top) => top && Math.abs(difference + (color === 'white' ? 1 : -1)) > 2,
  ),
  colorCriterion(
    'C11',
    'topscorers or their opponents with one colour three times running',
    ({ repeated }, color, top) => top && repeated === color,
  ),
  colorCriterion('C12', 'players denied their colour preference', () => true),
  colorCriterion('C13', 'players denied a strong colour preference', ({ strength }) => strength >= STRONG),
  counted('C14', 'residents who float down as in the previous round', residentFloatsAgain(0)),
  counted('C15', 'players who float up as in the previous round', opponentFloatsAgain(0), theLower),
  counted('C16', 'residents who float down as two rounds before', residentFloatsAgain(1)),
  counted('C17', 'players who float up as two rounds before', opponentFloatsAgain(1), theLower),
  graded('C18', 'score differences of players moved down as in the previous round', dropOfRepeatedFloater(0)),
  graded(
    'C19',
    'score differences of players who float up as in the previous round',
    riseOfRepeatedFloater(0),
    theLower,
  ),
  graded('C20', 'score differences of players moved down as two rounds before', dropOfRepeatedFloater(1)),
  graded('C21', 'score differences of players who float up as two rounds before', riseOfRepeatedFloater(1), theLower),
];

export const CRITERIA: readonly Criterion[] = /* @__PURE__ */ createCriteria();

/** The note to 2.4.4: C9 applies only where exactly one player floats down. */
export const applies = ({ id }: Criterion, floaterCount: number): boolean => id !== 'C9' || floaterCount === 1;
