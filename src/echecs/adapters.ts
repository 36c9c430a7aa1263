// Converts the history to the shapes that the @echecs packages take. Anything that those shapes cannot express is
// refused, since the round would otherwise be silently mispaired.
import {
  asFunction,
  copy,
  historyOfGames,
  quote,
  quoteAll,
  resolveScoring,
  TournamentError,
  type EntryKind,
  type History,
  type PairingResult,
  type PairingSystem,
  type PlayerHistory,
  type PointTable,
  type RoundEntry,
  type ScoringRules,
  type Tiebreak,
} from '../core/index.js';
import { readRound } from '../pairing/context.js';
import type {
  EchecsBye,
  EchecsGame,
  EchecsPair,
  EchecsPairings,
  EchecsPlayer,
  EchecsRound,
  EchecsTiebreak,
} from './types.js';

const BYES: Partial<Record<EntryKind, EchecsBye['kind']>> = {
  'pairing-bye': 'pairing',
  'full-bye': 'full',
  'half-bye': 'half',
  'zero-bye': 'zero',
  absent: 'zero',
};

function cannot(what: string, advice?: string): never {
  throw new TournamentError('unsupported', `The @echecs packages cannot take ${what}. Use wallchart's own instead.`, {
    advice,
  });
}

/** The packages always score 1, ½, 0. A pairing is the same under any multiple of that, given as `win`. */
function checkScoring(scoring: ScoringRules, win: number): void {
  if (scoring.match?.primary === 'game-points') cannot('game points as the score');
  const usual = resolveScoring({ win, draw: win / 2 }, () => 0);
  for (const key of Object.keys(usual) as (keyof PointTable)[]) {
    if (scoring[key] !== usual[key]) cannot(`scoring.${key} of ${scoring[key]}: they need ${usual[key]}`);
  }
}

const toPlayer = ({ player, score, pairingNumber }: PlayerHistory): EchecsPlayer => ({
  ...copy(player),
  points: score,
  rank: pairingNumber,
  startingRank: pairingNumber,
});

function toGame(white: string, { round, played, result }: RoundEntry, opponent: PlayerHistory): EchecsGame {
  const board = { white, black: opponent.id };
  const blackResult = opponent.entries[round - 1]?.result ?? 0;
  if (!played) {
    if (result === 1) return { ...board, result: 'white', forfeit: 'black' };
    return blackResult === 1
      ? { ...board, result: 'black', forfeit: 'white' }
      : { ...board, result: 'none', forfeit: 'both' };
  }
  if (result + blackResult !== 1) cannot(`the result ${result}-${blackResult} of ${quote(white)} in round ${round}`);
  if (result === 0.5) return { ...board, result: 'draw' };
  return { ...board, result: result === 1 ? 'white' : 'black' };
}

function toRounds(history: History): EchecsRound[] {
  return Array.from({ length: history.rounds }, (_, index) => {
    const byes: EchecsBye[] = [];
    const boards: [number, EchecsGame][] = [];
    for (const { id, entries } of history.players) {
      const entry = entries[index] as RoundEntry;
      const kind = BYES[entry.kind];
      const decided = entry.played || entry.kind === 'forfeit-win' || entry.kind === 'forfeit-loss';
      if (kind) byes.push({ player: id, kind });
      else if (decided && entry.opponent && entry.color === 'white')
        boards.push([entry.board ?? 0, toGame(id, entry, entry.opponent)]);
    }
    return { games: boards.sort(([a], [b]) => a - b).map(([, game]) => game), byes };
  });
}

/**
 * Virtual points as rounds of half-point byes before the first. One round with a full point would read as an earlier
 * bye, and bar the player from the next.
 */
function virtualRounds(players: readonly PlayerHistory[], draw: number): EchecsRound[] {
  const rounds: EchecsRound[] = [];
  for (const { id, virtualPoints } of players) {
    const draws = virtualPoints / draw;
    if (!Number.isInteger(draws) || draws < 0 || draws > 200) cannot(`${virtualPoints} virtual points`);
    for (let index = 0; index < draws; index++)
      (rounds[index] ??= { games: [], byes: [] }).byes.push({ player: id, kind: 'half' });
  }
  return rounds;
}

function fromPairings({ games, byes = [] }: Partial<EchecsPairings>): PairingResult {
  if (!games) {
    const advice = 'Before version 4, its pair function is a pairing system without the adapter.';
    throw new TournamentError('invalid-pairing', 'The @echecs package gave no list of games.', { advice });
  }
  return {
    pairings: games.map(({ white, black }) => ({ white, black })),
    byes: byes.map(({ player }) => ({ player })),
  };
}

/**
 * Wraps the `pair` function of `@echecs/swiss` 4 or 5 as a pairing system. It refuses a round with forbidden pairs,
 * with scoring that is not a multiple of 1, ½, 0, or after a result such as ½-0 or an adjustment that counts for
 * pairing. Acceleration is only approximated.
 */
export function echecsSwiss(pair: EchecsPair): PairingSystem {
  asFunction(pair, 'pair');
  return (given, games, context) => {
    const { history, players, forbidden } = readRound(given, games, context);
    checkScoring(history.scoring, history.scoring.win);
    const present = new Set(players.map(({ id }) => id));
    for (const group of forbidden) {
      if (group.filter((id) => present.has(id)).length > 1) cannot(`forbidden pairs, such as among ${quoteAll(group)}`);
    }
    if (players.some(({ pairingAdjustment }) => pairingAdjustment !== 0)) {
      cannot('a bonus or penalty that counts for pairing', 'Or give adjustScore the option standingsOnly.');
    }
    const virtual = virtualRounds(players, history.scoring.draw);
    const options = { expectedRounds: history.totalRounds + virtual.length };
    return fromPairings(pair(players.map(toPlayer), [...virtual, ...toRounds(history)], options));
  };
}

/** Wraps the `pair` function of `@echecs/round-robin` 4 as a pairing system with the `round-robin` format. */
export function echecsRoundRobin(pair: EchecsPair): PairingSystem {
  asFunction(pair, 'pair');
  const system: PairingSystem = (given, games, context) => {
    const { history, players } = readRound(given, games, context);
    const table = players.sort((a, b) => a.registrationNumber - b.registrationNumber).map(toPlayer);
    // The package reads only the number of rounds played, so results and scoring need no checks.
    return fromPairings(
      pair(
        table,
        games.map(() => ({ games: [], byes: [] })),
        { expectedRounds: history.totalRounds },
      ),
    );
  };
  system.traits = { format: 'round-robin' };
  return system;
}

/** Wraps a tie-break from `@echecs/buchholz` 4. It refuses scoring other than 1, ½, 0, and results such as ½-0. */
export function echecsTiebreak(tiebreak: EchecsTiebreak): Tiebreak {
  asFunction(tiebreak, 'The tie-break');
  const converted = new WeakMap<History, [EchecsRound[], EchecsPlayer[]]>();
  return (id, games, players, context) => {
    const history = context?.history ?? historyOfGames(players, games);
    let input = converted.get(history);
    if (!input) {
      checkScoring(history.scoring, 1);
      converted.set(history, (input = [toRounds(history), history.players.map(toPlayer)]));
    }
    return tiebreak(id, ...input);
  };
}
