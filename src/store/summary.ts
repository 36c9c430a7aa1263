import type { Tournament } from '../core/index.js';
import type { TournamentSummary } from './types.js';

/** It costs the same whatever the event's size. */
export function summaryOf(id: string, tournament: Tournament): TournamentSummary {
  const { details, rounds, currentRound, isComplete, revision } = tournament;
  const system = tournament.system.traits?.id;
  return {
    id,
    ...(details.name !== undefined && { name: details.name }),
    ...(system !== undefined && { system }),
    players: tournament.playerCount,
    // JSON and SQL have no Infinity.
    ...(rounds === Infinity ? { rounds: currentRound, openLength: true } : { rounds }),
    currentRound,
    isComplete,
    revision,
  };
}
