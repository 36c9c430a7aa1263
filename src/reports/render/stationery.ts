// Lays out place cards, labels and certificates on sheets of paper. No script can measure a name, so font sizes are
// estimated.
import { printable } from '../../core/index.js';
import type { Paper, Row, Stationery } from '../types.js';
import { escape, textWidth } from './cells.js';

const POINTS_PER_MM = 72 / 25.4;

/** A generous guess at the width of bold type, in ems. */
function emsOf(text: string): number {
  let ems = 0;
  for (const letter of text) {
    if (/[WMwm@%ЖШЩЮМжшщюм]/.test(letter)) ems += 1.1;
    else if (/[ .,'iljtfrI-]/.test(letter)) ems += 0.42;
    else ems += textWidth(letter) === 2 ? 1.05 : textWidth(letter) * (/\p{Lu}/u.test(letter) ? 0.84 : 0.7);
  }
  return ems;
}

/** How many lines words of these widths take in a box of `width`, all in ems. Too long a word is broken. */
function linesOf(words: readonly number[], width: number): number {
  let lines = 0;
  let room = 0;
  for (const word of words) {
    const added = word <= room ? 0 : Math.ceil(word / width);
    lines += added;
    room = (added > 0 ? added * width : room) - word;
  }
  return lines;
}

/** The room for one text: its width and height in millimetres, and the font size in points for a short text. */
interface Box {
  width: number;
  height: number;
  size: number;
}

/** This must match the line height in `STATIONERY_STYLES`. */
const LINE_HEIGHT = 1.2;
const SMALLEST_TYPE = 4;

/** The largest font size at which a text fits its box. No word is broken unless that would halve the size. */
function typeSize(text: string, { width, height, size }: Box): number {
  const words = text.split(/(?<=[ -])/).map(emsOf);
  const longest = words.reduce((most, word) => Math.max(most, word), 0);
  let points = Math.max(size / 2, Math.min(size, (width * POINTS_PER_MM) / longest));
  const isTooTall = (): boolean =>
    linesOf(words, (width * POINTS_PER_MM) / points + 1e-6) * points * LINE_HEIGHT > height * POINTS_PER_MM;
  while (points > SMALLEST_TYPE && isTooTall()) points -= 0.5;
  return points;
}

/** A paragraph whose parts each keep their own direction of writing, or nothing if no part has text. */
function line(name: string, box: Box, parts: readonly Row[string][], separator = ' · '): string {
  const texts = parts.map((part) => printable(String(part ?? '')).trim()).filter(Boolean);
  if (texts.length === 0) return '';
  const size = typeSize(texts.join(separator), box).toFixed(1);
  return `<p class="${name}" style="font-size:${size}pt">${texts.map((it) => `<bdi>${escape(it)}</bdi>`).join(separator)}</p>`;
}

function placeCard({ event, title, name, rating, federation, club, seat }: Row): string {
  const width = 180;
  const face = [
    line('above', { width, height: 7, size: 12 }, [event]),
    line('name', { width, height: 27, size: 48 }, [title, name], ' '),
    line('detail', { width, height: 8, size: 17 }, [rating, federation, club]),
    line('below', { width, height: 6, size: 12 }, [seat]),
  ].join('');
  return `<div class="face back" aria-hidden="true">${face}</div><div class="face">${face}</div>`;
}

function label({ event, title, name, rating, federation, club, seat, opponent }: Row, paper: Paper): string {
  const width = 57;
  const small = { width, height: paper === 'a4' ? 6 : 3.4, size: paper === 'a4' ? 8.5 : 7.5 };
  const height = (paper === 'a4' ? 15 : 12) - (seat === undefined ? 0 : 3.5);
  return [
    line('above', { ...small, size: 7 }, [event]),
    line('name', { width, height, size: paper === 'a4' ? 15 : 13 }, [title, name], ' '),
    ...(seat === undefined
      ? [line('detail', { ...small, height: 6.4 }, [rating, federation, club])]
      : [line('detail', small, [seat]), line('detail', small, [opponent && 'against', opponent], ' ')]),
  ].join('');
}

function certificate({ event, title, name, club, place, score, prizes, when, arbiter }: Row): string {
  const width = 215;
  const plain = { width, height: 8, size: 14 };
  const isAchievement = (place ?? prizes) !== undefined;
  const link = isAchievement ? [event && 'at'] : ['for taking part', event && 'in'];
  const signature = (who: Row[string], role: string): string =>
    `<div>${line('signer', { width: 75, height: 9, size: 11 }, [who, role], ', ')}</div>`;
  return `<div class="frame">${[
    `<h1>Certificate<small>of ${isAchievement ? 'achievement' : 'participation'}</small></h1>`,
    '<div class="text">',
    line('link', plain, ['awarded to']),
    line('name', { width, height: 24, size: 40 }, [title, name], ' '),
    line('club', plain, [club]),
    line('place', { width, height: 12, size: 21 }, [place && 'for', place, score], ' '),
    line('prizes', { width, height: 14, size: 16 }, String(prizes ?? '').split('; ')),
    line('link', plain, link, ' '),
    line('event', { width, height: 16, size: 22 }, [event]),
    line('when', plain, [when]),
    '</div>',
    `<div class="signatures">${signature(arbiter, arbiter === undefined ? 'Arbiter' : 'Chief Arbiter')}${signature(undefined, 'Organiser')}</div>`,
  ].join('')}</div>`;
}

/** For each kind of stationery, how many pieces fit on a sheet, and the function that renders one. */
const KINDS: Record<
  Stationery['kind'],
  { perSheet: Record<Paper, number>; piece: (row: Row, paper: Paper) => string }
> = {
  'place-cards': { perSheet: { a4: 2, letter: 2 }, piece: placeCard },
  labels: { perSheet: { a4: 21, letter: 30 }, piece: label },
  certificates: { perSheet: { a4: 1, letter: 1 }, piece: certificate },
};

/** Renders a piece for each row, on as few sheets as possible. The result needs `STATIONERY_STYLES`. */
export function sheets({ kind, paper }: Stationery, rows: readonly Row[]): string {
  const { perSheet, piece } = KINDS[kind];
  const pieces = rows.map((row) => `<div class="piece">${piece(row, paper)}</div>`);
  const count = perSheet[paper];
  return Array.from({ length: Math.ceil(pieces.length / count) }, (_, index) => {
    const own = pieces.slice(index * count, (index + 1) * count);
    return `<section class="wallchart-sheet ${kind} ${escape(paper)}">\n${own.join('\n')}\n</section>`;
  }).join('\n');
}

const BARE_PAGE = 'margin:0;@bottom-right{content:none}';

/** A sheet is a hair shorter than its paper, so that rounding never spills it on to a second page. */
export const STATIONERY_STYLES = `
@page wallchart-a4{size:A4;${BARE_PAGE}}
@page wallchart-letter{size:letter;${BARE_PAGE}}
@page wallchart-a4-across{size:A4 landscape;${BARE_PAGE}}
@page wallchart-letter-across{size:letter landscape;${BARE_PAGE}}
.wallchart-sheet,.wallchart-sheet *{box-sizing:border-box}
.wallchart-sheet{display:grid;align-content:start;width:var(--short);height:calc(var(--long) - .5mm);overflow:hidden;break-before:page;break-inside:avoid;font:12pt/1.2 system-ui,sans-serif;color:#1a1a1a;background:#fff;text-align:center}
.wallchart-sheet.a4{--short:210mm;--long:297mm;page:wallchart-a4}
.wallchart-sheet.letter{--short:8.5in;--long:11in;page:wallchart-letter}
.wallchart-sheet p{margin:0;max-width:100%;overflow-wrap:anywhere}
.wallchart-sheet .piece{min-width:0;overflow:hidden}
.wallchart-sheet .name{font-weight:700}
.wallchart-sheet .above,.wallchart-sheet .below{color:#555}
.wallchart-sheet.place-cards .piece:first-child{border-bottom:.3mm dashed #888;height:calc(var(--long)/2)}
.wallchart-sheet .face{display:flex;flex-direction:column;justify-content:center;align-items:center;gap:1.8mm;height:calc(var(--long)/4);padding:5mm 13mm 8mm;overflow:hidden}
.wallchart-sheet .face.back{transform:rotate(180deg);border-top:.15mm dotted #aaa}
.wallchart-sheet .face .detail{min-width:45%;padding-top:1.8mm;border-top:.5mm solid #123d73}
.wallchart-sheet.labels.a4{padding:15.15mm 0 0 7.25mm;grid:auto-flow 38.1mm/repeat(3,63.5mm);column-gap:2.5mm}
.wallchart-sheet.labels.letter{padding:.5in 0 0 .1875in;grid:auto-flow 1in/repeat(3,2.625in);column-gap:.125in}
.wallchart-sheet.labels .piece{display:flex;flex-direction:column;justify-content:center;gap:.6mm;padding:1mm 3mm}
.wallchart-sheet.certificates{width:var(--long);height:calc(var(--short) - .5mm);padding:11mm;align-content:stretch;font-family:Georgia,"Times New Roman",serif}
.wallchart-sheet.certificates.a4{page:wallchart-a4-across}
.wallchart-sheet.certificates.letter{page:wallchart-letter-across}
.wallchart-sheet.certificates .piece{border:1.6mm solid #123d73;padding:1.4mm}
.wallchart-sheet .frame{display:flex;flex-direction:column;height:100%;padding:11mm 14mm 7mm;border:.4mm solid #a8842c}
.wallchart-sheet h1{margin:0;font-size:38pt;font-weight:400;letter-spacing:.14em;text-transform:uppercase;color:#123d73}
.wallchart-sheet h1 small{display:block;margin-top:1mm;font-size:13pt;letter-spacing:.3em;color:#86671c}
.wallchart-sheet .text{flex:1;display:flex;flex-direction:column;justify-content:center;align-items:center;gap:2.2mm;min-height:0}
.wallchart-sheet .text .name{min-width:55%;padding-bottom:2mm;border-bottom:.3mm solid #a8842c}
.wallchart-sheet .link{font-style:italic;color:#555}
.wallchart-sheet .place,.wallchart-sheet .text .name~.link{margin-top:2.5mm}
.wallchart-sheet .prizes{font-weight:700;color:#86671c}
.wallchart-sheet .event{font-weight:700;color:#123d73}
.wallchart-sheet .club,.wallchart-sheet .when{color:#555}
.wallchart-sheet .signatures{display:flex;justify-content:space-between;margin:13mm 8mm 0}
.wallchart-sheet .signatures div{width:78mm;height:11mm;padding-top:1.5mm;border-top:.3mm solid #555}
@media screen{
.wallchart-sheet{margin:0 auto 12px;box-shadow:0 0 4px #888}
.wallchart-sheet.labels .piece{border-radius:2mm;outline:1px solid #ddd;outline-offset:-1px}
}
@media print{.wallchart-sheet~.wallchart{break-before:page}.wallchart.aside{display:none}}
`;
