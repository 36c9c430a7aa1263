// Results, and their correction.
import { byeGame } from '../copies.js';
import { TournamentError, use, type Problem } from '../errors.js';
import { markEdited } from '../facts/index.js';
import { bracketRules, fixtureOf, rulesOf } from '../formats.js';
import { exact } from '../limits.js';
import {
  blackResultOf,
  boardOfGame,
  checkBye,
  checkEnteredScore,
  checkGame,
  checkMatchIsOver,
  checkRallies,
  COLORS,
  gameTable,
  invalidResult,
  isFinished,
  withBoardInError,
  RESULT_OF_KIND,
  resultOfLead,
  scoredIn,
  turnGame,
  turnMatchGame,
} from '../rules/index.js';
import {
  boardOfPair,
  boardOfPlayer,
  boardsOfPlayer,
  contentOf,
  idOf,
  idsOf,
  isPairedAhead,
  meetingsOf,
  pairedRound,
  pairingOf,
  refuseBoard,
  refusePlayer,
  roundAt,
  type Placed,
  type Proposal,
  type State,
} from '../state/index.js';
import type {
  BoardContent,
  Color,
  CorrectionOptions,
  Edit,
  Game,
  InRound,
  MatchGame,
  Pairing,
  RoundPairing,
  Scored,
} from '../types/index.js';
import { asAmount, asOptions, asRecord, compact, frozenJson, optional, refuse, same } from '../values/index.js';
import {
  BOARD_KEYS,
  FLAG,
  maybe,
  PAIRED_ROUND,
  PLAYER,
  RESULT_ROUND,
  ROUND_PAIRING,
  type Definition,
  type Field,
  type Table,
} from './fields.js';

/** A result as a command gives it. It may have a `score`, a match's `boards` or its `rallies` instead of `result`. */
export type GivenResult = Omit<Game, 'result' | 'shootout'> &
  Partial<Pick<Game, 'result'>> & {
    /** What the two sides scored, `white` or the match's first side first. A third number counts the drawn games. */
    score?: readonly number[];
    /** The score of the shoot-out, in the same order. */
    shootout?: readonly number[] | Game['shootout'];
  };

/** The commands that enter or correct a result. Each names a board by its two players, in either order. */
export interface ResultCommands {
  /** Records the result of a board. The same result again changes nothing. */
  recordResult: GivenResult & Partial<InRound>;
  /** Corrects a result or finishes an adjourned game. With `black: ''` it sets the bye of a player who had no board. */
  updateResult: GivenResult & InRound & CorrectionOptions;
  /** Removes a board's result, reported result or adjournment. */
  clearResult: RoundPairing;
  /** Lets later rounds be paired as if the game were drawn. It scores nothing until `updateResult` finishes it. */
  adjourn: RoundPairing;
  /** Records that a board was played with the colours reversed. Each player keeps their result. */
  reverseColors: RoundPairing;
}

/** Replaces the content of a board, keeping its players. */
export function proposeContent(
  { round, board, value: before }: Placed,
  content: Omit<BoardContent, keyof Pairing>,
): Proposal {
  const value = { white: before.white, black: before.black, ...content };
  // A reported result is kept while the match is adjourned or unfinished.
  if (before.report && (value.adjourned ?? value.unfinished)) value.report = before.report;
  const edits = [{ type: 'board' as const, round, board, value }];
  return { edits, round, players: idsOf(value), before: contentOf(before), after: contentOf(value) };
}

/** The two players of a result, and its round if it names one. */
type BoardReference = Pairing & { round?: number };

/**
 * The round that a result is for: the one that it names, or else that of the pair's only board without a result, or
 * else the current round. Two meetings that were paired ahead are told apart by who is at home, so that a result sent
 * twice cannot fill both.
 */
function roundFor(state: State, { round: named, white, black }: BoardReference): number {
  if (named !== undefined) return named;
  const current = pairedRound(state, state.rounds.length);
  const ahead = isPairedAhead(state, current);
  const meetings = meetingsOf(state, white, black, !ahead);
  const asNamed = ahead ? meetings.filter(({ value }) => value.white === white) : [];
  const boards = asNamed.length > 0 ? asNamed : meetings;
  const open = boards.filter(({ value }) => !value.game);
  if (open.length < 2) return (open[0] ?? (ahead ? boards.at(-1) : undefined))?.round ?? current;
  const rounds = open.map(({ round }) => round);
  if (rounds.includes(current) && !ahead) return current;
  const problem: Problem = (name) =>
    `${name(white)} and ${name(black)} have no result in rounds ${rounds.join(' and ')}. Say which round this result is for.`;
  throw new TournamentError('ambiguous-round', problem, { players: [white, black] });
}

