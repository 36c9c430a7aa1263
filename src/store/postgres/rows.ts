import type { Game, GameKind, Player, Result, Tournament } from '../../core/index.js';
import { digestOf } from '../tokens.js';
import type { StoredBoard, StoredEvent, StoredRound } from '../record.js';
import type { TournamentSummary } from '../types.js';

// Between records and rows. A `json` column is held here as its text. Text columns cannot hold every string, so the
// exact ids and names are in `label` and `data`, and the columns beside them are for keys and for people.

export interface SummaryRow {
  id: string;
  name: string | null;
  system: string | null;
  players: number;
  rounds: number;
  current_round: number;
  is_complete: boolean;
  revision: number;
  label: string;
}

export interface TournamentRow extends SummaryRow {
  /** How many rows of games and of byes there are, so that the loss of one is noticed. */
  boards: number;
  byes: number;
  settings: string;
}

export interface RegistrationRow {
  player_id: string;
  number: number;
  name: string | null;
  rating: number | null;
  data: string;
}

export interface ResultColumns {
  white_result: Result | null;
  black_result: Result | null;
  kind: GameKind | null;
  white_scored: number | null;
  black_scored: number | null;
  details: string | null;
}

export interface GameRow extends ResultColumns {
  round: number;
  board: number;
  white_id: string;
  black_id: string;
}

export interface ByeRow {
  round: number;
  player_id: string;
  /** Its place among the round's byes; rests come last. */
  number: number;
  /** Its place among those that the pairing allocated. */
  allocation: number | null;
  kind: GameKind | null;
  /** Null for a rest. */
  result: Result | null;
  details: string | null;
}

/** One tournament's rows, without `tournament_id`. */
export interface Rows {
  tournament: TournamentRow;
  registrations: RegistrationRow[];
  games: GameRow[];
  byes: ByeRow[];
}

/** Two such keys fit in one entry of an index, which has 2,704 bytes. */
const KEY_LENGTH = 200;
const HINT_LENGTH = 40;
/** NUL and lone surrogates. */
const UNSTORABLE = /[\0\p{Surrogate}]/gu;
const DIGESTED = /~[0-9a-f]{32}$/;

const storable = (text: string): string => text.replace(UNSTORABLE, '\uFFFD');
export const shown = (text: string | undefined): string | null => (typeof text === 'string' ? storable(text) : null);

/** The id itself wherever it can be a key and could not be taken for another's. */
export async function keyOf(id: string): Promise<string> {
  if (id.length <= KEY_LENGTH && storable(id) === id && !DIGESTED.test(id)) return id;
  return `${storable(id.slice(0, HINT_LENGTH))}~${await digestOf(id)}`;
}

const jsonUnlessEmpty = (fields: object): string | null =>
  Object.keys(fields).length === 0 ? null : JSON.stringify(fields);

const fieldsOf = (json: string | null): object => (json === null ? {} : (JSON.parse(json) as object));

/** What a board or a bye says besides who played. */
function outcomeOf(board: StoredBoard): Partial<Game> {
  const outcome: Partial<StoredBoard> = { ...board };
  delete outcome.board;
  delete outcome.white;
  delete outcome.black;
  return outcome;
}

export function resultColumns(board: StoredBoard): ResultColumns {
  const { result, blackResult, kind, scored, ...details } = outcomeOf(board);
  return {
    white_result: result ?? null,
    black_result: result === undefined ? null : (blackResult ?? ((1 - result) as Result)),
    kind: kind ?? null,
    white_scored: scored?.white ?? null,
    black_scored: scored?.black ?? null,
    details: jsonUnlessEmpty({ ...details, ...(scored?.drawn !== undefined && { drawn: scored.drawn }) }),
  };
}

function boardOf(pairing: StoredBoard, row: ResultColumns): StoredBoard {
  const { white_result: result, black_result: blackResult, kind, white_scored, black_scored } = row;
  if (result === null || blackResult === null) return pairing;
  const { drawn, ...details } = fieldsOf(row.details) as { drawn?: number };
  return {
    ...pairing,
    result,
    ...(kind !== null && { kind }),
    ...(blackResult !== 1 - result && { blackResult }),
    ...(white_scored !== null &&
      black_scored !== null && { scored: { white: white_scored, black: black_scored, drawn } }),
    ...details,
  };
}

function byeRows({ byes, allocated }: StoredRound, round: number, key: (id: string) => string): ByeRow[] {
  const outcomes = new Map(byes.map((bye) => [bye.white, outcomeOf(bye)]));
  const allocations = new Map(allocated.map((id, index) => [id, index + 1]));
  return [...new Set([...outcomes.keys(), ...allocated])].map((id, index) => {
    const { kind = null, result = null, ...details } = outcomes.get(id) ?? {};
    const allocation = allocations.get(id) ?? null;
    return {
      round,
      player_id: key(id),
      number: index + 1,
      allocation,
      kind,
      result,
      details: jsonUnlessEmpty(details),
    };
  });
}

export const registrationOf = (player: Player, key: string, number: number): RegistrationRow => ({
  player_id: key,
  number,
  name: shown(player.name),
  rating: player.rating ?? null,
  data: JSON.stringify(player),
});

