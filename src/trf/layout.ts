// The columns of the records, and the limits of a file.
/** The columns in which a value stands. */
export interface Columns {
  /** The field's name in messages. */
  readonly name: string;
  /** The first column, from 1. */
  readonly from: number;
  /** The last column. */
  readonly to: number;
  /** The distance to the next value, where the field repeats. */
  readonly step: number;
}

const field = (name: string, from: number, to: number, step = 0): Columns => ({ name, from, to, step });

/** The field's repetition number `index`, from 0. */
export const nth = ({ name, from, to, step }: Columns, index: number): Columns =>
  field(name, from + index * step, to + index * step, step);

export const MAX_STARTING_NUMBER = 9999;
export const MAX_TEAM_NUMBER = 999;

/** Where the value of a header, or a free list, begins. */
export const VALUE_COLUMN = 5;

/** The columns of every record that has fixed ones, shared by the reader and the writer. */
export const LAYOUT = /* @__PURE__ */ (() => ({
  /** Record 001. The national records have the same columns up to the birth date. */
  person: {
    number: field('starting number', 5, 8),
    sex: field('sex', 10, 10),
    title: field('title', 11, 13),
    name: field('name', 15, 47),
    rating: field('rating', 49, 52),
    federation: field('federation', 54, 56),
    fideId: field('FIDE number', 58, 68),
    birthDate: field('birth date', 70, 79),
    points: field('points', 81, 84),
    rank: field('rank', 86, 89),
    opponent: field('opponent', 92, 95, 10),
    color: field('colour', 97, 97, 10),
    result: field('result', 99, 99, 10),
  },
  /** 013 */
  oldTeam: { name: field('team name', 5, 36), member: field('player', 37, 40, 5) },
  /** 132 */
  dates: { date: field('round date', 92, 99, 10) },
  /** 162 and 362 */
  scoring: { symbol: field('symbol', 5, 6, 9), points: field('points', 7, 10, 9) },
  /** 240 */
  byes: { type: field('type of bye', 5, 5), round: field('round', 7, 9), id: field('number', 11, 14, 5) },
  /** 250 */
  virtualPoints: {
    matchPoints: field('match points', 5, 8),
    points: field('points', 10, 13),
    firstRound: field('first round', 15, 17),
    lastRound: field('last round', 19, 21),
    firstId: field('first number', 23, 26),
    lastId: field('last number', 28, 31),
  },
  /** 260 */
  forbidden: {
    firstRound: field('first round', 5, 7),
    lastRound: field('last round', 9, 11),
    id: field('number', 13, 16, 5),
  },
  /** 299 */
  irregular: {
    type: field('type', 5, 5),
    matchPoints: field('match points', 8, 11),
    points: field('points', 14, 17),
    round: field('round', 20, 22),
    id: field('number', 24, 27, 5),
  },
  /** 299 as FIDE's draft had it */
  draftIrregular: {
    type: field('type', 5, 5),
    matchPoints: field('match points', 7, 10),
    points: field('points', 12, 15),
    round: field('round', 17, 19),
    id: field('number', 21, 24, 5),
  },
  /** 300 */
  lineUp: {
    round: field('round', 5, 7),
    team: field('team', 9, 11),
    opponent: field('opponent', 13, 15),
    member: field('player', 17, 20, 5),
  },
  /** 310 */
  team: {
    number: field('team number', 5, 7),
    name: field('team name', 9, 40),
    shortName: field('short name', 42, 46),
    strength: field('strength', 48, 53),
    matchPoints: field('match points', 55, 60),
    gamePoints: field('game points', 62, 67),
    rank: field('rank', 69, 71),
    member: field('player', 74, 77, 5),
  },
  /** 320 */
  teamByes: {
    matchPoints: field('match points', 5, 8),
    gamePoints: field('game points', 10, 13),
    team: field('team', 15, 17, 4),
  },
  /** 330 */
  forfeit: {
    outcome: field('outcome', 5, 6),
    round: field('round', 8, 10),
    white: field('team with White', 12, 14),
    black: field('team with Black', 16, 18),
  },
  /** 802 */
  crosstable: {
    team: field('team number', 5, 7),
    shortName: field('short name', 9, 13),
    matchPoints: field('match points', 15, 20),
    gamePoints: field('game points', 22, 27),
    opponent: field('opponent', 29, 31, 13),
    color: field('colour', 33, 33, 13),
    points: field('game points', 35, 38, 13),
    forfeit: field('forfeit', 39, 39, 13),
  },
  /** XXA */
  oldVirtualPoints: { id: field('starting number', 5, 8), points: field('points', 10, 13, 5) },
}))();

// What the reader accepts, so that a short file cannot ask for endless work. The writer keeps within the same bounds.

export const MAX_LINES = 1_000_000;

/** The number of entries that is allowed however short the file is. */
const FREE_ENTRIES = 1_000_000;

/**
 * The most entries that a file's ranges and blank rounds may expand to. One player's virtual points in one round are
 * one entry, for example.
 */
export const maxEntries = (characters: number): number => Math.max(FREE_ENTRIES, Math.ceil(characters / 2));
