// The three tables of a report: the event, its sections and their players.
import { sectionsOf, type AnyEvent } from '../competition/event.js';
import type { Section } from '../competition/types.js';
import {
  asFlag,
  asFunction,
  asInteger,
  asOptions,
  asRecord,
  asText,
  asTexts,
  formatRules,
  isChess,
  quote,
  readFields,
  refuse,
  refuseUnknown,
  TournamentError,
  type Readers,
  type Tournament,
} from '../core/index.js';
import { dateText, type CalendarDate } from '../text/dates.js';
import { crosstableOf } from './crosstable.js';
import { dbaseTable } from './dbase.js';
import {
  AFFILIATE_ID,
  Checker,
  dayOf,
  EVENT_FIELDS,
  LETTER,
  MEMBER_ID,
  PLAYER_FIELDS,
  ROUND_WIDTH,
  roundField,
  SECTION_FIELDS,
  STATE,
  ZIP_CODE,
  type Row,
} from './fields.js';
import { playerRows, type Membership } from './players.js';
import { timeControlFields } from './time-control.js';
import type { DbfFile, DbfFinding, DbfOptions, DbfSectionOptions } from './types.js';

const SECTION_OPTIONS: Readers<DbfSectionOptions> = {
  name: asText,
  director: asText,
  assistant: asText,
  scholasticLevel: asText,
  grandPrixPoints: (it, name) => asInteger(it, name, 0, 999),
  fide: asFlag,
};

const OPTIONS: Readers<DbfOptions> = {
  affiliate: asText,
  director: asText,
  assistant: asText,
  otherDirectors: asTexts,
  state: asText,
  zip: asText,
  country: asText,
  sections: (it, name) =>
    Object.fromEntries(
      Object.entries(asRecord(it, name)).map(([id, own]) => [
        id,
        readFields(SECTION_OPTIONS, asOptions(own, `The section ${quote(id)}`, Object.keys(SECTION_OPTIONS))),
      ]),
    ),
  shorten: asFlag,
  onWarning: (it, name) => asFunction(it as DbfOptions['onWarning'], name),
};

function checkArguments(event: AnyEvent, given: DbfOptions, owner: string): DbfOptions {
  if (typeof (Object(event) as Partial<AnyEvent>).run !== 'function') {
    refuse(event, 'The first argument', 'a Tournament or a Competition');
  }
  const options = readFields(OPTIONS, asOptions(given, owner, Object.keys(OPTIONS)));
  const ids = sectionsOf(event).map(({ id }) => id);
  for (const id of Object.keys(options.sections ?? {})) {
    if (!ids.includes(id)) refuseUnknown('The event', 'section', id, ids, 'unknown-section');
  }
  return options;
}

const compactDate = (date: CalendarDate | undefined): string => (date ? dateText(date, '') : '');

/** The days of these tournaments' rounds, earliest first. There are none unless each round that was played has one. */
function roundDays(tournaments: readonly Tournament[]): string[] {
  const days = tournaments.flatMap(({ currentRound, details }) =>
    Array.from({ length: currentRound }, (_, index) => dayOf(details.roundDates?.[index])),
  );
  return days.includes(undefined) ? [] : days.flatMap((day) => (day ? dateText(day) : [])).sort();
}

/** The sections that have games to report. */
function playedSections(event: AnyEvent, check: Checker): Section[] {
  const played = sectionsOf(event).filter(({ id, tournament }) => {
    const { currentRound, rounds, playerCount, sport } = tournament;
    const own = check.about({ section: id });
    if (!isChess(tournament)) {
      own.error(`US Chess rates chess, and this is ${quote(sport)}.`);
    } else if (currentRound === 0 && (playerCount < 2 || rounds === Infinity)) {
      own.warn('No round is paired, so the section is left out.');
    } else if (currentRound < rounds && rounds !== Infinity && !tournament.isComplete) {
      own.error(`${currentRound} of ${rounds} rounds are paired. Play the others, or finish the event.`);
    }
    return isChess(tournament) && currentRound > 0;
  });
  if (played.length === 0) check.error('There is no game of chess to report.');
  return played;
}

