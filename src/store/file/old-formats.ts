// Converts the files of earlier releases to the current shape. A file is rewritten only when its event changes.
import type { Patch } from '../../core/index.js';
import type { AnySnapshot } from '../events.js';
import { snapshotOfRecord, type OldRecord } from '../old-record.js';
import type { TournamentSummary } from '../types.js';
import { isObject, isSummary, LINE_START, readEntry, type Entry } from './history.js';

/** The default actor for changes made through the command line. */
export const COMMAND_ACTOR = 'wallchart';

/** An event file as data. */
export interface Parsed {
  readonly lineage?: string;
  readonly digest?: string;
  /** The snapshot, including an application's own keys. */
  readonly snapshot: AnySnapshot;
  readonly entries: readonly Entry[];
  /** The snapshot's summary, if the format stores one apart from the entries. */
  readonly summary?: TournamentSummary;
}

const isRound = (value: unknown): boolean =>
  isObject(value) && [value.allocated, value.byes, value.boards].every(Array.isArray);

/** Parses a file store's file of format 1 or 2. Format 1 has no history. */
export function parseStoreFile(data: Record<string, unknown>): Parsed {
  const { format, layout, summary, settings, players, rounds, history = format === 1 ? [] : undefined } = data;
  const hasLists = Array.isArray(players) && Array.isArray(rounds) && rounds.every(isRound) && Array.isArray(history);
  if (!isSummary(summary) || !isObject(settings) || !hasLists) {
    throw new Error('The file lacks the summary, settings, players, rounds or history of a stored tournament.');
  }
  const snapshot = snapshotOfRecord({ revision: summary.revision, settings, players, rounds } as unknown as OldRecord);
  const { lineage } = Object(layout) as Pick<Parsed, 'lineage'>;
  return { lineage, snapshot, entries: history.map(readEntry), summary };
}

/** Format 2 wrote each update over a run of tabs. This gives such a file's text without an update that a crash cut off. */
export function withoutUnfinishedUpdate(text: string): string | undefined {
  const end = '\t\n  ]\n}\n';
  if (!text.startsWith('{\n  "format": 2,\n') || !text.endsWith(end)) return undefined;
  const wholeLines = text.lastIndexOf('\n', text.indexOf('\t'));
  return text.includes(`\n${LINE_START}`, wholeLines + 1) ? undefined : text.slice(0, wholeLines) + end;
}

/**
 * The command line used to keep each command's changes under `wallchartUndo`. If that list is damaged, or is ahead of
 * the snapshot, only the commands after the fault are kept, and they can still be undone.
 */
export function entriesOfUndoList(list: unknown, revision: number): Entry[] {
  const isPatch = (item: unknown): boolean =>
    isObject(item) &&
    Array.isArray(item.edits) &&
    Number.isInteger(item.revision) &&
    (item.revision as number) <= revision;
  const isCommand = (item: unknown): boolean => Array.isArray(item) && item.length > 0 && item.every(isPatch);
  const saved: unknown[] = Array.isArray(list) ? list : [];
  const commands = saved.slice(saved.findLastIndex((item) => !isCommand(item)) + 1) as Patch[][];
  return commands.map((changes) => readEntry({ actor: COMMAND_ACTOR, changes }));
}
