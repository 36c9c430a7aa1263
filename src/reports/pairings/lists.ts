// Lists of pairings: one round's by board and by name, and every round's as fixtures.
import {
  colorInGame,
  formatRules,
  holderIn,
  type Color,
  type History,
  type Player,
  type PlayerHistory,
  type Tournament,
} from '../../core/index.js';
import { halves } from '../../text/results.js';
import {
  boardResult,
  gamesInBrief,
  leadingSide,
  matchGames,
  resultKey,
  showsPoints,
  sideName,
  withoutOpponent,
} from '../notation.js';
import {
  alphabetical,
  identity,
  isTeamEvent,
  memberName,
  memberOf,
  scoreHeading,
  shownRating,
  titledName,
} from '../participants.js';
import { finishReport, joined, type DraftColumn } from '../table.js';
import type { Report, ReportOptions, Row } from '../types.js';
import { checkCall, readView, REPORT_OPTIONS, shortTableNote, type View } from '../view.js';
import { sideHeadings } from '../words.js';
import { boardsOf, readSheet, scoreNotes, type Seat, type Sheet } from './sheet.js';

function sideColumns(side: Color, { words, history }: Sheet): DraftColumn[] {
  return [
    { key: `${side}Number`, heading: 'No.', type: 'integer', role: 'detail' },
    { key: side, heading: sideHeadings(words, history)[side], type: 'text' },
    { key: `${side}Rating`, heading: 'Rating', type: 'integer', role: 'detail', optional: true },
    { key: `${side}Score`, heading: scoreHeading(history), type: 'points', role: 'detail', optional: true },
    { key: `${side}Virtual`, heading: 'Virt.', type: 'points', role: 'detail', optional: true },
  ];
}

function person(side: Color, player: Readonly<Player>, { tournament }: Sheet): Row {
  return {
    [`${side}Id`]: player.id,
    [side]: titledName(player, tournament),
    [`${side}Rating`]: shownRating(player, tournament),
  };
}

function participant(side: Color, { player, number, score, entry }: Seat, sheet: Sheet): Row {
  return {
    ...person(side, player, sheet),
    [`${side}Number`]: number,
    [`${side}Score`]: score,
    [`${side}Virtual`]: entry.virtualPoints || undefined,
  };
}

/** The colours on one board of a team match, on which the first-named team has `color`. */
export const piecesCell = (color: Color, { words }: Sheet): string | undefined =>
  words.chess && words.sides && (color === 'white' ? 'w-b' : 'b-w');

/** The heading of a team match's game numbers. They are board numbers, unless each board plays twice. */
export const gameHeading = ({ history }: Sheet): string => (history.scoring.match?.gamesPerBoard ? 'Game' : 'Board');

/** The boards of a team match. The teams keep their sides of the sheet, so each row says who has which pieces. */
export function gameRows({ player, entry, opponent }: Seat, sheet: Sheet): Row[] {
  return matchGames(entry, sheet).map(({ own, other, result }, index) => {
    const member = (side: Color, team: Readonly<Player> | undefined, game: typeof own): Row => {
      const seated = memberOf(team, game.player);
      return seated ? person(side, seated, sheet) : { [side]: result && memberName(seated, game, sheet.tournament) };
    };
    return {
      part: 'game',
      game: index + 1,
      colors: piecesCell(own.color, sheet),
      ...member('white', player, own),
      result,
      ...member('black', opponent?.player, other),
    };
  });
}

function boardRows(seat: Seat, sheet: Sheet): Row[] {
  const { entry, opponent } = seat;
  const row = {
    board: entry.board,
    match: sheet.matches.get(entry.board),
    ...participant('white', seat, sheet),
    result: boardResult(entry, sheet),
    ...(opponent && participant('black', opponent, sheet)),
  };
  if (!isTeamEvent(sheet.history)) return [{ ...row, games: gamesInBrief(entry, sheet) }];
  const games = gameRows(seat, sheet);
  return games.length > 0 ? [{ part: 'match', ...row }, ...games] : [row];
}

