import { asFlag, type Tournament } from '../../core/index.js';
import { groupsOf } from '../prizes/pools.js';
import { escape, isolated, textWidth } from '../render/cells.js';
import { page, sentence } from '../render/html.js';
import { checkCall } from '../view.js';
import { panelsOf, type Cell, type Joint, type Panel } from './layout.js';
import type { Leg } from './ties.js';
import {
  BRACKET_OPTIONS,
  markOf,
  nodesOf,
  pictureOf,
  shortened,
  slotsOf,
  type BracketOptions,
  type MatchNode,
  type Picture,
  type Section,
} from './tree.js';

/** What `bracketHTML` takes. */
export interface BracketHTMLOptions extends BracketOptions {
  /** Returns only the bracket and its style element, to embed in a page of your own. */
  fragment?: boolean;
}

// In pixels.
const FONT = 13;
const ROW = 12;
const BOX = 20;
const PADDING = 6;
const MARGIN = 12;
const LINE = 24;
const DIGIT = 7.5;
const NARROWEST_NAME = 90;
/** A name wider than this gets a smaller font, and then two lines. The boxes grow only if it still does not fit. */
const USUAL_NAME = 200;
const SMALLEST_FONT = 11;
const TWO_LINE_FONT = 9;
/** In characters. The limit is high enough that no real name is cut. */
const LONGEST_NAME = 80;
const LONGEST_CAPTION = 70;
const SMALL_FONT = 10;
const INK = '#1a1a1a';
const FAINT = '#666';
const RULE = '#888';
const SHADE = '#e9edf1';
/** The style of a placeholder such as `Winner of #3`. */
const PLACEHOLDER = ` fill="${FAINT}" font-size="10" font-style="italic"`;
const SMALL = ` font-size="${SMALL_FONT}" fill="${FAINT}"`;
/** How much of a bracket fits legibly on a landscape sheet of A4. */
const SHEET = { rounds: 4, rows: 63 };

/** The page to which a player's name leads. */
type Linker = (player: string) => string | undefined;

/** The widths and the link function that all boxes share. */
interface Boxes {
  linkOf: Linker | undefined;
  seed: number;
  box: number;
  /** The space between two boxes, which holds the lines and the match's number and id. */
  gap: number;
}

/** A part of a picture, drawn from its own top left corner. */
interface Block {
  width: number;
  height: number;
  markup: string;
}

/**
 * Estimates a text's width. No font is available to measure, so it errs on the wide side of common bold fallback fonts.
 */
