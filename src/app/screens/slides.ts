// What the projector shows: the tables of an event, cut into pages that fit.
import type { MatchView, SectionView } from '../../http/index.js';
import { isPlayable, sideHeadings, sideName, whiteFirst } from '../matches.js';
import { boardName, byeText } from '../seats.js';
import { byName } from '../ui/people.js';
import { pointsText } from '../ui/report.js';
import { common } from '../words/common.js';
import { phone, projector as words } from '../words/hall.js';
import { rounds } from '../words/play.js';

/** The standings stop here, since more rows would keep the pairings off the screen for minutes. */
const MOST_RANKS = 100;

export type TableKind = keyof typeof words.tables;

/** How a column is styled. Only a `name` may be cut short; the others are as wide as their longest cell. */
type Look = 'key' | 'name' | 'figure' | 'word';

/** One list of a section, whole. */
export interface Listing {
  /** It changes with each round, so that the projector then starts again from the first page. */
  key: string;
  title: string;
  section: string;
  columns: readonly (readonly [heading: string, look: Look])[];
  rows: string[][];
}

type Content = Pick<Listing, 'title' | 'columns' | 'rows'>;

/** The matches of one round, under its name. */
type Round = [name: string, matches: MatchView[]];

/** The rounds being played. A bracket does not wait for a whole round, so it may have several at once. */
function roundsInPlay({ matches, roundInPlay, format }: SectionView): Round[] {
  const found = new Map<string, MatchView[]>();
  for (const match of matches.filter(isPlayable)) {
    if (match.round !== roundInPlay && (format !== 'knockout' || match.game)) continue;
    const name = match.name ?? common.roundNumber(match.round);
    found.set(name, [...(found.get(name) ?? []), match]);
  }
  return [...found];
}

const whereOf = ({ place, board }: MatchView): string => place ?? String(board);

/** The byes to list. Players who have withdrawn or been knocked out are left out. */
const byesOf = ({ byes, format }: SectionView): SectionView['byes'] =>
  byes.filter(({ kind }) => kind !== 'absent' && format !== 'knockout');

function boards(section: SectionView, [round, matches]: Round): Content {
  const [first = '', second = ''] = sideHeadings(section);
  const games = matches.map((match) => {
    const { sides, result = '' } = whiteFirst(match, section);
    return [whereOf(match), sideName(sides[0]), result, sideName(sides[1])];
  });
  return {
    title: `${round} · ${words.tables.boards}`,
    columns: [
      [boardName(section), 'key'],
      [first, 'name'],
      [rounds.result, 'figure'],
      [second, 'name'],
    ],
    rows: [...games, ...byesOf(section).map((bye) => ['', bye.name, '', byeText(bye)])],
  };
}

function names(section: SectionView, [round, matches]: Round): Content {
  const seatName = sideHeadings(section);
  const playing = matches.flatMap((match) =>
    whiteFirst(match, section).sides.map((side, index, seats) => ({
      id: side.player ?? '',
      name: sideName(side),
      cells: [whereOf(match), seatName[index] ?? '', sideName(seats[1 - index] ?? side)],
    })),
  );
  const resting = byesOf(section).map((bye) => ({ id: bye.player, name: bye.name, cells: ['', '', byeText(bye)] }));
  return {
    title: `${round} · ${words.tables.names}`,
    columns: [
      [common.name, 'name'],
      [boardName(section), 'key'],
      [words.headings.side, 'word'],
      [words.headings.opponent, 'name'],
    ],
    rows: byName([...playing, ...resting]).map(({ name, cells }) => [name, ...cells]),
  };
}

function standings({ isComplete, standings: all }: SectionView): Content {
  const title = isComplete ? words.finalStandings : words.tables.standings;
  return {
    title: all.length > MOST_RANKS ? words.leaders(title, MOST_RANKS) : title,
    columns: [
      [phone.rank, 'key'],
      [common.name, 'name'],
      [phone.points, 'figure'],
    ],
    rows: all.slice(0, MOST_RANKS).map(({ rank, name, score }) => [String(rank), name, pointsText(score)]),
  };
}

const entries = ({ players }: SectionView): Content => ({
  title: words.entries,
  columns: [
    [words.headings.number, 'key'],
    [common.name, 'name'],
    [words.headings.rating, 'figure'],
  ],
  rows: players
    .filter(({ status }) => !status)
    .map(({ number, name, rating }) => [String(number), name, String(rating ?? '')]),
});

function contentsOf(section: SectionView, kind: TableKind): Content[] {
  if (kind === 'standings') return [standings(section)];
  return roundsInPlay(section).map((round) => (kind === 'boards' ? boards : names)(section, round));
}

/** The lists of `kinds` that are worth showing now. Before the first round, only the entries are shown. */
export function listingsOf(section: SectionView, kinds: readonly TableKind[]): Listing[] {
  const hasRanks =
    section.format !== 'knockout' && (section.roundInPlay > 1 || section.matches.some(({ game }) => game));
  const telling = kinds.filter((kind) => (kind === 'standings' ? hasRanks || section.isComplete : !section.isComplete));
  const shown = telling.length > 0 ? telling : kinds;
  const contents = section.currentRound === 0 ? [entries(section)] : shown.flatMap((kind) => contentsOf(section, kind));
  return contents
    .map((content) => ({
      key: JSON.stringify([section.id, section.roundInPlay, content.title]),
      section: section.id,
      ...content,
    }))
    .filter(({ rows }) => rows.length > 0);
}

/** How much the screen holds: rows beneath a heading, and its width in ems. */
export interface Room {
  rows: number;
  width: number;
}

/** The ems that a column needs, with its margins. */
const WIDTHS: Record<Look, number> = { key: 3.5, name: 12, figure: 4, word: 4 };

/** One page of a listing. */
export interface Slide {
  key: string;
  listing: Listing;
  /** The rows of each of the tables that stand side by side. */
  blocks: string[][][];
}

const inPieces = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

export function slidesOf(listing: Listing, room: Room): Slide[] {
  const { rows, columns } = listing;
  const across = Math.max(1, Math.floor(room.width / columns.reduce((sum, [, look]) => sum + WIDTHS[look], 0)));
  // The rows are spread evenly, so that the last page does not hold a lone one.
  const needed = Math.ceil(rows.length / room.rows);
  const blocks = needed <= across ? needed : Math.ceil(needed / across) * across;
  const pages = inPieces(inPieces(rows, Math.ceil(rows.length / blocks)), across);
  return pages.map((page, index) => ({ key: `${listing.key}${index}`, listing, blocks: page }));
}
