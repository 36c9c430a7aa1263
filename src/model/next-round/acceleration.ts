// Where an event's virtual points come from.
import { quote, TournamentError } from '../errors.js';
import { lengthOf, requireFeature } from '../formats.js';
import { scoringOf } from '../history/entry.js';
import { exact } from '../limits.js';
import { bakuShare, checkBakuScoring, groupASize } from '../rules/index.js';
import { numberOf, playerOf, type State } from '../state/index.js';
import type { AccelerationMethod } from '../types/index.js';
import { asAmount } from '../values/index.js';
import { playersOf } from '../copies.js';

/** The last member of group A among those who are paired in round 1 (C.04.7 1.2). */
export function lastOfGroupA(state: State, firstRound: readonly string[]): string | undefined {
  const paired = new Set(firstRound);
  return state.numbers
    .filter((id) => paired.has(id))
    .slice(0, groupASize(paired.size))
    .at(-1);
}

/** Refuses an acceleration that the other settings rule out. */
export function checkAcceleration(state: State): void {
  const { acceleration } = state.settings;
  if (acceleration) requireFeature(state, 'acceleration', {}, 'unsupported');
  if (acceleration?.method !== 'baku') return;
  checkBakuScoring(scoringOf(state));
  if (lengthOf(state) === Infinity) {
    throw new TournamentError('unsupported', 'Baku acceleration needs the number of rounds to be set.');
  }
}

/** Baku's points in one round. Everyone above the last member belongs to group A, so late entries can join (1.3). */
function bakuPoints(state: State, round: number, last: string | undefined): Map<string, number> {
  const points = exact(bakuShare(round, lengthOf(state)) * scoringOf(state).win);
  if (points === 0 || last === undefined) return new Map();
  return new Map(state.numbers.slice(0, numberOf(state, last)).map((id) => [id, points]));
}

export function customPoints(state: State, round: number, method: AccelerationMethod): Map<string, number> {
  const table = new Map<string, number>();
  const length = lengthOf(state);
  for (const player of playersOf(state)) {
    const { id } = player;
    const value = method.virtualPoints(player, round, length);
    const points = value === 0 ? 0 : asAmount(value, `The virtual points of ${quote(id)} in round ${round}`);
    if (points !== 0) table.set(id, points);
  }
  return table;
}

/**
 * The last round that would get different virtual points if it were paired again, for example after a rating
 * correction.
 */
export function lastOutdatedRound(state: State, method: AccelerationMethod): number | undefined {
  for (let round = state.rounds.length; round >= 1; round--) {
    const had = state.virtualPoints[round - 1] ?? new Map<string, number>();
    const now = customPoints(state, round, method);
    if (now.size !== had.size || [...now].some(([id, points]) => had.get(id) !== points)) return round;
  }
  return undefined;
}

/** The reason why the saved points do not cover the next round, or `undefined` if they do. */
function gapInSavedPoints(state: State, paired: readonly string[]): string | undefined {
  const { method, asked } = state.settings.acceleration ?? {};
  if (method === 'custom') return 'could not be saved';
  if (asked === undefined) return undefined;
  if (asked.rounds !== lengthOf(state)) return `was asked only about an event of ${asked.rounds} rounds`;
  if (state.rounds.length < (asked.outdated ?? 0)) return 'no longer gives the points that this round had';
  const ratings = new Map(asked.players.map(({ id, rating }) => [id, rating]));
  const isCovered = (id: string): boolean => ratings.has(id) && ratings.get(id) === playerOf(state, id).rating;
  return paired.every(isCovered) ? undefined : 'was not asked about a late entry or a corrected rating';
}

/** The virtual points of the next round. `paired` lists the players in that round. */
export function nextVirtualPoints(state: State, paired: readonly string[]): ReadonlyMap<string, number> {
  const round = state.rounds.length + 1;
  const { method, lastOfGroupA: last } = state.settings.acceleration ?? {};
  if (method === 'baku') return bakuPoints(state, round, last ?? lastOfGroupA(state, paired));
  if (state.customAcceleration) return customPoints(state, round, state.customAcceleration);
  const gap = gapInSavedPoints(state, paired);
  if (gap === undefined) return state.virtualPoints[round - 1] ?? new Map();
  const message =
    `Round ${round} needs the event's acceleration method, which ${gap}. ` +
    "Pass it to fromJSON, or as a store's acceleration option.";
  throw new TournamentError('not-allowed', message, { round });
}
