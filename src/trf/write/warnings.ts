// What a file cannot show as the event has it.
import type { Board } from '../../core/index.js';
import { standardDate } from '../dates.js';
import type { Source } from './source.js';

/** A board by its starting numbers. */
const boardName = ({ numberOf }: Source, { white, black }: Board): string => `${numberOf(white)} - ${numberOf(black)}`;

function warnOfAdjourned(source: Source): void {
  const { boards, version, isTeamEvent, history } = source;
  const shown = version === 2016 && !history.scoring.match ? ', and TRF16 shows it as an unrated draw' : '';
  const counted = isTeamEvent ? 'leave it out' : `count it as a draw${shown}`;
  for (const board of boards.flat().filter(({ adjourned }) => adjourned)) {
    source.warn('provisional', `${boardName(source, board)} is adjourned. Points and ranks ${counted}.`, board.round);
  }
}

function warnOfAdjustments({ version, history, isTeamEvent, numberOf, warn }: Source): void {
  const adjusted = history.players.filter(({ adjustment }) => adjustment !== 0).map(({ id }) => numberOf(id));
  if (version === 2026 || isTeamEvent || adjusted.length === 0) return;
  warn(
    'other-programs',
    `TRF16 has no bonuses or penalties: those of ${adjusted.join(', ')} count in the ranks, but not in the points.`,
  );
}

function warnOfDates({ snapshot: { details = {} }, warn }: Source): void {
  for (const date of new Set([details.startDate, details.endDate])) {
    if (date && !standardDate(date))
      warn('other-programs', `The date "${date}" is written as it is. TRF wants YYYY/MM/DD.`);
  }
}

export function warnOfLosses(source: Source): void {
  warnOfAdjourned(source);
  warnOfAdjustments(source);
  warnOfDates(source);
}
