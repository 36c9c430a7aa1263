// The records of an event between people. Where a round is a match, each game takes a round of the file.
import {
  colorInGame,
  exact,
  opposite,
  pointsFor,
  same,
  scoredOf,
  type Board,
  type ByeKind,
  type Color,
  type Game,
  type MatchGame,
  type MatchRules,
  type PlayerHistory,
  type Result,
} from '../../core/index.js';
import { ADJOURNED_CODE, UNPLAYED_CODES } from '../codes.js';
import { LAYOUT } from '../layout.js';
import { boardNote, byeShown, byeWritten, followsFrom, isBye, isForfeit, needsNote, outcomeOnly } from './boards.js';
import { compose, left, list } from './compose.js';
import { BLANK_CELL, cellText, codeOf, personLines, type Person } from './people.js';
import type { ShownBoard, Source } from './source.js';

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

/** The games to write for a board, or `undefined` if it has no result or no set of games could give its result. */
function gamesShown(
  { version, span, history }: Source,
  { game, adjourned, unfinished }: Board,
): Partial<MatchGame>[] | undefined {
  const rules = history.scoring.match;
  // TRF16 has no code for an adjourned game. Pairing engines need it as a draw, and it must not be rated.
  if (!rules) {
    if (game) return [game as MatchGame];
    return adjourned && version === 2016 ? [{ result: 0.5, unrated: true }] : undefined;
  }
  const games = game ? game.boards : unfinished;
  if (!game || games) return games && games.length <= span ? games : undefined;
  return isForfeit(game) ? new Array<MatchGame>(span).fill(outcomeOnly(game)) : gamesBehind(game, rules, span);
}

/** Whether the records alone describe a board completely, so that it needs no note. */
function isPlain({ version, span, history }: Source, board: ShownBoard): boolean {
  const { game, adjourned } = board;
  const rules = history.scoring.match;
  if (needsNote(board)) return false;
  if (!game) return !adjourned || version === 2026 || rules !== undefined;
  if (!rules) return !isBye(game) && !game.scored;
  const { boards = [] } = game;
  const usual = colorInGame(0, {}, rules.colors);
  return boards.length === span && (boards[0]?.color ?? usual) === usual && followsFrom(game, boards, rules);
}

function addBoardCells(cells: string[], source: Source, board: Board, side: Color): void {
  const games = gamesShown(source, board);
  const colors = source.history.scoring.match?.colors ?? 'W';
  const opponent = source.numberOf(side === 'white' ? board.black : board.white);
  const unknown = (board.game ?? board.adjourned) ? ADJOURNED_CODE : '';
  for (let index = 0; index < source.span; index++) {
    const game = games?.[index];
    const color = colorInGame(index, game, colors);
    const code = game?.result === undefined ? unknown : codeOf(game as MatchGame, side);
    // A match that was decided early leaves its last rounds blank.
    const isUnplayed = board.game && games && !game;
    cells.push(isUnplayed ? BLANK_CELL : cellText(code, opponent, side === 'white' ? color : opposite(color)));
  }
}

/** C.04.5 1.4: in a match the pairing-allocated bye is a win and a draw. */
function addByeCells(cells: string[], { span }: Source, kind: ByeKind): void {
  for (let index = 0; index < span; index++) {
    cells.push(cellText(UNPLAYED_CODES[kind === 'pairing-bye' && index > 0 ? 'half-bye' : kind]));
  }
}

function cellsOf(source: Source, { id, entries }: PlayerHistory): string[] {
  const cells: string[] = [];
  for (const entry of entries) {
    const { round, board: number, color = 'white' } = entry;
    const board = source.boardAt(round, number);
    const bye = byeWritten(source, (entry.ratedAs ?? entry).kind);
    if (board && !bye) addBoardCells(cells, source, board, color);
    else addByeCells(cells, source, bye ?? 'zero-bye');
  }
  const ahead = source.ahead.get(id);
  if (ahead) addByeCells(cells, source, byeShown(ahead) ?? 'zero-bye');
  return cells;
}

/**
 * The points column. Other programs refuse a total that is not the sum of its line, so this includes corrections made
 * for rating only, adjourned games as draws, and the next round's bye. It includes adjustments only in TRF-2026, which
 * has a record for them.
 */
function totalOf({ version, history: { scoring }, ahead }: Source, player: PlayerHistory): number {
  let total = pointsFor(scoring, ahead.get(player.id) ?? 'rest', 0, undefined);
  for (const { kind, color, points, ratedAs } of player.entries) {
    total += kind === 'adjourned' ? pointsFor(scoring, 'game', 0.5, color) : (ratedAs?.points ?? points);
  }
  return exact(version === 2026 ? total + player.adjustment : total);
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
  const noted = source.boards.flatMap((round) => round.filter((board) => !isPlain(source, board)));
  const notes = noted.map((board) => boardNote(source, board));
  return [people, [...personLines(source, people), ...sideTeamRecords(source), ...notes]];
}