/** The board that a result is for. */
export const boardFor = (state: State, given: BoardReference, correcting = false): Placed =>
  bracketRules(state)?.locate(state, given, correcting) ??
  boardOfPair(state, roundFor(state, given), given.white, given.black);

const isLostBy = (id: string, game: Game | undefined): boolean =>
  game !== undefined && (game.white === id ? game.result : blackResultOf(game)) === 0;

/**
 * Refuses a result that names no round and may be a repeat of the pair's previous meeting. It is accepted as new only
 * if it differs from that result, or if it names a published board with exactly these colours.
 */
export function refuseRepeat(
  state: State,
  given: BoardReference,
  placed: Placed,
  isRepeat: (earlier: Placed) => boolean,
): void {
  const isPublished = state.rounds[placed.round - 1]?.boards[placed.board - 1] !== undefined;
  if (given.round !== undefined || (isPublished && placed.value.white === given.white)) return;
  const earlier = meetingsOf(state, given.white, given.black).findLast(({ round }) => round < placed.round);
  if (!earlier || !isRepeat(earlier)) return;
  // Rematches are common in a losers' bracket, so the result is accepted if both players have lost a match and have
  // played since they last met. That is never true in a grand final.
  const hasMovedOn = (id: string): boolean => {
    const played = boardsOfPlayer(state, id).filter(({ value }) => value.game);
    return played.some(({ round }) => round > earlier.round) && played.some(({ value }) => isLostBy(id, value.game));
  };
  if (rulesOf(state).hasBracket && idsOf(given).every(hasMovedOn)) return;
  const problem = `the two had this same result in round ${earlier.round}, so it may have been sent twice. Give the round.`;
  refuseBoard('ambiguous-round', placed, problem, { remedyFields: { round: placed.round } });
}

function refuseEmptySeat(state: State, { round, value }: Placed, side: Color, index: number): never {
  const board = boardOfGame(index, state.settings.scoring.match);
  const team = value[side];
  const problem: Problem = (name) =>
    `${name(team)} has nobody on board ${board} in round ${round}, so it loses that game by forfeit. Enter the forfeit, or correct the line-up.`;
  throw new TournamentError('invalid-result', problem, { round, players: [team], remedy: 'setLineUp' });
}

/** Refuses a match's total in which a side has more points than the members of its line-up can have won. */
function checkTotalOfSeats(state: State, placed: Placed, game: Game, lineUps: readonly Partial<MatchGame>[]): void {
  const { win, blackWin, forfeitWin } = gameTable(state.settings.scoring.match ?? {});
  for (const side of COLORS) {
    const seated = lineUps.filter((it) => it[side] !== undefined).length;
    const empty = lineUps.findIndex((it) => it[side] === undefined);
    const most = exact(seated * Math.max(win, blackWin, forfeitWin));
    if (seated > 0 && empty >= 0 && (game.scored?.[side] ?? 0) > most) refuseEmptySeat(state, placed, side, empty);
  }
}

/** A team loses by forfeit on a board that its line-up leaves empty. This refuses any other result for that board. */
export function checkEmptySeats(state: State, placed: Placed, games: readonly Partial<MatchGame>[]): void {
  const { game: saved, unfinished = saved?.boards } = placed.value;
  for (const side of COLORS) {
    if (!games.some((game) => game[side] !== undefined)) continue;
    games.forEach((game, index) => {
      if (game[side] !== undefined || !isFinished(game)) return;
      // A game that was entered without its players is accepted until their side is given a line-up.
      const was = unfinished?.[index];
      if (isFinished(was) && !was.kind && was[side] === undefined && unfinished?.some((it) => it[side] !== undefined))
        return;
      if (game.kind && (side === 'white' ? game.result : blackResultOf(game)) === 0) return;
      refuseEmptySeat(state, placed, side, index);
    });
  }
}

