import type { Tournament } from '../../core/index.js';
import { identityColumns, scoreHeading } from '../participants.js';
import { rankedRow, readRanking } from '../ranking.js';
import { money } from '../render/index.js';
import { finishReport } from '../table.js';
import type { Report } from '../types.js';
import { awardPrizes } from './award.js';
import { total } from './divide.js';
import type { Prize, PrizeOptions } from './types.js';

const SHARING_NOTES = {
  equal: 'Players level on score share equally.',
  hort: 'Players level on score share by the Hort system.',
  tiebreaks: 'Tie-breaks decide between players level on score.',
};

function sharingNote({ sharing = 'equal', tiebreaks = [] }: PrizeOptions): string {
  if (sharing === 'equal' || tiebreaks.length > 0) return SHARING_NOTES[sharing];
  return 'No tie-breaks are given, so players level on score share equally.';
}

const describe = ({ category, place }: Prize): string => `${category}, place ${place}`;

/** The result of `awardPrizes` as a report. */
export function prizeList(tournament: Tournament, options: PrizeOptions): Report {
  const { awards, unawarded } = awardPrizes(tournament, options);
  const { history, lines, when } = readRanking(tournament, options);
  const byId = new Map(lines.map((line) => [line.player.id, line]));
  return finishReport(tournament, {
    title: `Prizes ${when}`,
    columns: [
      { key: 'rank', heading: 'Rank', type: 'integer' },
      ...identityColumns(history),
      { key: 'score', heading: scoreHeading(history), type: 'points' },
      { key: 'prize', heading: 'Prize', type: 'text' },
      { key: 'amount', heading: 'Amount', type: 'money', role: 'total' },
    ],
    rows: awards.map(({ player, prize, amount }) => {
      const line = byId.get(player);
      return { ...(line && rankedRow(line, history)), prize: prize ? describe(prize) : 'share', amount };
    }),
    notes: [
      `Total ${money(total(awards.map(({ amount }) => amount)))}. ${sharingNote(options)}`,
      ...unawarded.map((prize) => `Not awarded: ${describe(prize)} (${money(prize.amount)}).`),
    ],
  });
}
