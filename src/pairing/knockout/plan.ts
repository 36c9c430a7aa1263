// The shape of a bracket: every match, where its sides come from and when it is played. It does not depend on results.
import { TournamentError } from '../../core/index.js';
import { dropOrder, fillSlots, powerOfTwo, slotsNeeded, standardSlots } from './slots.js';
import type { BracketPart, DoubleEliminationOptions, KnockoutOptions } from './types.js';

export type Source =
  | { readonly type: 'seed'; readonly seed: number }
  | { readonly type: 'winner' | 'loser'; readonly match: PlannedMatch }
  | { readonly type: 'first-leg'; readonly match: PlannedMatch; readonly side: 0 | 1 }
  | { readonly type: 'reseed'; readonly after: PlannedRound; readonly rank: number }
  | { readonly type: 'empty' };

export interface PlannedMatch {
  /** Its place in `Plan.matches`. */
  readonly index: number;
  readonly round: PlannedRound;
  /** Its position in the round, from 0 at the top, counting byes. */
  readonly position: number;
  readonly from: readonly [Source, Source];
  /** How many of its two sides will have a player. The match is played only if both do. */
  readonly filled: number;
  /** The round of the tournament that it is played in; 0 if it is not played. */
  scheduled: number;
  /** Its board in that round, from 1; 0 if it is not played. */
  board: number;
  /**
   * Set on a second leg. The second leg represents the tie: it is in the round's `matches`, and has the winner and
   * loser.
   */
  firstLeg: PlannedMatch | undefined;
  secondLeg: PlannedMatch | undefined;
  winnerTo: PlannedMatch | undefined;
  loserTo: PlannedMatch | undefined;
}

export interface PlannedRound {
  readonly part: BracketPart;
  /** Its number within the part, from 1, counting rounds with nothing but byes. */
  readonly depth: number;
  readonly matches: PlannedMatch[];
  /** Whether any of its matches is played. */
  played: boolean;
  /** The round of the tournament in which it ends. If it has only byes, the round after which those are known. */
  scheduled: number;
  /** The matches whose sides come from reseeding this round's winners. */
  reseededInto?: PlannedMatch[];
  /** Where every place is played out: the best place of its players, the best of its losers, and the worst. */
  places?: { readonly best: number; readonly ofLosers: number; readonly worst: number };
}

export interface Plan {
  readonly isDouble: boolean;
  readonly awayGoals: boolean;
  /** The number of legs in each of `rounds`. A round that is not listed has one. */
  readonly legs: readonly number[];
  /** The last match of each tree. Every other match leads to one of them. */
  readonly finals: PlannedMatch[];
  /** Each round comes after the rounds that feed it. The same holds for `matches`. */
  readonly rounds: PlannedRound[];
  readonly matches: PlannedMatch[];
  /** The matches that are played, by round of the tournament and by board, both from 0. */
  readonly schedule: PlannedMatch[][];
  /** Each seed's first match, which may be a bye. */
  readonly entries: PlannedMatch[];
}

const EMPTY: Source = { type: 'empty' };

const winners = ({ matches }: PlannedRound): Source[] => matches.map((match) => ({ type: 'winner', match }));
const losers = (matches: readonly PlannedMatch[]): Source[] => matches.map((match) => ({ type: 'loser', match }));
const seeds = (slots: readonly number[], above = 0): Source[] =>
  slots.map((seed) => (seed ? { type: 'seed', seed: above + seed } : EMPTY));

function isFilled(source: Source): boolean {
  if (source.type === 'winner') return source.match.filled > 0;
  return source.type === 'loser' ? source.match.filled === 2 : source.type !== 'empty';
}

function link(plan: Plan, source: Source, match: PlannedMatch): void {
  const { round } = match;
  if (source.type === 'empty' || source.type === 'first-leg') return;
  if (source.type === 'seed') {
    plan.entries[source.seed - 1] = match;
    return;
  }
  if (source.type === 'reseed') {
    const fed = (source.after.reseededInto ??= []);
    if (fed.at(-1) !== match) fed.push(match);
  } else source.match[source.type === 'winner' ? 'winnerTo' : 'loserTo'] = match;
  const feeder = source.type === 'reseed' ? source.after : source.match.round;
  if (isFilled(source)) round.scheduled = Math.max(round.scheduled, feeder.scheduled);
}

function addMatch(plan: Plan, round: PlannedRound, position: number, from: PlannedMatch['from']): PlannedMatch {
  const match: PlannedMatch = {
    index: plan.matches.length,
    round,
    position,
    from,
    filled: Number(isFilled(from[0])) + Number(isFilled(from[1])),
    scheduled: 0,
    board: 0,
    firstLeg: undefined,
    secondLeg: undefined,
    winnerTo: undefined,
    loserTo: undefined,
  };
  for (const source of from) link(plan, source, match);
  plan.matches.push(match);
  return match;
}

function addSecondLeg(plan: Plan, first: PlannedMatch): PlannedMatch {
  const side = (side: 0 | 1): Source => ({ type: 'first-leg', match: first, side });
  const second = addMatch(plan, first.round, first.position, [side(0), side(1)]);
  second.firstLeg = first;
  return (first.secondLeg = second);
}

/** Gives the matches their boards, in the next round of the tournament. */
function schedule(plan: Plan, round: PlannedRound, matches: readonly PlannedMatch[]): void {
  const boards = (plan.schedule[round.scheduled++] ??= []);
  for (const match of matches) {
    match.scheduled = round.scheduled;
    match.board = boards.push(match);
  }
}

