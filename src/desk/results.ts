// Finds the board that a user means, and turns what they typed for it into commands.
import type { Section } from '../competition/index.js';
import {
  boardsOfMatch,
  COLORS,
  formatRules,
  isChess,
  KNOWS_MATCH,
  quote,
  readMatchId,
  TournamentError,
  type Board,
  type Color,
  type Command,
  type ErrorDetails,
  type ListedMatch,
  type OfMatch,
  type Problem,
  type ReportedResult,
  type RoundPairing,
  type Tournament,
} from '../core/index.js';
import { bracketOf } from '../pairing/knockout/systems.js';
import { gamesIn, isAdjournment, readRallies, readResult, readScore, type WrittenResult } from '../text/results.js';
import { boardOfMatch, findListedMatch } from './matches.js';
import { findPlayer, lookFor } from './people.js';
import { mayBeForEarlierRound } from './progress.js';
import { inSection, onlySection } from './sections.js';
import { listed } from './words.js';

/** A board or, with `game`, one game of the match on it. */
export interface Place {
  board: Board;
  game?: number;
  /** Present if the user named the match by its id, so that what they type is in the order of its sides. */
  match?: ListedMatch;
  /** The id of the side whose score is typed first. Default: the first side of `match`, or else White. */
  first?: string;
}

/** How a result is entered. */
export interface ResultEntryOptions {
  /** Replaces the existing result. */
  correct?: boolean;
  ratingOnly?: boolean;
  /** The game was played, but is not to be rated. */
  unrated?: boolean;
  /** The id of the player who had White in a single game of a knockout match, where lots decided that. */
  white?: string;
  /** Accepts a score that looks like a typing mistake. */
  force?: boolean;
  reason?: string;
}

const FORCE: ErrorDetails = { remedyFields: { force: true } };

function refuseResult(problem: string, details?: ErrorDetails): never {
  throw new TournamentError('invalid-result', problem, details);
}

function refuseBoard(problem: string, details?: ErrorDetails): never {
  throw new TournamentError('not-paired', problem, details);
}

function refuseWithoutRound(problem: string, round: number): never {
  throw new TournamentError('ambiguous-round', problem, { remedyFields: { round } });
}

/**
 * Finds a board. Without a round, it is the only fitting board that has no result, or else the fitting board of the
 * round in play. If several have no result it refuses, since a result that came late or twice could go to the wrong
 * game.
 */
function findBoard(tournament: Tournament, what: string, fits: (board: Board) => boolean, round?: number): Board {
  if (tournament.currentRound === 0) refuseBoard('No round is paired yet.', { remedy: 'pairRound' });
  const awaited = round === undefined ? tournament.missingResults().filter((it) => fits(it) && !it.adjourned) : [];
  const [first, another] = awaited;
  if (first && another) {
    const rounds = listed(awaited.map((board) => board.round));
    const { roundInPlay } = tournament;
    refuseWithoutRound(
      `Rounds ${rounds} each await a result ${what}, and round ${roundInPlay} is in play.`,
      roundInPlay,
    );
  }
  const searched = round ?? tournament.roundInPlay;
  return first ?? tournament.boards(searched).find(fits) ?? refuseBoard(`Round ${searched} has no game ${what}.`);
}

/** The board of the match that has this number in the picture of a bracket. */
function findMatch(tournament: Tournament, number: string): Board {
  const match = bracketOf(tournament).find((it) => it.number === Number(number));
  if (!match) refuseBoard(`The bracket has no match ${number}.`);
  const { round = 0, board = 0, white, sides, state } = match;
  const black = sides.find(({ player }) => player !== white)?.player;
  if (white === undefined || black === undefined) refuseBoard(`Match ${number} is still waiting for one of its sides.`);
  if (state === 'waiting') refuseBoard(`Match ${number} is a second leg, and the first has no result yet.`);
  // A match takes its result as soon as both sides are known, whether or not a sheet has listed it.
  if (state === 'ready') return { round, board, white, black };
  return findBoard(tournament, `for match ${number}`, (it) => it.board === board, round);
}

/** The place that a text names if it is the id of a match, with or without the number of a game. */
function placeById(tournament: Tournament, text: string): Place | undefined {
  const [, id = text, game] = /^(.*)\.(\d+)$/.exec(text) ?? [];
  if (!readMatchId(id)) return undefined;
  const match = findListedMatch(tournament, id);
  const board =
    boardOfMatch(tournament, match) ??
    refuseBoard(`Match ${match.id} cannot be played yet: it waits for an earlier result.`);
  return { board, match, game: game === undefined ? undefined : Number(game) };
}

