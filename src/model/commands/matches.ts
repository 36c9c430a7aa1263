// A match that is entered game by game.
import { use } from '../errors.js';
import { bracketRules, fixtureOf, roundInPlay } from '../formats.js';
import { MAX_BOARDS_IN_MATCH } from '../limits.js';
import {
  blackResultOf,
  boardOfGame,
  checkGame,
  checkUnfinished,
  invalidResult,
  isFinished,
  mayEnd,
  RESULTS,
  turnMatchGame,
  type Fixture,
} from '../rules/index.js';
import {
  boardOfPlayer,
  findBoard,
  idsOf,
  isPairedAhead,
  meetingsOf,
  pairingOf,
  refuseBoard,
  refusePlayer,
  type Placed,
  type Proposal,
  type State,
} from '../state/index.js';
import type {
  BoardContent,
  BoardResult,
  Game,
  InRound,
  MatchGame,
  MatchScoring,
  OfMatch,
  OfPlayer,
  Pairing,
} from '../types/index.js';
import { asChoice, asInteger, asList, asText, compact, same } from '../values/index.js';
import { onMatch, unlessByMatch } from './by-match.js';
import { BOARD_KEYS, MATCH, maybe, PAIRED_ROUND, PLAYER, RESULT_ROUND, type Field, type Table } from './fields.js';
import {
  boardFor,
  checkEmptySeats,
  checkEntered,
  proposeContent,
  routineIfInTime,
  withBracketRules,
  OUTCOME,
  refuseRepeat,
  RESULT_PART,
} from './results.js';

/** The commands for a match that is entered game by game. */
export interface MatchCommands {
  /** Says who plays for the team `player` in a round or in a match, board 1 first. `null` leaves a board empty. */
  setLineUp: (
    | (InRound & {
        /** Left out where the round is named. */
        match?: undefined;
      })
    | (OfMatch & {
        /** Left out where the match is named. */
        round?: undefined;
      })
  ) &
    OfPlayer & {
      /** The members' ids. */
      members: readonly (string | null | undefined)[];
    };
  /**
   * Records one game of a match. The match gets its result when all its games are in or, in a match between two
   * players, as soon as the winner is certain.
   */
  recordBoard: BoardResult;
  /** Corrects one game of a match. */
  updateBoard: Omit<BoardResult, 'result'> & {
    /** `null` clears the game's result, and keeps the other games and the line-ups. */
    result: BoardResult['result'] | null;
  };
}

const matchOf = (state: State, placed: Placed): MatchScoring =>
  state.settings.scoring.match ??
  refuseBoard('not-allowed', placed, 'only a match has boards.', { advice: 'Give the event scoring.match.' });

/** The match's games so far, padded with blank games to `length`. */
function gamesSoFar(placed: Placed, length: number): Partial<MatchGame>[] {
  const { game, unfinished = game?.boards ?? [] } = placed.value;
  if (game && !game.boards)
    refuseBoard(
      'result-exists',
      placed,
      'the match was entered as a total, without its individual games.',
      use('updateResult', 'and give all of them'),
    );
  return Array.from({ length: Math.max(length, unfinished.length) }, (_, index) => unfinished[index] ?? {});
}

/** Updates a correction for rating only when the match itself changes later, in a line-up or in a game's outcome. */
function updatedRatingCorrection(
  { game, ratedAs }: BoardContent,
  boards: readonly MatchGame[],
  fixture: Fixture,
): Game | undefined {
  if (!ratedAs?.boards) return ratedAs;
  const outcomeOf = (it: MatchGame): object => compact({ ...it, white: undefined, black: undefined });
  const followed = ratedAs.boards.map((rated, index) => {
    const was = game?.boards?.[index];
    const is = boards[index];
    if (!was || !is) return rated;
    const member = (side: 'white' | 'black'): string | undefined => (was[side] === is[side] ? rated : is)[side];
    return { ...(same(outcomeOf(was), outcomeOf(is)) ? rated : is), white: member('white'), black: member('black') };
  });
  return checkGame({ ...pairingOf(ratedAs), boards: followed, data: ratedAs.data }, fixture);
}

