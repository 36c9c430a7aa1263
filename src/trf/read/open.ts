// The second step of reading: the event becomes a snapshot, and the snapshot a tournament.
import {
  compact,
  formatRules,
  MAX_ROUNDS,
  quote,
  unlessEmpty,
  resolveScoring,
  SNAPSHOT_VERSION,
  Tournament,
  TournamentError,
  type Color,
  type History,
  type Seeding,
  type TournamentSnapshot,
} from '../../core/index.js';
import { EARLIER_FLOOR, floorOn, RATING_FLOOR } from '../../ratings/rating.js';
import { readingsOf } from '../../text/dates.js';
import { inUsualOrder, usualBoardKeys } from '../board-order.js';
import { isAboutThisFileOnly, KEPT_HEADERS } from '../codes.js';
import { LAYOUT } from '../layout.js';
import { standardDate } from '../text.js';
import { isTypeCode, typeText } from '../type-code.js';
import type { TrfDetails } from '../types.js';
import { readAcceleration } from './acceleration.js';
import { restoreBoardOrder } from './board-notes.js';
import { readAdjustments, readForbidden } from './decisions.js';
import type { FileEvent } from './event.js';
import { columnCount } from './games.js';
import { readDetails, readInitialColor, readTiebreaks } from './headers.js';
import { restoreAvoided, restoreOrigins } from './notes.js';
import type { Records } from './records.js';
import { drawnColor, roundsOf } from './rounds.js';

/** Rulers and legends describe the lines under them, and mean nothing anywhere else. */
const RULER = /^(###)?[\d\s]{40}|^([A-Z#])\2\2 (\S+ +)?([A-Z])\4+ .*\b([A-Z])\5\5/;

function otherLines(records: Records): string[] {
  const unknown = records.unread.filter(({ text }) => !RULER.test(text) && !isAboutThisFileOnly(text));
  for (const line of unknown.filter(({ text }) => !/^\s*#/.test(text))) {
    line.warn('ignored', `${quote(line.text)} is not a TRF record, so it is kept but has no effect`);
  }
  const headers = records.all(...KEPT_HEADERS).filter(({ value }) => value !== '');
  return [...headers, ...unknown].map(({ text }) => text);
}

/**
 * Whether the file dates from FIDE's earlier rating floor, in a case where only its ratings show that, and not its
 * date.
 */
function showsEarlierFloor({ people }: FileEvent, startDate: string | undefined): boolean {
  const dates = readingsOf(startDate);
  const floorIsOpen = floorOn(dates, EARLIER_FLOOR) !== floorOn(dates, RATING_FLOOR);
  const ratings = [...people.values()].map(({ line }) => line.integer(LAYOUT.person.rating) ?? 0);
  return floorIsOpen && ratings.some((rating) => rating >= EARLIER_FLOOR && rating < RATING_FLOOR);
}

/** What a file holds beyond the tournament's model. */
function readExtras(event: FileEvent, seeding: Seeding, startDate: string | undefined): TrfDetails | undefined {
  const { records, draft, people, teams } = event;
  const type = records.header('092')?.value;
  const dates = ['042', '052'].flatMap((code) => records.header(code)?.value ?? []);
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
    unclearDates: unlessEmpty(dates.filter((date) => !standardDate(date))),
    ratingFloor: showsEarlierFloor(event, startDate) ? EARLIER_FLOOR : undefined,
    keepNumbers:
      (seeding === 'given' && [...draft.participants.keys()].some((id, place) => id !== String(place + 1))) ||
      undefined,
    ...(event.between === 'teams' ? { unattached: unlessEmpty(others) } : { teams: unlessEmpty(listed) }),
  });
  return Object.keys(extras).length > 0 ? extras : undefined;
}

function initialColorOf({ records, draft, format }: FileEvent): Color {
  const stated = readInitialColor(records);
  if (stated) return stated;
  const color = drawnColor(draft);
  const taken = draft.lastPaired > 0 ? `round 1 shows it to be ${color}` : `it is taken to be ${color}`;
  if (formatRules(format).followsSwissRules) records.journal.assume('the initial colour (152)', taken);
  return color;
}

function snapshotOf(event: FileEvent, seeding: Seeding | undefined): TournamentSnapshot {
  const { records, draft, named, format, rounds, scoring, statuses, settings } = event;
  const lastRound = settings.openLength ? Math.floor(MAX_ROUNDS / draft.span) : rounds;
  const rules = resolveScoring(scoring, () => 0);
  const paired = draft.lastPaired;
  records.recount();
  const filled = Math.max(paired, Math.floor(columnCount(event.people) / draft.span));
  for (const { line } of draft.participants.values()) records.expand(line, filled);
  const described = readDetails(records, draft.span);
  const details = { ...described, trf: readExtras(event, seeding ?? 'given', described.startDate) };
  return {
    version: SNAPSHOT_VERSION,
    details,
    players: [...draft.participants.values()].map(({ player }) => player),
    statuses,
    seeding: seeding ?? settings.seeding ?? 'given',
    numbers: !seeding && settings.seeding ? [...draft.participants.keys()] : undefined,
    sport: settings.sport,
    halfByes: settings.halfByes,
    prizes: settings.prizes,
    imported: paired,
    registration: draft.participants.size < 2 ? 'open' : undefined,
    format,
    rounds: settings.openLength ? Math.max(1, paired) : rounds,
    openLength: settings.openLength,
    scoring,
    initialColor: initialColorOf(event),
    tiebreaks: readTiebreaks(records, rules),
    forbidden: readForbidden(records, draft, lastRound),
    avoided: restoreAvoided(records, draft),
    origins: restoreOrigins(records, draft, format),
    ...(!formatRules(format).lacks.acceleration && readAcceleration(records, draft, named, rounds, rules)),
    ...roundsOf(draft, lastRound, format),
  };
}

/**
 * Opens the snapshot. An error is reported at the line of the note that gave the result, or else of its first
 * participant.
 */
function open(snapshot: TournamentSnapshot, { system, draft }: FileEvent): Tournament {
  try {
    return Tournament.fromJSON(snapshot, system);
  } catch (error) {
    if (!(error instanceof TournamentError) || error.code !== 'invalid-snapshot') throw error;
    const {
      message,
      round = 0,
      players: [id = ''] = [],
    } = error.cause instanceof TournamentError ? error.cause : error;
    const note = draft.rounds[round - 1]?.boards.find(({ white }) => white === id)?.note;
    const problem = `this does not describe a possible event. ${message.replace(/\.$/, '')}`;
    (note ?? draft.participants.get(id)?.line)?.fail(1, problem);
    throw new TournamentError('invalid-trf', `The file does not describe a possible event. ${message}`, {
      cause: error,
    });
  }
}

/** The tournament, and the history that the file's totals should agree with. */
export function openEvent(
  event: FileEvent,
  seeding: Seeding | undefined,
): { tournament: Tournament; history: History } {
  const { records, draft } = event;
  const snapshot = snapshotOf(event, seeding);
  // Irregular points and board numbers depend on the scores, which a first opening works out.
  let history = open(snapshot, event).history();
  snapshot.adjustments = readAdjustments(records, draft, history);
  if (snapshot.adjustments.length > 0) history = open(snapshot, event).history();
  for (const [index, keyOf] of usualBoardKeys(history).entries()) {
    const round = snapshot.roundPairings[index + 1];
    if (round) round.pairings = inUsualOrder(round.pairings, keyOf);
  }
  restoreBoardOrder(records, snapshot.roundPairings);
  return { tournament: open(snapshot, event), history };
}
