import { asInteger, type Tournament } from '../../core/index.js';
import { isolated, textWidth } from '../render/cells.js';
import { checkCall } from '../view.js';
import { panelsOf, type Panel } from './layout.js';
import {
  BRACKET_OPTIONS,
  markOf,
  nodesOf,
  pictureOf,
  shortened,
  slotsOf,
  type BracketOptions,
  type MatchNode,
  type Slot,
} from './tree.js';

/** What `bracketText` takes. */
export interface BracketTextOptions extends BracketOptions {
  /** The maximum line length, at least 40. Rounds that do not fit continue below. Default 100. */
  width?: number;
}

const LONGEST_NAME = 22;
/** Names are cut down to this length if that keeps every tree in one piece. */
const SHORTEST_NAME = 14;
/** A column holds `─ `, the seed and the name, ` ─`, the score and the joint. */
const DECORATION = 5;

/** The widths, in cells of a terminal, that all the columns share. */
interface Widths {
  seed: number;
  label: number;
  column: number;
  /** The width of the whole picture. */
  line: number;
}

const widest = (texts: readonly string[]): number => texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);

const padded = (text: string, width: number, filler = ' '): string =>
  text + filler.repeat(Math.max(0, width - textWidth(text)));

/** The seed and the name, which is cut so that both take no more than `width`. */
function labelOf({ seed, text }: Slot, seedWidth: number, width = Infinity): string {
  const number = seed === undefined ? '' : `${String(seed).padStart(seedWidth)} `;
  return number + isolated(shortened(text, width - number.length));
}

/** The lines between the two sides of a match. A time and a place share a line if the column has room. */
const linesOf = ({ legs }: MatchNode, column = 0): string[] =>
  legs.flatMap((leg) => {
    const booking = leg.booking.join(' ');
    return [markOf(leg), ...(booking && textWidth(booking) + 3 <= column ? [booking] : leg.booking)];
  });

function drawPanel({ title, headings, rows, cells, joints }: Panel, widths: Widths): string {
  const grid = Array.from({ length: rows }, () => new Array<string>(headings.length + 1).fill(''));
  const put = (row: number, column: number, text: string): void => {
    grid[row]?.splice(column, 1, text);
  };
  const led = new Set(joints.map(({ row, to }) => `${row},${to}`));
  const tops = new Set(joints.map(({ top, column }) => `${top},${column}`));
  for (const { column, top, bottom, row, to, match } of joints) {
    const lines = linesOf(match, widths.column);
    const start = row - Math.floor((lines.length - 1) / 2);
    for (let between = top + 1; between < bottom; between++) {
      const text = `${isolated(shortened(lines[between - start] ?? '', widths.column - 3))} ${between === row ? '├' : '│'}`;
      put(between, column, padded('', widths.column - textWidth(text)) + text);
    }
    for (let passed = column + 1; passed < to; passed++) put(row, passed, '─'.repeat(widths.column));
  }
  for (const { column, row, slot } of cells) {
    const at = `${row},${column}`;
    // Nothing follows the winner, whose name may run to the end of the line.
    const room = column < headings.length ? widths.label : widths.line - column * widths.column - 2;
    const start = (led.has(at) ? '─ ' : '  ') + labelOf(slot, widths.seed, room);
    const end = `${slot.score ? ` ${slot.score} ` : ''}${tops.has(at) ? '┐' : '┘'}`;
    put(row, column, column < headings.length ? padded(`${start} `, widths.column - textWidth(end), '─') + end : start);
  }
  const line = (parts: readonly string[]): string =>
    parts
      .map((part) => padded(part, widths.column))
      .join('')
      .trimEnd();
  const head = line(headings.map((heading) => `  ${shortened(heading, widths.column - 3)}`));
  return [...(title ? [title] : []), head, '', ...grid.map(line)].join('\n');
}

/** A knockout's bracket as text for a terminal or any other fixed-width font. */
export function bracketText(tournament: Tournament, options: BracketTextOptions = {}): string {
  checkCall('bracketText', tournament, options, [...BRACKET_OPTIONS, 'width']);
  const picture = pictureOf(tournament, options);
  const width = asInteger(options.width ?? 100, 'width', 40, 100_000);
  const slots = slotsOf(picture);
  const seed = widest(slots.map((slot) => String(slot.seed ?? '')));
  const score = widest(slots.map((slot) => slot.score ?? ''));
  const beside = DECORATION + (score && score + 1);
  const captionTexts = [
    ...picture.sections.flatMap((section) => section.headings),
    ...nodesOf(picture).flatMap((match) => linesOf(match)),
  ];
  const captions = widest(captionTexts) + 3 - beside;
  const wanted = Math.max(widest(slots.map((slot) => labelOf(slot, seed))), captions);
  const fitting = (rounds: number): number => Math.floor((width - 2 - rounds * beside) / (rounds + 1));
  const inOnePiece = fitting(Math.max(1, ...picture.sections.map((section) => section.headings.length)));
  // At least one round must fit beside the names of its winners.
  const label = Math.min(wanted, seed + 1 + LONGEST_NAME, inOnePiece > seed + SHORTEST_NAME ? inOnePiece : fitting(1));
  const widths = { seed, label, column: label + beside, line: width };
  const distanceIn = (match: MatchNode): number => Math.max(2, linesOf(match, widths.column).length + 1);
  const room = { rounds: Math.floor((width - label - 2) / widths.column), rows: Infinity, distanceIn };
  const panels = picture.sections.flatMap((section) => panelsOf(section, room));
  const blocks = [
    isolated(shortened(picture.title, width)),
    ...panels.map((panel) => drawPanel(panel, widths)),
    ...picture.notes,
  ];
  return `${blocks.join('\n\n')}\n`;
}
