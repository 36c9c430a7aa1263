// Puts back what `toTRF` could not say in a record.
//
// Such a fact is written as a "note": a comment, which other programs pass over, made of a keyword and some JSON.
//
//     001    7      Featherstonehaugh-Cholmondeley, A 2105 …
//     ### wallchart person {"id":"7","name":"Featherstonehaugh-Cholmondeley, Alexandra"}
//
// Someone may have edited the records since, in a program that knows nothing of notes. So each function here first asks
// whether the records still show what the writer would have written beside that note. If they do, the note's fuller
// version replaces theirs. If not, the note is out of date: the records stand, and a warning says so.
import {
  asChoice,
  asFlag,
  asInteger,
  asList,
  asPoints,
  asRecord,
  asText,
  checkPlayer,
  checkPrizes,
  compact,
  formatRules,
  MAX_ROUNDS,
  optional,
  same,
  type Player,
  REQUESTED_BYES,
  type AvoidedGroup,
  type EventDetails,
  type Format,
  type PlayerStatus,
  type Prizes,
  type Seeding,
  type TournamentSnapshot,
  unlessEmpty,
} from '../../core/index.js';
import { fideRating } from '../../ratings/rating.js';
import { readingsOf } from '../../text/dates.js';
import { IDLE_KINDS, NOTED_FIELDS, NOTED_SEEDINGS } from '../codes.js';
import { type Detail, detailColumns, detailText, type EventDays, roundDateText } from '../text.js';
import type { Draft, ListedParticipant } from './draft.js';
import type { Line } from './line.js';
import type { Records } from './records.js';

export function warnOutdated(note: Line): void {
  note.warn('ignored', 'this note no longer agrees with the records, so it is ignored');
}

export const asRound = (value: unknown): number => asInteger(value, 'A round', 1, MAX_ROUNDS);

/**
 * Whether a detail's column may be blank although the note has a value. A rating under FIDE's floor is not written, and
 * earlier releases left out any sex, title or date that needed shortening.
 */
const mayBeBlank = (noted: Player, detail: Detail): boolean =>
  detail === 'rating' ? fideRating(noted) === undefined : ['sex', 'title', 'birthDate'].includes(detail);

/** Earlier releases shortened a round's date without putting its year first. */
const maySayTheSame = (a: string, b: string): boolean =>
  readingsOf(a).some((date) => readingsOf(b).some((other) => same(date, other)));

/** Gives each participant the full name, rating and so on that a note holds. */
export function restoreDetails(records: Records, keyword: 'person' | 'team', all: Iterable<ListedParticipant>): void {
  const byId = new Map([...all].map((participant) => [participant.player.id, participant]));
  records.notes(keyword, (data, note) => {
    const noted = checkPlayer(data);
    const pairedBy = checkPlayer({ ...asRecord(data.pairedBy ?? {}, 'pairedBy'), id: noted.id });
    const participant = byId.get(noted.id);
    const details = detailColumns(keyword).filter(([detail]) => detail in noted);
    const isUnedited = details.every(([detail, columns]) => {
      const shown = participant?.line.read(columns);
      const written = detailText({ sex: participant?.player.sex, ...noted }, detail, columns);
      return shown === written || (shown === '' && mayBeBlank(noted, detail));
    });
    if (!participant || !isUnedited) warnOutdated(note);
    else {
      const keys = [...details.map(([detail]) => detail), ...NOTED_FIELDS.filter((key) => key in noted)];
      for (const key of keys) Object.assign(participant.player, { [key]: noted[key] });
      // A value that a record shows overrides the note's.
      Object.assign(participant.player, { ...pairedBy, ...compact(participant.player) });
    }
  });
}

type EventDates = Pick<EventDetails, 'startDate' | 'endDate' | 'roundDates'>;

/**
 * The event's dates, given those that the records show. The round dates are restored in full, and a start or end date
 * that the writer only took from them is left out again.
 */
export function restoreDates(records: Records, shown: EventDates): EventDates {
  const { roundDates = [] } = shown;
  const restored = records.notes('dates', (data, note): EventDates => {
    const noted = asList(data.rounds, 'rounds').map((date) => asText(date, 'A date'));
    const implied = asRecord(data.implied ?? {}, 'implied');
    const isUnedited = (date: string, index: number): boolean => {
      const text = roundDates[index] ?? '';
      return text === roundDateText(date) || text === '' || maySayTheSame(date, text);
    };
    if (noted.length < roundDates.length || !noted.every(isUnedited)) {
      warnOutdated(note);
      return shown;
    }
    const stated = (key: keyof EventDays): string | undefined => (shown[key] === implied[key] ? undefined : shown[key]);
    return { startDate: stated('startDate'), endDate: stated('endDate'), roundDates: noted };
  });
  return restored.at(-1) ?? shown;
}

export interface NotedSettings {
  openLength?: true;
  sport?: string;
  halfByes?: number;
  prizes?: Prizes;
  /** The seeding that gave the starting numbers, unless it was by FIDE rating. */
  seeding?: Seeding;
}

/**
 * Reads the `event` note. A file needs a number of rounds, so an event of open length was written with one. `rounds` is
 * the number in the file, or `undefined` if the caller overrides it.
 */
