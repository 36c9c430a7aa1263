// Lists the single chess games in an event's history, in the colours that they were played with. Where a result was
// corrected just for rating, the corrected result is listed.
import {
  colorInGame,
  formatRules,
  isChess,
  opposite,
  quote,
  refuse,
  TournamentError,
  type Board,
  type Color,
  type MatchRules,
  type Player,
  type RatedEntry,
  type Result,
  type RoundEntry,
  type Tournament,
  type UnfinishedGameEntry,
} from '../core/index.js';
import { bracketOf } from '../pairing/knockout/systems.js';
import type { BracketMatch, GameStage } from '../pairing/knockout/types.js';
import type { People, Person } from './people.js';
import { rateOf, type Rate } from './time-control.js';

/** Here `white` and `black` mean the colours in this game, not the sides of a match. */
export interface GameOutcome {
  readonly white: Result;
  readonly black: Result;
  readonly forfeit: boolean;
  readonly unrated: boolean;
}

/** The rating list for a stage of a knockout's match. `event` means the list of the event's own time control. */
type StageRate = Rate | 'event' | 'none';

export interface ChessGame {
  /** The games of one match share this object. */
  readonly board: Table;
  /** Within a match, from 1. */
  readonly number?: number;
  /** Absent where a team's line-up names nobody. */
  readonly white: Person | undefined;
  readonly black: Person | undefined;
  readonly teams?: Readonly<Record<Color, Readonly<Player>>>;
  /** Whether White in this game is the side that the board names in `black`. */
  readonly turned: boolean;
  readonly outcome: GameOutcome | undefined;
  /** Set if this is not a single game, but a match whose result was entered without its games. */
  readonly isTotal?: boolean;
  /** The game that a knockout's match needs next. More may follow, and lots may change its colours. */
  readonly isNext?: boolean;
  /** Present where a knockout's ladder says which list the game is for. */
  readonly rate?: StageRate;
}

/** A board of a round, with what the history has for each of its sides. */
interface Table extends Pick<Board, 'round' | 'board' | Color> {
  readonly entries: Readonly<Record<Color, RoundEntry>>;
}

/**
 * The stages of a knockout's match, which only the bracket knows. The match goes on at ever faster rates until it is
 * decided.
 */
interface Ladder {
  /** The list of each game that has been played, where the event has several speeds. */
  readonly rates: readonly (StageRate | undefined)[];
  /** The next game, with the colour that the match's `white` side has in it. */
  readonly next?: { readonly number: number; readonly color: Color };
}

/** Refuses what is not a chess tournament. */
export function checkChessEvent(tournament: Tournament): void {
  // Not `instanceof`, since the ESM and CJS builds each have their own class.
  if (typeof (Object(tournament) as Partial<Tournament>).history !== 'function') {
    refuse(tournament, 'The first argument', 'a Tournament (Tournament.fromJSON opens a snapshot)');
  }
  if (!isChess(tournament)) {
    const message = `FIDE's ratings and PGN are for chess, and this event is ${quote(tournament.sport)}.`;
    throw new TournamentError('unsupported', message);
  }
}

/** The stages of each match, by round and board. It is empty except in a knockout whose matches have several games. */
function laddersOf(tournament: Tournament): Map<string, Ladder> {
  if (!formatRules(tournament.format).hasBracket || !tournament.scoring.match) return new Map();
  const matches = bracketOf(tournament);
  const firstRate = matches.some(({ games }) => games.some(({ speed }) => speed)) ? 'event' : undefined;
  // A tie-break stage that names no speed is assumed not to be played at the event's own.
  const rateIn = ({ armageddon, speed, stage }: GameStage): StageRate | undefined =>
    armageddon ? 'none' : (speed ?? (stage === 0 ? firstRate : 'none'));
  const ladderOf = ({ games, next, white }: BracketMatch): Ladder => ({
    rates: games.map(rateIn),
    next: next && { number: next.board, color: next.white === white ? 'white' : 'black' },
  });
  return new Map(matches.map((match) => [[match.round, match.board].join(), ladderOf(match)]));
}