/** Adds a round in which neighbours among `sources` meet, as early in the schedule as its feeders allow. */
function addRound(plan: Plan, part: BracketPart, depth: number, sources: readonly Source[]): PlannedRound {
  const round: PlannedRound = { part, depth, matches: [], played: false, scheduled: 0 };
  for (let position = 0; 2 * position < sources.length; position++) {
    round.matches.push(addMatch(plan, round, position, [sources[2 * position]!, sources[2 * position + 1]!]));
  }
  const played = round.matches.filter(({ filled }) => filled === 2);
  round.played = played.length > 0;
  if (round.played) schedule(plan, round, played);
  if (round.played && plan.legs[plan.rounds.length] === 2) {
    const seconds = played.map((first) => (round.matches[first.position] = addSecondLeg(plan, first)));
    schedule(plan, round, seconds);
  }
  plan.rounds.push(round);
  return round;
}

/**
 * Reseeds a round's winners. The best remaining seed takes the top seed's slot, the next best the second seed's, and so
 * on.
 */
function reseeded(after: PlannedRound): Source[] {
  const favourites = standardSlots(after.matches.length);
  const sources = after.matches.map((): Source => EMPTY);
  after.matches
    .filter(({ filled }) => filled > 0)
    .sort((a, b) => favourites[a.position]! - favourites[b.position]!)
    .forEach(({ position }, index) => (sources[position] = { type: 'reseed', after, rank: index + 1 }));
  return sources;
}

/** Adds rounds until only one of `first` is left. Returns those rounds, and the source of their champion. */
function addTree(plan: Plan, part: BracketPart, first: Source[], reseed = false): [PlannedRound[], Source] {
  const rounds: PlannedRound[] = [];
  let sources = first;
  while (sources.length > 1) {
    const round = addRound(plan, part, rounds.length + 1, sources);
    rounds.push(round);
    sources = reseed && round.matches.length > 2 ? reseeded(round) : winners(round);
  }
  plan.finals.push(...(rounds.at(-1)?.matches ?? []));
  return [rounds, sources[0]!];
}

/**
 * Adds the matches in which the losers of each of `rounds` play for the lower places. The tree's champion takes place
 * `best`.
 */
function addPlaces(plan: Plan, rounds: readonly PlannedRound[], best: number): void {
  for (const round of rounds.toReversed()) {
    const count = (least: number): number => round.matches.filter(({ filled }) => filled >= least).length;
    const ofLosers = best + count(1);
    round.places = { best, ofLosers, worst: ofLosers + count(2) - 1 };
    if (count(2) < 2) continue;
    const part = ofLosers === 3 && round.matches.length === 2 ? 'third-place' : 'places';
    addPlaces(plan, addTree(plan, part, losers(round.matches))[0], ofLosers);
  }
}

const emptyPlan = (size: number, rules: Pick<Plan, 'isDouble' | 'awayGoals' | 'legs'>): Plan => ({
  ...rules,
  finals: [],
  rounds: [],
  matches: [],
  schedule: [],
  entries: new Array<PlannedMatch>(size),
});

export function planKnockout(size: number, options: KnockoutOptions, legs: readonly number[] = []): Plan {
  const { byes, reseed, thirdPlace, places, awayGoals = false } = options;
  const plan = emptyPlan(size, { isDouble: false, awayGoals, legs });
  const [rounds] = addTree(plan, 'winners', seeds(fillSlots(size, powerOfTwo(slotsNeeded(size, byes)), byes)), reseed);
  const semiFinals = rounds.at(-2);
  if (places) addPlaces(plan, rounds, 1);
  else if (thirdPlace && semiFinals) addTree(plan, 'third-place', losers(semiFinals.matches));
  return plan;
}

export function planDoubleElimination(size: number, options: DoubleEliminationOptions): Plan {
  const { byes, dropIn, grandFinal = true, reset = true, startInLosers = 0 } = options;
  const upper = size - startInLosers;
  if (upper < (grandFinal ? 1 : 2)) {
    const message = `${startInLosers} players are to start in the losers' bracket, so the field must be larger than ${size}.`;
    throw new TournamentError('too-few-players', message);
  }
  const plan = emptyPlan(size, { isDouble: true, awayGoals: false, legs: [] });
  const slots = powerOfTwo(Math.max(slotsNeeded(upper, byes), startInLosers));
  const [rounds, champion] = addTree(plan, 'winners', seeds(fillSlots(upper, slots, byes)));

  // The losers' bracket opens with those who start there, or else with the losers of the first round.
  let survivors = startInLosers ? seeds(fillSlots(startInLosers, slots), upper) : losers(rounds.shift()!.matches);
  rounds.forEach(({ matches }, wave) => {
    const thinned = winners(addRound(plan, 'losers', 2 * wave + 1, survivors));
    const dropped = losers(dropOrder(matches, wave, dropIn));
    const sides = dropped.flatMap((loser, place) => [loser, thinned[place]!]);
    survivors = winners(addRound(plan, 'losers', 2 * wave + 2, sides));
  });

  if (grandFinal) {
    const final = addRound(plan, 'grand-final', 1, [champion, ...survivors]);
    if (reset) addRound(plan, 'reset', 2, [...losers(final.matches), ...winners(final)]);
  }
  plan.finals.push(plan.matches.at(-1)!);
  return plan;
}
