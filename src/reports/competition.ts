// The two lists that span a competition: its sections, and everyone by name.
import { isCompetition, type Competition } from '../competition/index.js';
import { asOptions, refuse } from '../core/index.js';
import { readCondition } from '../text/conditions.js';
import { pairingsByName } from './pairings/lists.js';
import { alphabeticalKey } from './participants.js';
import { startingList } from './starting-list.js';
import { finishReport } from './table.js';
import type { Report, ReportOptions, Row } from './types.js';
import { describeMoment } from './view.js';

function checkCompetition(value: unknown): void {
  if (!isCompetition(value)) refuse(value, 'The first argument', 'a Competition');
}

/** Lists each section with its limits, size and progress, and then the stages that have not started. */
export function sectionList(competition: Competition): Report {
  checkCompetition(competition);
  const started = competition.sections.map(({ id, limits, tournament }) => ({
    section: id,
    limits: limits && readCondition(limits, tournament).words,
    players: tournament.history().players.filter(({ status }) => status.movedTo === undefined).length,
    state: tournament.isComplete ? 'finished' : describeMoment(tournament.history()),
  }));
  const coming = competition.stages.filter(({ state }) => state === 'waiting' || state === 'ready');
  return finishReport(competition, {
    title: 'Sections',
    columns: [
      { key: 'section', heading: 'Section', type: 'text', role: 'label' },
      { key: 'limits', heading: 'For', type: 'text', role: 'detail', optional: true },
      { key: 'players', heading: 'Entries', type: 'integer' },
      { key: 'state', heading: 'State', type: 'text' },
    ],
    rows: [...started, ...coming.map(({ id, from }) => ({ section: id, state: `follows ${from.join(', ')}` }))],
  });
}

/**
 * Lists everyone in the competition by name, with their section and their board in its round in play. A player is not
 * listed under a section that they have moved from, unless they still have a game there. A finished section is listed
 * only for players whose sections are all finished, and then only the last of them.
 */
export function everyoneByName(competition: Competition, options: Pick<ReportOptions, 'colors'> = {}): Report {
  checkCompetition(competition);
  asOptions(options, 'everyoneByName', ['colors']);
  const sheets = competition.sections.map(({ id, tournament }) => {
    const { rows, columns } =
      tournament.currentRound > 0 ? pairingsByName(tournament, options) : { rows: [], columns: [] };
    const seats = new Map(rows.map((row) => [row.id, { ...row, round: tournament.roundInPlay }]));
    const { byId } = tournament.history({ round: 0 });
    const awaited = tournament.missingResults().filter(({ round }) => round === tournament.roundInPlay);
    const atBoard = new Set(awaited.flatMap(({ white, black }) => [white, black]));
    const isHere = (player: string): boolean => !byId.get(player)?.status.movedTo || atBoard.has(player);
    const entered = startingList(tournament).rows.filter((row) => row.part !== 'member' && isHere(row.id as string));
    const own = entered.map((row): Row => ({ id: row.id, name: row.name, ...seats.get(row.id), section: id }));
    return { rows: own, columns, isOver: tournament.isComplete };
  });
  const lastOf = new Map(sheets.flatMap(({ rows }) => rows.map((row) => [row.id, row] as const)));
  const playing = new Set(sheets.flatMap(({ rows, isOver }) => (isOver ? [] : rows.map(({ id }) => id))));
  const rows = sheets
    .flatMap((sheet) =>
      sheet.rows.filter((row) => !sheet.isOver || (!playing.has(row.id) && lastOf.get(row.id) === row)),
    )
    .map((row) => ({ row, key: alphabeticalKey(String(row.name)) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
  const columns = sheets.flatMap((sheet) => sheet.columns);
  const ofSheets = ['board', 'color', 'opponent'].flatMap((key) => columns.find((column) => column.key === key) ?? []);
  return finishReport(competition, {
    title: 'Everyone by name',
    columns: [
      { key: 'name', heading: 'Name', type: 'text', role: 'label' },
      { key: 'section', heading: 'Section', type: 'text' },
      { key: 'round', heading: 'Round', type: 'integer', role: 'detail', optional: true },
      ...ofSheets,
    ],
    rows: rows.map(({ row }) => row),
  });
}
