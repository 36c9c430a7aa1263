// The content of a bracket's picture, which the SVG and the text both draw.
import { asChoice, asText, optional, printable, shownName, type Tournament } from '../../core/index.js';
import type { BracketPart, BracketSide } from '../../pairing/index.js';
import { savedSettings } from '../../schedule/terms.js';
import { namedZone } from '../../text/zones.js';
import { groupsOf } from '../prizes/pools.js';
import { textWidth } from '../render/cells.js';
import { scoreNotes, scoreText, tiesOf, type Leg, type Tie } from './ties.js';

/** What every picture of a bracket takes. */
export interface BracketOptions {
  /**
   * `'show'` draws each bye as a match. With `'hide'`, the default, a player first appears in their first real match.
   */
  byes?: 'hide' | 'show';
  /**
   * The time zone in which times are shown, such as `Europe/London`. Default: the event's own, or else each time as it
   * was entered.
   */
  timeZone?: string;
}

export const BRACKET_OPTIONS = ['byes', 'timeZone'];

/** One line of the picture: a player, or a placeholder for one. */
export interface Slot {
  text: string;
  /** This and `seed` are present only for a player. */
  player?: string;
  seed?: number;
  score?: string;
  won?: boolean;
  /** The match from which a line leads to this slot. */
  feeder?: MatchNode;
}

export interface MatchNode {
  /** The index of its round within its tree, from 0. */
  column: number;
  /** Empty for a bye. */
  legs: Leg[];
  slots: Slot[];
}

/** One tree of matches. */
export interface Section {
  title: string | undefined;
  /** One for each column. */
  headings: string[];
  root: MatchNode;
  /** The winner of the tree. */
  outcome: Slot;
}

export interface Picture {
  title: string;
  notes: string[];
  sections: Section[];
}

const SECTIONS: [title: string, parts: BracketPart[]][] = [
  ["Winners' bracket", ['winners']],
  ["Losers' bracket", ['losers']],
  ['For the title', ['grand-final', 'reset']],
  ['', ['third-place']],
];