/** Checks a newly entered result against the score limits of the event's sport. */
export function checkEntered(
  state: State,
  { round, value }: Placed,
  game: Pick<Game, 'kind' | 'scored' | 'rallies' | 'boards'>,
): void {
  const { scored, match } = state.settings.scoring;
  if (!scored) return;
  withBoardInError(round, idsOf(value), () => {
    checkEnteredScore(game, scored, match);
  });
}

/** The board's content after a knockout's rules have been applied to it. */
export function withBracketRules(
  state: State,
  placed: Placed,
  content: Omit<BoardContent, keyof Pairing>,
  mayGoOn = false,
): BoardContent {
  const value = { white: placed.value.white, black: placed.value.black, ...content };
  return bracketRules(state)?.judge(state, { round: placed.round, board: placed.board, value }, mayGoOn) ?? value;
}

/** Whether a new result is routine. It is not if the game was adjourned, or the next round was paired without it. */
export function routineIfInTime(state: State, { round, value }: Placed): true | undefined {
  const last = state.rounds.length;
  const inAnyOrder = rulesOf(state).hasBracket || isPairedAhead(state, last);
  return (!value.adjourned && (round === last || inAnyOrder)) || undefined;
}

/** A bye is scored when its round is paired. Sending it again, as a replay of `games` does, only has to agree. */
function confirmBye(state: State, round: number, given: GivenResult): void {
  const id = given.white;
  if (roundAt(state, round).byes.get(id) === checkBye(given, id, round)) return;
  const wayOut = use('updateResult', 'to give one, or requestBye ahead of a round');
  throw new TournamentError('not-paired', (name) => `${name(id)} has no such bye in round ${round}.`, {
    round,
    players: [id],
    ...wayOut,
  });
}

/** Converts the `score` and `shootout` lists to records, and derives `result` from them unless it is given. */
function normalizeResult(given: GivenResult): GivenResult {
  const { score, shootout, rallies, boards, kind } = given;
  if (!score && !shootout && (given.result !== undefined || boards)) return given;
  if (score && given.scored) invalidResult('A result has one score.', { advice: 'Give score or scored.' });
  const asScored = ([white, black, drawn]: readonly number[]): Scored => compact({ white, black, drawn }) as Scored;
  const scored = score ? asScored(score) : given.scored;
  const kicks = Array.isArray(shootout) ? asScored(shootout) : (shootout as Scored | undefined);
  const total = rallies ? scoredIn(checkRallies(rallies)) : scored;
  const lead = total && (total.white - total.black || (kicks ? kicks.white - kicks.black : 0));
  const derived = kind ? RESULT_OF_KIND[kind] : optional(lead, (it) => resultOfLead(it as number));
  const result = given.result === undefined && total ? derived : given.result;
  return { ...given, scored, shootout: kicks, result };
}

/** The checked result for a board. It keeps the existing application data and line-ups, unless it gives new ones. */
function gameFor(state: State, placed: Placed, typed: GivenResult, lineUps = placed.value.unfinished): Game {
  const given = normalizeResult(typed);
  const { round, value } = placed;
  const fixture = fixtureOf(state, round, value);
  const data = value.game?.data;
  const game = checkGame(given.data === undefined && data !== undefined ? { ...given, data } : given, fixture);
  checkEntered(state, placed, game);
  const { scored: rules, match } = fixture;
  if (rules && typed.result === undefined && !match) {
    withBoardInError(round, idsOf(value), () => {
      checkMatchIsOver(game, rules);
    });
  }
  if (!game.boards) {
    if (lineUps) checkTotalOfSeats(state, placed, game, lineUps);
    return game;
  }
  if (!lineUps) {
    // A game may leave out both of its members. One that names only one of them has an empty seat.
    checkEmptySeats(
      state,
      placed,
      game.boards.map((it) => ((it.white ?? it.black) === undefined ? {} : it)),
    );
    return game;
  }
  const boards = game.boards.map((it, index) => ({ ...pairingOf((lineUps[index] ?? {}) as Pairing), ...it }));
  checkEmptySeats(state, placed, boards);
  return checkGame({ ...game, boards }, fixture);
}

