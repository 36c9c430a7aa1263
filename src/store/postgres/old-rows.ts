// Reads tournaments from before version 3 of the tables. Two kinds need their rows read until their next change: one
// that has no history yet, and one whose rows were edited in plain SQL.
import { same, type Game, type Player, type Tournament, type TournamentSnapshot } from '../../core/index.js';
import { snapshotOfRecord, type OldBoard, type OldRecord, type OldRound } from '../old-record.js';
import {
  rowsOf,
  selected,
  SUMMARY,
  TABLES,
  type AnyColumns,
  type ByeRow,
  type GameRow,
  type Rows,
  type SummaryRow,
} from './rows.js';

export interface OldRows extends Rows {
  /** The tournament's row, with its counts of boards and byes, so that a missing row is noticed. */
  tournament: SummaryRow & { boards: number; byes: number; settings: string };
  /** The byes, each with its position among the round's byes and among those that the pairing allocated. */
  byes: (ByeRow & { number: number; allocation: number | null; details: string | null })[];
}

const allRows = (name: keyof Rows, order: string, more: AnyColumns = {}): string =>
  `(SELECT coalesce(json_agg(found ORDER BY ${order}), '[]')
    FROM (SELECT ${selected({ ...TABLES[name], ...more })} FROM wallchart_${name} WHERE tournament_id = $1) AS found)`;

/** An expression for the `OldRows` of the tournament whose key is `$1`. */
export const OLD_ROWS = `json_build_object(
  'tournament', (SELECT to_json(found) FROM (
    SELECT ${selected(SUMMARY)}, boards, byes, settings::text FROM wallchart_tournaments WHERE id = $1
  ) AS found),
  'registrations', ${allRows('registrations', 'number')},
  'games', ${allRows('games', 'round, board')},
  'byes', ${allRows('byes', 'round, number', { number: 'integer', allocation: 'integer', details: 'json' })}
)`;

const fieldsOf = (json: string | null): object => (json === null ? {} : (JSON.parse(json) as object));

function boardOf(pairing: OldBoard, row: GameRow): OldBoard {
  const { white_result: result, black_result: blackResult, kind, white_scored: white, black_scored: black } = row;
  if (result === null || blackResult === null) return pairing;
  return {
    ...pairing,
    result,
    ...(kind !== null && { kind }),
    ...(blackResult !== 1 - result && { blackResult }),
    ...(white !== null && black !== null && { scored: { white, black } }),
    ...fieldsOf(row.details),
  };
}

function checkCount(rows: readonly object[], expected: number, table: string): void {
  if (rows.length !== expected) throw new Error(`It has ${rows.length} rows of ${table} instead of ${expected}.`);
}

function append<Item>(list: Item[], item: Item, number: number, what: string): void {
  if (list.push(item) !== number) throw new Error(`The row of ${what} ${list.length} is missing.`);
}

/**
 * Builds the snapshot of a tournament that has no history. It reads each table's rows in order of number, and refuses a
 * gap.
 */
export function snapshotOfRows({ tournament, registrations, games, byes }: OldRows): TournamentSnapshot {
  const players: Player[] = [];
  for (const row of registrations) append(players, JSON.parse(row.data) as Player, row.number, 'registration');
  checkCount(registrations, tournament.players, 'registrations');
  checkCount(games, tournament.boards, 'games');
  checkCount(byes, tournament.byes, 'byes');
  const ids = new Map(registrations.map((row, index) => [row.player_id, players[index]?.id]));
  const idOf = (key: string): string => ids.get(key) ?? key;

  const rounds = Array.from({ length: tournament.current_round }, (): OldRound => ({
    allocated: [],
    byes: [],
    boards: [],
  }));
  const roundOf = ({ round }: GameRow | ByeRow): OldRound => {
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
    const bye: Game = { white, black: '', result, ...(kind !== null && { kind }), ...fieldsOf(row.details) };
    append(roundOf(row).byes, bye, row.number, `round ${row.round}, bye`);
  }
  const settings = fieldsOf(tournament.settings) as OldRecord['settings'];
  return snapshotOfRecord({ revision: tournament.revision, settings, players, rounds });
}

/** The keys of the `settings` column that could be edited in plain SQL under version 2 of the tables. */
const EDITABLE_SETTINGS = ['rounds', 'format', 'scoring', 'seeding', 'initialColor', 'tiebreaks', 'details'] as const;

/** What each table says of the event, in a form that can be compared. */
const factsIn = ({ registrations, games, byes }: Rows, settings: Partial<Tournament['settings']>): object => ({
  wallchart_tournaments: EDITABLE_SETTINGS.map((key) => settings[key]),
  wallchart_registrations: registrations.map(({ data }) => fieldsOf(data)),
  wallchart_games: games.map((row) => ({ ...row, details: fieldsOf(row.details) })),
  wallchart_byes: byes
    .map(({ round, player_id, kind, result }) => JSON.stringify([round, player_id, kind, result]))
    .sort(),
});

/** Refuses a tournament whose rows disagree with its history. Rows that were only restored from a dump agree. */
export function checkRows(rows: OldRows, tournament: Tournament): void {
  const keys = new Map(rows.registrations.map(({ data, player_id }) => [(fieldsOf(data) as Player).id, player_id]));
  const stored = Object.entries(factsIn(rows, fieldsOf(rows.tournament.settings)));
  const ownRows = rowsOf(tournament, tournament.toJSON(), (id) => keys.get(id) ?? id);
  const expected = Object.values(factsIn(ownRows, tournament.settings));
  const [table] = stored.find(([, facts], index) => !same(facts, expected[index])) ?? [];
  if (table === undefined) return;
  throw new Error(
    `Its rows of ${table} were edited in SQL before the tables were upgraded, and its history lacks that edit. ` +
      'The manual says how to go on, under "Upgrading" in stores.md.',
  );
}
