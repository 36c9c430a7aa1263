// The reports and the exports of an event, in the format that a request asks for.
import { isCompetition, sectionsOf, sectionStems, type AnyEvent } from '../competition/event.js';
import type { Competition, Section } from '../competition/index.js';
import { compact, formatRules, quote, refuseUnknown, type TeamRules } from '../core/index.js';
import { homeOf } from '../desk/actions.js';
import { quotaOf } from '../desk/prizes.js';
import { findSectionOrStage, findSections, inSection, NOTHING_TO_SHOW, onlySection } from '../desk/sections.js';
import { SHEETS, tablesFor, type SheetChoices, type SheetType } from '../desk/sheets.js';
import { bracketOf } from '../pairing/knockout/systems.js';
import { toPGN } from '../pgn/index.js';
import * as reports from '../reports/index.js';
import { joinedPages } from '../reports/render/html.js';
import { joinedCSV } from '../reports/render/plain.js';
import { clausesOf } from '../text/condition-terms.js';
import { fideTiebreaks } from '../tiebreaks/index.js';
import { toTRF } from '../trf/index.js';
import { checkDBF, toDBF, type DbfOptions } from '../uschess/index.js';
import { demand, type Caller } from './access.js';
import { isLibraryRefusal, Refusal } from './problems.js';
import { asJSON, JSON_TYPE, type Content } from './renderings.js';
import type { Parameter, Query } from './requests.js';
import type { Role } from './types.js';

export const MEDIA_TYPES = {
  json: JSON_TYPE,
  html: 'text/html',
  csv: 'text/csv',
  text: 'text/plain',
  svg: 'image/svg+xml',
} as const;

export type ReportFormat = keyof typeof MEDIA_TYPES;

const TABLE_FORMATS: readonly ReportFormat[] = ['json', 'html', 'csv', 'text'];

/** What a report is made of. */
export interface ReportRequest {
  event: AnyEvent;
  query: Query;
  format: ReportFormat;
  caller: Caller;
}

/** One kind of report. */
export interface ReportType {
  name: string;
  formats: readonly ReportFormat[];
  /** Its query parameters, besides `format` and `fragment`. */
  parameters: readonly Parameter[];
  render: (request: ReportRequest) => string;
}

/** The sections that a request is for: those that it names, else its player's section, else all. */
export function sectionsAsked(event: AnyEvent, query: Query): readonly Section[] {
  const [player] = query.all('player');
  return player === undefined || query.section !== undefined
    ? findSections(event, query.section)
    : [homeOf(event, player)];
}

/** Whether the answer is for a whole competition. It is then a list, however many sections have a report. */
const isForWhole = ({ event, query }: ReportRequest): boolean =>
  isCompetition(event) &&
  !query.flag('combined') &&
  (query.section === undefined ? query.all('player').length === 0 : findSections(event, query.section).length > 1);

/** A section's report. */
type Part = readonly [section: string, report: reports.Report];

function tables(parts: readonly Part[], { format, query }: ReportRequest, isList: boolean): string {
  const all = parts.map(([, report]) => report);
  if (format === 'html') return reports.toHTML(all, { fragment: query.flag('fragment') });
  if (format === 'text') return all.map((report) => reports.toText(report)).join('\n');
  if (format === 'csv') {
    const texts = parts.map(([section, report]): [string, string] => [section, reports.toCSV(report)]);
    return isList ? joinedCSV(texts) : (texts[0]?.[1] ?? '');
  }
  return JSON.stringify(isList ? { sections: parts.map(([section, report]) => ({ section, ...report })) } : all[0]);
}

const PARAMETERS_OF_CHOICE: Partial<Record<keyof SheetChoices, readonly Parameter[]>> = {
  players: ['player'],
  teams: ['by', 'best', 'minMembers', 'atLeast', 'atMost', 'teamTiebreaks', 'combined'],
  prizes: ['sharing'],
};