/**
 * `3` is a board, `3.2` its second game, `R2M3` the id of a match, `m3` a match by its number in a bracket, and anything
 * else one of a board's players.
 */
export function findPlace(tournament: Tournament, text: string, round: number | undefined): Place {
  const byId = placeById(tournament, text);
  if (byId) return byId;
  const [, isMatch, number, game] = /^(m?)(\d+)(?:\.(\d+))?$/.exec(text) ?? [];
  if (number === undefined || (isMatch && !formatRules(tournament.format).hasBracket)) {
    const id = findPlayer(tournament, text);
    return { board: findBoard(tournament, `of ${quote(text)}`, (it) => it.white === id || it.black === id, round) };
  }
  const board = isMatch
    ? findMatch(tournament, number)
    : findBoard(tournament, `on board ${number}`, (it) => it.board === Number(number), round);
  return { board, game: game === undefined ? undefined : Number(game) };
}

/** The board that a text means in one section, or why there is none. */
function tryPlace(tournament: Tournament, text: string, round: number | undefined): Place | TournamentError {
  try {
    return findPlace(tournament, text, round);
  } catch (error) {
    if (error instanceof TournamentError) return error;
    throw error;
  }
}

/**
 * The section of the board that a text means, as `findPlace` reads it. A new result is for the one board that awaits it.
 * Otherwise the text must fit a board of only one section, in `round` or else in that section's round in play.
 */
export function sectionOfBoard(
  sections: readonly Section[],
  text: string,
  round: number | undefined,
  isNewResult: boolean,
): Section {
  const [only, another] = sections;
  if (only && !another) return only;
  const doubt = `${quote(text)} fits a board in more than one section.`;
  const id = text.replace(/\.\d+$/, '');
  // A match id guarantees that a result sent twice cannot go to another match, such as one in a later stage.
  if (readMatchId(id)) {
    const knowing = sections.filter(({ tournament }) => tournament[KNOWS_MATCH](id));
    if (knowing.length === 0) throw new TournamentError('unknown-match', `No section has a match ${quote(id)}.`);
    return onlySection(knowing, doubt);
  }
  const pool = (/^m?[\d.]+$/.test(text) ? undefined : lookFor(sections, text)?.sections) ?? sections;
  const tried = pool.map((section) => {
    const { tournament } = section;
    return { section, found: tryPlace(tournament, text, round ?? (isNewResult ? undefined : tournament.roundInPlay)) };
  });
  const fitting = tried.filter(({ found }) => !(found instanceof TournamentError) || found.code === 'ambiguous-round');
  const awaited = fitting.filter(({ found }) => found instanceof TournamentError || !found.board.game);
  const running = fitting.filter(({ section }) => !section.tournament.isComplete);
  // Each bracket numbers its boards from 1, so a board that has its result may still be the one that is meant.
  const sharesNumbers =
    running.length > 1 && running.some(({ section }) => formatRules(section.tournament.format).hasBracket);
  const preferred = sharesNumbers ? [running] : [awaited, running];
  const best = [...(isNewResult ? preferred : []), fitting].find(({ length }) => length > 0);
  if (best) {
    return onlySection(
      best.map(({ section }) => section),
      doubt,
    );
  }
  if (pool.length === 1) return pool[0] as Section;
  if (sections.every(({ tournament }) => tournament.currentRound === 0)) {
    refuseBoard('No round is paired yet.', { remedy: 'pairRound' });
  }
  const when = round === undefined ? 'its round in play' : `round ${round}`;
  return refuseBoard(`No section has a board or a paired player ${quote(text)} in ${when}.`);
}

/** Whether a result says by how much: goals, games or board points. */
export const hasScores = ({ sport, scoring, settings, tiebreaks }: Tournament): boolean =>
  !isChess({ sport }) || (scoring.match ?? settings.scoring.scored) !== undefined || tiebreaks.includes('SCORED');

/** The result of a single game that has no score. */
function asGame(text: string): WrittenResult {
  const problem = readScore(text) ? 'is a score, but games in this event have only a result' : 'is not a result';
  return (
    readResult(text) ?? refuseResult(`${quote(text)} ${problem}. Type 1-0, 0-1 or 1/2, or +-, -+ or -- for a forfeit.`)
  );
}

