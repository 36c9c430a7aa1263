import {
  TournamentError,
  type History,
  type MatchGameEntry,
  type Player,
  type PlayerHistory,
  type RoundEntry,
  type Tournament,
} from '../core/index.js';
import { checkCall } from './arguments.js';
import { boardResult, colorName, gameResult, gamesInBrief, halves, matchGames, withoutOpponent } from './notation.js';
import { identity, isTeamEvent, memberName, memberOf, nameOf, scoreHeading, titledName } from './participants.js';
import { finishReport, joined, type DraftColumn } from './table.js';
import type { Report, ReportOptions, Row } from './types.js';

/** One participant's place in the round. */
interface Seat {
  player: PlayerHistory;
  entry: RoundEntry;
}

/** What both sheets are made from. */
interface Sheet {
  history: History;
  seats: Seat[];
  /** As in the standings before the round; empty for round 1. */
  scores: Map<string, number>;
  /** `round 5 (2026/03/14)`. */
  when: string;
}

type SideKey = 'white' | 'black';

function readSheet(tournament: Tournament, options: ReportOptions): Sheet {
  checkCall(tournament, options);
  const { round = tournament.currentRound } = options;
  if (round === 0) {
    throw new TournamentError('unknown-round', 'A pairing sheet needs a paired round, and rounds count from 1.');
  }
  const history = tournament.history({ round });
  const before = round > 1 ? tournament.standings([], { round: round - 1 }) : [];
  const date = tournament.details.roundDates?.[round - 1];
  return {
    history,
    seats: history.players.flatMap((player) => player.entries.slice(-1).map((entry) => ({ player, entry }))),
    scores: new Map(before.map(({ player, score }) => [player, score])),
    when: `round ${round}${date ? ` (${date})` : ''}`,
  };
}

function sideColumns(side: SideKey, heading: string, history: History): DraftColumn[] {
  return [
    { key: `${side}Number`, heading: 'No.', type: 'integer', role: 'detail' },
    { key: side, heading, type: 'text' },
    { key: `${side}Rating`, heading: 'Rating', type: 'integer', role: 'detail', optional: true },
    { key: `${side}Score`, heading: scoreHeading(history), type: 'points', role: 'detail', optional: true },
  ];
}

function person(side: SideKey, player: Readonly<Player>): Row {
  return { [`${side}Id`]: player.id, [side]: titledName(player), [`${side}Rating`]: player.rating };
}

function participant(side: SideKey, player: PlayerHistory, { scores }: Sheet): Row {
  return {
    ...person(side, player.player),
    [`${side}Number`]: player.pairingNumber,
    [`${side}Score`]: scores.get(player.id),
  };
}

function member(side: SideKey, team: PlayerHistory | undefined, game: MatchGameEntry): Row {
  const player = memberOf(team?.player, game.player);
  return player ? person(side, player) : { [side]: memberName(player, game) };
}

/** The boards of a team match. The teams keep their sides of the sheet, so each row says who has which pieces. */
function gameRows({ player, entry }: Seat, colors: boolean): Row[] {
  return matchGames(entry).map(([own, other], index) => ({
    part: 'game',
    game: index + 1,
    colors: colors ? (own.color === 'white' ? 'w-b' : 'b-w') : undefined,
    ...member('white', player, own),
    result: gameResult(own, other),
    ...member('black', entry.opponent, other),
  }));
}

function boardRows(seat: Seat, sheet: Sheet, colors: boolean): Row[] {
  const { player, entry } = seat;
  const row = {
    board: entry.board,
    ...participant('white', player, sheet),
    result: boardResult(entry),
    ...(entry.opponent && participant('black', entry.opponent, sheet)),
  };
  if (!entry.boards) return [row];
  if (isTeamEvent(sheet.history)) return [{ part: 'match', ...row }, ...gameRows(seat, colors)];
  return [{ ...row, games: gamesInBrief(entry) }];
}

