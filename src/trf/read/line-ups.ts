// Puts the games of one team match on its boards.
import {
  colorInGame,
  opposite,
  outcomeOfMatch,
  scoredOf,
  turnMatchGame,
  type Color,
  type Game,
  type MatchGame,
  type MatchRules,
  type Pairing,
} from '../../core/index.js';
import { ADJOURNED_CODE } from '../codes.js';
import type { DraftBoard } from './draft.js';
import { byeKind, outcomeOf, type Seat } from './games.js';
import type { Line } from './line.js';
import { withoutBlanks, type Person } from './people.js';
import type { Team } from './teams.js';

/** What the file says of one team in a match. */
export interface Side {
  team: Team;
  /** From record 300; `undefined` is an empty board. */
  lineUp?: { line: Line; boards: (Person | undefined)[] };
  /** From record 330: `+` or `-`. */
  forfeit?: string;
  /** From record 330 or 802. */
  color?: Color;
  /** From record 802. */
  scored?: number;
}

/** A match as the records have it. Each game names the first side's player first. */
export interface Meeting {
  round: number;
  /** The first line that reveals it. */
  line: Line;
  forfeitLine?: Line;
  sides: [Side, Side];
  games: [Seat, Seat][];
}

/** A board with whoever sat there for each side. */
type BoardSeats = [Person | undefined, Person | undefined];

const opponentOf = (person: Person | undefined, round: number): string | undefined =>
  person?.cells[round - 1]?.opponent;

/** Whether a player without an opponent is given the game. A bare `-` also marks the reserves. */
function winsUnopposed(person: Person | undefined, round: number): boolean {
  const cell = person?.cells[round - 1];
  return cell !== undefined && cell.opponent === undefined && ['pairing-bye', 'full-bye'].includes(byeKind(cell));
}

/** The team's members who have a game or win unopposed, in roster order. */
const fielded = ({ team }: Side, round: number): Person[] =>
  team.members.filter((person) => opponentOf(person, round) !== undefined || winsUnopposed(person, round));

/** The number of boards that the records show for a match. */
export function boardsSeen({ sides, round, games }: Meeting): number {
  const occupied = sides.reduce((count, side) => count + fielded(side, round).length, -games.length);
  return Math.max(occupied, ...sides.map(({ lineUp }) => lineUp?.boards.length ?? 0));
}

/**
 * The boards that have a player, in the order of both rosters. Where the rosters disagree, the first side's decides.
 */
function inRosterOrder({ sides, round, games }: Meeting): BoardSeats[] {
  const opponents = new Map(games.map(([first, second]) => [first.person, second.person]));
  const tables = fielded(sides[0], round).map((person): BoardSeats => [person, opponents.get(person)]);
  let next = 0;
  for (const person of fielded(sides[1], round)) {
    const place = tables.findIndex(([, second]) => second === person);
    if (place < 0) tables.splice(next++, 0, [undefined, person]);
    else next = place + 1;
  }
  return tables;
}

/** Whether the two rosters put the games in different orders, and no record 300 says which is right. */
export function lacksLineUp({ sides, games }: Meeting): boolean {
  if (sides.some(({ lineUp }) => lineUp)) return false;
  const opponents = new Map(games.map(([first, second]) => [first.person, second.person]));
  const bySecond = new Set(opponents.values());
  const byFirst = sides[0].team.members.flatMap((person) => opponents.get(person) ?? []);
  return sides[1].team.members.filter((person) => bySecond.has(person)).some((it, place) => it !== byFirst[place]);
}

