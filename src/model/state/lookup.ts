// Finds things in a state, and refuses what is not there.
import { quote, quoteAll, TournamentError, use, type ErrorCode, type ErrorDetails, type Problem } from '../errors.js';
import { MAX_ENTRIES, MAX_PLAYERS, MAX_ROUNDS } from '../limits.js';
import type { BoardContent, ListedMatch, Pairing, Player, RoundOrigin } from '../types/index.js';
import { asInteger } from '../values/index.js';
import type { Round, State, Status } from './state.js';

/** A board, and where it is. */
export interface Placed {
  readonly round: number;
  readonly board: number;
  readonly value: Readonly<BoardContent>;
}

/** Where a match is or will be played, and what is known of it. */
export interface Slot {
  readonly round: number;
  readonly board: number;
  /** In the order of its sides, as far as they are known. */
  readonly players: readonly [string | undefined, string | undefined];
  /** The board's content, whether or not it is paired yet. Present if the match can be played. */
  readonly value?: Readonly<BoardContent>;
  /** This field and those below it are present only in a knockout. */
  readonly name?: string;
  readonly leg?: 1 | 2;
  readonly from?: readonly (Feeder | undefined)[];
  readonly follows?: readonly Slot[];
  readonly length?: Pick<ListedMatch, 'games' | 'bestOf'>;
  readonly ifNeeded?: boolean;
}

/** The match that a side comes from. */
export interface Feeder {
  readonly slot: Slot;
  /** Absent for a first leg, from which both sides go on. */
  readonly takes?: 'winner' | 'loser';
}

export const knownPlayers = ({ players }: Slot): string[] => players.filter((id) => id !== undefined);

export function playerOf(state: State, id: unknown): Player {
  const player = state.players.get(id as string);
  if (player) return player;
  if (id === undefined) throw new TournamentError('unknown-player', "A player's id is missing.");
  const hint = typeof id === 'string' ? '' : ' Ids are text.';
  throw new TournamentError('unknown-player', `No player has the id ${quote(id)}.${hint}`);
}

export const idOf = (state: State, id: unknown): string => playerOf(state, id).id;

const NO_STATUS: Status = Object.freeze({});

export const statusOf = (state: State, id: string): Status => state.statuses.get(id) ?? NO_STATUS;

export const isWithdrawn = (state: State, id: string): boolean => statusOf(state, id).withdrawnAfter !== undefined;

export const numberOf = (state: State, id: string): number => state.numbers.indexOf(id) + 1;

/** Checks a round number against the general limit, not against the event's length. */
export const anyRound = (round: unknown, first = 1): number =>
  asInteger(round, 'The round', first, MAX_ROUNDS, 'unknown-round');

/** Checks that a round is paired. If `first` is 0, round 0 is accepted as the start of the event. */
export function pairedRound(state: State, round: unknown, first = 1): number {
  const last = state.rounds.length;
  if (last < first) throw new TournamentError('unknown-round', 'No round is paired yet.', use('pairRound', 'first'));
  if (Number.isInteger(round) && (round as number) > last) {
    const latest = last === 0 ? '' : `; the latest is round ${last}`;
    throw new TournamentError('unknown-round', `Round ${quote(round)} is not paired yet${latest}.`);
  }
  return asInteger(round, 'The round', first, last, 'unknown-round');
}

/** For a round that is known to be paired. */
export const roundAt = (state: State, round: number): Round => state.rounds[round - 1] as Round;

export function originOf(state: State, round: number): RoundOrigin {
  const { pairedBy = 'system', edited = false, relaxed, bookedHalfByes } = roundAt(state, round).origin ?? {};
  return {
    pairedBy: round <= (state.settings.imported ?? 0) ? 'imported' : pairedBy,
    edited,
    ...(relaxed && { relaxed }),
    ...(bookedHalfByes && { bookedHalfByes: [...bookedHalfByes] }),
  };
}

export const isPairedAhead = (state: State, round: number): boolean =>
  roundAt(state, round).origin?.pairedBy === 'ahead';

/** A round's boards in order, or only those that `wanted` picks. */
export function boardsIn(state: State, round: number, wanted = (board: BoardContent): unknown => board): Placed[] {
  const boards: Placed[] = [];
  state.rounds[round - 1]?.boards.forEach(
    (value, index) => value && wanted(value) && boards.push({ round, board: index + 1, value }),
  );
  return boards;
}