/** The points of each game, as in `11-9,8-11,11-5`. A lone `21-15` is one game where games are played to such a score. */
function ralliesIn({ settings }: Tournament, text: string): WrittenResult | undefined {
  const written = readRallies(text);
  const [first = [], second] = written?.rallies ?? [];
  return second || Math.max(...first) >= Math.min(...(settings.scoring.scored?.gamesTo ?? [])) ? written : undefined;
}

/** The games in which 1-0 is far more likely to mean a win than to be the score, each with a usual score. */
const USUAL_SCORES = new Map([
  ['scrabble', '412-388'],
  ['table-tennis', '3-1'],
]);

/**
 * Refuses `1-0` typed to mean a win where a score is needed. It would be taken as the score, and spoil the tie-breaks.
 */
function refuseBareWin({ sport, scoring, format }: Tournament, { scored }: WrittenResult): void {
  if (!scored) return;
  const { match } = scoring;
  const total = scored.white + scored.black;
  const typed = `${scored.white}-${scored.black}`;
  const usual = USUAL_SCORES.get(sport ?? '');
  if (usual !== undefined && total <= 1) refuseResult(`Type the score, such as ${usual}. ${typed} is unlikely.`, FORCE);
  if (!match || sport !== undefined || formatRules(format).needsWinner) return;
  if (total < match.games * Math.min(match.game.win + match.game.loss, 2 * match.game.draw)) {
    refuseResult(
      `${typed} does not add up to the ${match.games} games of a match. Type its game points or its games.`,
      FORCE,
    );
  }
}

/** The line-up of a team that has no reserves, or `undefined` for any other team. */
function onlyLineUp(tournament: Tournament, team: string): string[] | undefined {
  const { roster = [] } = tournament.card(team).player;
  return roster.length <= (boardsOfMatch(tournament.scoring.match) ?? 0) ? roster.map(({ id }) => id) : undefined;
}

/** A team with reserves must say who played, since the games are rated. */
function refuseWithoutLineUp(team: string): never {
  const problem: Problem = (name) => `${name(team)} has reserves. Give its line-up, or type the match's score alone.`;
  throw new TournamentError('invalid-result', problem, { remedy: 'setLineUp' });
}

/** The teams of a match whose games are entered, but not who played them. */
export function teamsWithoutLineUp(tournament: Tournament, { round, board }: Board): string[] {
  const { game } = tournament.boards(round).find((it) => it.board === board) ?? {};
  if (!game?.boards) return [];
  const sides = COLORS.filter((side) => game.boards?.every((it) => it[side] === undefined));
  return sides.map((side) => game[side]).filter((id) => tournament.card(id).player.roster?.length);
}

/** The id of the side whose score is typed first. */
const firstSideOf = ({ board, match, first }: Place): string => first ?? match?.sides[0].player ?? board.white;

/** How a command names a place, so that it reads its result in the order in which it was typed. */
function referenceTo(place: Place): OfMatch | RoundPairing {
  const { round, white, black } = place.board;
  const first = firstSideOf(place);
  if (first === place.match?.sides[0].player) return { match: place.match.id };
  if (first === white) return { round, white, black };
  if (first === black) return { round, white: black, black: white };
  throw new TournamentError('invalid-result', (name) => `${name(first)} does not play in this match.`);
}

/** The colour of the side whose score is typed first, in a game in which the player `white` had White. */
function colorOfFirstSide(place: Place, white: string): Color {
  if (white !== place.board.white && white !== place.board.black) {
    throw new TournamentError('invalid-result', (name) => `${name(white)} does not play in this match.`);
  }
  return white === firstSideOf(place) ? 'white' : 'black';
}

