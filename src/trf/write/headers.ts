// The records that describe the event.
import { quote, compact, MAX_ROUNDS, same, type EventDetails } from '../../core/index.js';
import { datesOfOneYear } from '../../ratings/rating.js';
import { subjectOf, KEPT_HEADERS, NOTE_PREFIX, NOTED_SEEDINGS, recordCode, TEXT_HEADERS } from '../codes.js';
import { LAYOUT, nth } from '../layout.js';
import { standardDate, oneLine, roundDateText } from '../text.js';
import {
  FOREIGN_PREFIX,
  formatTypeCode,
  isTypeCode,
  otherKindOf,
  parseTypeCode,
  typeText,
  type EventType,
} from '../type-code.js';
import { compose, left, recordOrNote, note, someOf } from './compose.js';
import type { Person } from './people.js';
import type { Source } from './source.js';

const header = (code: string, value: string | number | undefined): string[] => {
  const text = oneLine(String(value ?? ''));
  return text === '' ? [] : [`${code} ${text}`];
};

/** The code of record 192. */
export function typeCodeOf({ snapshot, history, isTeamEvent, systemId }: Source): string {
  const { match } = history.scoring;
  const type: EventType = {
    system: systemId ?? '',
    format: history.format,
    between: isTeamEvent ? 'teams' : 'players',
    twoGames: match?.between === 'players' && match.games === 2,
    baku: snapshot.acceleration?.method === 'baku',
    primary: match?.primary,
  };
  // A code that another program gave is kept only while it describes the event.
  const own = parseTypeCode(formatTypeCode(type));
  const fits = own.format === type.format && own.between === type.between;
  return oneLine(formatTypeCode(fits ? type : { ...type, system: '' }));
}

/** FIDE has no code for some systems, Lim among them, so a note names those. */
function systemLines(source: Source, code: string): string[] {
  const { snapshot, extras, version } = source;
  const id = source.systemId ?? FOREIGN_PREFIX + code;
  const options = typeof snapshot.system === 'object' ? snapshot.system.options : undefined;
  const baku = snapshot.acceleration?.method === 'baku' || undefined;
  // Any code of record 192 would call it a Swiss.
  if (otherKindOf(id) && !isTypeCode(id.replace(FOREIGN_PREFIX, ''))) return [note('system', { id, options, baku })];
  const coded = parseTypeCode(code);
  // A TRF16 that names no system is a Dutch Swiss.
  const implied = version === 2016 && code === 'FIDE_DUTCH' && !extras.type && !extras.teams?.length;
  return [
    ...(implied ? [] : [recordOrNote(source, `192 ${code}`)]),
    ...(coded.system === id && coded.baku === Boolean(baku) && !options ? [] : [note('system', { id, options, baku })]),
  ];
}

function dateLines({ snapshot, impliedDates, span, warn }: Source): string[] {
  const dates = snapshot.details?.roundDates ?? [];
  const texts = dates.map(roundDateText);
  const unclear = dates.filter((date, index) => date.trim() && !/^\d\d\/\d\d\/\d\d$/.test(texts[index] ?? ''));
  if (unclear.length > 0) {
    const listed = someOf(unclear.map((date) => quote(date)));
    warn('other-programs', `Other programs may miss or misread the round dates ${listed}. Give them as YYYY-MM-DD.`);
  }
  const columns = texts.flatMap((text) => new Array<string>(span).fill(text)).slice(0, MAX_ROUNDS);
  const record = compose(
    '132',
    columns.map((text, index) => left(nth(LAYOUT.dates.date, index), text)),
  );
  const implied = Object.keys(impliedDates).length > 0 ? impliedDates : undefined;
  const notes = same(dates, texts) ? [] : [note('dates', compact({ rounds: dates, implied }))];
  return [...(texts.some(Boolean) ? [record] : []), ...notes];
}

/** A note with the event's settings that TRF has no record for. */
function eventNote({ snapshot, history, statedRounds }: Source): string[] {
  // While nobody has a national rating, this is a seeding by FIDE's ratings.
  const isByFide =
    snapshot.seeding === 'rating-else-national' &&
    history.players.every(({ player }) => player.nationalRating === undefined);
  const settings = compact({
    openLengthAs: Number.isFinite(history.totalRounds) ? undefined : statedRounds,
    sport: snapshot.sport,
    halfByes: snapshot.halfByes,
    prizes: snapshot.prizes,
    seeding: isByFide ? undefined : NOTED_SEEDINGS.find((it) => it === snapshot.seeding),
  });
  return Object.keys(settings).length > 0 ? [note('event', settings)] : [];
}

function pairingLines({ version, snapshot, history, span, statedRounds, numberOf }: Source): string[] {
  const rounds = statedRounds * span;
  const { initialColor = 'white' } = snapshot;
  const byLine = history.players.some(({ id, pairingNumber }) => numberOf(id) !== pairingNumber) ? 'rank' : '';
  if (version === 2016) return [`XXR ${rounds}`, ...header('XXC', `${byLine} ${initialColor}1`)];
  return [`142 ${rounds}`, `152 ${initialColor.charAt(0).toUpperCase()}`, ...header('XXC', byLine)];
}

