import type { Standing, Tiebreak, Tournament } from '../../core/index.js';
import { withAdjournedDrawn } from '../as-reported.js';
import type { StatedStanding } from '../types.js';

/** How many of the stated ranks are wrong by these standings. Players who are level may be numbered in any order. */
function countDifferences(standings: readonly Standing[], stated: readonly StatedStanding[]): number {
  const statedRanks = new Map(stated.map(({ player, rank }) => [player, rank]));
  const lastPlaces = new Map(standings.map(({ rank }, index) => [rank, index + 1]));
  return standings.filter(({ player, rank }) => {
    const statedRank = statedRanks.get(player) ?? rank;
    return statedRank < rank || statedRank > (lastPlaces.get(rank) ?? rank);
  }).length;
}

/**
 * While games are open, programs differ on what the ranks count: the results so far, those with adjourned games as
 * draws, or only the rounds before the one under way. This gives the standings that the file comes closest to.
 */
export function rankingAsStated(
  tournament: Tournament,
  stated: readonly StatedStanding[],
  tiebreaks: readonly Tiebreak[],
): Standing[] {
  const last = tournament.currentRound;
  const isUnderWay = tournament.missingResults().some(({ round }) => round === last);
  const events = [...new Set([tournament, withAdjournedDrawn(tournament, last)])];
  const candidates = (isUnderWay ? [last, last - 1] : [last]).flatMap((round) =>
    events.map((event) => event.standings(tiebreaks, { round })),
  );
  return candidates.reduce((best, it) => (countDifferences(it, stated) < countDifferences(best, stated) ? it : best));
}
