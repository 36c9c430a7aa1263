// The rank column, and the tie-break codes that go with it.
import { formatRules, type Standing, type Tiebreak, type Tournament, type TournamentError } from '../../core/index.js';
import { tiebreaksOf } from '../../tiebreaks/index.js';
import { withAdjournedDrawn } from '../as-reported.js';
import type { Source } from './source.js';

/** An event's tie-break ids may be anything. Those whom only an unknown one would separate share a rank. */
function standingsByCodes(tournament: Tournament, round: number, source: Source): Standing[] {
  const { tiebreaks: codes } = tournament;
  let refusal: string | undefined;
  for (let count = codes.length; ; count--) {
    try {
      const standings = tournament.standings(tiebreaksOf({ tiebreaks: codes.slice(0, count) }), { round });
      if (refusal) source.warn('tiebreak', `The ranks leave out ${codes.slice(count).join(', ')}. ${refusal}`);
      return standings;
    } catch (error) {
      if (count === 0 || (error as Partial<TournamentError>).code !== 'invalid-tiebreak') throw error;
      refusal = (error as TournamentError).message;
    }
  }
}

/** By id. Like the points column, they count an adjourned game as a draw. A knockout's are its places so far. */
export function ranksOf(
  tournament: Tournament,
  source: Source,
  tiebreaks: Tiebreak[] | undefined,
): Map<string, number> {
  const { eliminates } = formatRules(tournament.format);
  const round = eliminates ? tournament.currentRound : source.history.rounds;
  const counted = source.isTeamEvent || eliminates ? tournament : withAdjournedDrawn(tournament, round);
  const standings = tiebreaks ? counted.standings(tiebreaks, { round }) : standingsByCodes(counted, round, source);
  return new Map(standings.map(({ player, rank }) => [player, rank]));
}

/** The codes of the tie-breaks that decide the ranks, if they all have one. */
export function codesOf(tiebreaks: readonly Tiebreak[]): string[] | undefined {
  const codes = tiebreaks.flatMap((it) => ('code' in it && typeof it.code === 'string' ? it.code : []));
  return codes.length === tiebreaks.length ? codes : undefined;
}
