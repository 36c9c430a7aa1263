// The `person`, `team` and `dates` notes: texts that were too long or too odd for their columns.
import { asList, asText, checkPlayer } from '../../../core/index.js';
import { NOTED_FIELDS } from '../../codes.js';
import { detailColumns, detailText, roundDateText } from '../../details.js';
import type { ListedParticipant } from '../draft.js';
import type { Records } from '../records.js';
import { warnOutdated } from './note.js';

/** Gives each participant the full name, rating and so on that a note holds. */
export function restoreDetails(records: Records, keyword: 'person' | 'team', all: Iterable<ListedParticipant>): void {
  const byId = new Map([...all].map((participant) => [participant.player.id, participant]));
  records.notes(keyword, (data, note) => {
    const noted = checkPlayer(data);
    const participant = byId.get(noted.id);
    const details = detailColumns(keyword).filter(([detail]) => detail in noted);
    const isUnedited = details.every(([detail, columns]) => {
      const shown = participant?.line.read(columns);
      // Release 0.1 left a long birth date blank, where it is now shortened.
      return shown === detailText(noted, detail, columns) || (detail === 'birthDate' && shown === '');
    });
    if (!participant || !isUnedited) warnOutdated(note);
    else {
      const keys = [...details.map(([detail]) => detail), ...NOTED_FIELDS.filter((key) => key in noted)];
      for (const key of keys) Object.assign(participant.player, { [key]: noted[key] });
    }
  });
}

/** The round dates in full, given the short ones of record 132. */
export function restoreDates(records: Records, shown: string[] | undefined): string[] | undefined {
  const restored = records.notes('dates', (data, note) => {
    const noted = asList(data.rounds, 'rounds').map((date) => asText(date, 'A date'));
    const isUnedited = (date: string, index: number): boolean => roundDateText(date) === (shown?.[index] ?? '');
    if (noted.length >= (shown?.length ?? 0) && noted.every(isUnedited)) return noted;
    warnOutdated(note);
    return shown;
  });
  return restored.at(-1) ?? shown;
}
