import { asList, asRecord, type Tournament } from '../../core/index.js';
import type { FideAbsentee, FideComparison, FideDifference } from '../../ratings/index.js';
import { checkTournament } from '../../stages/stage.js';
import { finishReport } from '../table.js';
import type { Report } from '../types.js';
import { Register } from './rows.js';

/**
 * Lists what `compareWithFideList` found for the event's players. It can show dates of birth, so it is not for the
 * public.
 */
export function fideListReport(
  tournament: Tournament,
  comparison: Pick<FideComparison, 'differences' | 'unmatched'>,
): Report {
  checkTournament(tournament);
  const given = asRecord(comparison, 'The comparison');
  const differences = asList(given.differences, "The comparison's differences") as FideDifference[];
  const unmatched = asList(given.unmatched, "The comparison's unmatched") as FideAbsentee[];
  const register = new Register(tournament, tournament.history());
  const name = (absentee: FideAbsentee): string => register.name(absentee);
  const listOf = (reason: FideAbsentee['reason'], heading: string): string[] => {
    const names = unmatched.filter((absentee) => absentee.reason === reason).map(name);
    return names.length > 0 ? [`${heading}: ${names.join('; ')}.`] : [];
  };
  return finishReport(tournament, {
    title: `Differences from FIDE's list: ${differences.length}`,
    columns: [
      { key: 'name', heading: 'Name', type: 'text', role: 'label' },
      { key: 'team', heading: 'Team', type: 'text', optional: true },
      { key: 'field', heading: 'Field', type: 'text' },
      { key: 'own', heading: 'Event', type: 'text' },
      { key: 'listed', heading: 'List', type: 'text' },
    ],
    rows: differences.map((difference) => {
      const { id, name, team } = register.row(difference);
      return {
        id,
        name,
        team,
        field: difference.field,
        own: difference.own?.toString(),
        listed: difference.listed?.toString(),
      };
    }),
    notes: [
      ...unmatched.flatMap((absentee) =>
        absentee.listedName === undefined
          ? []
          : `The FIDE id of ${name(absentee)} is that of ${absentee.listedName}. Check it.`,
      ),
      ...listOf('not-listed', 'Not on the list'),
      ...listOf('no-fide-id', 'Without a FIDE id'),
    ],
  });
}
