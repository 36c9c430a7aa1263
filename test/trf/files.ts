// Builds TRF lines from the columns of the standard, apart from the layout that the reader and the writer share.
import { readFileSync } from 'node:fs';
import { Tournament } from 'wallchart';
import { dutch } from 'wallchart/pairing';
import { fromTRF, toTRF } from 'wallchart/trf';

/** A line with each text at its column, from 1. */
export const columns = (code, texts) =>
  Object.entries(texts).reduce((line, [column, text]) => line.padEnd(column - 1) + text, code);

/** A 001 record. Each round is `opponent colour result`, as in `'2 w 1'`; `_` is a blank, and `''` a blank round. */
export function player(number, rounds = [], { name = `Player ${number}`, points = '', rank = '' } = {}) {
  const cells = rounds.map((round, index) => {
    const [opponent, color = '', result = ''] = round.split(' ').map((part) => part.replace('_', ''));
    return [92 + 10 * index, `${opponent.padStart(4)} ${color.padEnd(1)} ${result}`];
  });
  const details = { 5: String(number).padStart(4), 15: name, 81: points.padStart(4), 86: String(rank).padStart(4) };
  return columns('001', { ...details, ...Object.fromEntries(cells) }).trimEnd();
}

/** Players 1 to `count`, who have not played. */
export const entrants = (count) => Array.from({ length: count }, (_, index) => player(index + 1));

/** A 310 record. */
export const team = (number, members, texts = {}) =>
  columns('310', {
    5: String(number).padStart(3),
    9: `Team ${number}`,
    74: members.map((member) => String(member).padStart(4)).join(' '),
    ...texts,
  });

/** Four players after one round of three: 1 beat 3, and 4 drew with 2. */
export const ROUND_ONE = [player(1, ['3 w 1']), player(2, ['4 b =']), player(3, ['1 b 0']), player(4, ['2 w ='])];

export const file = (...lines) => lines.flat().join('\n');

export const sample = (name) => readFileSync(new URL(`samples/${name}.trf`, import.meta.url), 'utf8');

export const open = (...lines) => fromTRF(file(...lines));

/** The event, and each warning as `line code`. */
export function openWithWarnings(...lines) {
  const warnings = [];
  const event = fromTRF(file(...lines), { onWarning: ({ line, code }) => warnings.push(`${line} ${code}`) });
  return { event, warnings };
}

/** What a call throws. */
export function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('The call was accepted.');
}

/** In order of pairing number. */
export const scores = (event) => event.history().players.map(({ score }) => score);

export const kinds = (event, id) =>
  event
    .history()
    .byId.get(id)
    .entries.map(({ kind }) => kind);

/** Those who are to be paired next. */
export const toPair = (event) => event.pairingInput().players.map(({ id }) => id);

export const linesOf = (text, start = '') => text.split('\r\n').filter((line) => line && line.startsWith(start));

/** Players `p1` to `p<count>`, rated 2400, 2380 and so on. */
export const field = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: `p${index + 1}`, rating: Math.max(1000, 2400 - 20 * index) }));

export const swiss = (count, options = {}) =>
  new Tournament({ pairingSystem: dutch, players: field(count), rounds: 3, ...options });

export function writeWithWarnings(event, options = {}) {
  const warnings = [];
  return { text: toTRF(event, { ...options, onWarning: (warning) => warnings.push(warning) }), warnings };
}