/** The boards of a round, in their order. */
function tablesIn({ history }: People, round: number): Table[] {
  const tables: Table[] = [];
  for (const { id, entries } of history.players) {
    const white = entries[round - 1];
    if (!white?.opponent || white.color !== 'white') continue;
    const black = white.opponent.entries[round - 1] as RoundEntry;
    tables.push({ round, board: white.board ?? 0, white: id, black: white.opponent.id, entries: { white, black } });
  }
  return tables.sort((a, b) => a.board - b.board);
}

const rated = (entry: RoundEntry): RatedEntry => entry.ratedAs ?? entry;

export const hasResult = ({ kind }: RatedEntry): boolean => kind !== 'pending' && kind !== 'adjourned';

type Side = Partial<Pick<RatedEntry, 'result' | 'played' | 'unrated'>>;

function outcomeOf(white: Side = {}, black: Side = {}): GameOutcome | undefined {
  if (white.result === undefined || black.result === undefined) return undefined;
  return { white: white.result, black: black.result, forfeit: !white.played, unrated: white.unrated ?? false };
}

function singleGame(board: Table, people: People): ChessGame {
  const white = rated(board.entries.white);
  const black = rated(board.entries.black);
  let outcome = hasResult(white) ? outcomeOf(white, black) : undefined;
  // In a knockout the result says who advances, even if the game was drawn.
  if (outcome && white.played && white.gamePoints === 0.5 && black.gamePoints === 0.5) {
    outcome = { ...outcome, white: 0.5, black: 0.5 };
  }
  // Any other `scored` means that the result covers several games.
  const hasScored = white.gamePoints !== 0 || black.gamePoints !== 0;
  return {
    board,
    white: people.at(board.white, board.round),
    black: people.at(board.black, board.round),
    turned: false,
    outcome,
    isTotal: hasScored && (white.gamePoints !== outcome?.white || black.gamePoints !== outcome.black),
  };
}

function matchGames(board: Table, people: People, match: MatchRules, ladder: Ladder | undefined): ChessGame[] {
  const { entries, round } = board;
  const isOver = hasResult(entries.white);
  if (isOver && !rated(entries.white).boards) {
    // A knockout may have single games in some rounds and matches in others.
    const isOneGame = ladder?.rates.length === 1 && !entries.white.boards;
    return [{ ...singleGame(board, people), isTotal: !isOneGame, rate: ladder?.rates[0] }];
  }
  const recorded = (side: Color): readonly UnfinishedGameEntry[] =>
    rated(entries[side]).boards ?? entries[side].unfinished ?? [];
  const next = ladder?.next;
  const count = Math.max(recorded('white').length, next?.number ?? (isOver ? 0 : match.games));

  return Array.from({ length: count }, (_, index): ChessGame => {
    const isNext = next?.number === index + 1;
    const seat = (side: Color): UnfinishedGameEntry | undefined => (isNext ? undefined : recorded(side)[index]);
    const person = (side: Color): Person | undefined => people.at(board[side], round, seat(side)?.player);
    const team = (side: Color): Readonly<Player> => people.holder(board[side], round);
    // The colour of the match's `white` side is also the name of the side that has White in this game.
    const first = isNext ? next.color : colorInGame(index, seat('white'), match.colors);
    const second = opposite(first);
    return {
      board,
      number: index + 1,
      white: person(first),
      black: person(second),
      teams: match.between === 'teams' ? { white: team(first), black: team(second) } : undefined,
      turned: first === 'black',
      outcome: outcomeOf(seat(first), seat(second)),
      isNext,
      rate: ladder?.rates[index],
    };
  });
}

/** The games of the rounds from `first` to `last`, with and without results, in the order of play. */
export function gamesOf(tournament: Tournament, people: People, first: number, last: number): ChessGame[] {
  const { match } = people.history.scoring;
  const ladders = laddersOf(tournament);
  const games: ChessGame[] = [];
  for (let round = first; round <= last; round++) {
    for (const board of tablesIn(people, round)) {
      if (match) games.push(...matchGames(board, people, match, ladders.get([round, board.board].join())));
      else games.push(singleGame(board, people));
    }
  }
  return games;
}

/** Whether a game counts for the list that is being rated. Outside a ladder of several speeds, every game does. */
export function isOnList({ rate }: ChessGame, list: Rate, timeControl: string | undefined): boolean {
  return (rate === 'event' ? rateOf(timeControl) : (rate ?? list)) === list;
}
