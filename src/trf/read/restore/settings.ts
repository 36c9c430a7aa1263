// The `event` and `avoided` notes: settings and decisions that TRF does not know.
import {
  asChoice,
  asList,
  asPoints,
  asText,
  compact,
  optional,
  type AvoidedGroup,
  type Seeding,
} from '../../../core/index.js';
import { NOTED_SEEDINGS } from '../../codes.js';
import type { Draft } from '../draft.js';
import type { Records } from '../records.js';
import { asRound, warnOutdated } from './note.js';

export interface NotedSettings {
  openLength?: true;
  sport?: string;
  /** What gave the starting numbers, if not the FIDE ratings. */
  seeding?: Seeding;
}

/** A file needs a number of rounds, so an event of open length was given one. `rounds` is the file's, unless the caller overrides it. */
export function restoreSettings(records: Records, rounds: number | undefined): NotedSettings {
  const noted = records.notes('event', (data, note): NotedSettings => {
    const standIn = optional(data.openLengthAs, asRound);
    if (standIn && rounds && standIn !== rounds) warnOutdated(note);
    return compact({
      openLength: (standIn !== undefined && standIn === rounds) || undefined,
      sport: optional(data.sport, (it) => asText(it, 'sport')),
      seeding: optional(data.seeding, (it) => asChoice(it, 'seeding', NOTED_SEEDINGS)),
    });
  });
  return noted.at(-1) ?? {};
}

export function restoreAvoided(records: Records, draft: Draft): AvoidedGroup[] {
  const groups = records.notes('avoided', (data, note) => {
    const group = compact({
      players: asList(data.players, 'players').map((id) => asText(id, 'A player')),
      rounds: optional(data.rounds, (list) => asList(list, 'rounds').map(asRound)),
      maxScoreGap: optional(data.maxScoreGap, (it) => asPoints(it, 'maxScoreGap')),
    });
    if (group.players.every((id) => draft.participants.has(id))) return [group];
    warnOutdated(note);
    return [];
  });
  return groups.flat();
}