/** Enters or corrects games of a match, from game `first` on. Without `first` they are the whole match. */
function gameCommands(
  tournament: Tournament,
  place: Place,
  texts: readonly string[],
  { correct, ratingOnly, unrated, white, reason }: ResultEntryOptions,
): Command[] {
  const { board, game: first, match } = place;
  const { round, game: recorded } = board;
  if (!tournament.scoring.match) refuseResult('A round of this event is a single game, so it has one result.');
  if (ratingOnly) refuseResult('Only a single game can be corrected for rating alone, not the games of a match.');
  const color = white === undefined ? undefined : colorOfFirstSide(place, white);
  const games = texts.map((text) => {
    // The event decides later whether a game of a match may have a score.
    const score = isChess(tournament) || readResult(text) ? undefined : readScore(text);
    return { ...(ralliesIn(tournament, text) ?? score ?? asGame(text)), unrated, color };
  });
  const known = recorded?.boards ?? board.unfinished ?? [];
  const hasLineUp = (side: Color): boolean => known.some((game) => game[side] !== undefined);
  if (correct && recorded && (!recorded.boards || (first === undefined && formatRules(tournament.format).hasBracket))) {
    if (first !== undefined) refuseResult('The match has only its score. Type all of its games, as in 1,=,0,1.');
    const sides = firstSideOf(place) === board.white ? COLORS : COLORS.toReversed();
    const [whites, blacks] = sides.map((side) =>
      hasLineUp(side)
        ? known.map((game) => game[side])
        : onlyLineUp(tournament, board[side])?.flatMap((id) =>
            new Array<string>(tournament.scoring.match?.gamesPerBoard ?? 1).fill(id),
          ),
    );
    const boards = games.map((game, index) => ({ ...game, white: whites?.[index], black: blacks?.[index] }));
    return [{ type: 'updateResult', ...referenceTo(place), boards, reason }];
  }
  const lineUps = COLORS.filter((side) => !recorded && !hasLineUp(side)).flatMap((side): Command[] => {
    const members = onlyLineUp(tournament, board[side]) ?? refuseWithoutLineUp(board[side]);
    const when = match ? { match: match.id } : { round };
    return members.length > 0 ? [{ type: 'setLineUp', ...when, player: board[side], members }] : [];
  });
  const results = games.map((game, index): Command => {
    const entry = { ...referenceTo(place), board: (first ?? 1) + index, ...game, reason };
    return correct ? { type: 'updateBoard', ...entry } : { type: 'recordBoard', ...entry };
  });
  return [...lineUps, ...results];
}

/**
 * The game that a single result is for, in a knockout match of several games: the next one, or the last in a
 * correction.
 */
function intendedGame(
  tournament: Tournament,
  { round, board }: Board,
  text: string,
  options: ResultEntryOptions,
): number | undefined {
  const typed = readResult(text);
  const isOneGame = typed && typed.blackResult === undefined && !typed.kind;
  const isLongMatch = formatRules(tournament.format).hasBracket && tournament.scoring.match;
  if (!isLongMatch || options.ratingOnly || !isOneGame) return undefined;
  const match = bracketOf(tournament).find((it) => it.round === round && it.board === board);
  return options.correct ? match?.games.length || undefined : match?.next?.board;
}

/** The games of a match, if the text lists them. The points of games and a shoot-out have commas too. */
const gamesTyped = (tournament: Tournament, text: string): string[] | undefined =>
  hasScores(tournament) && (ralliesIn(tournament, text) ?? readScore(text)) ? undefined : gamesIn(text);

/** A level score with a winner, such as `½-½w`. A knockout takes one even if its games otherwise have no score. */
function decidedDraw({ format }: Tournament, text: string): WrittenResult | undefined {
  const score = formatRules(format).needsWinner ? readScore(text) : undefined;
  return score?.scored?.white === score?.scored?.black && score?.result !== 0.5 ? score : undefined;
}

function wholeResult(tournament: Tournament, text: string, force: boolean | undefined): WrittenResult {
  const score = hasScores(tournament) ? (ralliesIn(tournament, text) ?? readScore(text)) : undefined;
  if (score && !force) refuseBareWin(tournament, score);
  if (score) return score;
  if (!hasScores(tournament)) return decidedDraw(tournament, text) ?? asGame(text);
  const advice = 'Type the score, such as 3-1, or +-, -+ or -- for a forfeit.';
  return readResult(text) ?? refuseResult(`${quote(text)} is not a result. ${advice}`);
}

/**
 * Reads what a user typed for a match that they named by its id. Unless `force` is set, `result` is left out of a score
 * that has a winner, so that the event checks that the score ends the match.
 */
export function typedResult(tournament: Tournament, text: string, force?: boolean): ReportedResult {
  const games = gamesTyped(tournament, text);
  if (games) return { boards: games.map((game) => ralliesIn(tournament, game) ?? asGame(game)) };
  const typed = wholeResult(tournament, text, force);
  const { scored, rallies } = typed;
  return !force && (rallies ?? scored?.white !== scored?.black) ? { ...typed, result: undefined } : typed;
}

