// What each result is worth: records 162 and 299, the scoring lines of JaVaFo and bbpPairings, and for teams records
// 320, 352 and 362.
import {
  compact,
  exact,
  MAX_BOARDS_IN_MATCH,
  quote,
  resolveScoring,
  type MatchScore,
  type PointTable,
  type Scoring,
} from '../../core/index.js';
import { BB_CODES, IRREGULAR_TYPES, XXS_CODES } from '../codes.js';
import { LAYOUT, type Columns } from '../layout.js';
import type { ListedParticipant } from './draft.js';
import type { Line } from './line.js';
import { Records } from './records.js';
import type { NamedType } from './system.js';

export type Points = Partial<PointTable>;

/** A table of points with every default filled in. */
export const fullTable = (given: Points): PointTable => ({ ...resolveScoring(given, () => 0) });

/** The values of `table` that `others` does not have. */
export function differences(table: Points, others: Points): Points {
  return Object.fromEntries(Object.entries(table).filter(([key, value]) => others[key as keyof Points] !== value));
}

/** The fewest values that give `table`. */
function sparseTable(table: PointTable): Points {
  const basis = differences({ win: table.win, draw: table.draw, loss: table.loss }, fullTable({}));
  return { ...basis, ...differences(table, fullTable(basis)) };
}

export const unlessEmpty = (table: Points): Points | undefined => (Object.keys(table).length > 0 ? table : undefined);

/** A 299 record. */
interface Irregular {
  /** A key of `IRREGULAR_TYPES`, or `''` for a bonus or penalty. */
  type: string;
  matchPoints: number | undefined;
  points: number | undefined;
  /** The field with the round. Absent if the record applies to every round. */
  round: Columns | undefined;
  /** Where the list of numbers begins. */
  listColumn: number;
  /** The outcome whose value it sets, if it applies to everyone in every round. */
  general: keyof PointTable | undefined;
}

/** Files made from FIDE's draft have one blank between the fields, where the standard has two. */
function layoutOf(line: Line): typeof LAYOUT.irregular {
  const fits = ({ type, ...numbers }: typeof LAYOUT.irregular): boolean =>
    line
      .words('value', type.to + 1)
      .slice(0, 4)
      .every(
        (word) =>
          word.from >= numbers.id.from ||
          Object.values(numbers).some(({ from, to }) => word.from >= from && word.to <= to),
      );
  return !fits(LAYOUT.irregular) && fits(LAYOUT.draftIrregular) ? LAYOUT.draftIrregular : LAYOUT.irregular;
}

export function readIrregular(line: Line): Irregular {
  const fields = layoutOf(line);
  const type = line.read(fields.type).toUpperCase();
  if (type !== '' && !IRREGULAR_TYPES[type]) line.reject(fields.type, 'blank or one of W D L F H Z + -');
  const matchPoints = line.decimal(fields.matchPoints);
  const points = line.decimal(fields.points);
  if ((matchPoints ?? points) === undefined) line.reject(fields.points, 'a number such as 1.5');
  const round = line.integer(fields.round) ? fields.round : undefined;
  const listColumn = fields.id.from - 1;
  const forEveryone = !round && !/[^\s0]/.test(line.slice(listColumn, line.length));
  return { type, matchPoints, points, round, listColumn, general: forEveryone ? IRREGULAR_TYPES[type] : undefined };
}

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
function readSymbols(line: Line, symbols: Symbols, table: Points): void {
  for (const { symbol, column, points } of settingsOf(line)) {
    const keys = symbols[symbol];
    if (!keys) line.fail(column, `the symbol must be one of ${Object.keys(symbols).join(' ')}, not ${quote(symbol)}`);
    for (const key of keys) table[key] = points;
  }
}

/** The worth that 299 records give to outcomes in one of their two columns of points. */
function irregularPoints(records: Records, column: 'points' | 'matchPoints'): Points {
  const table: Points = {};
  for (const { general, [column]: points } of records.all('299').map(readIrregular)) {
    if (general && points !== undefined) table[general] = points;
  }
  return table;
}

