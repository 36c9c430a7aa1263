// The people of an event and its details: what their fields may hold, and how they are shown.
import { asDate, isWrittenAsDate, readDate, readingsOf, yearOf } from '../../text/dates.js';
import { TournamentError } from '../errors.js';
import { MAX_FIXED_BOARD } from '../limits.js';
import type { EventDetails, Player, PlayerHistory } from '../types/index.js';
import { asFlag, asInteger, asList, asRecord, asText, frozenJson, refuse } from '../values/index.js';

const TEXT_FIELDS = ['name', 'title', 'federation', 'club', 'sex', 'birthDate'];
const FIELDS = [...TEXT_FIELDS, 'rating', 'fideId', 'roster'];

const ASSIGNED_RATINGS = ['pairingRating', 'prizeRating'] as const;

/** Says whose data a refusal is about. */
function inDataOf<T>(id: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof TournamentError ? error.within((name) => `${name(id)}: `) : error;
  }
}

function checkRoster(roster: unknown): Player[] {
  const ids = new Set<string>();
  return asList(roster, 'The roster').map((value) => {
    const member = checkPlayer(value);
    if (ids.has(member.id)) {
      throw new TournamentError('duplicate-player', (name) => `${name(member.id)} is listed twice on the roster.`);
    }
    ids.add(member.id);
    return member;
  });
}

/**
 * Checks a player and returns a frozen copy. A `null` in one of the library's own fields, as from a database row,
 * counts as absent.
 */
export function checkPlayer(value: unknown): Player {
  const { id } = asRecord(value, 'A player');
  if (typeof id !== 'string' || id === '') refuse(id, "A player's id", 'text that is not empty');
  return inDataOf(id, () => {
    const data: Record<string, unknown> = { id, ...asRecord(frozenJson(value, 'Every field'), 'A player') };
    for (const field of FIELDS) if (data[field] === null) Reflect.deleteProperty(data, field);
    for (const field of TEXT_FIELDS) if (field in data) asText(data[field], `The ${field}`);
    if ('rating' in data && typeof data.rating !== 'number') refuse(data.rating, 'The rating', 'a number');
    if ('fideId' in data && typeof data.fideId !== 'number') asText(data.fideId, 'The fideId');
    if ('roster' in data) data.roster = Object.freeze(checkRoster(data.roster));
    return Object.freeze(data) as unknown as Player;
  });
}

/**
 * The player's fixed table. Any other value in this field is the application's own data, as in a version 1 snapshot.
 */
export const fixedBoardOf = ({ fixedBoard: table = 0 }: Player): number | undefined =>
  Number.isInteger(table) && table >= 1 && table <= MAX_FIXED_BOARD ? table : undefined;

/**
 * Checks a newly entered player. Saved data skips this check, since earlier releases allowed anything in these fields.
 */
export function checkEnteredPlayer(player: Player, before?: Player): Player {
  const entered = (key: keyof Player): unknown =>
    player[key] === before?.[key] ? undefined : (player[key] ?? undefined);
  inDataOf(player.id, () => {
    for (const key of ['nationalRating', 'k', ...ASSIGNED_RATINGS] as const) {
      if (entered(key) !== undefined && typeof entered(key) !== 'number') refuse(player[key], `The ${key}`, 'a number');
    }
    const published = [player.rating, player.nationalRating].filter(
      (it) => typeof it === 'number' && it > 0,
    ) as number[];
    for (const key of ASSIGNED_RATINGS) {
      if (published.length > 0 && published.every((rating) => (entered(key) as number) < rating)) {
        refuse(player[key], `The ${key}`, `at least the published rating of ${Math.min(...published)}`);
      }
    }
    if (entered('housePlayer') !== undefined) asFlag(player.housePlayer, 'The housePlayer');
    if (typeof entered('fixedBoard') === 'number') asInteger(player.fixedBoard, 'The fixedBoard', 1, MAX_FIXED_BOARD);
  });
  for (const member of player.roster ?? []) {
    const known = before?.roster?.find(({ id }) => id === member.id);
    checkEnteredPlayer(member, known);
  }
  return player;
}

/** The name to show for a person: their name, or else their id. After an erasure it is "Anonymous", never the id. */
export function shownName(
  { id, name }: Pick<Player, 'id' | 'name'>,
  { erased }: { readonly erased: readonly string[] },
): string {
  if (name?.trim()) return name;
  return erased.includes(id) ? 'Anonymous' : id;
}

/** The person who played a round: the player, or someone whom they replaced. */
export const holderIn = ({ player, status }: PlayerHistory, round: number): Readonly<Player> =>
  status.replaced?.find(({ rounds }) => rounds.includes(round))?.player ?? player;

const DETAIL_TEXTS = ['name', 'city', 'federation', 'startDate', 'endDate', 'chiefArbiter', 'timeControl'];
const DETAIL_LISTS = ['deputyArbiters', 'roundDates'];

export function checkDetails(value: unknown): EventDetails {
  const details = asRecord(frozenJson(value, 'Every field of details'), 'details');
  for (const field of DETAIL_TEXTS) if (field in details) asText(details[field], `details.${field}`);
  for (const field of DETAIL_LISTS) {
    for (const item of field in details ? asList(details[field], `details.${field}`) : []) {
      asText(item, `Each of details.${field}`);
    }
  }
  return details;
}

/** Refuses a newly entered date that is ambiguous or impossible. Text that does not look like a date is accepted. */
export function checkEnteredDates(details: EventDetails, before: EventDetails = {}): void {
  const known = [before.startDate, before.endDate, ...(before.roundDates ?? [])];
  const check = (field: string, text = ''): void => {
    if (!known.includes(text) && (isWrittenAsDate(text) || readingsOf(text).length > 1)) asDate(text, field);
  };
  check('The start date', details.startDate);
  check('The end date', details.endDate);
  const years = [details.startDate, details.endDate].flatMap((text) => yearOf(text) ?? []);
  details.roundDates?.forEach((text, index) => {
    // TRF writes a round's date as YY/MM/DD, which the event's own dates can confirm.
    const year = readDate(text, { orders: ['year-first'] })?.year;
    if (!year || !years.includes(year)) check(`The date of round ${index + 1}`, text);
  });
}

/** Whether an event is a chess event. An event that names no sport is one. */
export const isChess = ({ sport = 'chess' }: { sport?: string | undefined }): boolean => sport === 'chess';
