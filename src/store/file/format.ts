import { MAX_BYTES, quote, TournamentError, type Game } from '../../core/index.js';
import type { Step } from '../backend.js';
import { hasResult, withResults, type StoredEvent, type StoredRound } from '../record.js';
import type { TournamentSummary } from '../types.js';

// A file is the record as JSON with one player or board a line. Any other spelling of the same JSON reads the same;
// this one lets `summaryAtEnds` and `catchUp` skip most of it.

const FORMAT = 1;
const START = `{\n  "format": ${FORMAT},\n  "summary": `;
const ROUND_START = '\n    {\n      "allocated": ';
const BOARDS_START = '\n      "boards": [\n';
const END = '\n  ]\n}\n';
/** Leaves room for the indentation of the largest snapshot. */
const MAX_FILE_BYTES = 2 * MAX_BYTES;
const TOO_LARGE = `more than the ${MAX_FILE_BYTES / 2 ** 20} MiB that a file may have`;

/** Remembers the text of each part of a record, which never changes, so that a result costs little encoding. */
function remembered<Part extends object, Text>(encodePart: (part: Part) => Text): (part: Part) => Text {
  const texts = new WeakMap<Part, Text>();
  return (part) => {
    let text = texts.get(part);
    if (text === undefined) texts.set(part, (text = encodePart(part)));
    return text;
  };
}

const BLOCK_LINES = 32;
/** The text of the last block of lines that began with an item. A result changes one block of its round. */
const blocks = new WeakMap<object, { items: readonly object[]; text: string }>();

function blockOf(items: readonly object[], indent: string): string {
  const first = items[0] as object;
  const last = blocks.get(first);
  if (last?.items.length === items.length && last.items.every((item, index) => item === items[index])) return last.text;
  const text = items.map((item) => `${indent}  ${JSON.stringify(item)}`).join(',\n');
  blocks.set(first, { items, text });
  return text;
}

function listOf(items: readonly object[], indent: string): string {
  const texts = Array.from({ length: Math.ceil(items.length / BLOCK_LINES) }, (_, block) =>
    blockOf(items.slice(block * BLOCK_LINES, (block + 1) * BLOCK_LINES), indent),
  );
  return items.length === 0 ? '[]' : `[\n${texts.join(',\n')}\n${indent}]`;
}

const settingsBytes = /* @__PURE__ */ remembered((settings: StoredEvent['settings']) => {
  const lines = Object.entries(settings).map(([key, value]) => `    ${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  return Buffer.from(`  "settings": {\n${lines.join(',\n')}\n  },\n`);
});

const playersBytes = /* @__PURE__ */ remembered((players: StoredEvent['players']) =>
  Buffer.from(`  "players": ${listOf(players, '  ')},\n  "rounds": [`),
);

const roundBytes = /* @__PURE__ */ remembered(({ allocated, byes, boards }: StoredRound) => {
  const lists = `"byes": ${listOf(byes, '      ')},\n      "boards": ${listOf(boards, '      ')}`;
  return Buffer.from(`${ROUND_START}${JSON.stringify(allocated)},\n      ${lists}\n    }`);
});

const sizeOf = (parts: readonly Buffer[]): number => parts.reduce((size, { length }) => size + length, 0);

/** The file in parts, most of which are the same objects from one write to the next. */
export const encode = /* @__PURE__ */ remembered(({ summary, settings, players, rounds }: StoredEvent): Buffer[] => {
  const comma = Buffer.from(',');
  const parts = [
    Buffer.from(`${START}${JSON.stringify(summary)},\n`),
    settingsBytes(settings),
    playersBytes(players),
    ...rounds.flatMap((round) => [comma, roundBytes(round)]).slice(1),
    Buffer.from(END),
  ];
  if (sizeOf(parts) > MAX_FILE_BYTES) {
    throw new TournamentError(
      'limit-exceeded',
      `Tournament ${quote(summary.id)} would take ${TOO_LARGE}. Nothing was stored.`,
    );
  }
  return parts;
});

function isEncodingOf(record: StoredEvent, bytes: Buffer): boolean {
  const parts = encode(record);
  let end = 0;
  return (
    sizeOf(parts) === bytes.length && parts.every((part) => part.equals(bytes.subarray(end, (end += part.length))))
  );
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function isSummary(value: unknown): value is TournamentSummary {
  if (!isObject(value)) return false;
  const { id, isComplete, players, rounds, currentRound, revision } = value;
  const counts = [players, rounds, currentRound, revision];
  return typeof id === 'string' && typeof isComplete === 'boolean' && counts.every(Number.isInteger);
}

const isRound = (value: unknown): boolean =>
  isObject(value) && [value.allocated, value.byes, value.boards].every(Array.isArray);

/** Checks the outline only; `Tournament.fromJSON` checks what it holds. */
export function decode(bytes: Buffer): StoredEvent {
  if (bytes.length > MAX_FILE_BYTES) throw new Error(`It takes ${TOO_LARGE}.`);
  const data: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  const { format, summary, settings, players, rounds } = isObject(data) ? data : ({} as Record<string, unknown>);
  if (typeof format === 'number' && format > FORMAT) {
    throw new TournamentError('unsupported-version', `Its format is ${format}, which needs a newer wallchart.`);
  }
  const hasLists = Array.isArray(players) && Array.isArray(rounds) && rounds.every(isRound);
  if (format !== FORMAT || !isSummary(summary) || !isObject(settings) || !hasLists) {
    throw new Error('The file lacks the format, summary, settings, players or rounds of a stored tournament.');
  }
  return { summary, settings: settings as StoredEvent['settings'], players, rounds };
}

/** The summary from a file's first and last bytes, if they are as `encode` writes them. */
export function summaryAtEnds(first: Buffer, last: Buffer): TournamentSummary | undefined {
  const text = first.toString();
  const end = text.indexOf(',\n', START.length);
  if (!text.startsWith(START) || end < 0 || !last.toString().endsWith(END)) return undefined;
  try {
    const summary: unknown = JSON.parse(text.slice(START.length, end));
    return isSummary(summary) ? summary : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Reads a file as `known` plus results of the current round, if that is all there is to it. The guess is accepted only
 * if it gives back every byte, so no other change, and no damage, can slip by.
 */
export function catchUp(known: StoredEvent, bytes: Buffer): Step | undefined {
  if (isEncodingOf(known, bytes)) return { record: known, results: [] };
  try {
    const lines = bytes.toString('utf8', bytes.lastIndexOf(BOARDS_START) + BOARDS_START.length).split('\n');
    const results: Game[] = [];
    known.rounds.at(-1)?.boards.forEach((board, index) => {
      const line = lines[index] ?? '';
      if (!hasResult(board) && line.includes('"result":')) results.push(JSON.parse(line.replace(/,$/, '')) as Game);
    });
    const record = withResults(known, results);
    return isEncodingOf(record, bytes) ? { record, results } : undefined;
  } catch {
    return undefined;
  }
}
