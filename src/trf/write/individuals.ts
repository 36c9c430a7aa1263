// The records of an event between people. Where a round is a match, each game takes a round of the file.
import {
  exact,
  opposite,
  pointsFor,
  same,
  scoredOf,
  type Board,
  type Color,
  type Game,
  type MatchGame,
  type MatchRules,
  type PlayerHistory,
  type Result,
} from '../../core/index.js';
import { ADJOURNED_CODE, type ByeKind, colorOnBoard, UNPLAYED_CODES } from '../codes.js';
import { LAYOUT } from '../layout.js';
import { boardNote, byeShown, followsFrom, isBye, isForfeit, outcomeOnly } from './boards.js';
import { compose, left, list } from './compose.js';
import { type Cell, codeOf, type Person, personLines } from './people.js';
import type { Source } from './source.js';

/** Games that add up to the total of a match, with as many draws as it allows. */
function gamesBehind({ scored }: Game, rules: MatchRules, count: number): MatchGame[] | undefined {
  if (!scored) return undefined;
  const decisive: Result = scored.white > scored.black ? 1 : 0;
  for (let won = 0; won <= count; won++) {
    const games = Array.from({ length: count }, (_, index): MatchGame => ({ result: index < won ? decisive : 0.5 }));
    if (same(scoredOf(games, rules), scored)) return games;
  }
  return undefined;
}

/** The games that a board's records show. None while it lacks a result, or where no games would give it. */
function gamesShown({ version, span, history }: Source, { game, adjourned }: Board): MatchGame[] | undefined {
  const rules = history.scoring.match;
  // TRF16 has no code for an adjourned game. Pairing engines need it as a draw, and it must not be rated.
  if (!game) return adjourned && version === 2016 && !rules ? [{ result: 0.5, unrated: true }] : undefined;
  if (!rules) return [outcomeOnly(game)];
  if (game.boards) return game.boards.length === span ? game.boards : undefined;
  return isForfeit(game) ? new Array<MatchGame>(span).fill(outcomeOnly(game)) : gamesBehind(game, rules, span);
}

/** Whether a board is read back as it is without a note. */
function isPlain({ version, span, history }: Source, { game, adjourned }: Board): boolean {
  const rules = history.scoring.match;
  if (!game) return !adjourned || version === 2026 || rules !== undefined;
  if (!rules) return !isBye(game) && !game.scored;
  const { boards = [] } = game;
  const usual = colorOnBoard(rules.colors, 0);
  return boards.length === span && (boards[0]?.color ?? usual) === usual && followsFrom(game, boards, rules);
}

function boardCells(source: Source, board: Board, side: Color): Cell[] {
  const games = gamesShown(source, board);
  const colors = source.history.scoring.match?.colors ?? 'W';
  const opponent = source.numberOf(board[opposite(side)]);
  const unknown = (board.game ?? board.adjourned) ? ADJOURNED_CODE : '';
  return Array.from({ length: source.span }, (_, index) => {
    const game = games?.[index];
    const color = game?.color ?? colorOnBoard(colors, index);
    return { opponent, color: side === 'white' ? color : opposite(color), code: game ? codeOf(game, side) : unknown };
  });
}

/** C.04.5 1.4: in a match the pairing-allocated bye is a win and a draw. */
const byeCells = ({ span }: Source, kind: ByeKind): Cell[] =>
  Array.from({ length: span }, (_, index) => ({
    code: UNPLAYED_CODES[kind === 'pairing-bye' && index > 0 ? 'half-bye' : kind],
  }));

function cellsOf(source: Source, { id, entries }: PlayerHistory): Cell[] {
  const cells = entries.flatMap(({ round, kind, board: number = 0, color = 'white' }) => {
    const [board, bye] = [source.boards[round - 1]?.[number - 1], byeShown(kind)];
    return board && !bye ? boardCells(source, board, color) : byeCells(source, bye ?? 'zero-bye');
  });
  const ahead = source.ahead.get(id);
  return ahead ? [...cells, ...byeCells(source, byeShown(ahead) ?? 'zero-bye')] : cells;
}

/**
 * Other programs refuse a total that is not the sum of its line. So it counts an adjourned game as a draw, and the bye
 * that is entered ahead; and it counts adjustments only in TRF-2026, which has a record for them.
 */
function totalOf({ version, history: { scoring }, ahead }: Source, player: PlayerHistory): number {
  const adjourned = player.entries.filter(({ kind }) => kind === 'adjourned');
  const extras = [
    ...adjourned.map(({ color }) => pointsFor(scoring, 'game', 0.5, color)),
    pointsFor(scoring, ahead.get(player.id) ?? 'rest', 0, undefined),
    version === 2026 ? player.adjustment : 0,
  ];
  return exact(extras.reduce((sum, extra) => sum + extra, player.score));
}

function sideTeamRecords({ extras: { teams = [] }, history, numberOf }: Source): string[] {
  const { name, member } = LAYOUT.oldTeam;
  return teams.map((team) => {
    const numbers = team.members.filter((id) => history.byId.has(id)).map((id) => numberOf(id));
    return compose('013', [left(name, team.name), ...list(member, numbers)]);
  });
}

export function writeIndividuals(source: Source, ranks: ReadonlyMap<string, number>): [Person[], string[]] {
  const people = source.history.players.map((player) => ({
    number: source.numberOf(player.id),
    player: player.player,
    points: totalOf(source, player),
    rank: ranks.get(player.id),
    cells: cellsOf(source, player),
  }));
  const noted = source.boards.flat().filter((board) => !isPlain(source, board));
  const notes = noted.map((board) => boardNote(source, board, board.game));
  return [people, [...personLines(source, people), ...sideTeamRecords(source), ...notes]];
}