const byeRow = (seat: Seat, sheet: Sheet): Row => ({
  ...participant('white', seat, sheet),
  // In games other than chess, the bye's points would look like a score.
  result:
    seat.entry.kind === 'rest' || !showsPoints(sheet) || !sheet.words.chess ? undefined : halves(seat.entry.points),
  black: withoutOpponent(seat.entry, sheet),
});

/** A note on who has which colour, which the teams need to know before the line-ups are in. */
function colorNote({ scoring }: History): string[] {
  const pattern = scoring.match?.colors ?? '';
  const pieces = Array.from(pattern, (_, index) =>
    colorInGame(index, undefined, pattern) === 'white' ? 'White' : 'Black',
  ).join(', ');
  const repeats = pattern.length !== scoring.match?.games;
  const start = scoring.match?.gamesPerBoard ? 'Each board plays two games. From game 1' : 'From board 1';
  return [`${start} on, team 1 has ${pieces}${repeats ? ' and so on' : ''}.`];
}

/**
 * A round's boards in order, with the results that are in, and then the byes. A team match lists its line-ups and
 * games. Ratings, numbers and scores are those that were known when the round was paired.
 */
export function pairingsByBoard(tournament: Tournament, options: ReportOptions = {}): Report {
  checkCall('pairingsByBoard', tournament, options, REPORT_OPTIONS);
  return boardList(readSheet(tournament, options));
}

/** Like `pairingsByBoard`, for a sheet that has already been read. */
export function boardList(sheet: Sheet): Report {
  const { tournament, history, words, seats } = sheet;
  const boards = boardsOf(sheet).flatMap((seat) => boardRows(seat, sheet));
  const byes = seats.filter(({ entry }) => !entry.opponent && entry.kind !== 'absent');
  byes.sort((a, b) => Number(b.entry.kind === 'pairing-bye') - Number(a.entry.kind === 'pairing-bye'));
  return finishReport(tournament, {
    title: `Pairings, ${sheet.when}`,
    columns: [
      { key: 'board', heading: words.board, type: 'integer', role: 'total' },
      { key: 'game', heading: gameHeading(sheet), type: 'integer', role: 'detail', optional: true },
      ...sideColumns('white', sheet),
      { key: 'result', heading: 'Result', type: 'result', role: 'total' },
      ...sideColumns('black', sheet),
      { key: 'colors', heading: 'Colours', type: 'result', role: 'detail', optional: true },
      { key: 'match', heading: 'In the bracket', type: 'text', role: 'detail', optional: true },
      { key: 'games', heading: 'Games', type: 'text', role: 'detail', optional: true },
    ],
    rows: [...boards, ...byes.map((seat) => byeRow(seat, sheet))],
    notes: [
      ...(isTeamEvent(history) && words.chess && words.sides ? colorNote(history) : []),
      ...scoreNotes(sheet),
      ...(boards.some(({ result }) => result) ? [resultKey(sheet, `${words.participant.toLowerCase()} 1`)] : []),
    ],
  });
}

