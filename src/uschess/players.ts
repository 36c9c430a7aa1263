// The records of a section's players: who has one, their member id and state, and their results.
import { compact, shownName, type History, type Player, type Tournament } from '../core/index.js';
import type { Person } from '../ratings/people.js';
import { cellOf, fieldsOf, isNothing } from '../text/fields.js';
import { keyOf, withoutRemark } from '../text/headings.js';
import { wholeNameKey } from '../text/people.js';
import type { Cell, Crosstable } from './crosstable.js';
import { MEMBER_ID, PLAYER_FIELDS, roundField, STATE, type Checker, type Row } from './fields.js';

/** The headings of each column, as `keyOf` spells them. An earlier one is preferred. */
const MEMBER_HEADINGS = [
  /^(?:uscf|uschess)(?:member(?:ship)?)?(?:id|no|number|idnumber)$/,
  /^(?:mem|member|membership)(?:id|no|number)$/,
  /^(?:uscf|uschess)$/,
];
const STATE_HEADINGS = [/^(?:uscf|uschess)?state$/, /^(?:st|stateprovince)$/];

function cellUnder(player: Player, headings: readonly RegExp[]): string | undefined {
  const fields = fieldsOf([player]);
  return headings
    .flatMap((heading) => fields.filter((field) => heading.test(keyOf(withoutRemark(field)))))
    .map((field) => cellOf(player, field))
    .find((cell) => !isNothing(cell));
}

/** A column headed ID gives the players their ids, and in the United States it holds member ids. */
const memberIdOf = (player: Player): string | undefined =>
  cellUnder(player, MEMBER_HEADINGS) ?? (MEMBER_ID[0].test(player.id) ? player.id : undefined);

/** The last word, with the particles before it and a suffix after it. */
const SURNAME = / ((?:(?:van|von|der|den|de|del|la|di|da|st\.?) )*[^ ]+(?: (?:jr\.?|sr\.?|ii|iii|iv))?)$/i;

/** `LAST, FIRST`. */
function reportedName(name = ''): string {
  const tidy = name
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ?, ?/g, ', ')
    .replace(/, (?=(?:jr\.?|sr\.?|ii|iii|iv)$)/i, ' ');
  const found = tidy.includes(',') ? null : SURNAME.exec(tidy);
  return (found ? `${found[1] ?? ''}, ${tidy.slice(0, found.index)}` : tidy).toUpperCase();
}

/**
 * The data to report for each entry of a player who re-entered. The latest entry's data are used, since corrections go
 * there. If it has no member id, an earlier entry's is used.
 */
function reentrants({ players, byId }: History): Map<Player, Player> {
  const data = new Map<Player, Player>();
  const later = new Set(players.map(({ status }) => status.reenteredAs));
  for (const first of players.filter(({ id, status }) => status.reenteredAs !== undefined && !later.has(id))) {
    const entries = new Set([first]);
    for (const { status } of entries) entries.add(byId.get(status.reenteredAs ?? '') ?? first);
    const records = Array.from(entries, ({ player }) => player).reverse();
    const uscfId = records.map(memberIdOf).find(Boolean);
    for (const record of records) data.set(record, compact({ ...(records[0] as Player), uscfId }));
  }
  return data;
}

const isNamedAlike = (one: Player, other: Player): boolean =>
  wholeNameKey(one.name ?? '') === wholeNameKey(other.name ?? '');

/** One record: a person, with any later entries of theirs. */
interface Line {
  readonly player: Player;
  readonly people: Person[];
  readonly cells: (Cell | undefined)[];
}

const isGame = (cell: Cell | undefined): boolean => cell?.opponent !== undefined;
const isBye = (cell: Cell | undefined): boolean => cell === undefined || cell.code === 'H' || cell.code === 'B';

/**
 * Merges a re-entry into the first entry's record, unless both played in one round. A game takes priority over a bye.
 */
function merge(line: Line, person: Person, cells: Line['cells']): boolean {
  if (cells.some((cell, index) => isGame(cell) && isGame(line.cells[index]))) return false;
  cells.forEach((cell, index) => {
    if (isGame(cell) || line.cells[index] === undefined || (isBye(line.cells[index]) && !isBye(cell)))
      line.cells[index] = cell;
  });
  line.people.push(person);
  return true;
}

function linesOf(tournament: Tournament, { cells: all, history }: Crosstable, check: Checker): Line[] {
  const lines: Line[] = [];
  const latest = reentrants(history);
  const byMember = new Map<string | undefined, Line>();
  for (const [person, cells] of all) {
    const player = latest.get(person.player) ?? person.player;
    const name = shownName(player, tournament);
    const member = memberIdOf(player);
    const earlier = member === undefined ? undefined : byMember.get(member);
    const own = check.about({ player: player.id });
    const isEarlier = earlier !== undefined && isNamedAlike(earlier.player, player);
    if (isEarlier && merge(earlier, person, [...cells])) continue;
    if (!cells.some(isGame) && (member === undefined || cells.every(isBye))) {
      own.warn(`${name} played no game, and is left out.`);
      continue;
    }
    if (isEarlier) own.warn(`${name} has two entries that played in one round, so each has its own record.`);
    const line: Line = { player, people: [person], cells: [...cells] };
    lines.push(line);
    byMember.set(member, line);
  }
  return lines;
}

/** What the sections of one report share. */
export interface Membership {
  /** The field that holds the ratings of US Chess. An assigned rating is never reported. */
  readonly list: 'rating' | 'nationalRating';
  /** The first player seen with each member id. Each section adds its players. */
  readonly holders: Map<string, Player>;
}

/** The records of one section. */
export function playerRows(
  tournament: Tournament,
  crosstable: Crosstable,
  { list, holders }: Membership,
  inSection: Checker,
): Row[] {
  const lines = linesOf(tournament, crosstable, inSection);
  const numbers = new Map(lines.flatMap(({ people }, index) => people.map((person) => [person, index + 1])));
  const textOf = ({ code, opponent, color }: Cell): string =>
    `${code}${(opponent && numbers.get(opponent)) ?? 0}${color?.slice(0, 1).toUpperCase() ?? ''}`;

  return lines.map(({ player, cells }, index) => {
    const check = inSection.about({ player: player.id });
    const name = shownName(player, tournament);
    const state = cellUnder(player, STATE_HEADINGS);
    if (state === undefined) check.warn(`The state of ${name} is missing, and is left blank.`);
    if (player.rating && !player[list]) check.warn(`${name} has no national rating, and is written as unrated.`);
    const MEM_ID = check.code(`The member id of ${name}`, memberIdOf(player), MEMBER_ID);
    const holder = holders.get(MEM_ID) ?? player;
    if (MEMBER_ID[0].test(MEM_ID)) holders.set(MEM_ID, holder);
    if (!isNamedAlike(holder, player)) check.error(`${name} has the member id of ${shownName(holder, tournament)}.`);
    return {
      PAIR_NUM: String(index + 1),
      MEM_ID,
      NAME: check.text(`The name of ${name}`, reportedName(player.name), PLAYER_FIELDS.NAME),
      STATE: check.optionalCode(`The state of ${name}`, state, STATE),
      RATING: check.number(`The rating of ${name}`, Math.round(player[list] ?? 0), PLAYER_FIELDS.RATING),
      ...Object.fromEntries(cells.flatMap((cell, round) => (cell ? [[roundField(round), textOf(cell)]] : []))),
    };
  });
}