const teamsAsked = (query: Query): TeamRules =>
  compact({
    by: query.text('by') ?? 'club',
    best: query.integer('best'),
    minMembers: query.integer('minMembers'),
    quotas: [
      ...query.all('atLeast').map((text) => quotaOf(text, 'atLeast')),
      ...query.all('atMost').map((text) => quotaOf(text, 'atMost')),
    ],
    teamTiebreaks: query.list('teamTiebreaks'),
  });

/** Reads the sheet's options from the query. The reports themselves validate the text values. */
function choicesAsked(query: Query): SheetChoices {
  const codes = query.list('tiebreaks');
  const players = query.all('player');
  const texts = ['layout', 'order', 'only', 'measure', 'paper', 'kind', 'rate', 'normEvent'] as const;
  return {
    ...(Object.fromEntries(texts.map((name) => [name, query.text(name)])) as SheetChoices),
    round: query.integer('round'),
    colors: query.flag('colors'),
    tiebreaks: codes && fideTiebreaks(codes),
    players: players.length > 0 ? players : undefined,
    ratings: query.flag('ratings'),
    open: query.flag('open'),
    teams: teamsAsked(query),
    prizes: compact({ sharing: query.text('sharing') }) as SheetChoices['prizes'],
    minGames: query.integer('minGames'),
    top: query.integer('top'),
    wholeMatches: query.flag('wholeMatches'),
    allMisses: query.flag('allMisses'),
  };
}

const PRINTED_COLUMNS = ['rating', 'title', 'federation', 'club'];

/** The sheets that may read any column, through the event's saved prizes. */
const READS_PRIZES: readonly SheetType[] = [SHEETS.prizes, SHEETS.certificates];

/**
 * Limits conditions to printed columns for anyone but a chief. Otherwise repeated queries could reveal a date of birth.
 */
function checkNoProbing(sheet: SheetType, { only, teams, tiebreaks, round }: SheetChoices, caller: Caller): void {
  const conditions = [only ?? [], teams?.quotas?.map(({ condition }) => condition) ?? []].flat();
  const columns = conditions.flatMap((text) => clausesOf(text).flat()).map(({ column }) => column.toLowerCase());
  const hidden = [...columns, teams?.by.toLowerCase() ?? 'club'].find((column) => !PRINTED_COLUMNS.includes(column));
  if (hidden !== undefined) demand(caller, 'chief', `choose players by ${quote(hidden)}`);
  if (READS_PRIZES.includes(sheet) && (tiebreaks ?? round) !== undefined) {
    demand(caller, 'chief', 'award the prizes by another ranking');
  }
}

/** One team table for all sections except later stages. A team's members count whichever section they play in. */
function combinedTable(event: AnyEvent, query: Query, { teams = { by: 'club' }, only }: SheetChoices): reports.Report {
  query.allow('A combined table', [...(PARAMETERS_OF_CHOICE.teams ?? []), 'only', 'format', 'fragment']);
  return reports.teamStandingsReport(event, { ...teams, only });
}

function partsOf(sheet: SheetType, request: ReportRequest): Part[] {
  const { event, query, caller } = request;
  const choices = choicesAsked(query);
  checkNoProbing(sheet, choices, caller);
  const isList = isForWhole(request);
  const asked = sectionsAsked(event, query);
  const covered = asked.filter((section) => sheet.covers?.(section, choices.round) ?? true);
  const sections = covered.length > 0 ? covered : asked;
  const wantsMerged = query.flag('stages') ?? ((choices.round ?? choices.tiebreaks) === undefined && !choices.ratings);
  const sources = tablesFor(sheet, event, sections, { isNamed: query.section !== undefined, wantsOwn: !wantsMerged });
  const isCombined = query.flag('combined');
  return (isCombined ? sources.slice(0, 1) : sources).flatMap(({ id, first, stages }): Part[] => {
    try {
      if (isCombined) return [['', combinedTable(event, query, choices)]];
      return [[id, inSection(isList ? id : '', () => sheet.build(first.tournament, choices, stages))]];
    } catch (error) {
      if (!isLibraryRefusal(error)) throw error;
      if (isList && NOTHING_TO_SHOW.includes(error.code)) return [];
      const readsColumns = READS_PRIZES.includes(sheet) || sheet === SHEETS.teams;
      if (caller.role === 'chief' || !readsColumns || error.code !== 'invalid-argument') throw error;
      // The cause may name the columns of the entry list, or say something of a player's age.
      throw new Refusal(
        'not-allowed',
        'This report cannot be made from the current entries. The chief arbiter can see why.',
      );
    }
  });
}

