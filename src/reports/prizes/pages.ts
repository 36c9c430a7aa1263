// What a website shows of the prizes.
import { asOptions, TournamentError } from '../../core/index.js';
import { tournamentsOf, type Ranked, type TableOptions } from '../../competition/entrants.js';
import { finishReport } from '../table.js';
import { teamStandingsReport } from '../teams.js';
import type { Report } from '../types.js';
import { prizeList } from './list.js';
import { fundsOf } from './terms.js';
import type { PrizeOptions } from './types.js';

/** The prizes that a website lists. Default: the event's saved prizes. `false` leaves them out. */
export type WebsitePrizes = Pick<PrizeOptions, 'categories' | 'sharing' | 'currency'> | false;

/** One page. Its `name` and `label` hold nothing that a user typed. */
export interface PrizePage {
  name: string;
  label: string;
  report: Report;
}

function pagesOf(event: Ranked, options: PrizeOptions): PrizePage[] {
  const { tiebreaks } = options;
  const tables = fundsOf(event, options, 'prizes').flatMap((fund) =>
    fund.categories.flatMap(({ name, teams, only }) => {
      const report = teams && teamStandingsReport(fund.event, { ...teams, only, tiebreaks });
      return report ? { ...report, title: `${name}. ${report.title}` } : [];
    }),
  );
  return [
    ...tables.map((report, index) =>
      index === 0
        ? { name: 'teams', label: 'Teams', report }
        : { name: `teams-${index + 1}`, label: `Teams ${index + 1}`, report },
    ),
    { name: 'prizes', label: 'Prizes', report: prizeList(event, options) },
  ];
}

/** The table of each category of team prizes, and the prize list. There are none for an event without prizes. */
export function prizePages(
  event: Ranked,
  prizes: WebsitePrizes | undefined,
  { tiebreaks }: TableOptions = {},
): PrizePage[] {
  if (prizes === false) return [];
  asOptions(prizes, 'prizes', ['categories', 'sharing', 'currency']);
  if (prizes) return pagesOf(event, { ...prizes, tiebreaks });
  const tournaments = tournamentsOf(event);
  if (tournaments.every((tournament) => !tournament.prizes)) return [];
  try {
    return pagesOf(event, { tiebreaks });
  } catch (error) {
    if (!(error instanceof TournamentError)) throw error;
    // One missing date of birth must not stop the next round's pairings from being published. The cause is private.
    const notes = ['The prizes cannot be awarded from the current entries.'];
    const report = finishReport(tournaments[0], { title: 'Prizes', columns: [], rows: [], notes });
    return [{ name: 'prizes', label: 'Prizes', report }];
  }
}
