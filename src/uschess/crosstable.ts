// What each person of a section did in each of the report's rounds. A match takes one such round for each of its games.
import { opposite, shownName, type Color, type History, type RoundEntry, type Tournament } from '../core/index.js';
import { gamesOf, type ChessGame } from '../ratings/games.js';
import { People, type Person } from '../ratings/people.js';
import type { Checker } from './fields.js';

/** One round of one person. Only a game that is to be rated has an opponent and a colour. */
export interface Cell {
  readonly code: string;
  readonly opponent?: Person;
  readonly color?: Color;
}

/** A section's results. */
export interface Crosstable {
  readonly history: History;
  readonly rounds: number;
  /** In order of pairing number. A round without a cell was not paired. */
  readonly cells: ReadonlyMap<Person, readonly (Cell | undefined)[]>;
}

const PLAYED = { 1: 'W', 0.5: 'D', 0: 'L' } as const;
const FORFEITED = { 1: 'X', 0.5: 'Z', 0: 'F' } as const;
const COLORS = ['white', 'black'] as const;

/** Why a game cannot be reported. */
function faultOf({ outcome, isTotal, white, black, rate = 'event' }: ChessGame): string | undefined {
  if (!outcome) return 'has no result';
  if (outcome.forfeit || outcome.unrated) return undefined;
  if (isTotal) return 'has the result of a match without its games. Enter each game';
  if (!white || !black) return 'does not name both players';
  if (rate !== 'event') return "was not played at the section's time control. Mark it as unrated";
  const isUsual = outcome.white + outcome.black === 1;
  return isUsual ? undefined : 'has results that do not add up to a point. Correct them for rating only';
}

function cellOf(game: ChessGame, color: Color): Cell {
  const { outcome } = game;
  if (!outcome) return { code: 'U' };
  if (outcome.forfeit || outcome.unrated) return { code: FORFEITED[outcome[color]] };
  return { code: PLAYED[outcome[color]], opponent: game[opposite(color)], color };
}

function byeOf({ kind, points }: RoundEntry, { scoring }: Tournament): Cell | undefined {
  if (kind === 'half-bye' || (kind === 'pairing-bye' && points === scoring.draw)) return { code: 'H' };
  return kind === 'full-bye' || (kind === 'pairing-bye' && points > scoring.draw) ? { code: 'B' } : undefined;
}

export function crosstableOf(tournament: Tournament, check: Checker): Crosstable {
  const people = new People(tournament.history());
  const cells = new Map<Person, (Cell | undefined)[]>(people.all.map((person) => [person, []]));
  const lineOf = (person: Person): (Cell | undefined)[] => cells.get(person) ?? cells.set(person, []).get(person) ?? [];
  let rounds = 0;
  for (let round = 1; round <= tournament.currentRound; round++) {
    const first = rounds++;
    for (const game of gamesOf(tournament, people, round, round)) {
      const { board, number, outcome } = game;
      const sides = COLORS.map((color) => shownName(people.holder(board[color], round), tournament)).join(' - ');
      const where = `Round ${round}, board ${board.board} (${sides})${number === undefined ? '' : `, game ${number},`}`;
      const fault = faultOf(game);
      if (fault) check.error(`${where} ${fault}.`);
      else if (outcome?.unrated) check.warn(`${where} is not to be rated, so it is written as unplayed.`);
      const column = Math.max(first, ...COLORS.map((color) => (game[color] ? lineOf(game[color]).length : 0)));
      for (const color of COLORS) if (game[color]) lineOf(game[color])[column] = cellOf(game, color);
      rounds = Math.max(rounds, column + 1);
    }
    for (const { id, entries } of people.history.players) {
      const bye = byeOf(entries[round - 1] as RoundEntry, tournament);
      // A team's bye is not a bye for its members.
      const person = bye && people.at(id, round);
      for (let column = first; person && column < rounds; column++) lineOf(person)[column] = bye;
    }
  }
  return { history: people.history, rounds, cells };
}
