import type { Game, GameKind, Pairing, Player, Result } from '../../core/index.js';
import { digestOf } from '../digest.js';
import type { StoredEvent, StoredRound } from '../record.js';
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
const shown = (text: string | undefined): string | null => (typeof text === 'string' ? storable(text) : null);

/** The id itself wherever it can be a key and could not be taken for another's. */
export async function keyOf(id: string): Promise<string> {
  if (id.length <= KEY_LENGTH && storable(id) === id && !DIGESTED.test(id)) return id;
  return `${storable(id.slice(0, HINT_LENGTH))}~${await digestOf(id)}`;
}

const jsonUnlessEmpty = (fields: object): string | null =>
  Object.keys(fields).length === 0 ? null : JSON.stringify(fields);

const fieldsOf = (json: string | null): object => (json === null ? {} : (JSON.parse(json) as object));

/** What a board or a bye says besides who played. */
function outcomeOf(board: Pairing | Game): Partial<Game> {
  const outcome: Partial<Game> = { ...board };
  delete outcome.white;
  delete outcome.black;
  return outcome;
}

export function resultColumns(board: Pairing | Game): ResultColumns {
  const { result, blackResult, kind, scored, ...details } = outcomeOf(board);
  return {
    white_result: result ?? null,
    black_result: result === undefined ? null : (blackResult ?? ((1 - result) as Result)),
    kind: kind ?? null,
    white_scored: scored?.white ?? null,
    black_scored: scored?.black ?? null,
    details: jsonUnlessEmpty(details),
  };
}

export function boardOf({ white, black }: Pairing, row: ResultColumns): Pairing | Game {
  const { white_result: result, black_result: blackResult, kind, white_scored, black_scored } = row;
  if (result === null || blackResult === null) return { white, black };
  return {
    white,
    black,
    result,
    ...(kind !== null && { kind }),
    ...(blackResult !== 1 - result && { blackResult }),
    ...(white_scored !== null && black_scored !== null && { scored: { white: white_scored, black: black_scored } }),
    ...fieldsOf(row.details),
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

export async function rowsOf({ summary, settings, players, rounds }: StoredEvent): Promise<Rows> {
  const keys = new Map(await Promise.all(players.map(async ({ id }) => [id, await keyOf(id)] as const)));
  const key = (id: string): string => keys.get(id) ?? id;
  const games = rounds.flatMap(({ boards }, round) =>
    boards.map((board, index) => ({
      round: round + 1,
      board: index + 1,
      white_id: key(board.white),
      black_id: key(board.black),
      ...resultColumns(board),
    })),
  );
  const byes = rounds.flatMap((round, index) => byeRows(round, index + 1, key));
  const { id, name, system } = summary;
  return {
    tournament: {
      id: await keyOf(id),
      name: shown(name),
      system: shown(system),
      players: summary.players,
      rounds: summary.rounds,
      current_round: summary.currentRound,
      is_complete: summary.isComplete,
      revision: summary.revision,
      boards: games.length,
      byes: byes.length,
      label: JSON.stringify({ id, name, system }),
      settings: JSON.stringify(settings),
    },
    registrations: players.map((player, index) => ({
      player_id: key(player.id),
      number: index + 1,
      name: shown(player.name),
      rating: player.rating ?? null,
      data: JSON.stringify(player),
    })),
    games,
    byes,
  };
}

export function summaryOf(row: SummaryRow): TournamentSummary {
  const { players, rounds, current_round: currentRound, is_complete: isComplete, revision } = row;
  return { id: row.id, ...fieldsOf(row.label), players, rounds, currentRound, isComplete, revision };
}

function checkCount(rows: readonly object[], expected: number, table: string): void {
  if (rows.length !== expected) throw new Error(`It has ${rows.length} rows of ${table} instead of ${expected}.`);
}

/** Takes each table's rows in the order of their numbers, and refuses a gap in them. */
export function recordOfRows({ tournament, registrations, games, byes }: Rows): StoredEvent {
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
    boards: [] as (Pairing | Game)[],
  }));
  const roundOf = ({ round }: GameRow | ByeRow): (typeof rounds)[number] => {
    const paired = rounds[round - 1];
    if (paired === undefined) throw new Error(`It has a row of round ${round}, which is not paired.`);
    return paired;
  };
  for (const row of games) {
    const board = boardOf({ white: idOf(row.white_id), black: idOf(row.black_id) }, row);
    append(roundOf(row).boards, board, row.board, `round ${row.round}, board`);
  }
  for (const row of byes) {
    const { kind, result, allocation } = row;
    const white = idOf(row.player_id);
    if (allocation !== null) roundOf(row).allocated[allocation - 1] = white;
    if (result === null) continue;
    const bye = { white, black: '', result, ...(kind !== null && { kind }), ...fieldsOf(row.details) };
    append(roundOf(row).byes, bye, row.number, `round ${row.round}, bye`);
  }
  const settings = fieldsOf(tournament.settings) as StoredEvent['settings'];
  return { summary: summaryOf(tournament), settings, players, rounds };
}