function eventRow(event: AnyEvent, options: DbfOptions, check: Checker): Row {
  const { name, city } = event.details;
  const others = (options.otherDirectors ?? []).map((id) => check.code("Another director's member id", id, MEMBER_ID));
  const OTHER_TD = others.join(',');
  if (OTHER_TD.length > EVENT_FIELDS.OTHER_TD) check.error(`The report has no room for ${others.length} directors.`);
  return {
    FORMAT: '2C',
    PROGRAM: 'WALLCHART',
    NAME: check.text("The event's name", name, EVENT_FIELDS.NAME),
    AFF_ID: check.code("The affiliate's id", options.affiliate, AFFILIATE_ID),
    CITY: check.text("The event's city", city, EVENT_FIELDS.CITY),
    STATE: check.code("The event's state", options.state, STATE),
    ZIPCODE: check.code("The event's ZIP code", options.zip, ZIP_CODE),
    COUNTRY: check.text("The event's country", options.country ?? 'USA', EVENT_FIELDS.COUNTRY),
    SENDCROS: 'N',
    CTD_ID: check.code("The chief director's member id", options.director, MEMBER_ID),
    ATD_ID: check.optionalCode("The assistant director's member id", options.assistant, MEMBER_ID),
    OTHER_TD,
  };
}

/** The report counts only a single round robin of single games as a round robin. */
function typeOf({ format, scoring, currentRound, playerCount }: Tournament): string {
  return formatRules(format).tableIsFixed && !scoring.match && currentRound <= playerCount - 1 + (playerCount % 2)
    ? 'R'
    : 'S';
}

/** `event` is the event's record, which supplies the values that a section does not have. */
function sectionRow({ id, tournament }: Section, options: DbfSectionOptions, event: Row, check: Checker): Row {
  const { name = id === '' ? 'Main' : id, grandPrixPoints = 0 } = options;
  const { startDate, endDate, timeControl } = tournament.details;
  const days = roundDays([tournament]);
  return {
    SEC_NAME: check.text("The section's name", name, SECTION_FIELDS.SEC_NAME),
    ...timeControlFields(timeControl, check),
    CTD_ID: check.optionalCode("The director's member id", options.director, MEMBER_ID) || (event.CTD_ID ?? ''),
    ATD_ID: check.optionalCode("The assistant's member id", options.assistant, MEMBER_ID) || (event.ATD_ID ?? ''),
    TRN_TYPE: typeOf(tournament),
    BEG_DATE: compactDate(dayOf(days[0] ?? startDate)) || (event.BEG_DATE ?? ''),
    END_DATE: compactDate(dayOf(days.at(-1) ?? endDate)) || (event.END_DATE ?? ''),
    SCH_LVL: check.code('The scholastic level', options.scholasticLevel ?? 'N', LETTER),
    GR_PRIX: grandPrixPoints > 0 ? 'Y' : 'N',
    GP_PTS: String(grandPrixPoints),
    FIDE: options.fide ? 'Y' : 'N',
  };
}

/** Where anyone has a national rating, `rating` is FIDE's. */
function ratingList(sections: readonly Section[]): Membership['list'] {
  const people = sections.flatMap(({ tournament }) => tournament.players).flatMap((it) => it.roster ?? it);
  return people.some(({ nationalRating }) => nationalRating) ? 'nationalRating' : 'rating';
}

/** The records of a report. They fit their fields only if no finding is an error. */
interface Draft {
  event: Row;
  sections: Row[];
  players: Row[];
  /** The number of rounds of the longest section. */
  rounds: number;
  lastDay: CalendarDate | undefined;
  findings: DbfFinding[];
}