const ofSheet = (sheet: SheetType): ReportType => ({
  name: sheet.name,
  formats: TABLE_FORMATS,
  parameters: [
    'section',
    ...sheet.takes.flatMap((choice) => PARAMETERS_OF_CHOICE[choice] ?? (choice as Parameter)),
    ...(sheet.merges ? (['stages'] as const) : []),
  ],
  render: (request) => tables(partsOf(sheet, request), request, isForWhole(request)),
});

const ofWhole = (name: string, build: (competition: Competition) => reports.Report): ReportType => ({
  name,
  formats: TABLE_FORMATS,
  parameters: [],
  render(request) {
    if (!isCompetition(request.event))
      throw new Refusal('not-found', 'This event is a single tournament, so it has no sections.');
    return tables([['', build(request.event)]], request, false);
  },
});

const OF_SCHEDULE = ['section', 'player', 'place', 'day', 'open', 'timeZone', 'byBoard'] as const;

const scheduleOptions = (event: AnyEvent, query: Query): reports.ScheduleSheetOptions => ({
  section: query.section && findSectionOrStage(event, query.section),
  player: query.text('player'),
  place: query.text('place'),
  day: query.text('day'),
  open: query.flag('open'),
  timeZone: query.text('timeZone'),
  byBoard: query.flag('byBoard'),
});

/** Sections share their places, so a schedule is one table for all. */
const ofSchedule = (name: string, build: typeof reports.scheduleByTime): ReportType => ({
  name,
  formats: TABLE_FORMATS,
  parameters: OF_SCHEDULE,
  render: (request) =>
    tables([['', build(request.event, scheduleOptions(request.event, request.query))]], request, false),
});

function bracket(request: ReportRequest): string {
  const { event, query, format } = request;
  const asked = sectionsAsked(event, query);
  const sections = asked.filter(({ tournament }) => formatRules(tournament.format).hasBracket);
  if (sections.length === 0) throw new Refusal('not-found', 'There is no bracket to show.');
  const byes = query.flag('byes') ? 'show' : 'hide';
  const fragment = query.flag('fragment');
  if (format === 'svg')
    return reports.bracketSVG(onlySection(sections, 'An SVG picture holds one bracket.').tournament, { byes });
  if (format === 'text') return sections.map(({ tournament }) => reports.bracketText(tournament, { byes })).join('\n');
  if (format === 'html') {
    const pages = sections.map(({ tournament }) => reports.bracketHTML(tournament, { byes, fragment }));
    return fragment ? pages.join('') : joinedPages(pages);
  }
  const all = sections.map(({ id, tournament }) => ({ section: id, title: 'Bracket', matches: bracketOf(tournament) }));
  const isShown = (key: string): boolean => key !== 'data' || request.caller.role === 'chief';
  return JSON.stringify(isForWhole(request) ? { sections: all } : all[0], (key, value: unknown) =>
    isShown(key) ? value : undefined,
  );
}

