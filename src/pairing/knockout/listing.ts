// Lists a bracket's matches in the form that the model uses for every format: without byes, and each with its feeders.
import type { BoardContent, Edit, Feeder, Slot } from '../../core/index.js';
import type { Bracket } from './bracket.js';
import { legOf, nameOf, type Design } from './design.js';
import type { PlannedMatch, PlannedRound, Source } from './plan.js';

/**
 * Whether the lower side of a match is listed first, which happens only in a leg that it plays at home. Until both
 * sides are known, the lower side is assumed to be the worse seed, who is at home in the first leg.
 */
function isLowerSideFirst(bracket: Bracket, match: PlannedMatch, white: string | undefined): boolean {
  if (white === undefined) return legOf(match) === 1;
  return legOf(match) !== undefined && white !== bracket.sides(match.firstLeg ?? match)[0];
}

/**
 * The players and board of a match, or `undefined` if it will not be played. A second leg's players are known as soon
 * as the first leg's are.
 */
function bareSlot(bracket: Bracket, design: Design, match: PlannedMatch): Slot | undefined {
  const [upper, lower] = bracket.sides(match.firstLeg ?? match);
  if (upper === null || lower === null || bracket.sides(match).includes(null)) return undefined;
  const boardOf = (it: PlannedMatch): BoardContent | undefined =>
    bracket.boardOf(it) ?? bracket.seat(it, !design.options.colors);
  const value = boardOf(match);
  const white = value?.white ?? (match.firstLeg && boardOf(match.firstLeg)?.black);
  const players = isLowerSideFirst(bracket, match, white) ? ([lower, upper] as const) : ([upper, lower] as const);
  return { round: match.scheduled, board: match.board, players, value, leg: legOf(match) };
}

/** What all the matches of a round have in common. */
function aboutRound(
  { plan }: Bracket,
  design: Design,
  round: PlannedRound,
): Pick<Slot, 'name' | 'length' | 'ifNeeded'> {
  const ladder = design.ladderFor(plan, round);
  const games = ladder?.[0]?.games;
  return {
    name: nameOf(plan, round),
    length: ladder && { games, bestOf: ladder.length === 1 ? games : undefined },
    ifNeeded: round.part === 'reset',
  };
}

/**
 * Lists every match that is or may be played, in the order of the schedule. With `only`, it lists just that match,
 * without its name or feeders.
 */
export function slotsIn(bracket: Bracket, design: Design, only?: Pick<Slot, 'round' | 'board'>): Slot[] {
  const { schedule } = bracket.plan;
  if (only) {
    const match = schedule[only.round - 1]?.[only.board - 1];
    const slot = match && bareSlot(bracket, design, match);
    return slot ? [slot] : [];
  }

  const slots = new Map<PlannedMatch, Slot>();
  /** Follows a side back through its byes, to a match that is played or to where the side was drawn. */
  const originOf = (source: Source): Source => {
    if (source.type !== 'winner' && source.type !== 'loser') return source;
    if (slots.has(source.match)) return source;
    // A tie that has no second leg was decided by its first, or is a bye.
    if (source.match.firstLeg) return originOf({ ...source, match: source.match.firstLeg });
    const through = source.match.from.find((it) => bracket.occupant(it) !== null);
    return through ? originOf(through) : source;
  };
  const feederOf = (source: Source): Feeder | undefined => {
    if (!('match' in source)) return undefined;
    const slot = slots.get(source.match);
    return slot && { slot, takes: source.type === 'first-leg' ? undefined : source.type };
  };
  const wholeRounds = new Map<PlannedRound, Slot[]>();
  const awaited = (source: Source): Slot[] => {
    if (source.type !== 'reseed') return [feederOf(source)?.slot ?? []].flat();
    const { after } = source;
    if (!wholeRounds.has(after)) {
      wholeRounds.set(after, [
        ...new Set(after.matches.flatMap((match) => awaited(originOf({ type: 'winner', match })))),
      ]);
    }
    return wholeRounds.get(after)!;
  };

  const rounds = new Map(bracket.plan.rounds.map((round) => [round, aboutRound(bracket, design, round)]));
  for (const match of schedule.flat()) {
    const slot = bareSlot(bracket, design, match);
    if (!slot) continue;
    const origins = match.from.map(originOf);
    if (isLowerSideFirst(bracket, match, slot.players[1] && slot.players[0])) origins.reverse();
    const [upper = [], lower = []] = origins.map(awaited);
    const follows = upper === lower ? upper : [...new Set([...upper, ...lower])];
    slots.set(match, { ...slot, ...rounds.get(match.round), from: origins.map(feederOf), follows });
  }
  return [...slots.values()];
}

/** The matches that `edits` affect, each as it was before and after. It follows the change down the bracket. */
export function touchedSlots(
  before: Bracket,
  after: Bracket,
  design: Design,
  edits: readonly Edit[],
): [Slot, Slot | undefined][] {
  const { schedule, entries } = after.plan;
  const due = new Set<PlannedMatch | undefined>();
  for (const edit of edits) if (edit.type === 'board') due.add(schedule[edit.round - 1]?.[edit.board - 1]);
  if (edits.some(({ type }) => type === 'player')) {
    after.view.numbers.forEach((id, place) => id !== before.view.numbers[place] && due.add(entries[place]));
  }
  const touched: [Slot, Slot | undefined][] = [];
  // A set's loop also visits what is added to it on the way.
  for (const match of due) {
    if (!match) continue;
    const was = match.board > 0 && bareSlot(before, design, match);
    if (was) touched.push([was, bareSlot(after, design, match)]);
    due.add(match.secondLeg);
    if (before.loser(match) !== after.loser(match)) due.add(match.loserTo);
    if (before.winner(match) === after.winner(match)) continue;
    for (const next of match.round.reseededInto ?? [match.winnerTo]) due.add(next);
  }
  return touched;
}