/** The result that `recordResult` would give a board. */
export const checkedResult = (state: State, placed: Placed, given: GivenResult): Game =>
  withBracketRules(state, placed, { game: gameFor(state, placed, given) }).game as Game;

/** Whether two results are the same for the players, whatever else each one records. */
const isSameScore = (a: Game, b: Game): boolean => {
  const other = a.white === b.white ? b : turnGame(b);
  return (
    a.result === other.result &&
    a.blackResult === other.blackResult &&
    a.kind === other.kind &&
    same(a.scored, other.scored) &&
    same(a.shootout, other.shootout)
  );
};

export function recordResult(state: State, given: ResultCommands['recordResult']): Proposal | undefined {
  if (given.black === '') {
    confirmBye(state, roundFor(state, given), given);
    return undefined;
  }
  const placed = boardFor(state, given);
  const { game: recorded, unfinished } = placed.value;
  const game = checkedResult(state, placed, given);
  if (recorded && same(recorded, game)) return undefined;
  if (recorded)
    refuseBoard(
      'result-exists',
      placed,
      'a different result is already recorded.',
      use('updateResult', 'to correct it'),
    );
  refuseRepeat(state, given, placed, ({ value }) => value.game !== undefined && isSameScore(value.game, game));
  if (unfinished?.some((it, index) => isFinished(it) && !same(it, game.boards?.[index]))) {
    refuseBoard(
      'result-exists',
      placed,
      'this result does not agree with the games already recorded for the match.',
      use('recordBoard', 'for the rest, or clearResult first'),
    );
  }
  const proposal = proposeContent(placed, { game });
  // If the result discards line-ups, the change is logged so that they are not lost.
  if (!unfinished || game.boards) proposal.routine = routineIfInTime(state, placed);
  return proposal;
}

function updateBye(state: State, given: ResultCommands['updateResult']): Proposal | undefined {
  const { white: id, round } = given;
  if (given.ratingOnly)
    throw new TournamentError('not-allowed', 'A bye is not rated, so it has no correction for rating only.');
  const kind = checkBye(given, id, round);
  const placed = boardOfPlayer(state, round, id);
  if (placed) refuseBoard('not-allowed', placed, 'a player with a board has no bye to correct.');
  const had = roundAt(state, round).byes.get(id);
  if (had === 'rest')
    refusePlayer(id, `rests in round ${round}, which scores nothing.`, {
      round,
      ...use('adjustScore', 'to give points'),
    });
  if (had === kind) return undefined;
  const movesTheBye = had === 'pairing-bye' || kind === 'pairing-bye';
  const edits: Edit[] = [
    { type: 'bye', round, player: id, value: kind },
    ...(movesTheBye ? markEdited(state, round) : []),
  ];
  return { edits, round, players: [id], before: had && byeGame(id, had), after: byeGame(id, kind) };
}

const refuseNoResult = (placed: Placed): never =>
  refuseBoard('no-result', placed, 'no result is recorded.', use('recordResult', 'to enter one'));

/** C.04.2 4.3: a mistake that is reported too late is corrected for rating only. */
function correctForRating(placed: Placed, corrected: Game): Proposal | undefined {
  const { game = refuseNoResult(placed), ratedAs = game } = placed.value;
  if (same(ratedAs, corrected)) return undefined;
  const proposal = proposeContent(placed, same(game, corrected) ? { game } : { game, ratedAs: corrected });
  return { ...proposal, before: ratedAs, after: { ...corrected, ratingOnly: true } };
}

function updateResult(state: State, given: ResultCommands['updateResult']): Proposal | undefined {
  if (given.black === '') return updateBye(state, given);
  const { round, ratingOnly } = given;
  const placed = boardOfPair(state, round, given.white, given.black);
  const game = gameFor(state, placed, given, ratingOnly ? placed.value.game?.boards : undefined);
  if (!contentOf(placed.value)) refuseNoResult(placed);
  if (ratingOnly) return correctForRating(placed, game);
  const content = withBracketRules(state, placed, { game });
  return same(placed.value, content) ? undefined : proposeContent(placed, content);
}

function clearResult(state: State, { round, white, black }: RoundPairing): Proposal {
  const placed = boardOfPair(state, round, white, black);
  return (contentOf(placed.value) ?? placed.value.report) ? proposeContent(placed, {}) : refuseNoResult(placed);
}