export function restoreSettings(records: Records, rounds: number | undefined): NotedSettings {
  const noted = records.notes('event', (data, note): NotedSettings => {
    const standIn = optional(data.openLengthAs, asRound);
    if (standIn && rounds && standIn !== rounds) warnOutdated(note);
    return compact({
      openLength: (standIn !== undefined && standIn === rounds) || undefined,
      sport: optional(data.sport, (it) => asText(it, 'sport')),
      halfByes: optional(data.halfByes, (it) => asInteger(it, 'halfByes', 0, MAX_ROUNDS)),
      prizes: optional(data.prizes, checkPrizes),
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

/** Reads the notes on how rounds were paired: which were relaxed, and who had booked half-point byes at the time. */
export function restoreOrigins(records: Records, draft: Draft, format: Format): TournamentSnapshot['origins'] {
  const noted = records.notes('relaxed', (data, note) => {
    const rounds = asList(data.rounds, 'rounds').map(asRound);
    const held = rounds.filter((round) => round <= draft.lastPaired && formatRules(format).followsSwissRules);
    if (held.length < rounds.length) warnOutdated(note);
    return held;
  });
  const relaxed = new Set(noted.flat());
  const booked = new Map<number, string[]>();
  records.notes('booked', (data, note) => {
    const round = asRound(data.round);
    const players = asList(data.players, 'players').map((id) => asText(id, 'A player'));
    if (round <= draft.lastPaired) booked.set(round, players);
    else warnOutdated(note);
  });
  const origins = [...new Set([...relaxed, ...booked.keys()])].map((round) => ({
    round,
    pairedBy: 'system' as const,
    edited: false,
    ...(relaxed.has(round) && { relaxed: true as const }),
    ...(booked.has(round) && { bookedHalfByes: booked.get(round) }),
  }));
  return unlessEmpty(origins);
}

type Note = Record<string, unknown>;

const asRoundCount = (value: unknown): number => asInteger(value, 'A number of rounds', 0, MAX_ROUNDS);

/** The rest of a status is checked when the event is opened. */
function notedStatus(data: Note, format: Format): PlayerStatus {
  const { expelled, forfeited, replaced, values } = data as Partial<PlayerStatus>;
  const hasRule = asFlag(data.fiftyPercentRule, 'fiftyPercentRule') && !formatRules(format).lacks.fiftyPercentRule;
  return compact({
    player: asText(data.player, 'player'),
    enteredAfter: optional(data.enteredAfter, asRoundCount),
    withdrawnAfter: optional(data.withdrawnAfter, asRoundCount),
    fiftyPercentRule: hasRule || undefined,
    expelled,
    reenteredAs: optional(data.reenteredAs, (it) => asText(it, 'reenteredAs')),
    forfeited,
    replaced,
    values,
  });
}

/** A round robin keeps seating a player who has withdrawn, but a Swiss does not. */
function fitsRecords(status: PlayerStatus, draft: Draft, paired: number, format: Format): boolean {
  const { player, enteredAfter = 0, withdrawnAfter = paired } = status;
  if (status.reenteredAs !== undefined && !draft.participants.has(status.reenteredAs)) return false;
  if (!draft.participants.has(player) || Math.max(enteredAfter, withdrawnAfter) > paired) return false;
  return (
    formatRules(format).tableIsFixed ||
    !draft.rounds.slice(withdrawnAfter, paired).some(({ seated }) => seated.has(player))
  );
}

/** The note lists, under each kind, the rounds in which `Z` does not have its usual meaning. */
function enterIdleRounds(data: Note, player: string, draft: Draft, format: Format): void {
  for (const kind of IDLE_KINDS.filter((it) => it !== 'rest' || formatRules(format).allocatedBye === it)) {
    for (const round of asList(data[kind] ?? [], kind)) draft.round(asRound(round)).idle.set(player, kind);
  }
}

/**
 * Restores the byes that a player requested for later rounds. A withdrawn player's `Z` in the next round is removed,
 * because it is written only to stop other programs from pairing them.
 */
function enterByesAhead(data: Note, { player, withdrawnAfter }: PlayerStatus, draft: Draft, paired: number): void {
  const next = draft.round(paired + 1).byes;
  if (withdrawnAfter !== undefined && next.get(player) === 'zero-bye') next.delete(player);
  for (const item of asList(data.requestedByes ?? [], 'requestedByes')) {
    const { round, kind } = asRecord(item, 'A bye');
    if (asRound(round) > paired)
      draft.round(asRound(round)).byes.set(player, asChoice(kind, 'kind', [...REQUESTED_BYES, 'pairing-bye']));
  }
}

/** Reads who entered late or withdrew. It also records in `draft` what their rounds without an opponent were. */
export function restoreStatuses(records: Records, draft: Draft, format: Format): PlayerStatus[] {
  const paired = draft.lastPaired;
  const statuses = new Map<string, PlayerStatus>();
  records.notes('status', (data, note) => {
    const status = notedStatus(data, format);
    if (!fitsRecords(status, draft, paired, format)) {
      warnOutdated(note);
      return;
    }
    enterIdleRounds(data, status.player, draft, format);
    enterByesAhead(data, status, draft, paired);
    for (const round of asList(data.chosenByes ?? [], 'chosenByes').map(asRound)) {
      if (round <= paired) draft.round(round).chosen.push(status.player);
    }
    statuses.set(status.player, status);
  });
  return [...statuses.values()];
}
