// Matches each game of a PGN file with a game of the event.
import { quote, shownName, type Tournament } from '../core/index.js';
import { gamesOf, type ChessGame } from '../ratings/games.js';
import { People, type Person } from '../ratings/people.js';
import { fideIdOf, isShortFor, looseNameWords, wholeNameKey } from '../text/people.js';
import type { ScannedGame } from './scan.js';

/** Matches rarely have more games than this, so a higher number is taken to count the games of the whole round. */
const LONGEST_MATCH = 10;

/** The matching game, with a `problem` if its colours are reversed. If no game matches, only the `problem`. */
export type Found = { game: ChessGame; problem?: string } | { game?: undefined; problem: string };

/** A game of the file whose board is known. In a match between two players it may be any of their games. */
interface Meeting {
  readonly scanned: ScannedGame;
  readonly board: ChessGame['board'];
  /** The games of these two players at that board. */
  readonly games: readonly ChessGame[];
  readonly hasColors: (game: ChessGame) => boolean;
  /** The second number of the `Round` tag: the board, the game of the match, or a count of the round's games. */
  readonly second: number | undefined;
  /** The third number, which is always the game of the match. */
  readonly third: number | undefined;
}

function addTo<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return [...groups.values()];
}

const listed = (games: readonly ChessGame[]): string =>
  [...new Set(games.map(({ board }) => `round ${board.round} on board ${board.board}`))].join(' and in ');

/** The people of an event by FIDE id and by name, and their games. */
class Directory {
  readonly #byId = new Map<string | undefined, Person[]>();
  readonly #byName = new Map<string, Person[]>();
  readonly #byWord = new Map<string, { person: Person; words: string[] }[]>();
  readonly #games = new Map<Person | undefined, ChessGame[]>();

