// The schedule as an iCalendar file (RFC 5545).
import type { AnyEvent } from '../../competition/event.js';
import { asText, isChess, optional, printable, type Namer } from '../../core/index.js';
import { isForfeited } from '../../schedule/tasks.js';
import { sidesText } from '../../schedule/words.js';
import { yearOf } from '../../text/dates.js';
import { asMoment } from '../../text/zones.js';
import { resultCell, stageCell } from '../matches.js';
import { joined } from '../table.js';
import { readProgramme, SHEET_OPTIONS, type Entry, type ScheduleSheetOptions } from './entries.js';

/** What `toICalendar` takes. */
export interface CalendarOptions extends ScheduleSheetOptions {
  /**
   * The length of a match that has no length of its own. Default: the saved length. Without either, a match has no end
   * time.
   */
  minutes?: number;
  /** Distinguishes this event from others in the same calendar. Default: its name and the year of its `startDate`. */
  id?: string;
  /** The time at which the file is made. Default: the present. */
  now?: string;
}

/** 3.1: a line has at most this many octets, and goes on after a line break and a space. */
const LINE_OCTETS = 75;

function octetsOf(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  return 1 + Number(code > 0x7f) + Number(code > 0x7ff) + Number(code > 0xffff);
}

function folded(line: string): string {
  let result = '';
  let octets = 0;
  for (const character of line) {
    if (octets + octetsOf(character) > LINE_OCTETS) {
      result += '\r\n ';
      octets = 1;
    }
    result += character;
    octets += octetsOf(character);
  }
  return result;
}

/** Escapes a text value (3.3.11). */
const escaped = (text: string): string => printable(text).replace(/[\\;,]/g, '\\$&');

/** Formats a time in UTC (3.3.5), which every calendar converts to local time. */
const stamp = (moment: number): string => new Date(moment).toISOString().replace(/[-:]|\.\d+/g, '');

/** FNV-1a, so that a UID is short and plain whatever the event is called. */
function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, '0');
}

function statusOf({ match }: Entry): string {
  if (isForfeited(match)) return 'CANCELLED';
  return match.state === 'if-needed' ? 'TENTATIVE' : 'CONFIRMED';
}

function propertiesOf(entry: Entry, name: Namer, byBoard: boolean): (string | false)[] {
  const { match, section, start, length } = entry;
  const { details } = section.tournament;
  const result = resultCell(match, isChess(section.tournament));
  const where = joined([match.place, details.city], ', ');
  const about = [
    details.name,
    stageCell(match) ?? `Round ${match.round}`,
    `Match ${byBoard ? match.board : match.id}`,
    result && `Result ${result}`,
  ];
  return [
    `DTSTART:${stamp(start)}`,
    length !== undefined && `DTEND:${stamp(start + length)}`,
    `SUMMARY:${escaped(joined([section.id, sidesText(match, name)], ': '))}`,
    where !== '' && `LOCATION:${escaped(where)}`,
    `DESCRIPTION:${about.flatMap((line) => (line ? escaped(line) : [])).join('\\n')}`,
    `STATUS:${statusOf(entry)}`,
  ];
}

/**
 * Returns the scheduled matches as the text of an `.ics` file. A match keeps its UID when it moves or its sides become
 * known, so a calendar that reads the file again updates its existing entry.
 */
export function toICalendar(event: AnyEvent, options: CalendarOptions = {}): string {
  const { entries, terms, byBoard } = readProgramme(event, options, 'toICalendar', [
    ...SHEET_OPTIONS,
    'minutes',
    'id',
    'now',
  ]);
  const { name, startDate } = event.details;
  const id = optional(options.id, (it) => asText(it, 'id')) ?? JSON.stringify([name, yearOf(startDate)]);
  const made = optional(options.now, (it) => asMoment(asText(it, 'now'), 'The present time', terms.zone)) ?? Date.now();
  const timed = entries.filter(({ start }) => start < Infinity);
  const digests = new Map(
    [...new Set(timed.map(({ section }) => section.id))].map((it) => [it, digest(`${id}\n${it}`)]),
  );
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//wallchart//schedule//EN',
    name && `X-WR-CALNAME:${escaped(name)}`,
    ...timed.flatMap((entry) => [
      'BEGIN:VEVENT',
      `UID:${entry.match.id}.${digests.get(entry.section.id) ?? ''}@wallchart`,
      `DTSTAMP:${stamp(made)}`,
      `SEQUENCE:${event.revision}`,
      ...propertiesOf(entry, terms.nameOf, byBoard),
      'END:VEVENT',
    ]),
    'END:VCALENDAR',
  ];
  return lines.map((line) => (line ? `${folded(line)}\r\n` : '')).join('');
}
