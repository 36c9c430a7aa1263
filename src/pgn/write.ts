// The export format of the PGN standard (sections 7 and 8.1).
import { asOptions, boardOfGame, printable, shownName, type EventDetails, type Tournament } from '../core/index.js';
import { checkChessEvent, gamesOf, type ChessGame, type GameOutcome } from '../ratings/games.js';
import { People } from '../ratings/people.js';
import { fideRating, floorOn } from '../ratings/rating.js';
import { dateText, readingsOf, splitTime, yearOf, type CalendarDate } from '../text/dates.js';
import { fideIdOf } from '../text/people.js';
import { resultText } from '../text/results.js';
import type { PGNWriteOptions } from './types.js';

type Tags = Record<string, string | number | undefined>;

const UNKNOWN = '?';
const LONGEST_STRING = 255;

/** A string has only printing characters, and up to 255 of them. */
function tagLine([name, value]: [string, Tags[string]]): string[] {
  const text = printable(String(value ?? '')).trim();
  const cut = Array.from(text).slice(0, LONGEST_STRING).join('');
  return cut === '' ? [] : [`[${name} "${cut.replace(/["\\]/g, '\\$&')}"]`];
}

/** `1-0`, `1/2-1/2`, and also what the standard lacks: `0-0`, `1/2-0`. */
export const spelled = ({ white, black }: GameOutcome): string =>
  resultText({ result: white, blackResult: black }).replaceAll('½', '1/2');

/** As much as all of these dates have in common, if they share at least the year. */
function commonPart([date, ...others]: readonly CalendarDate[]): CalendarDate | undefined {
  const differ = (part: keyof CalendarDate): boolean => others.some((other) => other[part] !== date?.[part]);
  if (!date || differ('year')) return undefined;
  if (differ('month')) return { year: date.year };
  return differ('day') ? { year: date.year, month: date.month } : date;
}

/** What is certain of a date. Of words such as `14 to 16 March 2026` that is the year. */
function certainDate(text: string | undefined): CalendarDate | undefined {
  const year = yearOf(text);
  return commonPart(readingsOf(text)) ?? (year === undefined ? undefined : { year });
}

/**
 * A round's own date. TRF writes `YY/MM/DD` and people write `DD/MM/YY`, so this takes the reading in the event's year,
 * or else the later one.
 */
function ownDate(text: string | undefined, years: readonly number[]): CalendarDate | undefined {
  const dates = readingsOf(text);
  const inEvent = dates.filter(({ year }) => years.includes(year));
  const [trf] = readingsOf(text, { orders: ['year-first'] });
  const isTrf = years.length === 0 && dates.every(({ year }) => year <= (trf?.year ?? 0));
  return commonPart(inEvent) ?? (isTrf ? trf : undefined) ?? certainDate(text);
}

/** The round's own date, else as much as the event's first and last day have in common. */
function dateOfRound({ roundDates, startDate, endDate }: EventDetails, round: number): CalendarDate | undefined {
  const first = certainDate(startDate);
  const last = certainDate(endDate);
  const own = ownDate(
    roundDates?.[round - 1],
    [first, last].flatMap((date) => date?.year ?? []),
  );
  return own ?? (round === 1 ? first : first && last && commonPart([first, last]));
}

const dateTag = (date: CalendarDate | undefined): string | undefined => date && dateText(date, '.', '??');

function sideTags(side: 'White' | 'Black', game: ChessGame, tournament: Tournament, floor: number): Tags {
  const color = side === 'White' ? 'white' : 'black';
  const player = game[color]?.player;
  const team = game.teams?.[color];
  return {
    [`${side}Elo`]: player && fideRating(player, floor),
    [`${side}FideId`]: fideIdOf(player?.fideId),
    [`${side}Team`]: team && shownName(team, tournament),
    [`${side}Title`]: player?.title,
  };
}

/** What the games of an event share, worked out once. */
interface Shared {
  readonly details: EventDetails;
  readonly floor: number;
  readonly eventDate: string | undefined;
  /** Round 1 first. */
  readonly roundDates: readonly string[];
}

function gameText(game: ChessGame, tournament: Tournament, { details, floor, eventDate, roundDates }: Shared): string {
  const { board, number, white, black, teams, outcome } = game;
  // The standard cannot say that a game gave out less than a point.
  const result = outcome && outcome.white + outcome.black === 1 ? spelled(outcome) : '*';
  const { time } = splitTime(details.roundDates?.[board.round - 1] ?? '');
  const roster: Tags = {
    Event: details.name,
    Site: [details.city, details.federation].filter(Boolean).join(' '),
    Date: roundDates[board.round - 1],
    Round: [board.round, board.board, number].filter((part) => part !== undefined).join('.'),
    White: white && shownName(white.player, tournament),
    Black: black && shownName(black.player, tournament),
    Result: result,
  };
  const others: Tags = {
    Board: teams ? number && boardOfGame(number - 1, tournament.settings.scoring.match) : board.board,
    EventDate: eventDate,
    Time: time && `${time}:00`,
    Termination: outcome?.forfeit ? 'unplayed' : undefined,
    ...sideTags('White', game, tournament, floor),
    ...sideTags('Black', game, tournament, floor),
  };
  const lines = [
    ...Object.entries(roster).map((tag) => tagLine(tag)[0] ?? `[${tag[0]} "${UNKNOWN}"]`),
    ...Object.entries(others)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(tagLine),
  ];
  const comment = outcome && result === '*' ? `{${spelled(outcome)}} ` : '';
  return `${lines.join('\n')}\n\n${comment}${result}\n\n`;
}

/** False for a match that was entered as a total, and for a forfeit on an empty board. */
const isGame = ({ isTotal, outcome, white, black }: ChessGame): boolean =>
  !isTotal && !(outcome?.forfeit && !(white && black));

/** The headers of the games, with their results so far and no moves. Byes are left out. */
export function toPGN(tournament: Tournament, options: PGNWriteOptions = {}): string {
  checkChessEvent(tournament);
  asOptions(options, 'toPGN', ['round']);
  const { details } = tournament;
  const shared: Shared = {
    details,
    floor: floorOn(readingsOf(details.startDate)),
    eventDate: dateTag(certainDate(details.startDate)),
    roundDates: Array.from(
      { length: tournament.currentRound },
      (_, index) => dateTag(dateOfRound(details, index + 1)) ?? '????.??.??',
    ),
  };
  const people = new People(tournament.history());
  // `boards` refuses a round that is not paired.
  if (options.round !== undefined) tournament.boards(options.round);
  return gamesOf(tournament, people, options.round ?? 1, options.round ?? tournament.currentRound)
    .filter(isGame)
    .map((game) => gameText(game, tournament, shared))
    .join('');
}
