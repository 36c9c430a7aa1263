import type { ByeRow, GameRow, RegistrationRow, ResultColumns, SummaryRow, TournamentRow } from './rows.js';

// The pieces of SQL that follow from a table's columns. No value ever passes through here: rows travel as one JSON
// parameter, so a statement's text is the same whatever it writes.

export type Columns<Row> = Readonly<Record<keyof Row, 'text' | 'integer' | 'bigint' | 'numeric' | 'boolean' | 'json'>>;

/** A table whose rows each belong to one tournament. */
export interface Table<Row> {
  readonly name: string;
  readonly columns: Columns<Row>;
  readonly order: string;
}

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

export const TOURNAMENT: Columns<TournamentRow> = { ...SUMMARY, boards: 'integer', byes: 'integer', settings: 'json' };

const RESULT: Columns<ResultColumns> = {
  white_result: 'numeric',
  black_result: 'numeric',
  kind: 'text',
  white_scored: 'numeric',
  black_scored: 'numeric',
  details: 'json',
};

export const REGISTRATIONS: Table<RegistrationRow> = {
  name: 'wallchart_registrations',
  columns: { player_id: 'text', number: 'integer', name: 'text', rating: 'numeric', data: 'json' },
  order: 'number',
};

export const GAMES: Table<GameRow> = {
  name: 'wallchart_games',
  columns: { round: 'integer', board: 'integer', white_id: 'text', black_id: 'text', ...RESULT },
  order: 'round, board',
};

export const BYES: Table<ByeRow> = {
  name: 'wallchart_byes',
  columns: {
    round: 'integer',
    player_id: 'text',
    number: 'integer',
    allocation: 'integer',
    kind: 'text',
    result: 'numeric',
    details: 'json',
  },
  order: 'round, number',
};

type AnyColumns = Readonly<Record<string, string>>;

const listed = (columns: AnyColumns, piece: (name: string, type: string) => string): string =>
  Object.entries(columns)
    .map(([name, type]) => piece(name, type))
    .join(', ');

export const namesOf = (columns: AnyColumns): string => listed(columns, (name) => name);

/** For `SELECT`: the columns as a row holds them. */
export const selected = (columns: AnyColumns): string =>
  listed(columns, (name, type) => (type === 'json' ? `${name}::text AS ${name}` : name));

/** A relation `given` of the rows in `parameter`. JSON stays text on the way, as the server cannot unpack a NUL. */
export function given(parameter: string, columns: AnyColumns): string {
  const typed = listed(columns, (name, type) => `${name}::${type} AS ${name}`);
  const texts = listed(columns, (name) => `${name} text`);
  return `(SELECT ${typed} FROM json_to_recordset(${parameter}::text::json) AS texts (${texts})) AS given`;
}
