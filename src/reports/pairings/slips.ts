import { asFlag, colorInGame, type Color, type Tournament } from '../../core/index.js';
import { isTeamEvent, titledName } from '../participants.js';
import { finishReport, joined, type DraftColumn } from '../table.js';
import type { Report, ReportOptions, Row } from '../types.js';
import { checkCall, isFinished, REPORT_OPTIONS } from '../view.js';
import { sideHeadings } from '../words.js';
import { gameHeading, gameRows, piecesCell } from './lists.js';
import { boardsOf, readSheet, type Seat, type Sheet } from './sheet.js';

/** What `resultSlips` takes. */
export interface SlipOptions extends ReportOptions {
  /** Also prints slips for the boards that have a result. Default `false`. */
  all?: boolean;
}

/** The columns, and the lines of one slip. */
interface Form {
  columns: DraftColumn[];
  lines: (seat: Seat) => Row[];
}

/** A line for each player, with room for their score and their signature. */
function playersForm({ tournament, words, history }: Sheet): Form {
  const line = (side: Color, { player, number }: Seat): Row => ({
    side: sideHeadings(words, history)[side],
    number,
    id: player.id,
    name: titledName(player, tournament),
  });
  return {
    columns: [
      { key: 'side', heading: words.sides?.heading ?? 'Seat', type: 'text' },
      { key: 'number', heading: 'No.', type: 'integer' },
      { key: 'name', heading: words.name, type: 'text' },
      { key: 'result', heading: words.chess ? 'Points' : 'Score', type: 'result', role: 'blank' },
      { key: 'signature', heading: 'Signature', type: 'text', role: 'blank' },
    ],
    lines: (seat) => [line('white', seat), ...(seat.opponent ? [line('black', seat.opponent)] : [])],
  };
}

/** A match card: the teams, a line for each board with any known line-up, and a line for the captains' signatures. */
function teamsForm(sheet: Sheet): Form {
  const { white, black } = sideHeadings(sheet.words, sheet.history);
  const { games = 0, colors = '' } = sheet.history.scoring.match ?? {};
  const nameOf = (seat: Seat | undefined): string | undefined => seat && titledName(seat.player, sheet.tournament);
  const blank = (index: number): Row => ({
    part: 'game',
    game: index + 1,
    colors: piecesCell(colorInGame(index, undefined, colors), sheet),
  });
  return {
    columns: [
      { key: 'game', heading: gameHeading(sheet), type: 'text' },
      { key: 'colors', heading: 'Colours', type: 'result', optional: true },
      { key: 'white', heading: white, type: 'text', role: 'blank' },
      { key: 'result', heading: 'Result', type: 'result', role: 'blank' },
      { key: 'black', heading: black, type: 'text', role: 'blank' },
    ],
    lines(seat) {
      const known = gameRows(seat, sheet);
      return [
        { part: 'match', white: nameOf(seat), black: nameOf(seat.opponent) },
        ...Array.from({ length: Math.max(games, known.length) }, (_, index) => known[index] ?? blank(index)),
        { game: 'Signed' },
      ];
    },
  };
}

/**
 * A slip to fill in and sign for each board that has no result. Text and HTML separate the slips, so that they can be
 * cut out.
 */
export function resultSlips(tournament: Tournament, options: SlipOptions = {}): Report {
  checkCall('resultSlips', tournament, options, [...REPORT_OPTIONS, 'all']);
  const all = asFlag(options.all, 'all');
  const sheet = readSheet(tournament, options);
  const { words, history, when } = sheet;
  const { columns, lines } = isTeamEvent(history) ? teamsForm(sheet) : playersForm(sheet);
  const boards = boardsOf(sheet).filter(({ entry }) => all || !isFinished(entry));
  return finishReport(tournament, {
    title: `Result slips, ${when}`,
    columns: [{ key: 'slip', heading: 'Slip', type: 'text', role: 'caption' }, ...columns],
    rows: boards.flatMap((seat) => {
      const { board = 0 } = seat.entry;
      const slip = joined([`${words.board} ${board}`, when, sheet.matches.get(board)], ', ');
      return lines(seat).map((line) => ({ slip, board, ...line }));
    }),
    notes: boards.length === 0 ? ['Every result is in.'] : [],
  });
}
