// The command that runs the app.
import type { Subcommand, Subcommands } from '../arguments.js';

/** The default port is fixed, so that printed links still work after a restart. */
const DEFAULT_PORT = 8064;
const MAX_PORT = 65_535;

const serve: Subcommand = {
  group: 'Run an event',
  summary: 'Run events from a browser, and show them in the hall',
  usage: '[FOLDER]',
  options: {
    port: { value: 'N', help: `the port; default ${DEFAULT_PORT}, and 0 picks any free port` },
    hall: { help: 'let spectators, desks and players connect over the local network' },
    database: { value: 'URL', help: 'keep the events in PostgreSQL; it needs the package pg' },
  },
  details: `It prints the arbiter's address, and runs until Ctrl+C. Each event is a file in FOLDER, by default
wallchart-events in your home folder. Other commands can work on those files while it runs.`,
  examples: ['serve', 'serve events --hall', 'serve --database postgres://localhost/chess'],
  async run(args) {
    const [folder] = args.positionals;
    if (folder !== undefined) args.forbid(['database'], 'with a FOLDER');
    const port = args.integer('port', 0, MAX_PORT) ?? DEFAULT_PORT;
    const server = await import('../serve/server.js');
    await server.serve({ folder, port, database: args.text('database'), isOpen: args.has('hall') });
    return undefined;
  },
};

export const COMMANDS: Subcommands = { serve };
