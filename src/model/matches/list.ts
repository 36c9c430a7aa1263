// Every match of a tournament, as plain data.
import { blackResultOf, isFinished } from '../rules/index.js';
import { opponentOf, type Slot, type State } from '../state/index.js';
import type {
  Game,
  ListedMatch,
  MatchClaim,
  MatchOutcome,
  MatchSide,
  MatchState,
  ResultReport,
  Scored,
  SlotBooking,
} from '../types/index.js';
import { compact, copy } from '../values/index.js';
import { findMatch } from './find.js';
import { slotNames } from './ids.js';
import { slotsOf } from './slots.js';

/** The key of the method behind `matchesOf`. It is a global symbol, so the ESM and CJS builds share it. */
export const LIST_MATCHES: unique symbol = Symbol.for('wallchart.matches');

/** Whether the slot's current players are the ones who were marked as having started. */
export const hasStarted = ({ players }: Slot, { startedBy }: SlotBooking): boolean =>
  startedBy?.every((id) => players.includes(id)) ?? false;

function stateOf(slot: Slot, booking: SlotBooking): MatchState {
  const { value, ifNeeded } = slot;
  if (!value) return ifNeeded ? 'if-needed' : 'waiting';
  if (value.game) return 'decided';
  if (value.report) return value.report.disputed ? 'disputed' : 'reported';
  if (booking.postponed) return 'postponed';
  if (value.adjourned) return 'adjourned';
  return hasStarted(slot, booking) || value.unfinished?.some(isFinished) ? 'playing' : 'ready';
}

/** The length of a match according to the event's scoring. A bracket may give its own. */
function usualLength({ settings }: State): Pick<ListedMatch, 'games' | 'bestOf'> {
  const { match, scored } = settings.scoring;
  if (match) {
    const endsEarly = match.between === 'players' && match.primary !== 'game-points';
    return { games: match.games, bestOf: endsEarly ? match.games : undefined };
  }
  const bestOf = scored?.most === undefined ? undefined : 2 * scored.most - 1;
  return { games: bestOf ?? 1, bestOf };
}

/** A result as seen from the player `first`, whose score is listed first. */
export function outcomeOf(game: Game, first: string | undefined): MatchOutcome {
  const inOrder = ({ white, black }: Scored): [number, number] =>
    game.white === first ? [white, black] : [black, white];
  const lead = game.result - blackResultOf(game);
  return compact({
    score: inOrder(game.scored ?? { white: game.result, black: blackResultOf(game) }),
    shootout: game.shootout && inOrder(game.shootout),
    winner: lead === 0 ? undefined : game[lead > 0 ? 'white' : 'black'],
    game: copy(game),
  });
}

function claimsOf({ player, game, counter }: ResultReport, first: string | undefined): MatchClaim[] {
  const claims = [{ player, ...outcomeOf(game, first) }];
  return counter ? [...claims, { player: opponentOf(game, player), ...outcomeOf(counter, first) }] : claims;
}

/** Lists every match. With `only`, it lists just the match with that id, without its feeders. */
export function listMatches(state: State, only?: string): ListedMatch[] {
  const names = slotNames(state, only === undefined);
  const slots = only === undefined ? slotsOf(state) : [findMatch(state, only)];
  const usual = usualLength(state);
  const ids = new Map(slots.map((slot) => [slot, names.id(slot)]));
  const idOf = (slot: Slot): string => ids.get(slot) as string;
  // A round that is reseeded follows the whole of the one before, so its matches share one list.
  const lists = new Map<readonly Slot[] | undefined, readonly string[]>();
  const idsIn = (list: readonly Slot[] | undefined): readonly string[] => {
    if (!lists.has(list)) lists.set(list, Object.freeze(list?.map(idOf) ?? []));
    return lists.get(list) as readonly string[];
  };

  return slots.map((slot) => {
    const { round, board, name, leg, players, value, from, follows, length = usual } = slot;
    const booking = (state.bookings.size > 0 && state.bookings.get(names.key(slot))) || {};
    const side = (index: 0 | 1): MatchSide => {
      const feeder = from?.[index];
      return compact({ player: players[index], from: feeder && idOf(feeder.slot), takes: feeder?.takes });
    };
    return compact<ListedMatch>({
      id: idOf(slot),
      round,
      board,
      name,
      leg,
      sides: [side(0), side(1)],
      white: value?.white,
      state: stateOf(slot, booking),
      ...length,
      follows: idsIn(follows),
      place: booking.place,
      start: booking.start,
      minutes: booking.minutes,
      pinned: booking.pinned,
      started: hasStarted(slot, booking) || undefined,
      ...(value?.game && outcomeOf(value.game, players[0])),
      reports: value?.report && claimsOf(value.report, players[0]),
    });
  });
}
