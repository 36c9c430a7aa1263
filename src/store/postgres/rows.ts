// A tournament as rows, and the pieces of SQL that follow from a table's columns. A `json` column is held here as text.
// Text columns cannot hold every string, so the exact ids and names are in `label` and `data`. The columns beside them
// are for keys and for people to read.
//
// No value ever passes through SQL text: rows travel as one JSON parameter.
import { isCompetition, type AnyEvent } from '../../competition/event.js';
import type { Section } from '../../competition/index.js';
import {
  RESULT_OF_KIND,
  type BoardContent,
  type ByeKind,
  type Game,
  type GameKind,
  type Player,
  type Result,
  type Tournament,
  type TournamentSnapshot,
} from '../../core/index.js';
import { digestOfId } from '../backend.js';
import type { TournamentSummary } from '../types.js';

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

export interface RegistrationRow {
  player_id: string;
  number: number;
  name: string | null;
  rating: number | null;
  data: string;
}

export interface GameRow {
  round: number;
  board: number;
  white_id: string;
  black_id: string;
  white_result: Result | null;
  black_result: Result | null;
  kind: GameKind | null;
  white_scored: number | null;
  black_scored: number | null;
  details: string | null;
}

export interface ByeRow {
  round: number;
  player_id: string;
  kind: GameKind | null;
  /** Null for a rest. */
  result: Result | null;
}

/** The rows of one tournament, without `tournament_id`. */
export interface Rows {
  registrations: RegistrationRow[];
  games: GameRow[];
  byes: ByeRow[];
}

export type Columns<Row> = Readonly<Record<keyof Row, 'text' | 'integer' | 'bigint' | 'numeric' | 'boolean' | 'json'>>;

export const SUMMARY: Columns<SummaryRow> = {
  id: 'text',
  name: 'text',
  system: 'text',
  players: 'integer',
  rounds: 'integer',
  current_round: 'integer',
  is_complete: 'boolean',
  revision: 'bigint',
  label: 'json',
};

/** Each table is named `wallchart_` and its key here. */
export const TABLES: { readonly [Name in keyof Rows]: Columns<Rows[Name][number]> } = {
  registrations: { player_id: 'text', number: 'integer', name: 'text', rating: 'numeric', data: 'json' },
  games: {
    round: 'integer',
    board: 'integer',
    white_id: 'text',
    black_id: 'text',
    white_result: 'numeric',
    black_result: 'numeric',
    kind: 'text',
    white_scored: 'numeric',
    black_scored: 'numeric',
    details: 'json',
  },
  byes: { round: 'integer', player_id: 'text', kind: 'text', result: 'numeric' },
};

export type AnyColumns = Readonly<Record<string, string>>;

const listed = (columns: AnyColumns, piece: (name: string, type: string) => string): string =>
  Object.entries(columns)
    .map(([name, type]) => piece(name, type))
    .join(', ');

export const namesOf = (columns: AnyColumns): string => listed(columns, (name) => name);

/** For `SELECT`: the columns as a row holds them. */
export const selected = (columns: AnyColumns): string =>
  listed(columns, (name, type) => (type === 'json' ? `${name}::text AS ${name}` : name));

/**
 * SQL for a relation `given` with the rows in `parameter`. JSON columns travel as text, because the server cannot
 * unpack a NUL.
 */
export function given(parameter: string, columns: AnyColumns): string {
  const typed = listed(columns, (name, type) => `${name}::${type} AS ${name}`);
  const texts = listed(columns, (name) => `${name} text`);
  return `(SELECT ${typed} FROM json_to_recordset(${parameter}::text::json) AS texts (${texts})) AS given`;
}

/** Three such keys fit in one entry of an index, which has 2,704 bytes. */
const KEY_LENGTH = 200;
const HINT_LENGTH = 40;
/** NUL and lone surrogates. */
const UNSTORABLE = /[\0\p{Surrogate}]/gu;
const DIGESTED = /~[0-9a-f]{32}$/;

const storable = (text: string): string => text.replace(UNSTORABLE, '\uFFFD');
export const shown = (text: string | undefined): string | null => (typeof text === 'string' ? storable(text) : null);

/**
 * The key for an id. It is the id itself, unless that is too long, cannot be stored, or could be mistaken for another
 * id's key.
 */
