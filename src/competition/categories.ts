// The standings of the players who meet a condition.
import { asOptions, type Standing } from '../core/index.js';
import { ranked } from '../stages/stage.js';
import { conditionIn, entrantsOf, meets, type Ranked, type TableOptions } from './entrants.js';

/** A row of a category's standings. Its `rank` is within the category. */
export interface CategoryStanding extends Standing {
  /** The rank in the whole event. */
  overall: number;
}

/**
 * The standings of the players who meet a condition such as `born>=2014` or `rating<1800, sex=w`. They keep the order
 * and the tie-breaks that they have in the whole event.
 *
 * @throws TournamentError `invalid-argument` if the condition names a column that nobody has, or if a player's data are
 * too vague to decide it, such as a year of birth when the limit is a date in that year.
 */
export function categoryStandings(event: Ranked, only: string, options: TableOptions = {}): CategoryStanding[] {
  asOptions(options, 'categoryStandings', ['tiebreaks', 'round']);
  const condition = conditionIn(event, only);
  const rows = entrantsOf(event, options)
    .filter(({ player }) => meets(condition, player))
    .map(({ standing }) => ({ ...standing, overall: standing.rank }));
  return ranked(rows, (a, b) => a.overall - b.overall);
}