function draftOf(whole: AnyEvent, options: DbfOptions): Draft {
  const check = new Checker(options.shorten ?? false);
  const event = eventRow(whole, options, check);
  const days = roundDays(sectionsOf(whole).map(({ tournament }) => tournament));
  const lastDayText = whole.details.endDate ?? days.at(-1);
  event.BEG_DATE = compactDate(check.date("The event's first day", whole.details.startDate ?? days[0]));
  const lastDay = check.date("The event's last day", lastDayText);
  event.END_DATE = compactDate(lastDay);
  if (lastDay && event.END_DATE < event.BEG_DATE) check.error("The event's last day is before its first.");
  const played = playedSections(whole, check);
  event.TOT_SECT = check.number('The number of sections', played.length, EVENT_FIELDS.TOT_SECT);

  const draft: Draft = { event, sections: [], players: [], rounds: 0, lastDay, findings: check.findings };
  const membership: Membership = { list: ratingList(played), holders: new Map() };
  const optionsById = new Map(Object.entries(options.sections ?? {}));
  for (const [index, section] of played.entries()) {
    const own = check.about({ section: section.id });
    const SEC_NUM = String(index + 1);
    const row = sectionRow(section, optionsById.get(section.id) ?? {}, event, own);
    const crosstable = crosstableOf(section.tournament, own);
    const players = playerRows(section.tournament, crosstable, membership, own);
    draft.sections.push({
      ...row,
      SEC_NUM,
      TOT_RNDS: own.number('The number of rounds', crosstable.rounds, SECTION_FIELDS.TOT_RNDS),
      LST_PAIR: own.number('The number of players', players.length, SECTION_FIELDS.LST_PAIR),
    });
    draft.players.push(...players.map((player) => ({ ...player, SEC_NUM })));
    draft.rounds = Math.max(draft.rounds, crosstable.rounds);
  }
  return draft;
}

/**
 * Lists everything that `toDBF` would refuse or warn of: data that are missing, do not fit, or would be written
 * differently.
 */
export const checkDBF = (event: AnyEvent, options: DbfOptions = {}): DbfFinding[] =>
  draftOf(event, checkArguments(event, options, 'checkDBF')).findings;

/**
 * The three files that US Chess takes as the rating report of a competition or a tournament, in its format 2C. No upload
 * has confirmed them. A player's member id and state are the entry list's columns, such as `USCF ID` and `State`.
 *
 * @example
 * toDBF(event, { affiliate: 'A1234567', director: '12345678', state: 'TX', zip: '78701' });
 *
 * @throws TournamentError `invalid-argument`, which lists every error of `checkDBF`.
 */
export function toDBF(event: AnyEvent, options: DbfOptions = {}): DbfFile[] {
  const checked = checkArguments(event, options, 'toDBF');
  const { findings, lastDay, ...draft } = draftOf(event, checked);
  const errors = findings.filter(({ severity }) => severity === 'error');
  if (errors.length > 0 || !lastDay) {
    const lines = ['The rating report cannot be written yet:', ...errors.map(({ message }) => `- ${message}`)];
    const players = [...new Set(errors.flatMap(({ player }) => player ?? []))];
    throw new TournamentError('invalid-argument', lines.join('\n'), { players });
  }
  for (const finding of findings) checked.onWarning?.(finding);
  const rounds = Array.from({ length: draft.rounds }, (_, index) => roundField(index));
  const layout = { ...PLAYER_FIELDS, ...Object.fromEntries(rounds.map((field) => [field, ROUND_WIDTH])) };
  const unpaired = Object.fromEntries(rounds.map((field) => [field, 'U0']));
  const players = draft.players.map((row) => ({ ...unpaired, ...row }));
  return [
    { name: 'THEXPORT.DBF', bytes: dbaseTable('H_', EVENT_FIELDS, [draft.event], lastDay) },
    { name: 'TSEXPORT.DBF', bytes: dbaseTable('S_', SECTION_FIELDS, draft.sections, lastDay) },
    { name: 'TDEXPORT.DBF', bytes: dbaseTable('D_', layout, players, lastDay) },
  ];
}
