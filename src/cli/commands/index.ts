import type { Command } from '../command.js';

/** Loads one command, so that a run pays for no other. */
type Loader = () => Promise<{ command: Command }>;

/** Every command, under the headings and in the order of the help. To add one, write its file and a line here. */
export const COMMAND_GROUPS: Record<string, Record<string, Loader>> = {
  'Run an event': {
    new: () => import('./new.js'),
    status: () => import('./status.js'),
    next: () => import('./next.js'),
    result: () => import('./result.js'),
    correct: () => import('./correct.js'),
    undo: () => import('./undo.js'),
    settings: () => import('./settings.js'),
    finish: () => import('./finish.js'),
  },
  Players: {
    add: () => import('./add.js'),
    edit: () => import('./edit.js'),
    bye: () => import('./bye.js'),
    withdraw: () => import('./withdraw.js'),
    rejoin: () => import('./rejoin.js'),
    ban: () => import('./ban.js'),
    adjust: () => import('./adjust.js'),
    expel: () => import('./expel.js'),
    replace: () => import('./replace.js'),
    renumber: () => import('./renumber.js'),
    remove: () => import('./remove.js'),
    erase: () => import('./erase.js'),
    lineup: () => import('./lineup.js'),
    lots: () => import('./lots.js'),
    values: () => import('./values.js'),
  },
  'Boards, by hand': {
    swap: () => import('./swap.js'),
    board: () => import('./board.js'),
    reverse: () => import('./reverse.js'),
    unpair: () => import('./unpair.js'),
  },
  'Look at an event': {
    pair: () => import('./pair.js'),
    check: () => import('./check.js'),
    standings: () => import('./standings.js'),
    bracket: () => import('./bracket.js'),
    explain: () => import('./explain.js'),
    report: () => import('./report.js'),
    publish: () => import('./publish.js'),
    log: () => import('./log.js'),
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
