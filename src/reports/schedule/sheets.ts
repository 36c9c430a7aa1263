// The schedule on paper: by time, by place and by entrant.
import { sectionsOf, type AnyEvent } from '../../competition/event.js';
import { isChess, readMatchId, type ListedMatch, type MatchSide } from '../../core/index.js';
import { matchesOf } from '../../pairing/matches.js';
import { weekdayOf } from '../../schedule/periods.js';
import { addTo } from '../../schedule/tasks.js';
import { clockText, dayIn } from '../../text/zones.js';
import { resultCell, sideCell, stageCell } from '../matches.js';
import { alphabetical } from '../participants.js';
import { finishReport, joined, type DraftColumn } from '../table.js';
import type { Report, Row } from '../types.js';
import { readProgramme, type Entry, type Programme, type ScheduleSheetOptions } from './entries.js';

/** The states that a reader cannot tell from the rest of the row. */
const REMARKS: Partial<Record<ListedMatch['state'], string>> = {
  'if-needed': 'if needed',
  postponed: 'postponed',
  playing: 'in play',
  adjourned: 'adjourned',
  reported: 'reported',
  disputed: 'disputed',
};

const isShown = ({ start, match }: Entry): boolean =>
  start < Infinity || match.state === 'postponed' || (match.place !== undefined && match.state !== 'decided');

/** `Sat 2027-03-06`. */
function dayText({ start, zone }: Entry): string {
  const weekday = weekdayOf(dayIn(zone, start));
  return `${weekday.charAt(0).toUpperCase()}${weekday.slice(1)} ${clockText(start, zone).slice(0, 10)}`;
}

/** A side's name or, while it is not known, the match that it comes from. */
function sideOf(side: MatchSide, { terms, byBoard }: Programme): string {
  const source = byBoard ? readMatchId(side.from ?? '') : undefined;
  return sideCell(source ? { ...side, from: `round ${source.round}, match ${source.number}` } : side, terms.nameOf);
}

function rowOf(entry: Entry, programme: Programme): Row {
  const { section, match, zone, start } = entry;
  const { byBoard } = programme;
  const [first, second] = match.sides;
  const stage = stageCell(match);
  return {
    day: start < Infinity ? dayText(entry) : undefined,
    time: start < Infinity ? clockText(start, zone).slice(11) : undefined,
    start: match.start,
    place: match.place,
    section: section.id || undefined,
    match: byBoard ? String(match.board) : match.id,
    round: byBoard ? joined([String(match.round), stage], ': ') : (stage ?? String(match.round)),
    white: sideOf(first, programme),
    whiteId: first.player,
    result: resultCell(match, isChess(section.tournament)),
    black: sideOf(second, programme),
    blackId: second.player,
    remark: REMARKS[match.state],
  };
}

const COLUMNS = {
  name: { heading: 'Name', type: 'text', role: 'label' },
  // Like a result, a date must not wrap.
  day: { heading: 'Day', type: 'result' },
  time: { heading: 'Time', type: 'result' },
  place: { heading: 'Place', type: 'text', optional: true },
  section: { heading: 'Section', type: 'text', role: 'detail', optional: true },
  match: { heading: 'Match', type: 'text', role: 'detail' },
  round: { heading: 'Round', type: 'text', role: 'detail' },
  white: { heading: 'Side 1', type: 'text' },
  result: { heading: 'Result', type: 'result', role: 'total', optional: true },
  black: { heading: 'Side 2', type: 'text' },
  opponent: { heading: 'Opponent', type: 'text' },
  remark: { heading: 'Note', type: 'text', optional: true },
} satisfies Record<string, Omit<DraftColumn, 'key'>>;

type Key = keyof typeof COLUMNS;

