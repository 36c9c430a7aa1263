// What a file holds beyond the tournament's model.
import { compact, quote, type Seeding } from '../../core/index.js';
import { KEPT_HEADERS } from '../codes.js';
import { isPassingRemark } from '../remarks.js';
import { isTypeCode, typeText } from '../type-code.js';
import type { TrfDetails } from '../types.js';
import type { FileEvent } from './event.js';
import type { Records } from './records.js';

/** Rulers and legends describe the lines under them, and mean nothing anywhere else. */
const RULER = /^(###)?[\d\s]{40}|^([A-Z#])\2\2 (\S+ +)?([A-Z])\4+ .*\b([A-Z])\5\5/;

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

function otherLines(records: Records): string[] {
  const unknown = records.unread.filter(({ text }) => !RULER.test(text) && !isPassingRemark(text));
  for (const line of unknown.filter(({ text }) => !/^\s*#/.test(text))) {
    line.warn('ignored', `${quote(line.text)} is no record of TRF, so it is only kept`);
  }
  const headers = records.all(...KEPT_HEADERS).filter(({ value }) => value !== '');
  return [...headers, ...unknown].map(({ text }) => text);
}

export function readExtras(event: FileEvent, seeding: Seeding): TrfDetails | undefined {
  const { records, draft, people, teams } = event;
  const type = records.header('092')?.value;
  const members = new Set(teams.flatMap((team) => team.members));
  const others = [...people.values()].filter((person) => !members.has(person)).map(({ player }) => player);
  const listed = teams.map(({ player, members }) => ({
    name: player.name ?? '',
    members: members.map(({ id }) => id),
  }));
  const extras: TrfDetails = compact({
    type:
      type === typeText({ ...event, system: event.system.traits?.id }) ||
      (type && isTypeCode(type) && !records.header('192'))
        ? undefined
        : type,
    lines: unlessEmpty(otherLines(records)),
    keepNumbers:
      (seeding === 'given' && [...draft.participants.keys()].some((id, place) => id !== String(place + 1))) ||
      undefined,
    ...(event.between === 'teams' ? { unattached: unlessEmpty(others) } : { teams: unlessEmpty(listed) }),
  });
  return Object.keys(extras).length > 0 ? extras : undefined;
}