const byeRow = ({ player, entry }: Seat, sheet: Sheet): Row => ({
  ...participant('white', player, sheet),
  result: entry.kind === 'rest' ? undefined : halves(entry.points),
  black: withoutOpponent(entry),
});

/** Who has which pieces, which the teams need to know before any line-up is in. */
function colorNote({ scoring }: History): string[] {
  const pattern = scoring.match?.colors ?? '';
  const pieces = Array.from(pattern, (letter) => (letter === 'W' ? 'White' : 'Black')).join(', ');
  const repeats = pattern.length !== scoring.match?.games;
  return [`From board 1 on, team 1 has ${pieces}${repeats ? ' and so on' : ''}.`];
}

/** A round's boards in order, with the results that are in, and then the byes. A team match lists its games. */
export function pairingsByBoard(tournament: Tournament, options: ReportOptions = {}): Report {
  const sheet = readSheet(tournament, options);
  const { colors = true } = options;
  const { history, seats } = sheet;
  const teams = isTeamEvent(history);
  const boards = seats.filter(({ entry }) => entry.opponent && entry.color === 'white');
  boards.sort((a, b) => (a.entry.board ?? 0) - (b.entry.board ?? 0));
  const byes = seats.filter(({ entry }) => !entry.opponent && entry.kind !== 'absent');
  byes.sort((a, b) => Number(b.entry.kind === 'pairing-bye') - Number(a.entry.kind === 'pairing-bye'));
  const [first, second] = teams ? ['Team 1', 'Team 2'] : colors ? ['White', 'Black'] : ['Player 1', 'Player 2'];
  return finishReport(tournament, {
    title: `Pairings, ${sheet.when}`,
    columns: [
      { key: 'board', heading: teams ? 'Match' : 'Board', type: 'integer', role: 'total' },
      { key: 'game', heading: 'Board', type: 'integer', role: 'detail', optional: true },
      ...sideColumns('white', first, history),
      { key: 'result', heading: 'Result', type: 'result', role: 'total' },
      ...sideColumns('black', second, history),
      { key: 'colors', heading: 'Colours', type: 'result', role: 'detail', optional: true },
      { key: 'games', heading: 'Games', type: 'text', role: 'detail', optional: true },
    ],
    rows: [...boards.flatMap((seat) => boardRows(seat, sheet, colors)), ...byes.map((seat) => byeRow(seat, sheet))],
    notes: teams && colors ? colorNote(history) : [],
  });
}

/** Everyone in alphabetical order with their board, colour and opponent: the sheet on which players find their seat. */
export function pairingsByName(tournament: Tournament, options: ReportOptions = {}): Report {
  const { history, seats, scores, when } = readSheet(tournament, options);
  const { colors = true } = options;
  const teams = isTeamEvent(history);
  const collator = new Intl.Collator('en', { numeric: true });
  seats.sort((a, b) => collator.compare(nameOf(a.player.player), nameOf(b.player.player)));
  return finishReport(tournament, {
    title: `Pairings by name, ${when}`,
    columns: [
      { key: 'name', heading: teams ? 'Team' : 'Name', type: 'text', role: 'label' },
      { key: 'score', heading: scoreHeading(history), type: 'points', role: 'detail', optional: true },
      { key: 'board', heading: teams ? 'Match' : 'Board', type: 'integer', role: 'total' },
      colors && { key: 'color', heading: joined(['Colour', teams && 'on board 1'], ' '), type: 'text' },
      { key: 'opponent', heading: 'Opponent', type: 'text' },
      { key: 'result', heading: 'Result', type: 'result', role: 'detail', optional: true },
    ],
    rows: seats.map(({ player, entry }) => ({
      ...identity(player.player),
      score: scores.get(player.id),
      board: entry.board,
      color: colors ? colorName(entry, history) : undefined,
      opponentId: entry.opponent?.id,
      opponent: entry.opponent ? titledName(entry.opponent.player) : withoutOpponent(entry),
      result: boardResult(entry),
    })),
  });
}
