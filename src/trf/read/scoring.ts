// What each result is worth: records 162 and 299, and the scoring lines of JaVaFo and bbpPairings.
import { compact, exact, quote, type PointTable, type Scoring } from '../../core/index.js';
import { BB_CODES, XXS_CODES } from '../codes.js';
import type { Columns } from '../layout.js';
import { fullTable, type Points, sparseTable, unlessEmpty } from '../point-tables.js';
import { readIrregular } from './irregular.js';
import type { Line } from './line.js';
import type { Records } from './records.js';

/** The outcomes that each symbol of a line sets. */
type Symbols = Readonly<Record<string, readonly (keyof PointTable)[]>>;

const ABSENCES = ['zeroBye', 'forfeitLoss'] as const;
const GAME_SYMBOLS: Symbols = { W: ['win'], D: ['draw'], L: ['loss'], A: ABSENCES, Z: ABSENCES, P: ['pairingBye'] };
const XXS_GROUPS: Symbols = { W: ['win', 'blackWin', 'forfeitWin', 'fullBye'], D: ['draw', 'blackDraw', 'halfBye'] };

function pointsAt(line: Line, field: Columns): number {
  return line.decimal(field) ?? line.reject(field, 'a number such as 1.5');
}

/** The symbols of a line with their points, however they are spaced: `W 1.0`, `W10.0`, `W=1`. */
function settingsOf(line: Line): { symbol: string; column: number; points: number }[] {
  const words = line.words('symbol', undefined, /[\s=]/).values();
  const settings = [];
  for (const word of words) {
    const symbol = /^[A-Z]+/i.exec(line.read(word))?.[0] ?? line.reject(word, 'a letter such as W');
    const attached = { ...word, from: word.from + symbol.length };
    const field = attached.from <= word.to ? attached : (words.next().value ?? attached);
    const points = pointsAt(line, { ...field, name: `points of ${symbol}` });
    settings.push({ symbol: symbol.toUpperCase(), column: word.from, points });
  }
  return settings;
}

/** Enters a line's settings into `table`. */
export function readSymbols(line: Line, symbols: Symbols, table: Points): void {
  for (const { symbol, column, points } of settingsOf(line)) {
    const keys = symbols[symbol];
    if (!keys) line.fail(column, `the symbol must be one of ${Object.keys(symbols).join(' ')}, not ${quote(symbol)}`);
    for (const key of keys) table[key] = points;
  }
}

/** The worth that 299 records give to outcomes in one of their two columns of points. */
export function irregularPoints(records: Records, column: 'points' | 'matchPoints'): Points {
  const table: Points = {};
  for (const { general, [column]: points } of records.all('299').map(readIrregular)) {
    if (general && points !== undefined) table[general] = points;
  }
  return table;
}

/** What a game is worth. `irregular` holds what 299 records say of it. */
export function readGameScoring(records: Records, irregular: Points = {}): Points {
  const given: Points = {};
  if (records.all('162', 'XXS', ...Object.keys(BB_CODES)).length === 0) {
    records.journal.assume('the points of a game (162)', 'they are taken to be 1, ½ and 0');
  }
  for (const line of records.all('162', ...Object.keys(BB_CODES))) {
    const key = BB_CODES[line.slice(1, 3).toUpperCase()];
    if (!key) readSymbols(line, { ...GAME_SYMBOLS, X: [] }, given);
    else given[key] = pointsAt(line, { name: 'points', from: 4, to: line.length, step: 0 });
  }
  const table = fullTable({ ...given, ...irregular });
  for (const line of records.all('162')) {
    if (settingsOf(line).some(({ symbol, points }) => symbol === 'X' && points !== table.draw)) {
      line.warn('ignored', 'X has no effect: an adjourned game is a draw for pairing and scores nothing until it ends');
    }
  }
  const single = Object.fromEntries(Object.entries(XXS_CODES).map(([code, key]) => [code, [key]]));
  for (const line of records.all('XXS')) readSymbols(line, { ...XXS_GROUPS, ...single }, table);
  // A blank round is a zero-point bye.
  return sparseTable({ ...table, absent: table.zeroBye });
}

/** What the records make a round of an individual event worth. In a Double-Swiss the bye is a win and a draw. */
export function readIndividualScoring(records: Records, twoGames: boolean): Scoring {
  const game = readGameScoring(records, irregularPoints(records, 'points'));
  if (!twoGames) return game;
  const { pairingBye, draw } = fullTable(game);
  const match = compact({ between: 'players', games: 2, primary: 'game-points', game: unlessEmpty(game) } as const);
  return { pairingBye: exact(pairingBye + draw), match };
}