/** The match gets its result once every game has one or, where only the winner counts, once it is decided. */
function withGames(state: State, placed: Placed, given: readonly object[]): Proposal | undefined {
  const { round, value } = placed;
  const fixture = fixtureOf(state, round, value);
  const match = matchOf(state, placed);
  const unfinished = checkUnfinished(given, fixture);
  const boards = unfinished.filter(isFinished);
  checkEmptySeats(state, placed, unfinished);
  const withoutGaps = unfinished.slice(0, boards.length).every(isFinished);
  const endsEarly = match.games && match.primary !== 'game-points' && withoutGaps && mayEnd(boards, match);
  const content =
    endsEarly || boards.length === unfinished.length
      ? {
          game: checkGame({ ...pairingOf(value), boards, data: value.game?.data }, fixture),
          ratedAs: updatedRatingCorrection(value, boards, fixture),
        }
      : { adjourned: value.adjourned, unfinished };
  const held = withBracketRules(state, placed, compact(content), true);
  return same(held, value) ? undefined : proposeContent(placed, held);
}

function lineUp(
  state: State,
  placed: Placed,
  { player: team, members }: MatchCommands['setLineUp'],
): Proposal | undefined {
  const side = placed.value.white === team ? 'white' : 'black';
  const match = matchOf(state, placed);
  const before = gamesSoFar(placed, Math.max(members.length * (match.gamesPerBoard ?? 1), match.games ?? 0));
  const proposal = withGames(
    state,
    placed,
    before.map((game, index) => ({ ...game, [side]: members[boardOfGame(index, match) - 1] ?? undefined })),
  );
  const isFirst = !placed.value.game && before.every((game) => game[side] === undefined);
  return proposal && { ...proposal, routine: isFirst ? routineIfInTime(state, placed) : undefined };
}

function setLineUp(state: State, command: MatchCommands['setLineUp']): Proposal | undefined {
  const { round, match, player: team } = command;
  if (match === undefined) {
    const placed = boardOfPlayer(state, round, team) ?? refusePlayer(team, `has no match in round ${round}.`);
    return lineUp(state, placed, command);
  }
  return onMatch(state, match, true, (now, board) => {
    if (!idsOf(board).includes(team)) refusePlayer(team, `does not play in match ${match}.`);
    return lineUp(now, boardFor(now, board), command);
  });
}

/**
 * Chooses between two meetings that were paired ahead. The teams may be named in either order, so the game goes to the
 * round in play. The exception is an earlier meeting that has the sides as named, and is still open or is being
 * corrected: then this returns `undefined`.
 */
function roundOfMatchInPlay(state: State, { white, black }: Pairing, correcting: boolean): number | undefined {
  const round = roundInPlay(state);
  if (round === 0 || !isPairedAhead(state, round) || !findBoard(state, round, white, black)) return undefined;
  const isIntended = ({ round: earlier, value }: Placed): boolean =>
    earlier < round && value.white === white && (correcting || !value.game);
  return meetingsOf(state, white, black).some(isIntended) ? undefined : round;
}

