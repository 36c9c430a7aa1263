// One team match: its games in the members' records, its line-ups (300), a forfeit (330), and a note for the rest.
import {
  blackResultOf,
  colorInGame,
  COLORS,
  exact,
  matchGameEntries,
  opposite,
  type Board,
  type Color,
  type Game,
  type MatchGame,
  type MatchRules,
} from '../../core/index.js';
import { ADJOURNED_CODE } from '../codes.js';
import { LAYOUT } from '../layout.js';
import { holds } from '../text.js';
import { boardNote, followsFrom, isBye, isForfeit, needsNote, outcomeOnly } from './boards.js';
import { compose, list, recordOrNote } from './compose.js';
import { cellText, codeOf, type Members, type Person } from './people.js';
import type { ShownBoard, Source } from './source.js';

/** A game of a match with whoever sat there for each side. */
interface SeatedGame<T = MatchGame> extends Record<Color, Person | undefined> {
  game: T;
}

type Rosters = Record<Color, ReadonlyMap<string, Person>>;

const EMPTY: SeatedGame = {
  game: { result: 0, kind: 'forfeit-loss', blackResult: 0 },
  white: undefined,
  black: undefined,
};

const winnerOf = (game: MatchGame): Color | undefined =>
  game.result === 1 ? 'white' : blackResultOf(game) === 1 ? 'black' : undefined;

/**
 * Finds each game's players. A person's record has one game a round, so anyone named twice keeps only their first
 * board.
 */
function tablesOf<T extends Partial<MatchGame>>(boards: readonly T[], rosters: Rosters): SeatedGame<T>[] {
  const free = { white: new Map(rosters.white), black: new Map(rosters.black) };
  const take = (side: Color, id: string | undefined): Person | undefined => {
    if (id === undefined) return undefined;
    const person = free[side].get(id);
    free[side].delete(id);
    return person;
  };
  return boards.map((game) => ({ game, white: take('white', game.white), black: take('black', game.black) }));
}

/** A played game needs both its players, and a forfeit its winner. */
function canBeShown(table: SeatedGame): boolean {
  if (!table.game.kind) return Boolean(table.white && table.black);
  const winner = winnerOf(table.game);
  return !winner || table[winner] !== undefined;
}

/** As in FIDE's sample file, the top players of a team that wins a whole match by forfeit win their boards. */
function forfeitedTables(game: Game, rosters: Rosters, count: number): SeatedGame[] {
  const outcome = outcomeOnly(game);
  const winner = winnerOf(outcome);
  if (!winner) return [];
  return [...rosters[winner].values()].slice(0, count).map((person) => ({ ...EMPTY, game: outcome, [winner]: person }));
}

function enterGames(tables: readonly SeatedGame[], round: number, rules: MatchRules): void {
  const games = tables.map(({ game }) => game);
  for (const side of COLORS) {
    for (const [board, { color, points }] of matchGameEntries(games, side, rules).entries()) {
      const { game, [side]: person, [opposite(side)]: other } = tables[board] ?? EMPTY;
      if (!person) continue;
      person.cells[round - 1] = cellText(codeOf(game, side), other?.number, other && color);
      person.points = exact(person.points + points);
    }
  }
}

function lineUpRecord({ numberOf }: Source, board: Board, side: Color, tables: readonly SeatedGame<unknown>[]): string {
  const { round, team, opponent, member } = LAYOUT.lineUp;
  const numbers = tables.map((table) => table[side]?.number ?? '0000');
  return compose('300', [
    [round, board.round],
    [team, numberOf(board[side])],
    [opponent, numberOf(board[opposite(side)])],
    ...list(member, numbers),
  ]);
}

/** Record 300 is needed where a board is empty or the players are not in the order of the roster. */
function lineUpRecords(source: Source, board: Board, tables: readonly SeatedGame[], rosters: Rosters): string[] {
  return COLORS.flatMap((side) => {
    const places = new Map([...rosters[side].values()].map((person, place) => [person, place]));
    const order = tables.map(({ [side]: person }) => (person ? (places.get(person) ?? NaN) : NaN));
    const hasGame = ({ game, [opposite(side)]: other }: SeatedGame): boolean =>
      other !== undefined || winnerOf(game) === side;
    if (tables.every(hasGame) && order.every((place, index) => place > (order[index - 1] ?? -1))) return [];
    return lineUpRecord(source, board, side, tables);
  });
}