/** Orders the boards. Record 300 places the players whom it names, and the others fill the free boards from the top. */
function arrange(meeting: Meeting, count: number): BoardSeats[] {
  const { sides, round } = meeting;
  const boards = new Array<BoardSeats | undefined>(count).fill(undefined);
  const unplaced = inRosterOrder(meeting).filter((table) => {
    const places = sides.map(({ lineUp }, side) => (table[side] && lineUp ? lineUp.boards.indexOf(table[side]) : -1));
    const place = places.find((it) => it >= 0 && it < count && !boards[it]);
    for (const [side, { lineUp }] of sides.entries()) {
      const person = table[side];
      if (person && places[side] !== place) {
        lineUp?.line.warn('contradiction', `player ${person.id} is not on the board that the other records give`);
      }
    }
    if (place !== undefined) boards[place] = table;
    return place === undefined;
  });
  for (const table of unplaced) {
    const place = boards.indexOf(undefined);
    if (place < 0) meeting.line.fail(1, `a match of round ${round} has more games than the event's ${count} boards`);
    boards[place] = table;
  }
  // Whoever is named but has no game forfeited that board.
  const named = (side: Side, place: number): Person | undefined => {
    const person = side.lineUp?.boards[place];
    return opponentOf(person, round) === undefined && !winsUnopposed(person, round) ? person : undefined;
  };
  return boards.map((table, place) => [table?.[0] ?? named(sides[0], place), table?.[1] ?? named(sides[1], place)]);
}

/** The first side's pieces on a board, if the players' records say. */
function colorAt([first, second]: BoardSeats, round: number): Color | undefined {
  const other = second?.cells[round - 1]?.color;
  return first?.cells[round - 1]?.color ?? (other && opposite(other));
}

/**
 * The first side's colour in the match: the stated one, or else the one that most boards imply, or else the top
 * board's. It is unknown if the boards disagree and their order is unknown too.
 */
function matchColor(meeting: Meeting, tables: readonly BoardSeats[], colors: string): Color | undefined {
  const [first, second] = meeting.sides;
  const stated = first.color ?? (second.color && opposite(second.color));
  if (stated) return stated;
  const votes = tables.flatMap((table, board) => {
    const color = colorAt(table, meeting.round);
    return color ? [color === colorInGame(board, {}, colors) ? 1 : -1] : [];
  });
  if (votes.includes(1) && votes.includes(-1) && lacksLineUp(meeting)) return undefined;
  const lead = votes.reduce((sum, vote) => sum + vote, 0) || votes[0];
  if (lead === undefined) return undefined;
  return lead > 0 ? 'white' : 'black';
}

/** The boards in the nearest order that has the colours of record 352, for a first side that has `color`. */
function inColorOrder(tables: readonly BoardSeats[], round: number, color: Color, colors: string): BoardSeats[] {
  const left = [...tables];
  return tables.flatMap((_, board) => {
    const wanted = color === 'white' ? colorInGame(board, {}, colors) : opposite(colorInGame(board, {}, colors));
    const place = left.findIndex((table) => (colorAt(table, round) ?? wanted) === wanted);
    return left.splice(Math.max(place, 0), 1);
  });
}

/** The game on a board, seen from the first side, or `undefined` if it has no result. */
function gameAt(table: BoardSeats, round: number): MatchGame | undefined {
  const [first = '', second = ''] = table.map((person) => {
    if (opponentOf(person, round) !== undefined) return person?.cells[round - 1]?.code;
    return winsUnopposed(person, round) ? '+' : '-';
  });
  const outcome = outcomeOf(first, second);
  return (
    outcome && withoutBlanks({ white: table[0]?.id, black: table[1]?.id, ...outcome, color: colorAt(table, round) })
  );
}

/** The games of a match in progress, seen from the first side. A board without a game is not yet a double forfeit. */
function unfinishedGames(tables: readonly BoardSeats[], round: number): Partial<MatchGame>[] {
  return tables.map((table) => {
    const hasBegun = table.some((person) => opponentOf(person, round) !== undefined || winsUnopposed(person, round));
    const game = hasBegun ? gameAt(table, round) : undefined;
    return game ?? withoutBlanks({ white: table[0]?.id, black: table[1]?.id, color: colorAt(table, round) });
  });
}

/**
 * A match that appears in no player's record. It was forfeited as a whole, has only a total, or is still to be played.
 */
