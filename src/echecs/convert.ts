// The history in those packages' shapes. What the shapes cannot say is refused, since it would be mispaired silently.
import {
  copy,
  quote,
  resolveScoring,
  TournamentError,
  type EntryKind,
  type History,
  type PlayerHistory,
  type PointTable,
  type RoundEntry,
  type ScoringRules,
} from '../core/index.js';
import type { EchecsBye, EchecsGame, EchecsPlayer, EchecsRound } from './types.js';

const BYES: Partial<Record<EntryKind, EchecsBye['kind']>> = {
  'pairing-bye': 'pairing',
  'full-bye': 'full',
  'half-bye': 'half',
  'zero-bye': 'zero',
  absent: 'zero',
};

export function cannot(what: string): never {
  throw new TournamentError('unsupported', `The @echecs packages cannot take ${what}. Use wallchart's own instead.`);
}

/** The packages always score 1, ½, 0. A pairing is the same under any multiple of that, given as `win`. */
export function checkScoring(scoring: ScoringRules, win: number): void {
  if (scoring.match?.primary === 'game-points') cannot('game points as the score');
  const usual = resolveScoring({ win, draw: win / 2 }, () => 0);
  for (const key of Object.keys(usual) as (keyof PointTable)[]) {
    if (scoring[key] !== usual[key]) cannot(`scoring.${key} of ${scoring[key]}: they need ${usual[key]}`);
  }
}

export const toPlayer = ({ player, score, pairingNumber }: PlayerHistory): EchecsPlayer => ({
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
  return { ...board, result: result === 1 ? 'white' : result === 0 ? 'black' : 'draw' };
}

export function toRounds(history: History): EchecsRound[] {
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
export function virtualRounds(players: readonly PlayerHistory[], draw: number): EchecsRound[] {
  const rounds: EchecsRound[] = [];
  for (const { id, virtualPoints } of players) {
    const draws = virtualPoints / draw;
    if (!Number.isInteger(draws) || draws < 0 || draws > 200) cannot(`${virtualPoints} virtual points`);
    for (let index = 0; index < draws; index++)
      (rounds[index] ??= { games: [], byes: [] }).byes.push({ player: id, kind: 'half' });
  }
  return rounds;
}
