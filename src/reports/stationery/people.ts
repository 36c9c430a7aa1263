// Place cards and labels: one piece for each person who is at the event.
import { asChoice, asList, shownName, type Player, type Tournament } from '../../core/index.js';
import { sideName } from '../notation.js';
import { readSheet } from '../pairings/sheet.js';
import { alphabetical, given, shownRating } from '../participants.js';
import { finishReport, joined, type DraftColumn } from '../table.js';
import type { Paper, Report, Row, Stationery } from '../types.js';
import { checkCall, readView, type View } from '../view.js';

/** What place cards, labels and certificates take. */
export interface StationeryOptions {
  /** The paper size. Default `'a4'`. */
  paper?: Paper;
  /** Only for these players or teams, by id. Default: everyone. */
  players?: readonly string[];
}

/** What `placeCards` and `labels` take. */
export interface PlaceCardOptions extends StationeryOptions {
  /**
   * Prints only the players who have a board in this round, in board order and with the board shown. Default: everyone
   * who has not withdrawn.
   */
  round?: number;
  /** `false` for a game without sides such as White and Black. Default: according to the event's `sport`. */
  colors?: boolean;
}

export const stationeryOf = (kind: Stationery['kind'], { paper = 'a4' }: StationeryOptions): Stationery => ({
  kind,
  paper: asChoice(paper, 'paper', ['a4', 'letter'] as const),
});

/**
 * Makes a function that says whether `options.players` selects an id. An id that is in none of the tournaments is
 * refused.
 */
export function chosenBy({ players }: StationeryOptions, tournaments: readonly Tournament[]): (id: string) => boolean {
  if (players === undefined) return () => true;
  const ids = new Set(asList(players, 'players'));
  const known = new Set<unknown>(tournaments.flatMap((it) => it.players.map(({ id }) => id)));
  // `card` throws the usual refusal for an unknown player.
  for (const id of ids) if (!known.has(id)) tournaments[0]?.card(id as string);
  return (id) => ids.has(id);
}

const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;

/** A person's name as it is spoken: `Ann Alder` for `Alder, Ann`. */
export function spokenName(person: Readonly<Player>, tournament: Tournament): string {
  const name = shownName(person, tournament);
  const [surname = '', givenName = '', ...rest] = name.split(',').map((part) => part.trim());
  const isInverted = givenName !== '' && !SUFFIX.test(givenName) && rest.every((part) => SUFFIX.test(part));
  return isInverted ? joined([givenName, surname, ...rest], ' ') : name;
}

/** Someone who gets a card, label or certificate: a player, a team, or a member of `team`. */
export interface Recipient {
  person: Readonly<Player>;
  name: string;
  team?: string;
}

/** A player alone, or a team and then its members. */
export function recipientsOf(player: Readonly<Player>, { tournament, words }: View): Recipient[] {
  if (words.participant !== 'Team') return [{ person: player, name: spokenName(player, tournament) }];
  const team = shownName(player, tournament);
  const members = (player.roster ?? []).map((person) => ({ person, name: spokenName(person, tournament), team }));
  return [{ person: player, name: team }, ...members];
}

/** Each field is listed by name, so that no private field is printed. */
const rowsOf = (player: Readonly<Player>, view: View): Row[] =>
  recipientsOf(player, view).map(({ person, name, team }) => ({
    id: person.id,
    event: given(view.tournament.details.name),
    title: given(person.title),
    name,
    rating: shownRating(person, view.tournament),
    federation: given(person.federation),
    club: team ?? given(person.club),
  }));

function rowsByName(tournament: Tournament, { colors }: PlaceCardOptions, isChosen: (id: string) => boolean): Row[] {
  const view = readView(tournament, { round: 0, colors });
  const staying = view.history.players.filter(({ id, status }) => isChosen(id) && status.withdrawnAfter === undefined);
  return alphabetical(staying, tournament).flatMap(({ player }) => rowsOf(player, view));
}

function rowsByBoard(tournament: Tournament, options: PlaceCardOptions, isChosen: (id: string) => boolean): Row[] {
  const sheet = readSheet(tournament, options);
  const isTeam = sheet.words.participant === 'Team';
  return sheet.seats
    .filter(({ player, opponent }) => opponent && isChosen(player.id))
    .sort((a, b) => (a.entry.board ?? 0) - (b.entry.board ?? 0) || (a.entry.color === 'white' ? -1 : 1))
    .flatMap(({ player, entry, opponent }) => {
      // The members of a team have both colours.
      const side = !(isTeam && player.roster) && sideName(entry, sheet);
      const seat = joined([`Round ${sheet.round}`, `${sheet.words.board} ${entry.board ?? ''}`, side], ' · ');
      const against = opponent && recipientsOf(opponent.player, sheet)[0]?.name;
      return rowsOf(player, sheet).map((row) => ({ ...row, seat, opponent: against }));
    });
}

const COLUMNS: DraftColumn[] = [
  { key: 'title', heading: 'Title', type: 'text', optional: true },
  { key: 'name', heading: 'Name', type: 'text' },
  { key: 'rating', heading: 'Rating', type: 'integer', optional: true },
  { key: 'federation', heading: 'Fed', type: 'text', optional: true },
  { key: 'club', heading: 'Club', type: 'text', optional: true },
  { key: 'seat', heading: 'Seat', type: 'text', optional: true },
  { key: 'opponent', heading: 'Opponent', type: 'text', optional: true },
  { key: 'event', heading: 'Event', type: 'text', optional: true },
];

function piecesOf(owner: string, title: string, tournament: Tournament, options: PlaceCardOptions): Report {
  checkCall(owner, tournament, options, ['paper', 'players', 'round', 'colors']);
  const isChosen = chosenBy(options, [tournament]);
  const rows = (options.round === undefined ? rowsByName : rowsByBoard)(tournament, options, isChosen);
  return finishReport(tournament, {
    title,
    columns: COLUMNS,
    rows,
    notes: rows.length === 0 ? ['There is nobody to print.'] : [],
  });
}

/**
 * A place card for each player, in order of name. `toHTML` prints two on each sheet, to be folded so that they stand
 * up.
 */
export const placeCards = (tournament: Tournament, options: PlaceCardOptions = {}): Report => ({
  ...piecesOf('placeCards', 'Place cards', tournament, options),
  stationery: stationeryOf('place-cards', options),
});

/** A label for each player. `toHTML` prints 21 of 63.5 × 38.1 mm on A4, or 30 of 2⅝ × 1 in on Letter. */
export const labels = (tournament: Tournament, options: PlaceCardOptions = {}): Report => ({
  ...piecesOf('labels', 'Labels', tournament, options),
  stationery: stationeryOf('labels', options),
});