function adjourn(state: State, { round, white, black }: RoundPairing): Proposal | undefined {
  const placed = boardOfPair(state, round, white, black);
  const { game, adjourned, unfinished } = placed.value;
  if (game) refuseBoard('result-exists', placed, 'the game has a result.', use('clearResult', 'first'));
  return adjourned ? undefined : proposeContent(placed, compact({ adjourned: true, unfinished }));
}

/** The same result under the current scoring. A match's total is recalculated, since game points may have changed. */
export const rescored = (state: State, round: number, game: Game | undefined): Game | undefined =>
  game && checkGame(game.boards ? { ...game, scored: undefined } : game, fixtureOf(state, round, game));

/** C.04.2 4.3: the game was played with the wrong colours. Each player keeps their result. */
function reverseColors(state: State, { round, white, black }: RoundPairing): Proposal {
  const { board, value: before } = boardOfPair(state, round, white, black);
  const turned = (game: Game | undefined): Game | undefined => rescored(state, round, game && turnGame(game));
  const value = compact({
    ...before,
    white: before.black,
    black: before.white,
    game: turned(before.game),
    ratedAs: turned(before.ratedAs),
    unfinished: before.unfinished?.map(turnMatchGame),
  });
  const edits: Edit[] = [{ type: 'board', round, board, value }, ...markEdited(state, round)];
  return { edits, round, players: idsOf(value), before: pairingOf(before), after: pairingOf(value) };
}

/** A part of a result. `rules/game.ts` checks it against its board; here it is only copied. */
export const RESULT_PART: Field = maybe((value, name) => frozenJson(value, name, 'invalid-result'));

/** A part of a result that is a record, or a list of records, with no other keys than these. */
const recordsOf = (owner: string, keys: readonly string[]): Field =>
  maybe((value, name, state, command) => {
    for (const record of [value].flat()) asOptions(asRecord(record, owner, 'invalid-result'), owner, keys);
    return RESULT_PART(value, name, state, command);
  });

/** A field that lists the two sides' numbers, and may have up to `longest` items. */
const numbersOf = (longest: number): Field =>
  maybe((value, name) => {
    const isList = Array.isArray(value) && value.length >= 2 && value.length <= longest;
    if (!isList) refuse(value, name, 'a list of two numbers, such as [3, 1]', 'invalid-result');
    return Array.from(value, (it) => asAmount(it, `Each number of ${name}`, 'invalid-result'));
  });

const SHOOTOUT: Field = (value, ...rest) =>
  (Array.isArray(value) ? numbersOf(2) : recordsOf('A shoot-out', ['white', 'black']))(value, ...rest);

export const OUTCOME = {
  result: RESULT_PART,
  blackResult: RESULT_PART,
  kind: RESULT_PART,
  unrated: RESULT_PART,
  rallies: RESULT_PART,
};

export const GAME: Definition<GivenResult, unknown>['fields'] = {
  white: PLAYER,
  black: (id, _, state) => (id === '' ? id : idOf(state, id)),
  ...OUTCOME,
  score: numbersOf(3),
  shootout: maybe(SHOOTOUT),
  scored: recordsOf('A score', ['white', 'black', 'drawn']),
  boards: recordsOf('A game of a match', ['white', 'black', 'color', ...Object.keys(OUTCOME)]),
  data: RESULT_PART,
};

export const RESULT_COMMANDS: Table<ResultCommands> = {
  recordResult: {
    effect: 'result',
    fields: { round: maybe(RESULT_ROUND), ...GAME },
    ignores: BOARD_KEYS,
    propose: recordResult,
  },
  updateResult: {
    effect: 'correction',
    fields: { round: PAIRED_ROUND, ...GAME, ratingOnly: FLAG },
    ignores: BOARD_KEYS,
    propose: updateResult,
  },
  clearResult: { effect: 'correction', fields: ROUND_PAIRING, ignores: BOARD_KEYS, propose: clearResult },
  adjourn: { effect: 'adjournment', fields: ROUND_PAIRING, ignores: BOARD_KEYS, propose: adjourn },
  reverseColors: { effect: 'colors', fields: ROUND_PAIRING, ignores: BOARD_KEYS, propose: reverseColors },
};