/** The commands that enter or correct what a user typed for a place. */
export function resultCommands(
  tournament: Tournament,
  place: Place,
  text: string,
  options: ResultEntryOptions,
): Command[] {
  const { board, game = intendedGame(tournament, board, text, options) } = place;
  const { correct, ratingOnly, unrated, force, reason } = options;
  const pair = { ...referenceTo(place), reason };
  const games = gamesTyped(tournament, text) ?? (game === undefined ? undefined : [text]);
  if (options.white !== undefined && (game === undefined || games?.length !== 1)) {
    refuseResult('You can say who had White only for a single game of a match.');
  }
  if (correct && text === 'none' && game !== undefined) {
    return [{ type: 'updateBoard', ...pair, board: game, result: null }];
  }
  if (games) return gameCommands(tournament, { ...place, game }, games, options);
  const clear: Command = { type: 'clearResult', ...pair };
  if (correct && text === 'none') return [clear];
  if (isAdjournment(text)) return [...(correct && board.game ? [clear] : []), { type: 'adjourn', ...pair }];
  const typed = (place.match ? typedResult : wholeResult)(tournament, text, force);
  const result = { ...pair, ...typed, unrated };
  return [correct ? { type: 'updateResult', ...result, ratingOnly } : { type: 'recordResult', ...result }];
}

/** The boards to ask for: those of one round that lack a result. By default it is the round in play. */
function awaitedIn(tournament: Tournament, round: number | undefined): Board[] {
  const missing = tournament.missingResults().filter(({ adjourned }) => round !== undefined || !adjourned);
  const inPlay = missing.find((board) => board.round === tournament.roundInPlay) ?? missing[0];
  return missing.filter((board) => board.round === (round ?? inPlay?.round));
}

/** A board that lacks a result, with its section. */
export interface AwaitedBoard extends Board {
  section: Section;
}

/** The boards to ask for in these sections, one section after another. */
export const awaitedBoards = (sections: readonly Section[], round: number | undefined): AwaitedBoard[] =>
  sections.flatMap((section) => awaitedIn(section.tournament, round).map((board) => ({ ...board, section })));

/** `1-0`, `1 - 0`, `3 1-0`, `Alder 1-0` or `3 1-1 (4-3 pens)`. */
function splitLine(line: string): { where: string; result: string } {
  const words = line
    .replace(/(?<=[\d½])\s+([-:–])\s+(?=[\d½])/g, '$1')
    .replace(/,\s+(?=[\d=½+-])/g, ',')
    .split(/\s+/);
  // Only a shoot-out or a note such as `aet` makes a score longer than one word.
  const isScore = (word: string, index: number): boolean => {
    const rest = words.slice(index).join(' ');
    return /^[\d.½]+[-:–]/.test(word) && /[a-z(]/i.test(rest) && readScore(rest) !== undefined;
  };
  const from = words.findIndex(isScore);
  return { where: words.slice(0, from).join(' '), result: words.slice(from).join(' ') };
}

/**
 * Enters a result for each line of a text. A line that names no board is for the next one that lacks a result, and an
 * empty line leaves that board open. A refusal names the line, and leaves the earlier lines entered.
 */
export function enterLines(
  sections: readonly Section[],
  text: string,
  round: number | undefined,
  options: ResultEntryOptions,
): void {
  let waiting = awaitedBoards(sections, round);
  const inTurn = new Map(waiting.map((board) => [board.section, board.round]));
  const unsure = [...inTurn].flatMap(([section, own]) =>
    round === undefined && mayBeForEarlierRound(section.tournament, own) ? section : [],
  );
  const enter = ({ tournament }: Section, place: Place, result: string): void => {
    for (const command of resultCommands(tournament, place, result, options)) tournament.run(command);
  };
  const enterNext = (result: string): void => {
    const { section, ...board } = waiting.shift() ?? refuseBoard('no board is left that lacks a result.');
    inSection(section.id, () => {
      if (unsure.includes(section)) {
        refuseWithoutRound(`this may be for round ${board.round} or for an earlier one.`, board.round);
      }
      enter(section, { board }, result);
    });
  };
  const enterAt = (where: string, result: string): void => {
    const section = sectionOfBoard(sections, where, round, true);
    const later = sections.slice(sections.indexOf(section) + 1);
    inSection(section.id, () => {
      const place = findPlace(section.tournament, where, round);
      const isAfter = (it: AwaitedBoard): boolean =>
        it.section === section ? it.board > place.board.board : later.includes(it.section);
      if (!place.match || place.board.round === inTurn.get(section)) waiting = waiting.filter(isAfter);
      enter(section, place, result);
    });
  };
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const { where, result } = splitLine(line.trim());
    try {
      if (result === '') waiting.shift();
      else if (where === '') enterNext(result);
      else enterAt(where, result);
    } catch (error) {
      if (!(error instanceof TournamentError)) throw error;
      throw error.within(() => `No result was entered. Line ${index + 1}: `, error.code, { line: index + 1 });
    }
  });
}
