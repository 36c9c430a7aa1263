// The terms that each game uses. To add a game, add a row to `SPORTS`.
import type { Color, History, Tournament } from '../core/index.js';
import { isTeamEvent } from './participants.js';

/** The two ends of a board, where it matters who has which. */
export interface Sides extends Record<Color, string> {
  /** The heading of a column of sides. */
  heading: string;
}

/** The words of one game. */
export interface Words {
  /** The heading of a column of participants. */
  name: string;
  /** The word for one participant, used if the game has no sides. */
  participant: string;
  /** The word for where two participants meet. */
  board: string;
  sides?: Sides | undefined;
  /** Whether a result without a score reads `1-0`. In other games that would look like a score, so it reads `W-L`. */
  chess?: true;
  /** The standings' columns between the names and the points: the key of a count in `standings.ts`, and its heading. */
  record: Readonly<Record<string, string>>;
  /** Whether the record counts a bye as a match won. */
  byeIsWin?: true;
  /** The codes of the tie-breaks that `record` shows already. */
  repeats?: readonly string[];
}

const COLORS: Sides = { white: 'White', black: 'Black', heading: 'Colour' };
const RESULTS = { won: 'Won', drawn: 'Drawn', lost: 'Lost' };
const PLAYERS = { name: 'Name', participant: 'Player', board: 'Table' };
const TEAMS = { name: 'Team', participant: 'Team', board: 'Match' };
const LEAGUE = { played: 'Played', ...RESULTS, for: 'For', against: 'Against', difference: 'Diff' };

const CHESS: Words = { ...PLAYERS, board: 'Board', sides: COLORS, chess: true, record: {} };
const CARDS: Words = { ...PLAYERS, byeIsWin: true, record: { won: 'Won', lost: 'Lost', drawn: 'Drawn' } };

const SPORTS: Readonly<Record<string, Words>> = {
  chess: CHESS,
  football: {
    ...TEAMS,
    sides: { white: 'Home', black: 'Away', heading: 'Venue' },
    record: LEAGUE,
    repeats: ['GD', 'GF', 'GA'],
  },
  magic: CARDS,
  pokemon: { ...CARDS, record: { won: 'Won', lost: 'Lost', drawn: 'Tied' } },
  'table-tennis': {
    ...PLAYERS,
    record: { played: 'Played', won: 'Won', lost: 'Lost', for: 'Games won', against: 'Games lost' },
  },
  scrabble: {
    ...PLAYERS,
    byeIsWin: true,
    sides: { white: 'First', black: 'Second', heading: 'Goes' },
    record: { won: 'Won', drawn: 'Tied', lost: 'Lost', for: 'For', against: 'Against' },
  },
};

/**
 * The terms for a game that is not in `SPORTS`. It has no sides unless `colors` says so, and a league table if it has
 * scores.
 */
function otherSport({ players }: History, colors: boolean | undefined): Words {
  const scores = players.some(({ gamePoints }) => gamePoints !== 0);
  return { ...PLAYERS, sides: colors ? COLORS : undefined, record: scores ? LEAGUE : { played: 'Played', ...RESULTS } };
}

/** The words of the event's game. With `colors` false it has no sides. */
export function wordsOf({ sport = 'chess' }: Tournament, history: History, colors?: boolean): Words {
  const own = (Object.hasOwn(SPORTS, sport) && SPORTS[sport]) || otherSport(history, colors);
  const words = colors === false ? { ...own, sides: undefined } : own;
  // A team match has a score of its own in game points, beside the record.
  return isTeamEvent(history) ? { ...words, ...TEAMS, record: RESULTS, repeats: [] } : words;
}

/** The terms for a participant, a board and the sides. Unlike `wordsOf`, it needs no `Tournament`. */
export function basicWords(sport = 'chess', isForTeams = false): Pick<Words, 'participant' | 'board' | 'sides'> {
  const own = (Object.hasOwn(SPORTS, sport) && SPORTS[sport]) || PLAYERS;
  return isForTeams ? { ...own, ...TEAMS } : own;
}

/** The headings of the left and right halves of a pairing sheet. */
export function sideHeadings({ sides, participant }: Words, history: History): Record<Color, string> {
  // A team has both colours.
  if (sides && !(sides === COLORS && isTeamEvent(history))) return sides;
  return { white: `${participant} 1`, black: `${participant} 2` };
}