function pixelsOf(text: string, size = FONT): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const ems =
    0.66 * textWidth(text) + 0.14 * count(/\p{Lu}/gu) + 0.28 * count(/[mwMW@]/g) - 0.25 * count(/[ ,.'ijlftI-]/g);
  return Math.ceil(ems * size);
}

/** XML has no way to write a lone surrogate or a non-character. */
const inXML = (text: string): string => escape(text.replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd'));

const label = (x: number, y: number, text: string, attributes = ''): string =>
  `<text x="${x}" y="${y}"${attributes}>${isolated(inXML(text))}</text>`;

/** A name as a box shows it. */
interface Lettering {
  lines: string[];
  size: number;
}

function letteringOf(text: string): Lettering {
  const shown = shortened(text, LONGEST_NAME);
  const size = Math.min(FONT, Math.floor((FONT * USUAL_NAME) / pixelsOf(shown)));
  const fromMiddle = (index: number): number => Math.abs(2 * index - shown.length);
  const breaks = Array.from(shown.matchAll(/ (?=\S)/g), ({ index }) => index + 1);
  const [middle] = breaks.sort((a, b) => fromMiddle(a) - fromMiddle(b));
  if (size >= SMALLEST_FONT || middle === undefined) return { lines: [shown], size: Math.max(size, SMALLEST_FONT) };
  return { lines: [shown.slice(0, middle), shown.slice(middle)], size: TWO_LINE_FONT };
}

function drawName(x: number, y: number, text: string, style: string): string {
  const { lines, size } = letteringOf(text);
  const font = size === FONT ? '' : ` font-size="${size}"`;
  const first = lines.length > 1 ? y - 1 : y + 4.5;
  return lines.map((line, index) => label(x, first + index * size, line, style + font)).join('');
}

/**
 * The caption of one leg, between the boxes of its match. A single match shows its number and id beside its line
 * instead.
 */
function captionOf(leg: Leg, { legs }: MatchNode): string {
  return shortened([...(legs.length > 1 ? [markOf(leg)] : []), ...leg.booking].join(' · '), LONGEST_CAPTION);
}

const captionsOf = (match: MatchNode): string[] => match.legs.map((leg) => captionOf(leg, match)).filter(Boolean);

const SPACING = { distanceIn: (match: MatchNode): number => 2 + captionsOf(match).length, margin: 1 };

function boxesOf(picture: Picture, linkOf?: Linker): Boxes {
  const slots = slotsOf(picture);
  const most = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);
  const digits = most(slots.map((slot) => String(slot.seed ?? '').length));
  const seed = Math.ceil(digits * DIGIT) + PADDING;
  const letterings = [...new Set(slots.map(({ text }) => text))].map(letteringOf);
  const name = most([
    NARROWEST_NAME,
    ...letterings.flatMap(({ lines, size }) => lines.map((it) => pixelsOf(it, size))),
  ]);
  const score = Math.max(2 * DIGIT, most(slots.map((slot) => pixelsOf(slot.score ?? ''))));
  const nodes = nodesOf(picture);
  const small = (texts: readonly string[]): number => most(texts.map((text) => pixelsOf(text, SMALL_FONT)));
  const box = Math.max(seed + name + score + 3 * PADDING, small(nodes.flatMap(captionsOf)) + PADDING);
  const ids = small(nodes.flatMap(({ legs }) => (legs.length === 1 ? (legs[0]?.id ?? []) : [])));
  return { linkOf, seed, box, gap: Math.max(Math.ceil(22 + (digits + 1) * DIGIT), ids + 12) };
}

function drawCell({ column, row, slot }: Cell, boxes: Boxes, top: number): string {
  const { player, seed, text, score, won } = slot;
  const x = column * (boxes.box + boxes.gap);
  const y = top + row * ROW;
  const baseline = y + 4.5;
  const link = player === undefined ? undefined : boxes.linkOf?.(player);
  const style = won ? ' font-weight="bold"' : '';
  const left = x + boxes.seed + PADDING;
  return [
    link ? `<a href="${escape(link)}">` : '',
    `<g>${pixelsOf(text) > USUAL_NAME ? `<title>${inXML(text)}</title>` : ''}`,
    `<rect x="${x}" y="${y - BOX / 2}" width="${boxes.box}" height="${BOX}" rx="3" fill="${won ? SHADE : '#fff'}" stroke="${RULE}"/>`,
    seed ? label(x + boxes.seed, baseline, String(seed), ` text-anchor="end" font-size="11" fill="${FAINT}"`) : '',
    player === undefined ? text && label(left, baseline, text, PLACEHOLDER) : drawName(left, y, text, style),
    score ? label(x + boxes.box - PADDING, baseline, score, ` text-anchor="end"${style}`) : '',
    '</g>',
    link ? '</a>' : '',
  ].join('');
}

/** Draws each leg as a group with the leg's id. The next open leg, or else the last, also contains the boxes. */
function drawMatch(joint: Joint, cells: readonly Cell[], boxes: Boxes, top: number): string {
  const { match } = joint;
  const step = boxes.box + boxes.gap;
  const left = joint.column * step;
  const x = left + boxes.box;
  const y = (row: number): number => top + row * ROW;
  const path = `M${x} ${y(joint.top)}h8V${y(joint.bottom)}h-8M${x + 8} ${y(joint.row)}H${joint.to * step}`;
  const line = `<path d="${path}" fill="none" stroke="${RULE}"/>`;
  const sides = [line, ...cells.map((cell) => drawCell(cell, boxes, top))];
  const { legs } = match;
  const listed = legs.filter(({ id }) => id !== undefined);
  const current = listed.find(({ isOpen }) => isOpen) ?? listed.at(-1);
  const firstCaption = (joint.top + joint.bottom - legs.length + 1) / 2;
  const groups = legs.map((leg, index) => {
    const caption = captionOf(leg, match);
    const parts = [
      ...(leg === current ? sides : []),
      caption && label(left + PADDING, y(firstCaption + index) + 3.5, caption, SMALL),
      legs.length === 1 && label(x + 11, y(joint.row) - 3, `#${leg.number}`, SMALL),
      legs.length === 1 && leg.id && label(x + 11, y(joint.row) + 10, leg.id, SMALL),
    ];
    return `<g${leg.id === undefined ? '' : ` data-match="${escape(leg.id)}"`}>${parts.filter(Boolean).join('\n')}</g>`;
  });
  return [...(current ? [] : sides), ...groups].join('\n');
}

function drawPanel({ title, headings, rows, cells, joints }: Panel, boxes: Boxes): Block {
  const step = boxes.box + boxes.gap;
  const head = title ? 2 * LINE : LINE;
  const top = head + BOX / 2;
  const cellsOf = new Map(groupsOf(cells, ({ match }) => match).map((group) => [group[0]?.match, group]));
  const markup = [
    ...(title ? [label(0, 17, title, ' font-size="15" font-weight="bold"')] : []),
    ...headings.map((heading, column) => label(column * step, head - 8, heading, ` font-size="12" fill="${FAINT}"`)),
    ...joints.map((joint) => drawMatch(joint, cellsOf.get(joint.match) ?? [], boxes, top)),
    ...(cellsOf.get(undefined) ?? []).map((cell) => drawCell(cell, boxes, top)),
  ];
  return { width: headings.length * step + boxes.box, height: top + rows * ROW + MARGIN, markup: markup.join('\n') };
}

const drawLine = (text: string, size: number, attributes: string): Block => ({
  width: pixelsOf(text, size),
  height: size + MARGIN,
  markup: label(0, size, text, ` font-size="${size}"${attributes}`),
});

/** Stacks the blocks into one SVG. All styling is in attributes, so the picture can be embedded in any page. */
function toSVG(title: string, blocks: readonly Block[]): string {
  let height = MARGIN;
  const groups = blocks.map((block) => {
    const group = `<g transform="translate(${MARGIN} ${height})">\n${block.markup}\n</g>`;
    height += block.height;
    return group;
  });
  const width = 2 * MARGIN + Math.max(...blocks.map((block) => block.width));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" style="--width:${width}px" font-family="Arial, Helvetica, sans-serif" font-size="${FONT}" fill="${INK}">
<title>${inXML(title)}</title>
<rect width="100%" height="100%" fill="#fff"/>
${groups.join('\n')}
</svg>
`;
}

function drawTree(picture: Picture, boxes: Boxes): string {
  const panels = picture.sections.flatMap((section) =>
    panelsOf(section, { rounds: Infinity, rows: Infinity, ...SPACING }),
  );
  return toSVG(picture.title, [
    drawLine(shortened(picture.title, 100), 20, ' font-weight="bold"'),
    ...panels.map((panel) => drawPanel(panel, boxes)),
    ...picture.notes.map((note) => drawLine(note, 12, ` fill="${FAINT}"`)),
  ]);
}

/** A knockout's whole bracket as one SVG picture, which needs no script, font or other file. */
export function bracketSVG(tournament: Tournament, options: BracketOptions = {}): string {
  checkCall('bracketSVG', tournament, options, BRACKET_OPTIONS);
  const picture = pictureOf(tournament, options);
  return drawTree(picture, boxesOf(picture));
}

/** Draws a tree one box wide, for phones: its rounds one below the other, and then its winner. */
function drawRounds(section: Section, boxes: Boxes): Block[] {
  const panels = panelsOf(section, { rounds: 1, rows: Infinity, ...SPACING }).map((panel, index): Panel => ({
    ...panel,
    title: index === 0 ? panel.title : undefined,
    cells: panel.cells.filter(({ column }) => column === 0),
  }));
  if (section.outcome.player !== undefined) {
    const cells = [{ column: 0, row: 0, slot: section.outcome }];
    panels.push({ title: undefined, headings: ['Winner'], rows: 2, cells, joints: [] });
  }
  return panels.map((panel) => ({ ...drawPanel(panel, boxes), width: boxes.box + boxes.gap - MARGIN }));
}

/**
 * The bracket for a website, with links. It is drawn both as a tree and round by round, and `SITE_STYLES` shows
 * whichever fits the screen.
 */
export function linkedBracket(tournament: Tournament, linkOf: Linker): string {
  const picture = pictureOf(tournament, {});
  if (picture.sections.length === 0) return '';
  const boxes = boxesOf(picture, linkOf);
  const rounds = picture.sections.flatMap((section) => drawRounds(section, boxes));
  const byRound = `<div class="by-round">${toSVG(picture.title, rounds)}</div>`;
  return `<div class="picture"><div class="tree">${drawTree(picture, boxes)}</div>${byRound}</div>\n`;
}

const STYLES = `
.wallchart-bracket{font:15px/1.35 system-ui,sans-serif;color:${INK};background:#fff}
.wallchart-bracket h1{font-size:1.4em;margin:0 ${MARGIN}px;overflow-wrap:anywhere}
.wallchart-bracket p{font-size:.87em;margin:.2em ${MARGIN}px;color:${FAINT}}
.wallchart-bracket div{overflow-x:auto;break-inside:avoid}
.wallchart-bracket svg{display:block}
@media screen and (min-width:641px){.wallchart-bracket svg{max-width:100%;min-width:calc(.6*var(--width));height:auto}}
@media print{
.wallchart-bracket{page:wallchart-bracket}
.wallchart-bracket div{overflow:visible}
.wallchart-bracket svg{width:auto;height:auto;max-width:100%;max-height:165mm}
}
@page wallchart-bracket{size:A4 landscape;margin:12mm}
`;

/** A knockout's bracket as a self-contained HTML page. A large bracket is split into parts that each print on A4. */
export function bracketHTML(tournament: Tournament, options: BracketHTMLOptions = {}): string {
  checkCall('bracketHTML', tournament, options, [...BRACKET_OPTIONS, 'fragment']);
  const picture = pictureOf(tournament, options);
  const boxes = boxesOf(picture);
  const parts = picture.sections
    .flatMap((section) => panelsOf(section, { ...SHEET, ...SPACING }))
    .map((panel) => `<div>${toSVG(panel.headings.join(', '), [drawPanel(panel, boxes)])}</div>`);
  const notes = picture.notes.map((note) => `<p>${escape(note)}</p>`);
  const heading = `<h1>${sentence(picture.title)}</h1>`;
  const body = ['<section class="wallchart-bracket">', heading, ...notes, ...parts, '</section>'].join('\n');
  if (asFlag(options.fragment, 'fragment')) return `<style>${STYLES}</style>\n${body}\n`;
  return page(picture.title, body, STYLES);
}