function withoutGames(pairing: Pairing, white: Side, black: Side, rules: MatchRules, line: Line): Game | undefined {
  const forfeit = outcomeOf(white.forfeit ?? '', black.forfeit ?? '');
  if (forfeit) return { ...pairing, ...forfeit };
  if (white.scored === undefined || black.scored === undefined) return undefined;
  const { win, draw, loss } = rules.game;
  if (rules.games > 0 && white.scored + black.scored > rules.games * Math.max(win + loss, 2 * draw) + 1e-9) {
    line.fail(1, `a match on ${rules.games} boards cannot end ${white.scored}-${black.scored}`);
  }
  let result: Game['result'] = 0.5;
  if (white.scored !== black.scored) result = white.scored > black.scored ? 1 : 0;
  return { ...pairing, result, scored: { white: white.scored, black: black.scored } };
}

function boardOf(meeting: Meeting, tables: readonly BoardSeats[], turned: boolean, rules: MatchRules): DraftBoard {
  const { round, line, sides, forfeitLine } = meeting;
  const [white, black] = turned ? [sides[1], sides[0]] : sides;
  const pairing = { white: white.team.player.id, black: black.team.player.id };
  const match = `the match ${pairing.white} - ${pairing.black} of round ${round}`;
  const fromWhite = <T extends Partial<MatchGame>>(game: T, board: number): T => {
    const { color, ...rest } = turned ? turnMatchGame(game) : game;
    return (color && color !== colorInGame(board, {}, rules.colors) ? { ...rest, color } : rest) as T;
  };
  if (sides.every((side) => fielded(side, round).length === 0) && !(forfeitLine && (white.lineUp ?? black.lineUp))) {
    const game = withoutGames(pairing, white, black, rules, line);
    const hasLineUp = tables.some((table) => table[0] ?? table[1]);
    return game || !hasLineUp
      ? { ...pairing, game }
      : { ...pairing, unfinished: unfinishedGames(tables, round).map(fromWhite) };
  }

  const games = tables.flatMap((table) => gameAt(table, round) ?? []);
  if (games.length < tables.length) {
    const adjourned = meeting.games.some(([{ cell }]) => cell.code === ADJOURNED_CODE);
    return { ...pairing, adjourned, unfinished: unfinishedGames(tables, round).map(fromWhite) };
  }
  if (!forfeitLine && !white.lineUp && !black.lineUp && tables.some((table) => !table[0] && !table[1])) {
    line.warn('assumption', `${match} has fewer games than boards, so both teams are taken to forfeit the last ones`);
  }
  const boards = games.map(fromWhite);
  const scored = scoredOf(boards, rules);
  const outcome = outcomeOfMatch(boards, scored);
  const forfeit = outcomeOf(white.forfeit ?? '', black.forfeit ?? '');
  if (forfeit && (forfeit.kind !== outcome.kind || forfeit.blackResult !== outcome.blackResult)) {
    const nobodyWon = boards.every(({ kind, blackResult }) => kind && blackResult === 0);
    if (nobodyWon) return { ...pairing, game: { ...pairing, ...forfeit } };
    // If no game was played, the arbiter's record 330 decides whether the match was forfeited.
    const isAwarded =
      boards.every(({ kind }) => kind) && forfeit.result === outcome.result && forfeit.blackResult !== 0;
    if (isAwarded) return { ...pairing, game: { ...pairing, ...forfeit, scored, boards } };
    forfeitLine?.warn('contradiction', `the players' games give ${match} another result, which is used`);
  }
  return { ...pairing, game: { ...pairing, ...outcome, scored, boards } };
}

/** `due` is the first side's colour where the file does not show it. */
export function boardOfMatch(meeting: Meeting, rules: MatchRules, due: Color): DraftBoard {
  const tables = arrange(meeting, rules.games);
  const color = matchColor(meeting, tables, rules.colors);
  if (color) return boardOf(meeting, tables, color === 'black', rules);
  const guessed = inColorOrder(tables, meeting.round, due, rules.colors);
  return { ...boardOf(meeting, guessed, due === 'black', rules), colorless: true };
}
