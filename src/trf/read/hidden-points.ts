// Some programs leave a point out of the rounds and count it only in the total. These functions find where it belongs.
import { exact, pointsFor, type ByeKind, type MatchRules, type PointTable } from '../../core/index.js';
import type { Draft } from './draft.js';
import { byeKind, playedResult } from './games.js';
import { boardsSeen, type Meeting } from './line-ups.js';
import type { Cell, Person } from './people.js';
import type { Team } from './teams.js';

/** The points column has one decimal. */
const isLevel = (a: number, b: number): boolean => Math.abs(a - b) < 0.0501;

const inRounds = (rounds: readonly number[]): string => `round${rounds.length > 1 ? 's' : ''} ${rounds.join(', ')}`;

/**
 * Finds at most `rounds` byes that add up to `surplus`. It tries half-point byes, then full-point byes, then a mixture.
 */
function byesWorth(surplus: number, rounds: number, { halfBye, fullBye }: PointTable): ByeKind[] | undefined {
  const countOf = (points: number, each: number): number => {
    const count = Math.round(points / each);
    return count >= 0 && isLevel(count * each, points) ? count : Infinity;
  };
  for (const full of [0, countOf(surplus, fullBye), ...Array.from({ length: rounds }, (_, index) => index + 1)]) {
    const half = countOf(surplus - full * fullBye, halfBye);
    if (full + half > rounds) continue;
    return Array.from({ length: full + half }, (_, index) => (index < full ? 'full-bye' : 'half-bye'));
  }
  return undefined;
}

/**
 * If a player's total exceeds their results by `surplus`, treats their earliest unmarked rounds as byes. Returns
 * whether byes can account for the surplus.
 */
export function enterUnmarkedByes(draft: Draft, person: Person, surplus: number, table: PointTable): boolean {
  const { id, line, cells } = person;
  const unmarked = cells.flatMap((cell, index) => {
    const round = index / draft.span + 1;
    return cell?.unmarked && draft.rounds[round - 1]?.byes.get(id) === 'zero-bye' ? round : [];
  });
  // These rounds have already been counted as zero-point byes, which the scoring may give points for.
  const gains = { ...table, halfBye: table.halfBye - table.zeroBye, fullBye: table.fullBye - table.zeroBye };
  const byes = byesWorth(surplus, unmarked.length, gains) ?? [];
  if (byes.length === 0) return false;
  const read = byes.map((kind, index) => {
    const round = unmarked[index] ?? 0;
    draft.round(round).byes.set(id, kind);
    return `round ${round} as a ${kind === 'half-bye' ? 'half' : 'full'}-point bye`;
  });
  line.warn(
    'assumption',
    `the total of ${id} exceeds the results by ${surplus}, explained by unmarked ${read.join(' and ')}`,
  );
  return true;
}

function pointsOf(cell: Cell, table: PointTable): number {
  const result = playedResult(cell.code);
  if (cell.opponent !== undefined && result !== undefined) return pointsFor(table, 'game', result, cell.color);
  if (cell.code === '+' || cell.code === '-') return cell.code === '+' ? table.forfeitWin : table.forfeitLoss;
  return cell.opponent === undefined ? pointsFor(table, byeKind(cell), 0, undefined) : 0;
}

/**
 * By how much a team member's total exceeds their results. It is 0 if a known program's way of adding up explains it.
 */
function surplusOf({ points, cells }: Person, table: PointTable): number {
  if (points === undefined) return 0;
  const sumOf = (counts: (cell: Cell) => boolean): number =>
    exact(cells.reduce((sum, cell) => sum + (cell && counts(cell) ? pointsOf(cell, table) : 0), 0));
  const all = sumOf(() => true);
  // Programs differ on whether a team's bye counts for its players. Some keep no totals for them at all.
  const withoutByes = sumOf(({ opponent, code }) => opponent !== undefined || code === '+');
  const adjourned = cells.filter((cell) => cell?.code === '?').length * table.draw;
  const explained = points === 0 || [all, withoutByes, all + adjourned].some((sum) => isLevel(sum, points));
  return explained ? 0 : exact(points - all);
}