/** Cuts a text to `width` terminal cells, without splitting a character. */
export function shortened(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (textWidth(kept + segment) >= width) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

/** Drops "Winners'" or "Losers'" from a round's name, because the tree's title already says it. */
const withoutPart = (name: string): string => name.replace(/^\w+' (.)/, (_, first: string) => first.toUpperCase());

/** Turns the list of matches into trees. */
class Forest {
  readonly #byId: Map<string, Tie>;
  readonly #names: Map<string, string>;
  /** For each side that reseeding fills, the match to draw it from. */
  readonly #reseeded = new Map<BracketSide, Tie | undefined>();
  readonly #columns = new Map<string, number>();

  constructor(
    tournament: Tournament,
    readonly matches: readonly Tie[],
    readonly showByes: boolean,
  ) {
    this.#byId = new Map(matches.map((match) => [match.id, match]));
    this.#names = new Map(tournament.players.map((player) => [player.id, printable(shownName(player, tournament))]));
    this.#linkReseeded();
  }

  /**
   * Links each reseeded player to the match that they won. Until that is known, the links are arbitrary and only
   * complete the tree.
   */
  #linkReseeded(): void {
    const isReseeded = ({ from }: BracketSide): boolean => from.type === 'reseed';
    const rounds = new Set(this.matches.filter(({ sides }) => sides.some(isReseeded)).map((it) => it.bracketRound));
    const inRound = (round: number): Tie[] =>
      this.matches.filter(({ bracket, bracketRound }) => bracket === 'winners' && bracketRound === round);
    for (const round of rounds) {
      const sides = inRound(round).flatMap((match) => match.sides.filter(isReseeded));
      const earlier = inRound(round - 1).filter((match) => match.sides.some(({ from }) => from.type !== 'empty'));
      const wonBy = new Map(earlier.map((match) => [match.winner, match]));
      const placed = new Set(sides.flatMap(({ player }) => player ?? []));
      const others = earlier.filter(({ winner }) => winner === undefined || !placed.has(winner)).reverse();
      for (const side of sides) this.#reseeded.set(side, side.player ? wonBy.get(side.player) : others.pop());
    }
  }

  /** The match whose winner a side is. */
  #feederOf(side: BracketSide): Tie | undefined {
    return side.from.type === 'winner' ? this.#byId.get(side.from.match) : this.#reseeded.get(side);
  }

  /** Traces a side back through any byes. Returns `undefined` if no player will ever fill it. */
  #origin(side: BracketSide): BracketSide | undefined {
    const { from } = side;
    if (from.type === 'empty' || (from.type === 'loser' && !this.#byId.get(from.match)?.number)) return undefined;
    const feeder = this.#feederOf(side);
    return !feeder || feeder.number ? side : (this.#origin(feeder.sides[0]) ?? this.#origin(feeder.sides[1]));
  }

  isDrawn(match: Tie): boolean {
    if (match.bracket === 'reset') return match.state !== 'if-needed' && match.state !== 'not-needed';
    return !!match.number || (this.showByes && match.sides.some((side) => this.#origin(side)));
  }

  #placeholder(side: BracketSide): string {
    const origin = this.#origin(side);
    if (!origin) return 'bye';
    if (side.empty) return 'nobody';
    const { from } = side.from.type === 'reseed' ? side : origin;
    if (from.type === 'reseed') return `Reseeded ${from.rank}`;
    if (!('match' in from)) return '';
    return `${from.type === 'winner' ? 'Winner' : 'Loser'} of #${this.#byId.get(from.match)?.number ?? ''}`;
  }

  #slot(match: Tie, index: 0 | 1, drawn: ReadonlySet<Tie>): Slot {
    const side = match.sides[index];
    const feeder = this.#feederOf(this.showByes ? side : (this.#origin(side) ?? side));
    const { player, seed } = side;
    return {
      text: player === undefined ? this.#placeholder(side) : (this.#names.get(player) ?? ''),
      player,
      seed,
      score: scoreText(match, index),
      won: (match.state === 'decided' || !!match.decidedBy) && match.winner === player,
      feeder: feeder && drawn.has(feeder) ? this.#node(feeder, drawn) : undefined,
    };
  }

  #node(match: Tie, drawn: ReadonlySet<Tie>): MatchNode {
    const slots = [this.#slot(match, 0, drawn), this.#slot(match, 1, drawn)];
    return { column: this.#columns.get(match.bracket + String(match.bracketRound)) ?? 0, legs: match.legs, slots };
  }

  section(title: string | undefined, matches: readonly Tie[]): Section[] {
    const drawn = matches.filter((match) => this.isDrawn(match));
    const last = drawn.at(-1);
    if (!last) return [];
    const rounds = new Map(drawn.map(({ bracket, bracketRound, name }) => [bracket + String(bracketRound), name]));
    [...rounds.keys()].forEach((round, column) => this.#columns.set(round, column));
    const winner = last.sides.find(({ player }) => player !== undefined && player === last.winner);
    const outcome = winner?.player
      ? { text: this.#names.get(winner.player) ?? '', player: winner.player, seed: winner.seed, won: true }
      : { text: last.state === 'decided' || last.state === 'not-needed' ? 'nobody' : '' };
    return [
      { title, headings: [...rounds.values()].map(withoutPart), root: this.#node(last, new Set(drawn)), outcome },
    ];
  }
}

export function pictureOf(tournament: Tournament, options: BracketOptions): Picture {
  const { timeZone = savedSettings(tournament).timeZone } = options;
  const zone = optional(timeZone, (it) => namedZone(asText(it, 'timeZone')));
  const matches = tiesOf(tournament, zone);
  const byes = asChoice(options.byes ?? 'hide', 'byes', ['hide', 'show']);
  const forest = new Forest(tournament, matches, byes === 'show');
  const isDouble = matches.some(({ bracket }) => bracket === 'grand-final' || bracket === 'losers');
  const inParts = (parts: readonly BracketPart[]): Tie[] => matches.filter(({ bracket }) => parts.includes(bracket));
  const lowerPlaces = groupsOf(inParts(['places']), ({ places }) => places?.[0]);
  const isBooked = matches.some(({ legs }) => legs.some(({ booking }) => booking.length > 0));
  const notes = [
    matches.some(({ sides }) => sides.some(({ from }) => from.type === 'reseed')) &&
      'After each round, the best remaining seed meets the worst.',
    matches.some(({ state }) => state === 'if-needed') &&
      "The grand final is replayed if the losers' champion wins it.",
    isDouble && inParts(['grand-final']).length === 0 && "There is no grand final. The losers' champion is second.",
    ...scoreNotes(matches),
    zone !== undefined && isBooked && `Times are in ${zone.name}.`,
  ];
  return {
    title: printable(tournament.details.name ?? '').trim() || (isDouble ? 'Double elimination' : 'Knockout'),
    notes: notes.filter((note) => note !== false),
    sections: [
      ...SECTIONS.flatMap(([title, parts]) => forest.section((isDouble && title) || undefined, inParts(parts))),
      ...lowerPlaces.flatMap((tree) => forest.section(undefined, tree)),
    ],
  };
}

/** Every match of a picture. */
export function nodesOf({ sections }: Picture): MatchNode[] {
  const below = (node?: MatchNode): MatchNode[] =>
    node ? [node, ...node.slots.flatMap(({ feeder }) => below(feeder))] : [];
  return sections.flatMap(({ root }) => below(root));
}

/** Every slot of a picture. */
export const slotsOf = (picture: Picture): Slot[] => [
  ...picture.sections.map(({ outcome }) => outcome),
  ...nodesOf(picture).flatMap(({ slots }) => slots),
];

/** A leg's label, such as `R1M2 #3`. */
export const markOf = ({ id, number }: Leg): string => `${id ?? ''} #${number}`.trimStart();
