// A history for a plug-in that is called directly, with players and games and no event.
import { quote, TournamentError } from '../errors.js';
import { checkSettings, nextRoundEdit, put, seededOrder } from '../facts/index.js';
import { fixtureOf } from '../formats.js';
import { checkBye, checkGame, checkPlayer, kindFor } from '../rules/index.js';
import { checkIdIsFree, emptyState, roundAt, type State } from '../state/index.js';
import type { Game, History, PairingResult, Player, Scoring } from '../types/index.js';
import { asList, asRecord } from '../values/index.js';
import { buildHistory } from './history.js';

const isVirtualRound = (round: readonly Game[] | undefined): round is readonly Game[] =>
  Array.isArray(round) && round.length > 0 && round.every((game: Game) => game.black === '' && !game.kind);

function enter(state: State, given: unknown): void {
  const value = checkPlayer(given);
  checkIdIsFree(state, value.id);
  put(state, { type: 'player', player: value.id, value });
}

function addRound(state: State, games: unknown): void {
  put(state, nextRoundEdit(state));
  const round = state.rounds.length;
  const unseated = (id: unknown): string => {
    // Someone who has left is no longer among the players to pair, but is still someone's opponent.
    if (!state.players.has(id as string)) enter(state, { id });
    const { tables, byes } = roundAt(state, round);
    if (!tables.has(id as string) && !byes.has(id as string)) return id as string;
    throw new TournamentError('invalid-argument', `${quote(id)} appears twice in round ${round} of games.`);
  };
  for (const value of asList(games, 'Each round of games')) {
    const given = asRecord(value, 'A game');
    const white = unseated(given.white);
    if (given.black === '' || given.black === white) {
      const kind =
        given.kind ?? (given.result === 1 ? 'pairing-bye' : kindFor('zero-bye', given.result as Game['result']));
      put(state, { type: 'bye', round, player: white, value: checkBye({ ...given, kind }, white, round) });
    } else {
      const pairing = { white, black: unseated(given.black) };
      const game = checkGame(
        { ...given, boards: undefined },
        { ...fixtureOf(state, round, pairing), match: undefined },
      );
      put(state, { type: 'board', round, board: roundAt(state, round).boards.length + 1, value: { ...pairing, game } });
    }
  }
}

/**
 * Builds the history of a Swiss that is seeded by rating. If the first round has only byes without a kind, it is the
 * extra round of virtual points, and `expectedRounds` includes it.
 */
export function historyOfGames(
  players: readonly Player[],
  games: readonly (readonly Game[])[],
  expectedRounds = Infinity,
  scoring: Scoring = {},
): History {
  const rounds = asList(games, 'games');
  const virtual = isVirtualRound(games[0]) ? games[0] : [];
  const extra = virtual.length > 0 ? 1 : 0;
  const pairsNobody = (): PairingResult => ({ pairings: [], byes: [] });
  const state = emptyState(pairsNobody, { ...checkSettings({ scoring }), rounds: expectedRounds - extra });
  for (const player of asList(players, 'players')) enter(state, player);
  for (const round of rounds.slice(extra)) addRound(state, round);
  state.numbers = seededOrder(state);
  return buildHistory(state, state.rounds.length, new Map(virtual.map(({ white, result }) => [white, result])));
}