/**
 * Record 202 or 212. Record 212 is the whole ranking list. It is used if the score does not come first, or if a team's
 * score is its game points and record 192 does not say so.
 */
function tiebreakLines(source: Source, code: string, tiebreaks: readonly string[]): string[] {
  const codes = tiebreaks.map((it) => oneLine(it).replace(/[\s,;]+/g, '_')).filter(Boolean);
  const primary = source.isTeamEvent ? source.history.scoring.match?.primary : undefined;
  const score = primary === 'game-points' && parseTypeCode(code).primary === undefined ? 'GPTS' : 'PTS';
  const place = codes.findIndex((it) => it.toUpperCase() === 'PTS');
  let whole: string[] | undefined;
  if (place >= 0) whole = codes.with(place, score);
  else if (score === 'GPTS') whole = [score, ...codes];
  return (whole ? header('212', whole.join()) : header('202', codes.join())).map((record) =>
    recordOrNote(source, record),
  );
}

/** Some programs leave the federation out of record 172, and others then refuse the file. */
function withFederation(line: string, people: readonly Person[]): string {
  const list = people.find(({ player }) => player.national?.length)?.player.national?.[0]?.list;
  return list && /^172 +\S+$/.test(line) && line.length > '172 FED'.length
    ? `172 ${oneLine(list)} ${line.slice(4).trim()}`
    : line;
}

/** A kept line that a program might take for a record becomes a comment. */
function keptLines(source: Source, people: readonly Person[]): string[] {
  const lines = (source.extras.lines ?? []).map(oneLine).filter(Boolean);
  return lines.map((line) => {
    // An earlier release left erased names in these findings. We no longer know which names, so all the text goes.
    if (source.hasErasures && line.startsWith('### Audit'))
      return `${subjectOf(line) ?? '### Audit:'} The text is erased.`;
    const code = recordCode(line) ?? recordCode(line.slice(0, 3));
    if (KEPT_HEADERS.some((kept) => kept === recordCode(line)))
      return recordOrNote(source, withFederation(line, people));
    return code !== undefined || line.startsWith(NOTE_PREFIX) ? `### ${line}` : line;
  });
}

/** The lines that the event brought from an earlier file, and then `remarks`, which replace those on the same subjects. */
export function commentLines(source: Source, people: readonly Person[], remarks: readonly string[]): string[] {
  const subjects = new Set(remarks.map(subjectOf));
  return [...keptLines(source, people).filter((line) => !subjects.has(subjectOf(line))), ...remarks];
}

/**
 * Formats a start or end date as FIDE wants it. A date is written unchanged, with a warning, if only the order of its
 * day and month is unclear or if it came from another program's file. Any other unclear date is refused, because it
 * would be misread.
 */
function eventDateText({ extras, warn }: Source, text: string, what: string): string {
  const standard = standardDate(text);
  if (standard !== undefined || text.trim() === '') return standard ?? '';
  if (!extras.unclearDates?.includes(text)) datesOfOneYear(text, what);
  warn('other-programs', `${what} ${quote(text)} is written as it is. TRF wants YYYY/MM/DD.`);
  return text;
}

function textHeaders(source: Source, details: EventDetails): string[] {
  const shown = {
    ...details,
    startDate: eventDateText(source, details.startDate ?? '', 'The start date'),
    endDate: eventDateText(source, details.endDate ?? '', 'The end date'),
  };
  return TEXT_HEADERS.flatMap(([code, key]) => header(code, shown[key]));
}

export function headerLines(
  source: Source,
  people: readonly Person[],
  code: string,
  tiebreaks: readonly string[],
): string[] {
  const { snapshot, history, extras, isTeamEvent } = source;
  const details = { ...snapshot.details, ...source.impliedDates };
  const teams = isTeamEvent ? history.players.length : extras.teams?.length;
  const described = [
    ...textHeaders(source, details),
    ...header('062', people.length),
    ...header('072', people.filter(({ player }) => source.ratingOf(player)).length),
    ...(teams ? header('082', teams) : []),
    ...header(
      '092',
      extras.type ??
        typeText({ system: source.systemId, format: history.format, between: isTeamEvent ? 'teams' : 'players' }),
    ),
    ...(details.deputyArbiters ?? []).flatMap((name) => header('112', name)),
  ].sort((a, b) => Number.parseInt(a.slice(0, 3)) - Number.parseInt(b.slice(0, 3)));
  return [
    // Programs recognise a TRF by its first line.
    ...(described[0]?.startsWith('012') ? [] : ['012 ']),
    ...described,
    ...dateLines(source),
    ...pairingLines(source),
    ...systemLines(source, code),
    ...eventNote(source),
    ...tiebreakLines(source, code, tiebreaks),
  ];
}
