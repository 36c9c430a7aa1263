import type { Command } from '../command.js';

/** Loads one command, so that a run pays for no other. */
type Loader = () => Promise<{ command: Command }>;

/** Every command, under the headings and in the order of the help. To add one, write its file and a line here. */
export const COMMAND_GROUPS: Record<string, Record<string, Loader>> = {
  'Look at an event': {
    pair: () => import('./pair.js'),
    check: () => import('./check.js'),
    standings: () => import('./standings.js'),
    explain: () => import('./explain.js'),
    report: () => import('./report.js'),
  },
  'Ratings and PGN': {
    ratings: () => import('./ratings.js'),
    norms: () => import('./norms.js'),
    'fide-search': () => import('./fide-search.js'),
    'fide-update': () => import('./fide-update.js'),
    pgn: () => import('./pgn.js'),
    'pgn-results': () => import('./pgn-results.js'),
  },
  'Other files': {
    entries: () => import('./entries.js'),
    convert: () => import('./convert.js'),
    generate: () => import('./generate.js'),
  },
};

/** The same by name. */
export const COMMANDS = new Map(Object.values(COMMAND_GROUPS).flatMap((group) => Object.entries(group)));
