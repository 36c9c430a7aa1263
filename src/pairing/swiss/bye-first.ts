import type { PlayerHistory } from '../../core/index.js';
import { type ImplicitGraph, MaximumMatching } from '../../matching/index.js';
import { withBye } from './meetings.js';
import { noLegalPairing } from './unpairable.js';

/**
 * The first step of the systems that settle the bye before any pair. It goes to the first of `candidates` who leaves
 * the others a complete pairing, and to nobody in an even field. Throws if the round cannot be completed.
 */
export function allocateBye(
  round: number,
  players: readonly PlayerHistory[],
  graph: ImplicitGraph,
  candidates: readonly number[],
): number | undefined {
  const eligible = new Set(candidates);
  const matching = new MaximumMatching(withBye(graph, (player) => eligible.has(player)));
  if (matching.deficiency > 0) throw noLegalPairing(round, players, matching);
  return players.length % 2 === 0 ? undefined : candidates.find((player) => matching.takePair(player, players.length));
}
