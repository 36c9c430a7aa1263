// The subcommands, by topic. A run loads only the topic that it needs, because start-up takes most of its time.
import type { Subcommand, Subcommands } from '../arguments.js';

interface Topic {
  /** Absent for the table of operations, which holds every subcommand that is not named here. */
  names?: readonly string[];
  load: () => Promise<{ COMMANDS: Subcommands }>;
}

const TOPICS: readonly Topic[] = [
  { names: ['serve'], load: () => import('./serve.js') },
  { names: ['new'], load: () => import('./new.js') },
  { names: ['add', 'entries'], load: () => import('./entries.js') },
  { names: ['check-in', 'check-out', 'dates'], load: () => import('./morning.js') },
  { names: ['next', 'pair'], load: () => import('./pairing.js') },
  { names: ['status', 'result', 'correct', 'undo'], load: () => import('./running.js') },
  { names: ['settings'], load: () => import('./settings.js') },
  {
    names: [
      'move',
      'add-section',
      'merge',
      'split',
      'remove-section',
      'add-stage',
      'start-stage',
      'reset-stage',
      'remove-stage',
      'gather',
    ],
    load: () => import('./competitions.js'),
  },
  { names: ['matches', 'report-result', 'confirm', 'dispute'], load: () => import('./matches.js') },
  { names: ['standings', 'bracket', 'report', 'publish'], load: () => import('./reports.js') },
  {
    names: ['plan', 'schedule', 'reschedule', 'postpone', 'away', 'next-matches', 'start-match', 'clashes'],
    load: () => import('./schedule.js'),
  },
  { names: ['prizes'], load: () => import('./prizes.js') },
  { names: ['check', 'explain', 'log'], load: () => import('./checks.js') },
  {
    names: ['ratings', 'norms', 'fide-search', 'fide-update', 'pgn', 'pgn-results'],
    load: () => import('./ratings.js'),
  },
  { names: ['dbf'], load: () => import('./uschess.js') },
  { names: ['convert', 'generate'], load: () => import('./tournaments.js') },
  { load: () => import('./operations.js') },
];

export async function findSubcommand(name: string): Promise<Subcommand | undefined> {
  // An engine's command line begins with an option or a file.
  const topic = /^[a-z][a-z-]*$/.test(name) ? TOPICS.find(({ names }) => names?.includes(name) ?? true) : undefined;
  const commands = (await topic?.load())?.COMMANDS ?? {};
  return Object.hasOwn(commands, name) ? commands[name] : undefined;
}

export async function allSubcommands(): Promise<Subcommands> {
  const topics = await Promise.all(TOPICS.map(({ load }) => load()));
  return Object.fromEntries(topics.flatMap(({ COMMANDS }) => Object.entries(COMMANDS)));
}
