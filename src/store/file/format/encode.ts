import { quote, TournamentError } from '../../../core/index.js';
import { roomAfter } from '../../backend.js';
import type { StoredEvent, StoredRound } from '../../record.js';
import { newToken } from '../../tokens.js';
import type { TournamentSummary } from '../../types.js';
import {
  digestOfText,
  END,
  HISTORY_START,
  MAX_FILE_BYTES,
  MAX_SNAPSHOT_BYTES,
  START,
  TAB,
  type Layout,
} from './layout.js';

/** A small event gets its full room only as its history grows, since most of those in a folder never change again. */
const ROOM_OF_NEW_EVENT = 2 ** 13;

/** A whole file. */
export interface Encoded {
  readonly layout: Layout;
  readonly parts: readonly Buffer[];
}

const listOf = (items: readonly object[], indent: string): string =>
  items.length === 0 ? '[]' : `[\n${items.map((it) => `${indent}  ${JSON.stringify(it)}`).join(',\n')}\n${indent}]`;

const roundText = ({ allocated, byes, boards }: StoredRound): string => `
    {
      "allocated": ${JSON.stringify(allocated)},
      "byes": ${listOf(byes, '      ')},
      "boards": ${listOf(boards, '      ')}
    }`;

export function snapshotText(summary: TournamentSummary, { settings, players, rounds }: StoredEvent): Buffer {
  const lines = Object.entries(settings).map(([key, value]) => `    ${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  return Buffer.from(`  "summary": ${JSON.stringify(summary)},
  "settings": {\n${lines.join(',\n')}\n  },
  "players": ${listOf(players, '  ')},
  "rounds": [${rounds.map(roundText).join(',')}${HISTORY_START}`);
}

/** Puts a file together. It takes `past` for its own. */
export function assemble(
  about: Omit<Layout, 'snapshot' | 'past' | 'room'>,
  snapshot: Buffer,
  past: Buffer,
  room: Buffer,
): Encoded {
  const layout = { ...about, snapshot: snapshot.length, past: past.length, room: room.length };
  past.write(' ');
  return {
    layout,
    parts: [Buffer.from(`${START}${JSON.stringify(layout)},\n`), snapshot, past, room, Buffer.from(END)],
  };
}

/** A file whose snapshot is `record`, after the lines of `history`. */
export function encode(
  summary: TournamentSummary,
  record: StoredEvent,
  history: readonly Buffer[],
  lineage = newToken(),
): Encoded {
  const snapshot = snapshotText(summary, record);
  const past = Buffer.concat(history);
  const room = Buffer.alloc(Math.min(roomAfter(snapshot.length), ROOM_OF_NEW_EVENT + 4 * past.length), TAB);
  if (snapshot.length > MAX_SNAPSHOT_BYTES || snapshot.length + past.length + room.length > MAX_FILE_BYTES) {
    throw new TournamentError(
      'limit-exceeded',
      `Tournament ${quote(summary.id)} would take more than the ${MAX_SNAPSHOT_BYTES / 2 ** 20} MiB that a file may have, ` +
        `or ${MAX_FILE_BYTES / 2 ** 20} MiB with its history. Nothing was stored.`,
    );
  }
  const about = { lineage, edition: newToken(), written: Date.now(), digest: digestOfText(snapshot) };
  return assemble(about, snapshot, past, room);
}