/** What a game is worth. `irregular` holds what 299 records say of it. */
function readGameScoring(records: Records, irregular: Points = {}): Points {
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

/** Reads the scoring of an individual event. In a Double-Swiss, the bye is worth a win and a draw. */
export function readIndividualScoring(records: Records, twoGames: boolean): Scoring {
  const game = readGameScoring(records, irregularPoints(records, 'points'));
  if (!twoGames) return game;
  const { pairingBye, draw } = fullTable(game);
  const match = compact({ between: 'players', games: 2, primary: 'game-points', game: unlessEmpty(game) } as const);
  return { pairingBye: exact(pairingBye + draw), match };
}

const MATCH_SYMBOLS = { TW: ['win'], TD: ['draw'], TL: ['loss'], W: ['win'], D: ['draw'], L: ['loss'] } as const;

function readColors(records: Records): string | undefined {
  const line = records.header('352');
  const colors = line?.value.toUpperCase().replace(/\s/g, '');
  if (line && colors && (/[^WB]/.test(colors) || colors.length > MAX_BOARDS_IN_MATCH)) {
    line.reject({ name: 'colours', from: 5, to: line.length, step: 0 }, `up to ${MAX_BOARDS_IN_MATCH} of W and B`);
  }
  return colors;
}

/** Whether nobody ranks above a team that has more of this score. */
function ranksFollow(teams: readonly ListedParticipant[], score: 'points' | 'matchPoints'): boolean {
  return teams.every((a) =>
    teams.every((b) => !((a.rank ?? NaN) < (b.rank ?? NaN) && (a[score] ?? NaN) < (b[score] ?? NaN))),
  );
}

/** The codes of round robins name no primary score, but the ranking list or the ranks themselves may show it. */
export function readPrimary(records: Records, named: NamedType, teams: readonly ListedParticipant[]): MatchScore {
  const listed = /\b([MG]?)PTS\b/i.exec(records.header('212')?.value ?? '')?.[1]?.toUpperCase();
  if (named.primary) return named.primary;
  if (listed) return listed === 'G' ? 'game-points' : 'match-points';
  if (ranksFollow(teams, 'matchPoints') || !ranksFollow(teams, 'points')) {
    records.journal.assume('the primary score (192)', 'it is taken to be match points');
    return 'match-points';
  }
  (named.line ?? teams[0]?.line)?.warn('assumption', 'the ranks follow game points, so those are the primary score');
  return 'game-points';
}

/** Reads the scoring of a team event. `boardsSeen` is the number of boards to use if record 352 is missing. */
export function readTeamScoring(records: Records, primary: MatchScore, boardsSeen: number): Scoring {
  const colors = readColors(records);
  if (!colors)
    records.journal.assume('the boards (352)', `a match is taken to have ${boardsSeen}, with alternating colours`);
  if (!records.header('362')) records.journal.assume('the match points (362)', 'they are taken to be 2, 1 and 0');
  if (!records.header('320'))
    records.journal.assume("the allocated bye's points (320)", 'it is taken to be a drawn match');
  const matchPoints: Points = {};
  for (const line of records.all('362')) readSymbols(line, MATCH_SYMBOLS, matchPoints);
  Object.assign(matchPoints, irregularPoints(records, 'matchPoints'));
  // A played match has the game points of its games, whatever record 299 says of a win, a draw or a loss.
  const gamePoints = compact({
    ...irregularPoints(records, 'points'),
    win: undefined,
    draw: undefined,
    loss: undefined,
  });
  const bye = records.header('320');
  const byeIn = (score: 'matchPoints' | 'gamePoints'): Points =>
    compact({ pairingBye: bye?.decimal(LAYOUT.teamByes[score]) });

  const match = compact({
    games: colors?.length ?? (Math.min(boardsSeen, MAX_BOARDS_IN_MATCH) || undefined),
    primary: primary === 'game-points' ? primary : undefined,
    game: unlessEmpty(readGameScoring(records)),
    colors: colors && !'WB'.repeat(colors.length).startsWith(colors) ? colors : undefined,
  });
  const scoringOf = (inMatchPoints: Points, inGamePoints: Points): Scoring => {
    const [own, secondary] = match.primary ? [inGamePoints, inMatchPoints] : [inMatchPoints, inGamePoints];
    return { ...own, match: compact({ ...match, secondary: unlessEmpty(secondary) }) };
  };
  const usual = resolveScoring(scoringOf(matchPoints, gamePoints), () => 0).match;
  return scoringOf(
    { ...matchPoints, ...differences(byeIn('matchPoints'), usual?.matchPoints ?? {}) },
    { ...gamePoints, ...differences(byeIn('gamePoints'), usual?.gamePoints ?? {}) },
  );
}

/** The scoring that these lines give: of teams if `primary` is given, and otherwise of players. */
export function scoringStatedBy(lines: readonly string[], primary: MatchScore | undefined, twoGames: boolean): Scoring {
  const records = new Records(lines.join('\n'));
  return primary ? readTeamScoring(records, primary, 0) : readIndividualScoring(records, twoGames);
}

/**
 * Drops a value of 0 for the allocated bye. Where `U` marks the rest in a round robin, that 0 is not the event's
 * scoring.
 */
export function withoutRestValue({ match, ...table }: Scoring): Scoring {
  if (match?.between === 'players') return { ...table, match };
  const without = (points: Points = {}): Points => differences(points, { pairingBye: 0 });
  return compact({
    ...without(table),
    match: match && compact({ ...match, secondary: unlessEmpty(without(match.secondary)) }),
  });
}
