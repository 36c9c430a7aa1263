import { asFlag, asOptions, type PairingSystem } from '../../core/index.js';
import { MaximumMatching } from '../../matching/index.js';
import type { RoundToPair } from '../context.js';
import { inBoardOrder, seat, swissSystem, type Seated, type SwissRound } from '../swiss/boards.js';
import { colorAllocator, type ColorRule } from '../swiss/colors.js';
import { requireCompletion, takeBye } from '../swiss/completion.js';
import { scaled } from '../swiss/meetings.js';
import { pairOrRelax } from '../swiss/relax.js';
import { downward, placesOf, readLimField, upward, type LimField, type LimPlayer, type Pair } from './field.js';
import { selectFloaters } from './floaters.js';
import { pairGroup } from './scrutiny.js';

/** Article 5, and 7.2 for players without a game. */
function allocateColors(pairs: readonly Pair[], belowMedian: boolean, input: RoundToPair): Seated[] {
  const rules: ColorRule[] = [
    ['7.2', 'first-games'],
    ['5.2', 'all-preferences'],
    ['5.3', 'stronger-preference'],
    ['5.4', 'latest-difference'],
    ['5.4', belowMedian ? 'lower-preference' : 'higher-preference'],
  ];
  const allocate = colorAllocator(input, rules);
  return pairs.map(([a, b]) => seat(downward(a, b) < 0 ? allocate(a, b) : allocate(b, a)));
}

/** The choices that C.04.4.3 leaves to the organiser. */
export interface LimOptions {
  /**
   * Declares a "Maxi-tournament", a term that the rules do not define. One player then takes another's place for the
   * sake of colours only if their ratings are within 100 points. Default `false`.
   */
  maxi?: boolean;
}

/** The players above the median, or those below it, once their scoregroups are paired. */
interface Side {
  /** The pairs, in the order in which they were made. */
  readonly pairs: Pair[];
  /** The players who have floated all the way to the median group. */
  readonly floaters: LimPlayer[];
}

function scoregroupsOf(sorted: readonly LimPlayer[]): LimPlayer[][] {
  const groups: LimPlayer[][] = [];
  for (const player of sorted) {
    if (groups.at(-1)?.[0]!.score === player.score) groups.at(-1)!.push(player);
    else groups.push([player]);
  }
  return groups;
}

/** 2.2: pairs the scoregroups of one side, whose `players` are in pairing order, towards the median. */
function pairSide(field: LimField, players: readonly LimPlayer[], median: readonly LimPlayer[]): Side {
  let floaters: LimPlayer[] = [];
  const pairs = scoregroupsOf(players).flatMap((residents, at, groups) => {
    const group = [...floaters, ...residents];
    const leaving = selectFloaters(field, group, groups[at + 1] ?? median);
    const stays = (player: LimPlayer): boolean => !leaving.has(player);
    const made = pairGroup(field, floaters.filter(stays), residents.filter(stays));
    floaters = group.filter((player) => leaving.has(player));
    return made;
  });
  return { pairs, floaters };
}

/** 2.6: while the median group cannot be paired, the nearest pair on the side that sent fewer floaters joins it. */
function unblockMedian({ graph }: LimField, median: readonly LimPlayer[], upper: Side, lower: Side): void {
  const matching = new MaximumMatching(graph, placesOf([...upper.floaters, ...median, ...lower.floaters]));
  while (matching.deficiency > 0) {
    const sides = upper.floaters.length > lower.floaters.length ? [lower, upper] : [upper, lower];
    // The round can be completed, so the loop ends at the latest when every pair has joined the group.
    const side = sides.find(({ pairs }) => pairs.length > 0)!;
    for (const player of side.pairs.pop()!) {
      side.floaters.push(player);
      matching.add(player.place);
    }
  }
}

/** 1.1 */
const byeOrder = ({ entrants }: LimField): number[] => placesOf(entrants.toSorted(upward));

function pairLim(input: RoundToPair, field: LimField): SwissRound {
  const { history, round, players } = input;
  const ranked = field.entrants.toSorted(downward);
  const bye = takeBye(requireCompletion(round, players, field.graph), field.graph, byeOrder(field));

  // 2.2
  const medianScore = ((round - 1) * scaled(history.scoring.win + history.scoring.loss)) / 2;
  const playersOnSide = (side: number): LimPlayer[] =>
    ranked.filter(({ place, score }) => place !== bye && Math.sign(score - medianScore) === side);
  const median = playersOnSide(0);
  const upper = pairSide(field, playersOnSide(1), median);
  const lower = pairSide(field, playersOnSide(-1).reverse(), median);
  unblockMedian(field, median, upper, lower);
  const floaters = [...upper.floaters.sort(downward), ...lower.floaters.sort(upward)]; // 3.6, 3.7
  const medianPairs = pairGroup(field, floaters, median);

  const seated = [
    ...allocateColors([...upper.pairs, ...medianPairs], false, input),
    ...allocateColors(lower.pairs, true, input),
  ];
  return inBoardOrder(seated, bye === undefined ? undefined : players[bye]);
}

/** The Lim system with the organiser's choices. With `maxi` its `traits.id` is `'lim-maxi'`. */
export function createLim(options: LimOptions = {}): PairingSystem {
  const maxi = asFlag(asOptions(options, 'createLim', ['maxi']).maxi, 'maxi');
  return swissSystem({ id: maxi ? 'lim-maxi' : 'lim', colorExemption: 'equal-scores' }, (input) => {
    const field = readLimField(input, maxi);
    const rules = { players: input.players, legal: field.graph, byeOrder: () => byeOrder(field) };
    return pairOrRelax(input, rules, (graph) => pairLim(input, { ...field, graph }));
  });
}

/**
 * FIDE's Lim system (C.04.4.3, February 2026), implemented from one reading of summaries of the rules. Scoregroups are
 * paired from the top down and from the bottom up, and the median group last.
 */
export const lim: PairingSystem = /* @__PURE__ */ createLim();
