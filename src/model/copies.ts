// Copies of parts of the state, for callers and plug-ins.
import { rulesOf } from './formats.js';
import { entryOf, scoringOf } from './history/entry.js';
import { exact } from './limits.js';
import { RESULT_OF_KIND } from './rules/index.js';
import {
  boardOfPlayer,
  boardsIn,
  fork,
  isWithdrawn,
  numberOf,
  opponentOf,
  pairingOf,
  playerOf,
  roundAt,
  type Placed,
  type State,
} from './state/index.js';
import type {
  Board,
  ByeKind,
  CardEntry,
  EventDetails,
  Game,
  NumberedPairing,
  Pairing,
  PairingResult,
  Player,
  PlayerCard,
} from './types/index.js';
import { copy, defineLazily } from './values/index.js';

export const playersOf = (state: State, ids: Iterable<string> = state.players.keys()): Player[] =>
  Array.from(ids, (id) => copy(playerOf(state, id)));

export const byeGame = (id: string, kind: ByeKind): Game => ({
  white: id,
  black: '',
  result: RESULT_OF_KIND[kind],
  kind,
});

/** A round's byes and rests, in order of registration. */
function byesIn(state: State, round: number): [string, ByeKind | 'rest'][] {
  const { byes } = roundAt(state, round);
  if (byes.size < 2) return [...byes];
  const ordered: [string, ByeKind | 'rest'][] = [];
  for (const id of state.players.keys()) if (byes.has(id)) ordered.push([id, byes.get(id) as ByeKind | 'rest']);
  return ordered;
}

function drawnForPairing(state: State, pairing: Pairing): Game {
  const half = state.settings.scoring.match && scoringOf(state).match?.gamePoints.draw;
  return { ...pairingOf(pairing), result: 0.5, ...(half !== undefined && { scored: { white: half, black: half } }) };
}

/** A round's results in board order, then its byes. */
export function gamesIn(state: State, round: number, forPairing = false): Game[] {
  const games: Game[] = [];
  for (const board of roundAt(state, round).boards) {
    if (board?.game) games.push(copy(board.game));
    else if (board?.adjourned && forPairing) games.push(drawnForPairing(state, board));
  }
  for (const [id, kind] of byesIn(state, round)) if (kind !== 'rest') games.push(byeGame(id, kind));
  return games;
}

export const gamesOf = (state: State): Game[][] => state.rounds.map((_, index) => gamesIn(state, index + 1));

/**
 * A plug-in's list of games: the rounds in `first`, then the event's first `rounds` rounds. Most plug-ins read the
 * history instead, so each round is copied only when it is read.
 */
export function gamesOnDemand(
  state: State,
  rounds: number,
  gamesOfRound: (then: State, round: number) => Game[],
  first: Game[][] = [],
): Game[][] {
  const then = fork(state);
  const games = [...first];
  for (let round = 1; round <= rounds; round++) defineLazily(games, games.length, () => gamesOfRound(then, round));
  return games;
}

/** A pairing, with its board number if that differs from its position in the list. */
const numbered = ({ white, black }: Pairing, board: number, index: number): NumberedPairing =>
  board === index + 1 ? { white, black } : { white, black, board };

export const numberedPairings = (boards: readonly Placed[]): NumberedPairing[] =>
  boards.map(({ board, value }, index) => numbered(value, board, index));

export function roundPairingOf(state: State, round: number): PairingResult {
  const { allocatedBye } = rulesOf(state);
  const byes = byesIn(state, round).flatMap(([player, kind]) => (kind === allocatedBye ? [{ player }] : []));
  const pairings: NumberedPairing[] = [];
  roundAt(state, round).boards.forEach(
    (board, place) => board && pairings.push(numbered(board, place + 1, pairings.length)),
  );
  return { pairings, byes };
}

export const boardOf = ({ round, board, value }: Placed): Board => ({ round, board, ...copy(value) });

/** The boards without a result, adjourned ones included, earliest round first. */
export const missingResultsOf = (state: State): Board[] =>
  state.rounds
    .flatMap(({ open }, index) => (open > 0 ? boardsIn(state, index + 1) : []))
    .filter(({ value }) => !value.game)
    .map(boardOf);

/** Reads one player's boards rather than the whole history, so that a card for everyone stays cheap. */
export function cardOf(state: State, given: unknown): PlayerCard {
  const player = playerOf(state, given);
  const { id } = player;
  const reading = { scoring: scoringOf(state), forPairing: false };
  const rounds = state.rounds.map((_, index): CardEntry => {
    const placed = boardOfPlayer(state, index + 1, id);
    const entry = entryOf(state, { id, round: index + 1, table: placed?.board, opponent: undefined }, reading);
    return { ...entry, opponent: placed && opponentOf(placed.value, id) };
  });
  const total = (items: readonly { points: number }[]): number =>
    exact(items.reduce((sum, { points }) => sum + points, 0));
  const adjustment = total(state.adjustments.filter((it) => it.player === id));
  return {
    player: copy(player),
    pairingNumber: numberOf(state, id),
    score: exact(total(rounds) + adjustment),
    adjustment,
    withdrawn: isWithdrawn(state, id),
    rounds,
    requestedByes: state.requests.flatMap((byPlayer, index) => {
      const kind = byPlayer?.get(id);
      return kind && index >= rounds.length ? [{ player: id, round: index + 1, kind }] : [];
    }),
  };
}

/** A section inherits missing details from its competition, and its name includes both: `Spring Congress, Minor`. */
export function detailsOf({ settings: { details }, surroundings }: State): EventDetails {
  if (!surroundings) return copy(details);
  const whole = surroundings.details.name?.trim();
  const given = details.name?.trim();
  const part = given && given !== whole ? given : surroundings.section;
  const name = !whole || part.startsWith(`${whole} `) || part.startsWith(`${whole},`) ? part : `${whole}, ${part}`;
  return copy({ ...surroundings.details, ...details, name });
}