function forfeitRecord({ numberOf }: Source, board: Board, game: Game): string {
  const { outcome, round, white, black } = LAYOUT.forfeit;
  return compose('330', [
    [outcome, COLORS.map((side) => codeOf(outcomeOnly(game), side)).join('')],
    [round, board.round],
    [white, numberOf(board.white)],
    [black, numberOf(board.black)],
  ]);
}

/** Whether record 802 says all there is to say of a match without games. */
function isPlainTotal({ result, kind, blackResult, unrated, scored }: Game): boolean {
  if (!scored || kind || unrated || blackResult !== undefined) return false;
  const fits = COLORS.every((side) => holds(LAYOUT.crosstable.points, scored[side]));
  return fits && result === (Math.sign(scored.white - scored.black) + 1) / 2;
}

/** A game against an empty board has no colour in the records. */
const keepsColor = ({ game, white, black }: SeatedGame, board: number, colors: string): boolean =>
  Boolean(white && black) || colorInGame(board, game, colors) === colorInGame(board, {}, colors);

/** The games with the starting numbers of their players in place of the ids. */
function withNumbers(games: Partial<MatchGame>[], rosters: Rosters): Partial<MatchGame>[] {
  const idOf = (person: Person | undefined): string | undefined => person && String(person.number);
  return tablesOf(games, rosters).map((it) => ({ ...it.game, white: idOf(it.white), black: idOf(it.black) }));
}

/** Enters the finished games and the pairs that are still playing, and returns the line-ups. */
function writeUnfinished(source: Source, board: Board, rosters: Rosters, rules: MatchRules): string[] {
  const { round, unfinished = [], adjourned } = board;
  const tables = tablesOf(unfinished.slice(0, rules.games), rosters);
  const isFinished = (table: SeatedGame<Partial<MatchGame>>): table is SeatedGame => table.game.result !== undefined;
  enterGames(
    tables.map((table) => (isFinished(table) && canBeShown(table) ? table : EMPTY)),
    round,
    rules,
  );
  for (const [index, table] of tables.entries()) {
    const { game, white, black } = table;
    if (isFinished(table) || !white || !black) continue;
    const color = colorInGame(index, game, rules.colors);
    const code = adjourned ? ADJOURNED_CODE : '';
    white.cells[round - 1] = cellText(code, black.number, color);
    black.cells[round - 1] = cellText(code, white.number, opposite(color));
  }
  const named = COLORS.filter((side) => tables.some((table) => table[side]));
  return named.map((side) => recordOrNote(source, lineUpRecord(source, board, side, tables)));
}

/** Enters the games in the members' records, and returns the other lines of the match. */
export function writeMatch(source: Source, board: ShownBoard, members: Members, rules: MatchRules): string[] {
  const { game, round } = board;
  const rosterOf = (side: Color): Rosters[Color] => members.rosters.get(board[side]) ?? new Map();
  const rosters = { white: rosterOf('white'), black: rosterOf('black') };
  const note = (): string => boardNote(source, board, (games) => withNumbers(games, rosters));
  if (board.unfinished) return [...writeUnfinished(source, board, rosters, rules), note()];
  if (!game) return board.adjourned ? [note()] : [];
  const forfeit = (): string => recordOrNote(source, forfeitRecord(source, board, game));
  if (!game.boards) {
    if (!isForfeit(game)) return isPlainTotal(game) && !needsNote(board) ? [] : [note()];
    enterGames(forfeitedTables(game, rosters, rules.games), round, rules);
    return [forfeit(), note()];
  }

  const tables = tablesOf(game.boards, rosters);
  if (isBye(game) || tables.every(({ game: { kind }, white, black }) => !kind && !white && !black)) return [note()];
  const shown = Array.from({ length: rules.games }, (_, index) => {
    const table = tables[index];
    return table && canBeShown(table) ? table : EMPTY;
  });
  enterGames(shown, round, rules);
  const games = shown.map((table) => table.game);
  const follows = followsFrom(game, games, rules);
  const isAwarded = games.every(isForfeit) && followsFrom({ ...game, kind: undefined }, games, rules);
  const complete = shown.every((table, index) => table === tables[index] && keepsColor(table, index, rules.colors));
  return [
    ...lineUpRecords(source, board, shown, rosters).map((record) => recordOrNote(source, record)),
    ...(isForfeit(game) && (follows || isAwarded) ? [forfeit()] : []),
    ...(follows && complete && !needsNote(board) ? [] : [note()]),
  ];
}