  constructor(tournament: Tournament) {
    const people = new People(tournament.history());
    for (const game of gamesOf(tournament, people, 1, tournament.currentRound)) {
      addTo(this.#games, game.white, game);
      addTo(this.#games, game.black, game);
    }
    for (const person of people.all) {
      const id = fideIdOf(person.player.fideId);
      if (id !== undefined) addTo(this.#byId, id, person);
      const name = shownName(person.player, tournament);
      addTo(this.#byName, wholeNameKey(name), person);
      const words = looseNameWords(name);
      for (const word of new Set(words)) if (word.length > 1) addTo(this.#byWord, word, { person, words });
    }
  }

  /**
   * The people whom one side's tags may mean: by FIDE id, or else by the whole name in any order, or else by a
   * shortened name.
   */
  meant({ tags }: ScannedGame, side: 'white' | 'black'): Person[] {
    const name = tags.get(side) ?? '';
    const id = fideIdOf(tags.get(`${side}fideid`));
    const named = this.#byId.get(id) ?? this.#byName.get(wholeNameKey(name)) ?? this.#resembling(name);
    // A namesake with another id is somebody else.
    return named.filter(({ player }) => id === undefined || (fideIdOf(player.fideId) ?? id) === id);
  }

  /** The games of these people that pass the test, each once. */
  gamesOf(people: readonly Person[], test: (game: ChessGame) => boolean): ChessGame[] {
    return [...new Set(people.flatMap((person) => this.#games.get(person)?.filter(test) ?? []))];
  }

  #resembling(name: string): Person[] {
    const given = looseNameWords(name);
    const sharingAWord = given.flatMap((word) => this.#byWord.get(word) ?? []);
    const alike = sharingAWord.filter(({ words }) => isShortFor(given, words) || isShortFor(words, given));
    return [...new Set(alike.map(({ person }) => person))];
  }
}

function unknownPlayerText({ tags }: ScannedGame, side: 'white' | 'black'): string {
  const fideId = tags.get(`${side}fideid`);
  return `No player is named ${quote(tags.get(side) ?? '')}${fideId ? ` with the FIDE id ${quote(fideId)}` : ''}.`;
}

/** The board of a game of the file, or in words why it has none. `givenRound` overrules the `Round` tag. */
function meetingOf(scanned: ScannedGame, directory: Directory, givenRound: number | undefined): Meeting | string {
  const whites = directory.meant(scanned, 'white');
  const blacks = directory.meant(scanned, 'black');
  if (whites.length === 0 || blacks.length === 0)
    return unknownPlayerText(scanned, whites.length === 0 ? 'white' : 'black');

  const sits = (people: Person[], person: Person | undefined): boolean => people.some((it) => it === person);
  const hasColors = ({ white, black }: ChessGame): boolean => sits(whites, white) && sits(blacks, black);
  const mutual = directory.gamesOf(
    whites,
    (game) => hasColors(game) || (sits(whites, game.black) && sits(blacks, game.white)),
  );
  if (mutual.length === 0) {
    return whites[0]?.team ? 'No line-up has these two at one board.' : 'These two are not paired with each other.';
  }

  const numbers = /^0*[1-9]\d*(?:\.\d+)*/.exec(scanned.tags.get('round') ?? '')?.[0].split('.') ?? [];
  const [tagged, second, third] = numbers.map(Number);
  const inRound = (round: number | undefined): ChessGame[] =>
    mutual.filter(({ board }) => round === undefined || board.round === round);
  // If the two did meet in the tagged round, the tag is trusted. Otherwise a return game would get the first game's
  // result.
  if (givenRound !== undefined && tagged !== undefined && tagged !== givenRound && inRound(tagged).length > 0) {
    return `It is a game of round ${tagged}, not of round ${givenRound}.`;
  }
  const round = givenRound ?? tagged;
  const possible = inRound(round);
  const fitting = possible.filter((game) => hasColors(game) || game.isNext);
  const candidates = fitting.length > 0 ? fitting : possible;
  const board = candidates[0]?.board;
  if (!board)
    return `They meet in ${listed(mutual)}, not in round ${String(round)}. If the tag is wrong, give the round.`;
  if (candidates.some((game) => game.board !== board)) {
    return `It fits the games in ${listed(candidates)}. Give the round, or whole names.`;
  }
  return { scanned, board, games: possible.filter((game) => game.board === board), hasColors, second, third };
}

const secondNumbers = (match: readonly Meeting[]): number[] => [
  ...new Set(match.flatMap(({ second }) => second ?? [])),
];

/** Whether the second numbers run on from one match of a round to the next, as `1.1`, `1.2` and `1.3`, `1.4` do. */
function runsThroughRound(matches: readonly Meeting[][]): boolean {
  const numbers = matches.flatMap(secondNumbers).sort((a, b) => a - b);
  return matches.length > 1 && numbers.every((number, index) => number === (numbers[0] ?? 0) + index);
}

/** Whether the second numbers of a match can be its game numbers. If not, they give only the order of its games. */
function numbersItsGames(match: readonly Meeting[]): boolean {
  const [first] = match;
  const numbers = secondNumbers(match);
  if (!first || (numbers.length === 1 && (match.length > 1 || numbers[0] === first.board.board))) return false;
  const last = first.games.at(-1);
  const highest = Math.max(last?.number ?? 0, last?.isNext ? LONGEST_MATCH : 0);
  return numbers.some((number) => number <= highest);
}

/** Assigns each game of the file to one of the games at its board, in the order in which they were played. */
function assignGames(match: readonly Meeting[], hasGameNumbers: boolean, found: Map<ScannedGame, Found>): void {
  const taken = new Set<ChessGame>();
  let latestAdded: number | undefined;
  const find = ({ games, hasColors, second, third }: Meeting): Found => {
    const next = games.find(({ isNext }) => isNext);
    const played = games.filter((game) => game !== next);
    const inColors = played.filter(hasColors);
    const candidates = inColors.length > 0 || next ? inColors : played;
    const number = candidates.length > 1 || next ? (third ?? (hasGameNumbers ? second : undefined)) : undefined;
    const game =
      number === undefined
        ? (candidates.find((it) => !taken.has(it)) ?? (next ? undefined : candidates.at(-1)))
        : played.find((it) => it.number === number);
    if (game) {
      taken.add(game);
      return hasColors(game) ? { game } : { game, problem: 'The board has the colours the other way round.' };
    }
    if (!next) return { problem: `Their match has no game ${String(number)}.` };
    // A knockout's match goes on, in the colours that the file gives it.
    latestAdded = number ?? (latestAdded === undefined ? next.number : latestAdded + 1);
    const added = { ...next, number: latestAdded };
    return { game: hasColors(next) ? added : { ...added, white: next.black, black: next.white, turned: !next.turned } };
  };

  // If the games are numbered, two with the same number and the same White are copies of one game.
  const areNumbered = secondNumbers(match).length > 1 && match.every(({ second }) => second !== undefined);
  const inOrder = match.toSorted(
    (a, b) => (areNumbered ? Number(a.second) - Number(b.second) : 0) || (a.third ?? 0) - (b.third ?? 0),
  );
  const repeats = groupsOf(inOrder, (meeting) =>
    areNumbered ? [meeting.second, meeting.third, meeting.scanned.tags.get('white')].join() : meeting,
  );
  for (const copies of repeats) {
    const result = find(copies[0] as Meeting);
    for (const { scanned } of copies) found.set(scanned, result);
  }
}

/** What each game of a file is in the event. The games of one match come in the order in which they were played. */
export function matchGames(
  tournament: Tournament,
  file: readonly ScannedGame[],
  round: number | undefined,
): Map<ScannedGame, Found> {
  const directory = new Directory(tournament);
  const found = new Map<ScannedGame, Found>();
  const meetings: Meeting[] = [];
  for (const scanned of file) {
    const meeting = meetingOf(scanned, directory, round);
    if (typeof meeting === 'string') found.set(scanned, { problem: meeting });
    else meetings.push(meeting);
  }
  for (const ofRound of groupsOf(meetings, ({ board }) => board.round)) {
    const matches = groupsOf(ofRound, ({ board }) => board);
    const runsOn = runsThroughRound(matches);
    for (const match of matches) assignGames(match, !runsOn && numbersItsGames(match), found);
  }
  return found;
}
