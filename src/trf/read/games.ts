// The games and byes in the players' records. TRF has no form for a match between two people, as in a Double-Swiss, so
// each of its games takes a round of the file.
import {
  colorInGame,
  isFinished,
  outcomeOfMatch,
  scoredOf,
  type ByeKind,
  type MatchGame,
  type MatchRules,
  type Result,
} from '../../core/index.js';
import { ADJOURNED_CODE, RATED_CODES, UNPLAYED_CODES, UNRATED_CODES } from '../codes.js';
import { LAYOUT, nth, type Columns } from '../layout.js';
import type { Draft, DraftBoard } from './draft.js';
import { withoutBlanks, type Cell, type People, type Person } from './people.js';

/** The outcome of a game, for the side that is named first. */
export type Outcome = Pick<MatchGame, 'result' | 'blackResult' | 'kind' | 'unrated'>;

/** One player's half of a game. */
export interface Seat {
  person: Person;
  cell: Cell;
}

/** The kind of bye in a cell without an opponent. Older programs write a bye as the result that it is worth. */
export function byeKind({ code }: Cell): ByeKind {
  if (code === 'U' || code === '+') return 'pairing-bye';
  if (/[F1W]/.test(code)) return 'full-bye';
  return /[H=D]/.test(code) ? 'half-bye' : 'zero-bye';
}

export function playedResult(code: string): Result | undefined {
  const place = code === '' ? -1 : Math.max(RATED_CODES.indexOf(code), UNRATED_CODES.indexOf(code));
  return place < 0 ? undefined : ((place / 2) as Result);
}

/** The outcome that a pair of result codes gives, or `undefined` where they contradict each other. */
export function outcomeOf(first: string, second: string): Outcome | undefined {
  if (first === '+' && second === '-') return { result: 1, kind: 'forfeit-win' };
  if (first === '-' && second === '+') return { result: 0, kind: 'forfeit-loss' };
  if (first === '-' && second === '-') return { result: 0, kind: 'forfeit-loss', blackResult: 0 };
  const result = playedResult(first);
  const blackResult = playedResult(second);
  if (result === undefined || blackResult === undefined || result + blackResult > 1) return undefined;
  const outcome: Outcome = { result };
  if (result + blackResult < 1) outcome.blackResult = blackResult;
  if (UNRATED_CODES.includes(first) || UNRATED_CODES.includes(second)) outcome.unrated = true;
  return outcome;
}

function refuseGame({ person, cell }: Seat, index: number, field: Columns, problem: string): never {
  const game = `in round ${index + 1}, player ${person.id} meets ${cell.opponent ?? ''}`;
  return person.line.fail(nth(field, index).from, `${game}, but ${problem}`);
}

/** The other half of a game, checked against this one. */
function facing(seat: Seat, index: number, people: People): Seat {
  const { opponent, color, result } = LAYOUT.person;
  const { person, cell } = seat;
  const other = people.get(cell.opponent ?? '');
  if (!other || other === person) return person.line.reject(nth(opponent, index), "another player's starting number");
  const reply = other.cells[index];
  const there = other.line.number;
  if (reply?.opponent !== person.id) {
    const whom = reply?.opponent === undefined ? 'no opponent' : `opponent ${reply.opponent}`;
    refuseGame(seat, index, opponent, `line ${there} gives ${other.id} ${whom}`);
  }
  if (cell.color && cell.color === reply.color) {
    refuseGame(seat, index, color, `this line and line ${there} both have ${cell.color}`);
  }
  const unfinished = cell.code === reply.code && (cell.code === '' || cell.code === ADJOURNED_CODE);
  if (!unfinished && !outcomeOf(cell.code, reply.code)) {
    refuseGame(
      seat,
      index,
      result,
      `the results "${cell.code}" here and "${reply.code}" in line ${there} contradict each other`,
    );
  }
  return { person: other, cell: reply };
}

/** The games of one column of the 001 records, each once and with White first. */
export function gamesIn(people: People, index: number): [Seat, Seat][] {
  const games: [Seat, Seat][] = [];
  const met = new Set<Person>();
  for (const person of people.values()) {
    const cell = person.cells[index];
    if (cell?.opponent === undefined || met.has(person)) continue;
    const seat = { person, cell };
    const reply = facing(seat, index, people);
    met.add(reply.person);
    const isLower = Number(person.id) < Number(reply.person.id);
    const lower = isLower ? seat : reply;
    const higher = isLower ? reply : seat;
    if (!cell.color && !reply.cell.color && !outcomeOf(cell.code, reply.cell.code)?.kind) {
      const game = `round ${index + 1} gives no colour for the game against ${higher.person.id}`;
      lower.person.line.warn('assumption', `${game}, so player ${lower.person.id} is taken to have White`);
    }
    games.push(lower.cell.color === 'black' || higher.cell.color === 'white' ? [higher, lower] : [lower, higher]);
  }
  return games;
}

