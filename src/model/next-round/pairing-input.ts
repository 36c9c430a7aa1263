// Who is paired in a round, and what the pairing function is told.
import { TournamentError, use } from '../errors.js';
import { groupsOf } from '../facts/index.js';
import { lengthOf, requireFeature, rulesOf } from '../formats.js';
import { scoringOf } from '../history/entry.js';
import { buildHistory } from '../history/history.js';
import { MAX_ROUNDS } from '../limits.js';
import {
  checkEntries,
  fork,
  isWithdrawn,
  originOf,
  playerOf,
  refusePlayer,
  roundAt,
  type State,
} from '../state/index.js';
import type { AvoidedGroup, PairingContext, PairingInput, Result } from '../types/index.js';
import { compact, defineLazily, unlessEmpty } from '../values/index.js';
import { gamesIn, gamesOnDemand, playersOf } from '../copies.js';
import { nextVirtualPoints } from './acceleration.js';

/** Who takes part in the pairing of one round. */
export interface Attendance {
  readonly round: number;
  /** The players to pair, in order of registration. */
  readonly toPair: readonly string[];
  /** The players to whom the arbiter gave the allocated bye. */
  readonly chosen: readonly string[];
  readonly virtualPoints: ReadonlyMap<string, number>;
  /** Present if there is no legal pairing, so the system is asked for the one that breaks the fewest rules. */
  readonly relaxed?: true;
  /**
   * The players in `toPair` with a half-point bye in a later round, if the system's choice of the bye depends on that.
   */
  readonly bookedHalfByes?: readonly string[];
}

const chosenIn = (state: State, round: number): string[] =>
  [...(state.requests[round - 1] ?? [])].flatMap(([id, kind]) => (kind === 'pairing-bye' ? [id] : []));

function halfByesAfter(state: State, round: number, toPair: readonly string[]): string[] | undefined {
  if (!state.system.traits?.sparesHalfByes || toPair.length % 2 === 0) return undefined;
  const later = state.requests.slice(round);
  return unlessEmpty(toPair.filter((id) => later.some((requests) => requests?.get(id) === 'half-bye')));
}

function checkPresent(state: State, given: readonly string[]): Set<string> {
  requireFeature(state, 'absences');
  const present = new Set(given);
  for (const id of present)
    if (isWithdrawn(state, id)) refusePlayer(id, 'is present but has withdrawn.', use('rejoin', 'first'));
  return present;
}

export function checkRoundsFit(state: State, rounds: number): void {
  if (rounds > MAX_ROUNDS) throw new TournamentError('limit-exceeded', `An event has at most ${MAX_ROUNDS} rounds.`);
  checkEntries(state.players.size, rounds);
}

/** Refuses unless the event has another round. */
export function nextRoundNumber(state: State): number {
  const round = state.rounds.length + 1;
  if (round > lengthOf(state)) {
    throw new TournamentError(
      'no-rounds-left',
      `All ${round - 1} rounds are paired; there is no round ${round}.`,
      rulesOf(state).tableIsFixed ? {} : use('updateSettings', 'to add rounds'),
    );
  }
  checkRoundsFit(state, round);
  return round;
}

/**
 * US Chess 28M1: the first house player present makes an odd field even, and the others sit out. In a pairing by hand,
 * the house players in `seated` play.
 */
function withHousePlayers(state: State, attending: string[], seated?: ReadonlySet<string>): string[] {
  const house = attending.filter((id) => playerOf(state, id).housePlayer === true);
  if (house.length === 0 || rulesOf(state).lacks.absences) return attending;
  const needed = (attending.length - house.length) % 2;
  const idle = new Set(seated ? house.filter((id) => !seated.has(id)) : house.slice(needed));
  return attending.filter((id) => !idle.has(id));
}