export function boardOfPlayer(state: State, round: number, id: unknown): Placed | undefined {
  const { tables, boards } = roundAt(state, round);
  const board = tables.get(id as string);
  return board === undefined ? undefined : { round, board, value: boards[board - 1] as BoardContent };
}

/** One player's boards, earliest first. */
export const boardsOfPlayer = (state: State, id: string): Placed[] =>
  state.rounds.flatMap((_, index) => boardOfPlayer(state, index + 1, id) ?? []);

export const opponentOf = ({ white, black }: Pairing, id: unknown): string => (white === id ? black : white);

/** The board of two players in either colour order, if they have one. */
export function findBoard(state: State, round: number, a: unknown, b: unknown): Placed | undefined {
  const placed = boardOfPlayer(state, round, a);
  return placed && opponentOf(placed.value, a) === b ? placed : undefined;
}

/** Every board of two players, earliest first. With `inOpenRounds`, only in rounds that lack a result. */
export function meetingsOf(state: State, a: string, b: string, inOpenRounds = false): Placed[] {
  const boards: Placed[] = [];
  // A plain loop, since a long round robin comes here for every game.
  for (let round = 1; round <= state.rounds.length; round++) {
    if (inOpenRounds && roundAt(state, round).open === 0) continue;
    const placed = findBoard(state, round, a, b);
    if (placed) boards.push(placed);
  }
  return boards;
}

export function boardOfPair(state: State, given: unknown, a: unknown, b: unknown): Placed {
  const round = pairedRound(state, given);
  const placed = findBoard(state, round, a, b);
  if (placed) return placed;
  const players = [idOf(state, a), idOf(state, b)];
  const problem: Problem = (name) => `${players.map(name).join(' and ')} are not paired in round ${round}.`;
  throw new TournamentError('not-paired', problem, { round, players, advice: `See boards(${round}).` });
}

export const idsOf = ({ white, black }: Pairing): string[] => [white, black];

export const pairingOf = ({ white, black }: Pairing): Pairing => ({ white, black });

/** A board's result or, if it is adjourned or under way, the board itself. Otherwise `undefined`. */
export const contentOf = (board: BoardContent): object | undefined =>
  board.game ?? ((board.adjourned ?? board.unfinished) && board);

export function refuseBoard(code: ErrorCode, { round, value }: Placed, problem: string, wayOut?: ErrorDetails): never {
  const players = idsOf(value);
  const said: Problem = (name) => `Round ${round}, ${players.map(name).join(' - ')}: ${problem}`;
  throw new TournamentError(code, said, { round, players, ...wayOut });
}

export function refusePlayer(id: string, problem: string, wayOut?: ErrorDetails): never {
  throw new TournamentError('not-allowed', (name) => `${name(id)} ${problem}`, { players: [id], ...wayOut });
}

/** `problem` gets the names of `players` as one text. */
export function refuseSeating(
  round: number,
  players: string[],
  problem: (who: string) => string,
  wayOut?: ErrorDetails,
): never {
  const said: Problem = (name) => `The pairing of round ${round} ${problem(quoteAll(players, name))}`;
  throw new TournamentError('invalid-pairing', said, { round, players, ...wayOut });
}

export const refuseTwice = (round: number, id: string): never =>
  refuseSeating(round, [id], (who) => `has ${who} twice.`);

export function checkIdIsFree(state: State, id: string): void {
  if (!state.players.has(id)) return;
  const message = `The id ${quote(id)} is taken. Give each player a different id.`;
  throw new TournamentError('duplicate-player', message, { players: [id] });
}

export function checkFieldSize(size: number, registration: 'open' | undefined): void {
  if (size > MAX_PLAYERS) {
    throw new TournamentError('limit-exceeded', `An event holds at most ${MAX_PLAYERS} players, not ${size}.`);
  }
  if (size < 2 && registration !== 'open') {
    throw new TournamentError('too-few-players', 'An event needs at least 2 players.', {
      advice: "To start with fewer, give registration: 'open'.",
    });
  }
}

export function checkEntries(players: number, rounds: number): void {
  if (players * rounds <= MAX_ENTRIES) return;
  const message = `Players times paired rounds may be at most ${MAX_ENTRIES}, not ${players} × ${rounds}. Split the event.`;
  throw new TournamentError('limit-exceeded', message);
}