/** Enters one game of a match or, with `correcting`, replaces it. */
function enterBoard(state: State, given: BoardResult, correcting: boolean): Proposal | undefined {
  const placed = boardFor(
    state,
    { ...given, round: given.round ?? roundOfMatchInPlay(state, given, correcting) },
    correcting,
  );
  // A knockout match with tie-break games has no fixed length.
  const upTo = bracketRules(state)?.hasLadders ? given.board : 0;
  const games = gamesSoFar(placed, matchOf(state, placed).games ?? upTo);
  if (games.length === 0)
    refuseBoard('not-allowed', placed, 'the event does not say how many boards a match has.', {
      remedy: 'updateSettings',
      advice: 'Set scoring.match.games.',
    });
  const index = asInteger(given.board, 'board', 1, games.length, 'invalid-result') - 1;
  const before = games[index] as Partial<MatchGame>;
  const fixture = fixtureOf(state, placed.round, placed.value);
  const [named] = checkUnfinished([{ ...given, white: undefined, black: undefined }], fixture);
  const outcome = given.white === placed.value.white ? named : turnMatchGame(named as MatchGame);
  const game = compact({ white: before.white, black: before.black, ...outcome, color: outcome?.color ?? before.color });
  if (same(before, game)) return undefined;
  if (isFinished(before) !== correcting) {
    if (correcting) refuseBoard('no-result', placed, `board ${index + 1} has no result.`, use('recordBoard'));
    refuseBoard('result-exists', placed, `board ${index + 1} already has a different result.`, use('updateBoard'));
  }
  checkEntered(state, placed, { kind: game.kind, rallies: game.rallies });
  if (!games.some(isFinished)) {
    refuseRepeat(state, given, placed, ({ value }) => {
      // Such a match's games are entered in order, so only the last one is likely to be sent twice.
      if (upTo > 0 && value.game?.boards?.length !== given.board) return false;
      const earlier = value.game?.boards?.[index];
      return (
        earlier !== undefined &&
        (value.white === given.white ? earlier.result : blackResultOf(earlier)) === given.result
      );
    });
  }
  const proposal = withGames(state, placed, games.with(index, game));
  return proposal && { ...proposal, routine: correcting ? undefined : routineIfInTime(state, placed) };
}

function clearBoard(state: State, given: MatchCommands['updateBoard']): Proposal | undefined {
  const placed = boardFor(state, { ...given, round: given.round ?? roundOfMatchInPlay(state, given, true) }, true);
  const games = gamesSoFar(placed, matchOf(state, placed).games ?? 0);
  const index = given.board - 1;
  const before = games[index];
  if (!isFinished(before)) refuseBoard('no-result', placed, `game ${given.board} has no result.`, use('recordBoard'));
  // In a ladder, each game is played only because of how the earlier ones ended.
  if (bracketRules(state)?.hasLadders && games.slice(index + 1).some(isFinished)) {
    refuseBoard('result-exists', placed, `the games after game ${given.board} depend on it. Clear those first.`);
  }
  const rest = games.with(index, compact({ white: before.white, black: before.black }));
  const isBlank = rest.every((game) => (game.result ?? game.white ?? game.black) === undefined);
  return isBlank
    ? proposeContent(placed, compact({ adjourned: placed.value.adjourned }))
    : withGames(state, placed, rest);
}

/** A score on a single game usually means that the caller wants two legs, so this refusal suggests them. */
const NO_SCORE: Field = maybe(() =>
  invalidResult('One game of a match has only a result. To add up goals or points, make the knockout with legs.'),
);

const GAME_OF_MATCH = {
  round: maybe(RESULT_ROUND),
  white: PLAYER,
  black: PLAYER,
  board: (board, name) => asInteger(board, name, 1, MAX_BOARDS_IN_MATCH, 'invalid-result'),
  ...OUTCOME,
  result: (result, name) => asChoice(result, name, RESULTS, 'invalid-result'),
  color: RESULT_PART,
  scored: NO_SCORE,
} satisfies Record<string, Field>;

const MEMBERS: Field = (members) =>
  asList(members, 'The line-up').map((id) => (id === undefined || id === null ? null : asText(id, 'Each member')));

export const MATCH_COMMANDS: Table<MatchCommands> = {
  setLineUp: {
    effect: 'line-up',
    fields: { match: maybe(MATCH), round: unlessByMatch(PAIRED_ROUND), player: PLAYER, members: MEMBERS },
    propose: setLineUp,
  },
  recordBoard: {
    effect: 'result',
    fields: GAME_OF_MATCH,
    ignores: BOARD_KEYS,
    propose: (state, game) => enterBoard(state, game, false),
  },
  updateBoard: {
    effect: 'correction',
    fields: {
      ...GAME_OF_MATCH,
      result: (result, name) => (result === null ? null : GAME_OF_MATCH.result(result, name)),
    },
    ignores: BOARD_KEYS,
    propose: (state, { result, ...game }) =>
      result === null ? clearBoard(state, { ...game, result }) : enterBoard(state, { ...game, result }, true),
  },
};