/** Looks up the key of each of `ids`. */
export async function keysOf(ids: Iterable<string>): Promise<(id: string) => string> {
  const keys = new Map(await Promise.all(Array.from(new Set(ids), async (id) => [id, await keyOf(id)] as const)));
  return (id) => keys.get(id) ?? id;
}

export async function contentsOf({ players, rounds }: StoredEvent): Promise<Omit<Rows, 'tournament'>> {
  const key = await keysOf(players.map(({ id }) => id));
  const games = rounds.flatMap(({ boards }, round) =>
    boards.map((board, index) => ({
      round: round + 1,
      board: board.board ?? index + 1,
      white_id: key(board.white),
      black_id: key(board.black),
      ...resultColumns(board),
    })),
  );
  return {
    registrations: players.map((player, index) => registrationOf(player, key(player.id), index + 1)),
    games,
    byes: rounds.flatMap((round, index) => byeRows(round, index + 1, key)),
  };
}

export function summaryRowOf(summary: TournamentSummary, key: string): SummaryRow {
  const { id, name, system, openLength, players, rounds, currentRound, isComplete, revision } = summary;
  const label = JSON.stringify({ id, name, system, openLength });
  const columns = { players, rounds, current_round: currentRound, is_complete: isComplete, revision, label };
  return { id: key, name: shown(name), system: shown(system), ...columns };
}

/**
 * A process of the first release takes the `settings` column for the whole rest of a snapshot. This version, which it does
 * not know, makes it refuse a tournament that has a history, even if it was running before the tables were migrated.
 */
const SETTINGS_VERSION = 2;

/** The `settings` column: what does not grow with the event. The log and other lists are in its snapshot and changes. */
export function settingsOf({ settings, currentRound, system }: Tournament): string {
  const column = { version: SETTINGS_VERSION, system: system.traits?.id, ...settings, currentRound };
  return JSON.stringify(column);
}

export function summaryOf(row: SummaryRow): TournamentSummary {
  const { players, rounds, current_round: currentRound, is_complete: isComplete, revision } = row;
  return { id: row.id, ...fieldsOf(row.label), players, rounds, currentRound, isComplete, revision };
}

function checkCount(rows: readonly object[], expected: number, table: string): void {
  if (rows.length !== expected) throw new Error(`It has ${rows.length} rows of ${table} instead of ${expected}.`);
}

/** The settings that an edit of the column may change, laid over those that the history gives. */
function settingsOver(stored: StoredEvent['settings'], column: object): StoredEvent['settings'] {
  if (!('version' in column)) throw new Error('Its settings lack their version.');
  const { version, system, acceleration } = stored;
  return { ...stored, ...column, version, system, acceleration };
}

/**
 * Takes each table's rows in the order of their numbers, and refuses a gap in them. For a tournament that has a history,
 * `stored` is what that gives: it has the facts that no row holds, and knows which tables are empty.
 */
export function recordOfRows({ tournament, registrations, games, byes }: Rows, stored?: StoredEvent): StoredEvent {
  const append = <Item>(list: Item[], item: Item, number: number, what: string): void => {
    if (list.push(item) !== number) throw new Error(`The row of ${what} ${list.length} is missing.`);
  };
  const players: Player[] = [];
  for (const row of registrations) append(players, JSON.parse(row.data) as Player, row.number, 'registration');
  checkCount(registrations, tournament.players, 'registrations');
  checkCount(games, tournament.boards, 'games');
  checkCount(byes, tournament.byes, 'byes');
  const ids = new Map(registrations.map((row, index) => [row.player_id, players[index]?.id]));
  const idOf = (key: string): string => ids.get(key) ?? key;

  const rounds = Array.from({ length: tournament.current_round }, () => ({
    allocated: [] as string[],
    byes: [] as Game[],
    boards: [] as StoredBoard[],
  }));
  const roundOf = ({ round }: GameRow | ByeRow): (typeof rounds)[number] => {
    const paired = rounds[round - 1];
    if (paired === undefined) throw new Error(`It has a row of round ${round}, which is not paired.`);
    return paired;
  };
  for (const row of games) {
    const { boards } = roundOf(row);
    const table = stored?.rounds[row.round - 1]?.boards[boards.length]?.board;
    const expected = table ?? boards.length + 1;
    if (row.board !== expected) throw new Error(`The row of round ${row.round}, board ${expected} is missing.`);
    boards.push(boardOf({ white: idOf(row.white_id), black: idOf(row.black_id), board: table }, row));
  }
  for (const row of byes) {
    const { kind, result, allocation } = row;
    const white = idOf(row.player_id);
    if (allocation !== null) roundOf(row).allocated[allocation - 1] = white;
    if (result === null) continue;
    const bye = { white, black: '', result, ...(kind !== null && { kind }), ...fieldsOf(row.details) };
    append(roundOf(row).byes, bye, row.number, `round ${row.round}, bye`);
  }
  const column = fieldsOf(tournament.settings) as StoredEvent['settings'];
  const settings = stored === undefined ? column : settingsOver(stored.settings, column);
  return { revision: tournament.revision, settings, players, rounds };
}