export const columnCount = (people: People): number =>
  [...people.values()].reduce((most, { cells }) => Math.max(most, cells.length), 0);

function boardOf([first, second]: [Seat, Seat]): DraftBoard {
  const white = first.person.id;
  const black = second.person.id;
  const outcome = outcomeOf(first.cell.code, second.cell.code);
  const game = outcome && Object.assign({ white, black }, outcome);
  const colorless = !first.cell.color && !second.cell.color;
  return { white, black, game, colorless, adjourned: first.cell.code === ADJOURNED_CODE };
}

const BYE_NAMES: Readonly<Record<ByeKind, string>> = {
  'pairing-bye': 'the pairing-allocated bye',
  'full-bye': 'a full-point bye',
  'half-bye': 'a half-point bye',
  'zero-bye': 'a zero-point bye',
};

/** Enters the round of a player who has no opponent in it. `paired` is the last round that has boards. */
function enterByeCell(draft: Draft, { id, line }: Person, cell: Cell, round: number, paired: number): void {
  const kind = byeKind(cell);
  draft.round(round).byes.set(id, kind);
  if (cell.code === UNPLAYED_CODES[kind]) return;
  line.convert(`${cell.code === '' ? 'No result' : `The result "${cell.code}"`} without an opponent`, BYE_NAMES[kind]);
  if (kind !== 'zero-bye') return;
  if (round === paired + 1) {
    const way = 'leave the round blank to have them paired, or write Z';
    line.warn(
      'assumption',
      `round ${round} has no opponent and no bye for player ${id}, who is left out of it; ${way}`,
    );
  } else if (cell.color && cell.code === '') {
    line.warn('assumption', `round ${round} has a colour but no opponent for player ${id}, so it is a zero-point bye`);
  }
}

/** Enters the games and byes of an individual event. */
export function readGames(people: People, draft: Draft): void {
  const columns = columnCount(people);
  for (let index = 0; index < columns; index++) {
    for (const game of gamesIn(people, index)) draft.seat(index + 1, boardOf(game));
  }
  const paired = draft.lastPaired;
  for (const person of people.values()) {
    person.cells.forEach((cell, index) => {
      if (cell && cell.opponent === undefined) enterByeCell(draft, person, cell, index + 1, paired);
    });
  }
}

/** Within a match a player has one opponent, or none. */
function checkOpponents({ id, line, cells }: Person, span: number): void {
  for (const [index, cell] of cells.entries()) {
    const opening = index - (index % span);
    if (!cell || cell.opponent === cells[opening]?.opponent) continue;
    const match = `rounds ${opening + 1} to ${opening + span} of the file are the games of one match`;
    line.fail(nth(LAYOUT.person.opponent, index).from, `${match}, but player ${id} changes opponent in them`);
  }
}

function matchOf(
  [first, second]: [Seat, Seat],
  opening: number,
  people: People,
  rules: MatchRules,
  span: number,
): DraftBoard {
  const { person } = first;
  const pairing = { white: person.id, black: second.person.id };
  const cells = person.cells.slice(opening, opening + span);
  const games = cells.map((cell, game): Partial<MatchGame> => {
    const outcome = cell && outcomeOf(cell.code, facing({ person, cell }, opening + game, people).cell.code);
    const color = cell?.color === colorInGame(game, {}, rules.colors) ? undefined : cell?.color;
    return withoutBlanks({ ...outcome, color });
  });
  const boards = games.filter(isFinished);
  if (boards.length === span) {
    const scored = scoredOf(boards, rules);
    return { ...pairing, game: { ...pairing, ...outcomeOfMatch(boards, scored), scored, boards } };
  }
  const adjourned = cells.some((cell) => cell?.code === ADJOURNED_CODE);
  return { ...pairing, adjourned, unfinished: boards.length > 0 ? games : undefined };
}

/**
 * Enters the matches and byes of an event whose rounds have several games. A bye's kind is read from its first game.
 */
export function readDoubleRounds(people: People, draft: Draft, rules: MatchRules): void {
  const { span } = draft;
  for (const person of people.values()) checkOpponents(person, span);
  const columns = columnCount(people);
  for (let opening = 0; opening < columns; opening += span) {
    const round = opening / span + 1;
    for (const [white, black] of gamesIn(people, opening)) {
      const sides: [Seat, Seat] = colorInGame(0, {}, rules.colors) === 'white' ? [white, black] : [black, white];
      draft.seat(round, matchOf(sides, opening, people, rules, span));
    }
  }
  const paired = draft.lastPaired;
  for (const person of people.values()) {
    person.cells.forEach((cell, index) => {
      if (cell && cell.opponent === undefined && index % span === 0)
        enterByeCell(draft, person, cell, index / span + 1, paired);
    });
  }
}