/** Everyone in alphabetical order with their board, colour and opponent: the sheet on which players find their seat. */
export function pairingsByName(tournament: Tournament, options: ReportOptions = {}): Report {
  checkCall('pairingsByName', tournament, options, REPORT_OPTIONS);
  const sheet = readSheet(tournament, options);
  const { history, words, seats, when } = sheet;
  const onBoardOne = isTeamEvent(history) && words.chess && 'on board 1';
  const rows = alphabetical(seats, tournament).map(({ player, score, entry, opponent }) => ({
    ...identity(player, tournament),
    score,
    virtual: entry.virtualPoints || undefined,
    board: entry.board,
    color: sideName(entry, sheet),
    opponentId: opponent?.player.id,
    opponent: opponent ? titledName(opponent.player, tournament) : withoutOpponent(entry, sheet),
    result: boardResult(entry, sheet),
    outcome: boardResult(leadingSide(entry, sheet), sheet),
  }));
  return finishReport(tournament, {
    title: `Pairings by name, ${when}`,
    columns: [
      { key: 'name', heading: words.name, type: 'text', role: 'label' },
      { key: 'score', heading: scoreHeading(history), type: 'points', role: 'detail', optional: true },
      { key: 'virtual', heading: 'Virt.', type: 'points', role: 'detail', optional: true },
      { key: 'board', heading: words.board, type: 'integer', role: 'total' },
      !!words.sides && { key: 'color', heading: joined([words.sides.heading, onBoardOne], ' '), type: 'text' },
      { key: 'opponent', heading: 'Opponent', type: 'text' },
      { key: 'outcome', heading: 'Result', type: 'result', role: 'detail', optional: true },
    ],
    rows,
    notes: [
      ...scoreNotes(sheet),
      ...(rows.some(({ result }) => result) ? [resultKey(sheet, `the row's ${words.participant.toLowerCase()}`)] : []),
    ],
  });
}

/** A copy of a league with its remaining rounds paired. No other format knows its later rounds. */
function pairedAhead(tournament: Tournament): Tournament {
  if (!formatRules(tournament.format).tableIsFixed || tournament.currentRound >= tournament.rounds) return tournament;
  const copy = tournament.clone();
  if (copy.checkInList?.open) copy.closeCheckIn({ absent: 'pair' });
  copy.pairAll();
  return copy;
}

function roundRows(round: number, date: string | undefined, view: View): Row[] {
  const side = (key: string, player: PlayerHistory): Row => {
    const holder = holderIn(player, round);
    return { [`${key}Id`]: holder.id, [key]: titledName(holder, view.tournament) };
  };
  return view.history.players
    .flatMap((player) => player.entries.slice(round - 1, round).map((entry) => ({ player, entry })))
    .filter(({ entry }) => (entry.opponent ? entry.color === 'white' : entry.kind !== 'absent'))
    .sort((a, b) => (a.entry.board ?? Number.MAX_VALUE) - (b.entry.board ?? Number.MAX_VALUE))
    .map(({ player, entry }, index) => ({
      part: index === 0 ? 'first' : undefined,
      round,
      date,
      board: entry.board,
      ...side('white', player),
      result: boardResult(entry, view),
      ...(entry.opponent ? side('black', entry.opponent) : { black: withoutOpponent(entry, view) }),
    }));
}

/** Every round's boards with the results that are in. A round robin lists its whole table, paired or not. */
export function fixtureList(tournament: Tournament, options: Pick<ReportOptions, 'colors'> = {}): Report {
  checkCall('fixtureList', tournament, options, ['colors']);
  const view = readView(pairedAhead(tournament), { colors: options.colors });
  const { history, words } = view;
  const { white, black } = sideHeadings(words, history);
  const { roundDates = [] } = tournament.details;
  const rounds = Array.from({ length: history.rounds }, (_, i) => roundRows(i + 1, roundDates[i] || undefined, view));
  const rows = rounds.flat();
  return finishReport(tournament, {
    title: 'Fixtures',
    columns: [
      { key: 'round', heading: 'Round', type: 'integer' },
      { key: 'date', heading: 'Date', type: 'text', optional: true },
      { key: 'board', heading: words.board, type: 'integer', role: 'detail' },
      { key: 'white', heading: white, type: 'text' },
      { key: 'result', heading: 'Result', type: 'result', role: 'total' },
      { key: 'black', heading: black, type: 'text' },
    ],
    rows,
    notes: [
      ...shortTableNote(tournament),
      ...(rows.some(({ result }) => result) ? [resultKey(view, `${words.participant.toLowerCase()} 1`)] : []),
    ],
  });
}