/** Assigns the boards that are missing from matches to the players who are assumed to have won them unopposed. */
class MissingBoards {
  readonly winners = new Map<Meeting, Person[]>();

  /** `choices` has the short matches in which each player might have won. */
  constructor(
    private readonly choices: ReadonlyMap<Person, Meeting[]>,
    private readonly boards: number,
  ) {}

  /** Gives the player one more win. If all their matches are full, it moves another player to a different match. */
  credit(person: Person, tried = new Set<Meeting>()): boolean {
    const open = (this.choices.get(person) ?? []).filter((match) => !this.#winnersIn(match).includes(person));
    const free = open.find((match) => boardsSeen(match) + this.#winnersIn(match).length < this.boards);
    if (free) {
      this.winners.set(free, [...this.#winnersIn(free), person]);
      return true;
    }
    for (const match of open) {
      if (tried.has(match)) continue;
      tried.add(match);
      const moved = this.#winnersIn(match).find((other) => this.credit(other, tried));
      if (!moved) continue;
      this.winners.set(match, [...this.#winnersIn(match).filter((other) => other !== moved), person]);
      return true;
    }
    return false;
  }

  #winnersIn(match: Meeting): Person[] {
    return this.winners.get(match) ?? [];
  }
}

/** For each player whose total is too high, the matches of their team that are a board short and that they sat out. */
function shortMatches(
  meetings: readonly Meeting[],
  owed: ReadonlyMap<Person, number>,
  boards: number,
): Map<Person, Meeting[]> {
  const choices = new Map([...owed.keys()].map((person) => [person, [] as Meeting[]]));
  for (const match of meetings.filter((it) => boardsSeen(it) < boards).sort((a, b) => a.round - b.round)) {
    for (const person of match.sides.flatMap(({ team }) => team.members)) {
      const cell = person.cells[match.round - 1];
      if (!cell || (cell.opponent === undefined && ['', '-'].includes(cell.code))) choices.get(person)?.push(match);
    }
  }
  return choices;
}

/**
 * Swiss-Manager writes a win against an empty board as `0000 - -`, like a reserve's round, and counts the point only in
 * the total. Such a point is assigned to a round in which the team's match is a board short. Any other difference in a
 * total gets a warning.
 */
export function enterUnopposedWins(
  teams: readonly Team[],
  meetings: readonly Meeting[],
  { game, games }: MatchRules,
): void {
  const members = teams.flatMap((team) => team.members);
  const surpluses = new Map(
    members.map((person) => [person, surplusOf(person, game)] as const).filter(([, it]) => it !== 0),
  );
  if (surpluses.size === 0) return;
  const choices = shortMatches(meetings, surpluses, games);
  const missing = new MissingBoards(choices, games);
  const gain = game.forfeitWin - game.forfeitLoss;
  for (const [person, surplus] of surpluses) {
    let wins = gain > 0 && isLevel(Math.round(surplus / gain) * gain, surplus) ? Math.round(surplus / gain) : 0;
    while (wins > 0 && missing.credit(person)) wins--;
  }
  for (const person of surpluses.keys()) {
    const possible = choices.get(person) ?? [];
    const rounds = possible.filter((match) => missing.winners.get(match)?.includes(person)).map(({ round }) => round);
    for (const round of rounds) person.cells[round - 1] = { opponent: undefined, color: undefined, code: '+' };
    if (rounds.length > 0) {
      const others =
        possible.length > rounds.length
          ? ` (of ${inRounds(possible.map(({ round }) => round))}, which could each be meant)`
          : '';
      const read = `a win against an empty board in ${inRounds(rounds)}${others}`;
      person.line.warn('assumption', `the total of player ${person.id} exceeds the results, which is read as ${read}`);
    }
    const left = surplusOf(person, game);
    const { points = 0 } = person;
    if (left === 0) continue;
    const sum = exact(points - left);
    person.line.warn(
      'points-mismatch',
      `player ${person.id} is given ${points} points, but the results add up to ${sum}`,
    );
  }
}