export async function keyOf(id: string): Promise<string> {
  if (id.length <= KEY_LENGTH && storable(id) === id && !DIGESTED.test(id)) return id;
  return `${storable(id.slice(0, HINT_LENGTH))}~${await digestOfId(id)}`;
}

/** The key of a section's row. It cannot equal an event's key, because it digests a pair rather than a text. */
export const keyOfSection = async (id: string, section: string): Promise<string> =>
  `${storable(id.slice(0, HINT_LENGTH))}/${storable(section.slice(0, HINT_LENGTH))}~${await digestOfId([id, section])}`;

/** Gives the key for a player's id. */
export type Keys = (id: string) => string;

export async function keysOf(ids: Iterable<string>): Promise<Keys> {
  const keys = new Map(await Promise.all(Array.from(new Set(ids), async (id) => [id, await keyOf(id)] as const)));
  return (id) => keys.get(id) ?? id;
}

export const registrationRow = (player: Player, number: number, key: Keys): RegistrationRow => ({
  player_id: key(player.id),
  number,
  name: shown(player.name),
  rating: player.rating ?? null,
  data: JSON.stringify(player),
});

export function gameRow(round: number, board: number, { white, black, game }: BoardContent, key: Keys): GameRow {
  const { result, blackResult, kind, scored, ...rest }: Partial<Game> = game ?? {};
  const details = JSON.stringify({ ...rest, white: undefined, black: undefined, drawn: scored?.drawn });
  return {
    round,
    board,
    white_id: key(white),
    black_id: key(black),
    white_result: result ?? null,
    black_result: result === undefined ? null : (blackResult ?? ((1 - result) as Result)),
    kind: kind ?? null,
    white_scored: scored?.white ?? null,
    black_scored: scored?.black ?? null,
    details: details === '{}' ? null : details,
  };
}

export const byeRow = (round: number, player: string, kind: ByeKind | 'rest', key: Keys): ByeRow => ({
  round,
  player_id: key(player),
  ...(kind === 'rest' ? { kind: null, result: null } : { kind, result: RESULT_OF_KIND[kind] }),
});

/** `snapshot` is that of `tournament`. */
export function rowsOf(tournament: Tournament, snapshot: TournamentSnapshot, key: Keys): Rows {
  const { players, games, roundPairings } = snapshot;
  const byes = games.flatMap((results, index) => {
    // A player whom the pairing left out and who has no result is resting.
    const kinds = new Map<string, ByeKind | 'rest'>(
      roundPairings[index + 1]?.byes.map(({ player }) => [player, 'rest']),
    );
    for (const { white, black, kind } of results) if (black === '') kinds.set(white, kind as ByeKind);
    return Array.from(kinds, ([player, kind]) => byeRow(index + 1, player, kind, key));
  });
  return {
    registrations: players.map((player, index) => registrationRow(player, index + 1, key)),
    games: games.flatMap((_, index) => tournament.boards(index + 1).map((it) => gameRow(index + 1, it.board, it, key))),
    byes,
  };
}

export function summaryRow(summary: TournamentSummary, key: string): SummaryRow {
  const { id, name, system, kind, sections, openLength, players, rounds, currentRound, isComplete, revision } = summary;
  const label = JSON.stringify({ id, name, system, kind, sections, openLength });
  const columns = { players, rounds, current_round: currentRound, is_complete: isComplete, revision, label };
  return { id: key, name: shown(name), system: shown(system), ...columns };
}

export function summaryOfRow(row: SummaryRow): TournamentSummary {
  const { players, rounds, current_round: currentRound, is_complete: isComplete, revision } = row;
  return { id: row.id, ...(JSON.parse(row.label) as object), players, rounds, currentRound, isComplete, revision };
}

/**
 * The `settings` column, which holds only data that does not grow with the event. The log and other lists are in its
 * snapshot and changes.
 */
export function settingsColumn(event: AnyEvent, { limits, stage }: Partial<Section> = {}): string {
  if (isCompetition(event)) {
    const stages = event.stages.map((plan) => ({ ...plan, state: undefined, sections: undefined }));
    return JSON.stringify({ details: event.details, stages });
  }
  const { settings, currentRound, system } = event;
  return JSON.stringify({ system: system.traits?.id, ...settings, currentRound, limits, stage });
}
