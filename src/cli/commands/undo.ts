import { CHANGE_OPTIONS, undoLastCommand } from '../change/index.js';
import type { Command } from '../command.js';
import { lines } from '../terminal.js';

/** `wallchart undo`. */
export const command: Command = {
  summary: 'Take back the last command that changed the file',
  usage: 'FILE [options]',
  maxPositionals: 1,
  options: Object.fromEntries(Object.entries(CHANGE_OPTIONS).filter(([name]) => name !== 'force')),
  details: 'Repeat it to go further back.',
  examples: ['wallchart undo open.json'],
  async run(args) {
    const verb = args.has('dry-run') ? 'Would undo' : 'Undone';
    return { output: lines((await undoLastCommand(args)).map((line) => `${verb}: ${line}`)) };
  },
};
