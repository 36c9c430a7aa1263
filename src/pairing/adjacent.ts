// The pairing system of the wins-based Swiss, in which neighbours in the ranking meet.
import {
  asChoice,
  asOptions,
  type Game,
  type History,
  type PairingResult,
  type PairingSystem,
  type PlayerHistory,
  type TournamentOptions,
} from '../core/index.js';
import type { MaximumMatching } from '../matching/index.js';
import { opponentWins, pointsScored } from '../tiebreaks/index.js';
import { readRound } from './context.js';
import { nearestFirst, requireCompletion } from './swiss/completion.js';
import { meetingGraph, pairingScore } from './swiss/meetings.js';
import { pairOrRelax } from './swiss/relax.js';

/** The options of `createAdjacent`. */
export interface AdjacentOptions {
  /** From which end of the ranking the bye is given. Default `'highest'`. */
  bye?: 'highest' | 'lowest';
}

/** Sorts the players in the order of `winsTiebreaks`, so that the pairing follows the standings that they see. */
function inRankOrder(players: readonly PlayerHistory[], games: Game[][], history: History): PlayerHistory[] {
  const context = { history, group: [] };
  return players
    .map((player) => ({
      player,
      score: pairingScore(player),
      opposition: opponentWins(player.id, games, [], context),
      scored: pointsScored(player.id, games, [], context),
    }))
    .sort(
      (a, b) =>
        b.score - a.score ||
        b.opposition - a.opposition ||
        b.scored - a.scored ||
        a.player.registrationNumber - b.player.registrationNumber,
    )
    .map(({ player }) => player);
}

const hadBye = ({ entries }: PlayerHistory): boolean =>
  entries.some(({ kind }) => kind === 'pairing-bye' || kind === 'full-bye');

function pairInOrder(ranked: readonly PlayerHistory[], matching: MaximumMatching, byeOrder: number[]): PairingResult {
  const { pairs, bye } = nearestFirst(ranked.length, matching, byeOrder);
  return {
    pairings: pairs.map(([higher, lower]) => ({ white: ranked[higher]!.id, black: ranked[lower]!.id })),
    byes: bye === undefined ? [] : [{ player: ranked[bye]!.id }],
  };
}

/** Creates the `adjacent` system with options. */
export function createAdjacent(options: AdjacentOptions = {}): PairingSystem {
  const { bye = 'highest' } = asOptions(options, 'createAdjacent', ['bye']);
  const byeToLowest = asChoice(bye, 'bye', ['highest', 'lowest']) === 'lowest';
  const system: PairingSystem = (given, games, context) => {
    const input = readRound(given, games, context);
    const { history, round, players, forbidden } = input;
    const ranked = inRankOrder(players, games, history);
    const legal = { ...meetingGraph(ranked, forbidden), mayHaveBye: (place: number) => !hadBye(ranked[place]!) };
    const byeOrder = (): number[] => (byeToLowest ? [...ranked.keys()].reverse() : [...ranked.keys()]);
    return pairOrRelax(input, { players: ranked, legal, byeOrder, pairsNeighbours: true }, (meetings) =>
      pairInOrder(ranked, requireCompletion(round, ranked, meetings), byeOrder()),
    );
  };
  system.traits = {
    id: byeToLowest ? 'adjacent-lowest-bye' : 'adjacent',
    colorExemption: 'everyone',
    avoids: true,
    keepsRules: true,
  };
  return system;
}

/**
 * Ranks the players by score, their opponents' wins, points scored and order of registration. The bye goes to the
 * highest-ranked player who has not had one. Then the highest-ranked unpaired player, named as `white`, meets the
 * nearest player whom they have not played. A choice is skipped if the round could not be completed after it.
 */
export const adjacent: PairingSystem = /* @__PURE__ */ createAdjacent();

/**
 * Options to spread into the `Tournament` constructor for a wins-based Swiss. It uses `adjacent` pairing and the
 * tie-breaks of `winsTiebreaks`, and the score counts wins, so a draw is worth nothing. Its `sport` is `'other'`, so
 * the event is not treated as chess.
 */
export const winsSwiss: Readonly<
  Required<Pick<TournamentOptions, 'pairingSystem' | 'sport' | 'scoring' | 'defaultScoring' | 'seeding' | 'tiebreaks'>>
> = {
  pairingSystem: adjacent,
  sport: 'other',
  scoring: { win: 1, draw: 0, loss: 0 },
  defaultScoring: { win: 1, draw: 0, loss: 0 },
  seeding: 'given',
  tiebreaks: ['OW', 'SCORED', 'REG'],
};