export function nextAttendance(state: State, present?: readonly string[], seated?: ReadonlySet<string>): Attendance {
  const round = nextRoundNumber(state);
  const rules = rulesOf(state);
  const presentIds = present === undefined ? state.players : checkPresent(state, present);
  const attending = [...state.players.keys()].filter((id) => presentIds.has(id) && rules.isSeated(state, id, round));
  const toPair = withHousePlayers(state, attending, seated);
  if (state.players.size < 2 || toPair.length === 0) {
    const message = `Round ${round} has too few players to pair. Add some, let some rejoin, or cancel their byes.`;
    throw new TournamentError('too-few-players', message, { round });
  }
  const chosen = chosenIn(state, round).filter((id) => !isWithdrawn(state, id));
  const virtualPoints = nextVirtualPoints(state, [...toPair, ...chosen]);
  return { round, toPair, chosen, virtualPoints, bookedHalfByes: halfByesAfter(state, round, toPair) };
}

/** The attendance of a round that is already paired. */
export function pastAttendance(state: State, round: number): Attendance {
  const { tables, byes, origin } = roundAt(state, round);
  const hasBye = (id: string): boolean => byes.get(id) === rulesOf(state).allocatedBye;
  const chosen = chosenIn(state, round).filter(hasBye);
  const toPair = [...state.players.keys()].filter((id) => tables.has(id) || (hasBye(id) && !chosen.includes(id)));
  return {
    round,
    toPair,
    chosen,
    virtualPoints: state.virtualPoints[round - 1] ?? new Map(),
    relaxed: origin?.relaxed,
    bookedHalfByes: origin?.bookedHalfByes,
  };
}

/** Whether any round was paired by hand or imported. */
export const isTakenOver = (state: State): boolean =>
  state.rounds.some((_, index) => ['hand', 'imported'].includes(originOf(state, index + 1).pairedBy));

export function pairingInputOf(state: State, attendance: Attendance): PairingInput {
  const { round, toPair, chosen, virtualPoints, relaxed, bookedHalfByes } = attendance;
  // A function that knows nothing of acceleration gets the virtual points as an extra round before the first.
  const accelerated = virtualPoints.size > 0 ? toPair.filter((id) => virtualPoints.has(id)) : [];
  const extra =
    accelerated.length > 0
      ? [accelerated.map((id) => ({ white: id, black: '', result: virtualPoints.get(id) as Result }))]
      : [];
  const context = compact({
    round,
    expectedRounds: lengthOf(state) + extra.length,
    scoring: scoringOf(state),
    forbidden: bansIn(state, round, false).map(({ players }) => players),
    avoided: bansIn(state, round, true),
    allocated: [...chosen],
    bookedHalfByes: bookedHalfByes && [...bookedHalfByes],
    takenOver: isTakenOver(state) || undefined,
    relax: relaxed,
    initialColor: state.settings.initialColor,
  }) as unknown as PairingContext;
  // These two are lazy, because a round robin reads neither, and building them would cost more than pairing it.
  const then = fork(state);
  defineLazily(context, 'history', () => buildHistory(then, round - 1, virtualPoints));
  defineLazily(context, 'pairingNumbers', () => new Map(then.numbers.map((id, place) => [id, place + 1])));
  const games = gamesOnDemand(state, round - 1, (from, number) => gamesIn(from, number, true), extra);
  return { players: playersOf(state, toPair), games, context };
}

/** The forbidden groups of one round, or the avoided ones. */
export const bansIn = (state: State, round: number, avoided: boolean): AvoidedGroup[] =>
  groupsOf(state, avoided)
    .filter(({ rounds }) => rounds?.includes(round) ?? true)
    .map(({ players, maxScoreGap }) => compact({ players: [...players], maxScoreGap }));

/** Tells whether two players share a group, without listing a large group's pairs. */
export function sharesGroup(groups: readonly AvoidedGroup[]): (a: string, b: string) => boolean {
  const groupsById = new Map<string, Set<number>>();
  groups.forEach(({ players }, index) => {
    for (const id of players) groupsById.set(id, (groupsById.get(id) ?? new Set<number>()).add(index));
  });
  return (a, b) => {
    const ofA = groupsById.get(a);
    const ofB = groupsById.get(b);
    return ofA !== undefined && ofB !== undefined && [...ofA].some((index) => ofB.has(index));
  };
}