export const REPORT_TYPES: ReadonlyMap<string, ReportType> = new Map([
  ...Object.entries<SheetType>(SHEETS).map(([type, sheet]) => [type, ofSheet(sheet)] as const),
  [
    'bracket',
    { name: 'Bracket', formats: ['json', 'html', 'svg', 'text'], parameters: ['section', 'byes'], render: bracket },
  ],
  ['schedule', ofSchedule('Schedule', reports.scheduleByTime)],
  ['schedule-by-place', ofSchedule('Schedule by place', reports.scheduleByPlace)],
  ['schedule-by-entrant', ofSchedule('Schedule by entrant', reports.scheduleByEntrant)],
  ['sections', ofWhole('Sections', reports.sectionList)],
  ['everyone', ofWhole('Everyone by name', reports.everyoneByName)],
]);

/** One kind of export. */
export interface ExportType {
  role: Role;
  parameters: readonly Parameter[];
  /** `stem` is the file's name without its extension. */
  render: (event: AnyEvent, query: Query, stem: string) => Content;
}

const trf = (version: 2016 | 2026): ExportType => ({
  role: 'chief',
  parameters: ['section'],
  render(event, query, stem) {
    const { id, tournament } = onlySection(findSections(event, query.section), 'A TRF holds one section.');
    const suffix = id === '' ? '' : `-${sectionStems(sectionsOf(event)).get(id) ?? ''}`;
    return { text: toTRF(tournament, { version }), type: 'text/plain', file: `${stem}${suffix}.trf` };
  },
});

/** The findings of the US Chess report and, unless one is an error, its three files. */
function ratingReport(event: AnyEvent, query: Query): unknown {
  const options = {
    affiliate: query.text('affiliate'),
    director: query.text('director'),
    assistant: query.text('assistant'),
    state: query.text('state'),
    otherDirectors: query.list('otherDirectors'),
    zip: query.text('zip'),
    country: query.text('country'),
    sections: query.json('sections') as DbfOptions['sections'],
    shorten: query.flag('shorten'),
  };
  const findings = checkDBF(event, options);
  const files = findings.some(({ severity }) => severity === 'error') ? [] : toDBF(event, options);
  const base64Of = (bytes: Uint8Array): string => btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(''));
  return { findings, files: files.map(({ name, bytes }) => ({ name, base64: base64Of(bytes) })) };
}

export const EXPORT_TYPES: ReadonlyMap<string, ExportType> = new Map(
  Object.entries<ExportType>({
    json: { role: 'chief', parameters: [], render: (event, _, stem) => ({ ...asJSON(event), file: `${stem}.json` }) },
    trf: trf(2026),
    trf16: trf(2016),
    pgn: {
      role: 'spectator',
      parameters: ['section', 'round'],
      render(event, query, stem) {
        const round = query.integer('round');
        const asked = findSections(event, query.section);
        const paired = asked.filter(({ tournament }) => tournament.currentRound >= (round ?? 1));
        const texts = (paired.length > 0 ? paired : asked).map(({ tournament }) => toPGN(tournament, { round }));
        return { text: texts.join(''), type: 'application/x-chess-pgn', file: `${stem}.pgn` };
      },
    },
    ics: {
      role: 'spectator',
      parameters: OF_SCHEDULE,
      render: (event, query, stem) => ({
        text: reports.toICalendar(event, scheduleOptions(event, query)),
        type: 'text/calendar',
        file: `${stem}.ics`,
      }),
    },
    dbf: {
      role: 'chief',
      parameters: [
        'affiliate',
        'director',
        'assistant',
        'otherDirectors',
        'state',
        'zip',
        'country',
        'sections',
        'shorten',
      ],
      render: (event, query) => asJSON(ratingReport(event, query)),
    },
    website: {
      role: 'chief',
      parameters: ['prizes'],
      render: (event, query) => asJSON(reports.website(event, query.flag('prizes') === false ? { prizes: false } : {})),
    },
  }),
);

/** Looks up the report or export that the last part of a route names. */
export function rowNamed<Row>(table: ReadonlyMap<string, Row>, kind: string, name: string): Row {
  return table.get(name) ?? refuseUnknown('An event', kind, name, [...table.keys()], 'not-found');
}