/** Builds a sheet from groups of rows. If all are on one day, the day goes in the subtitle instead of a column. */
function sheet(event: AnyEvent, programme: Programme, title: string, keys: Key[], groups: Iterable<Row[]>): Report {
  const { entries } = programme;
  const rows = [...groups].flatMap((group) => group.map((row, index) => (index > 0 ? row : { part: 'first', ...row })));
  const days = [...new Set(rows.flatMap(({ day }) => day ?? []))];
  const zones = [...new Set(entries.flatMap(({ start, zone }) => (start < Infinity ? zone.name : [])))];
  const untimed = entries.filter((it) => !isShown(it) && it.match.state !== 'decided').length;
  return finishReport(event, {
    title,
    subtitle: days.length === 1 ? joined([event.details.city, String(days[0])], ', ') : undefined,
    columns: keys.map((key) => (key !== 'day' || days.length > 1) && { key, ...COLUMNS[key] }),
    rows,
    notes: [
      ...(zones.length > 0 ? [`Times are in ${zones.join(' or ')}.`] : []),
      ...(untimed > 0 ? [`${untimed} ${untimed === 1 ? 'match has' : 'matches have'} no time yet.`] : []),
    ],
  });
}

function grouped(entries: readonly Entry[], programme: Programme, keyOf: (entry: Entry) => unknown): Iterable<Row[]> {
  const groups = new Map<unknown, Row[]>();
  for (const entry of entries.filter(isShown)) addTo(groups, keyOf(entry), rowOf(entry, programme));
  return groups.values();
}

const ABOUT: Key[] = ['section', 'match', 'round', 'white', 'result', 'black', 'remark'];

function byTime(event: AnyEvent, programme: Programme): Report {
  const groups = grouped(programme.entries, programme, ({ start }) => start);
  return sheet(event, programme, 'Schedule', ['day', 'time', 'place', ...ABOUT], groups);
}

function byPlace(event: AnyEvent, programme: Programme): Report {
  const groups = grouped(programme.entries.toSorted(programme.byPlace), programme, ({ match }) => match.place);
  return sheet(event, programme, 'Order of play', ['place', 'day', 'time', ...ABOUT], groups);
}

function byEntrant(event: AnyEvent, programme: Programme): Report {
  const { entries, entrants, terms } = programme;
  const rows = new Map<string, Row[]>();
  for (const entry of entries.filter(isShown)) {
    const { match, section } = entry;
    const { day, time, start, place, match: label, round, remark } = rowOf(entry, programme);
    for (const sides of [match.sides, match.sides.toReversed() as [MatchSide, MatchSide]]) {
      const [{ player: id }, other] = sides;
      if (id === undefined || entrants?.has(id) === false) continue;
      addTo(rows, id, {
        id,
        name: terms.nameOf(id),
        day,
        time,
        start,
        place,
        section: section.id || undefined,
        match: label,
        round,
        opponent: sideOf(other, programme),
        opponentId: other.player,
        result: resultCell({ ...match, sides }, isChess(section.tournament)),
        remark,
      });
    }
  }
  const people = [...rows].map(([id, own]) => ({ player: { id, name: terms.nameOf(id) }, own }));
  const groups = alphabetical(people, { erased: [] }).map(({ own }) => own);
  const keys: Key[] = ['name', 'day', 'time', 'place', 'section', 'match', 'round', 'opponent', 'result', 'remark'];
  return sheet(event, programme, 'Schedule by name', keys, groups);
}

/** Lists the matches in order of time, with their places. Postponed matches come last. */
export const scheduleByTime = (event: AnyEvent, options: ScheduleSheetOptions = {}): Report =>
  byTime(event, readProgramme(event, options, 'scheduleByTime'));

/** The order of play of each place. */
export const scheduleByPlace = (event: AnyEvent, options: ScheduleSheetOptions = {}): Report =>
  byPlace(event, readProgramme(event, options, 'scheduleByPlace'));

/**
 * Lists the entrants alphabetically, each with the matches that they are known to play. Each result has their own score
 * first.
 */
export const scheduleByEntrant = (event: AnyEvent, options: ScheduleSheetOptions = {}): Report =>
  byEntrant(event, readProgramme(event, options, 'scheduleByEntrant'));

/** The three sheets for a website, or none if no match has a time. */
export function scheduleSheets(event: AnyEvent): { by: string; label: string; report: Report }[] {
  if (!sectionsOf(event).some(({ tournament }) => matchesOf(tournament).some(({ start }) => start))) return [];
  const programme = readProgramme(event, {}, 'website');
  return [
    { by: 'time', label: 'Schedule', report: byTime(event, programme) },
    { by: 'place', label: 'Order of play', report: byPlace(event, programme) },
    { by: 'entrant', label: 'Schedule by name', report: byEntrant(event, programme) },
  ];
}
