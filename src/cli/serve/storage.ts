// Where a server keeps its events: in a folder, or in PostgreSQL.
import { createHash } from 'node:crypto';
import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type * as pg from 'pg';
import { DIGESTED, EXTENSION } from '../../store/file/backend.js';
import { isEventFile } from '../../store/file/by-path.js';
import { makeFolder, unless } from '../../store/file/disk.js';
import { fileStore } from '../../store/file/index.js';
import type { TournamentStore } from '../../store/index.js';
import { postgresStore } from '../../store/postgres/index.js';
import { EXIT, Failure } from '../failure.js';
import { withFileFailure } from '../files.js';
import { complain } from '../terminal.js';

const LINKS_FILE = '.wallchart-links';
const DATABASE_URL = /^postgres(ql)?:\/\//;
const CONNECTION_TIMEOUT_MS = 10_000;

/** A store that has been opened and checked. */
export interface Storage {
  store: TournamentStore;
  /** Describes the location for the organiser. It contains no password. */
  place: string;
  linksFile: string;
  close(): Promise<void>;
}

/** The default folder is not hidden, so that an organiser can find it and backups include it. */
const usualFolder = (): string => join(homedir(), 'wallchart-events');

/**
 * Warns of event files that the store does not list. It lists only names that are portable, whereas the command line
 * accepts any name.
 */
async function warnOfUnlisted(folder: string, store: TournamentStore): Promise<void> {
  const listed = new Set((await store.list()).map(({ id }) => id + EXTENSION));
  for (const name of readdirSync(folder)) {
    if (!name.toLowerCase().endsWith(EXTENSION) || listed.has(name) || DIGESTED.test(basename(name, EXTENSION)))
      continue;
    if (!unless(['EACCES', 'EPERM'], () => isEventFile(join(folder, name)))) continue;
    complain(`${name} is not served. Rename it to use only lower-case letters from a to z, digits, "-" and "_".`);
  }
}

export function openFolder(path = usualFolder()): Promise<Storage> {
  if (path === '') throw new Failure('The name of the folder is empty.');
  // The text is not quoted, since it may hold a password.
  if (DATABASE_URL.test(path)) throw new Failure('That is the URL of a database, so put --database before it.');
  const folder = resolve(path);
  return withFileFailure(`keep events in ${folder}`, async () => {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new Failure(`${path} is a file. Name the folder that holds the events.`, EXIT.file);
    }
    await makeFolder(folder);
    accessSync(folder, constants.R_OK | constants.W_OK | constants.X_OK);
    const store = fileStore(folder);
    await warnOfUnlisted(folder, store);
    return { store, place: folder, linksFile: join(folder, LINKS_FILE), close: () => Promise.resolve() };
  });
}

/** Loads `pg` from the current folder's project, or else from beside this package. */
function loadDriver(): typeof pg {
  for (const from of [join(process.cwd(), 'package.json'), __filename]) {
    const load = createRequire(from);
    const path = unless(['MODULE_NOT_FOUND'], () => load.resolve('pg'));
    if (path !== undefined) return load(path) as typeof pg;
  }
  throw new Failure('--database needs the package "pg", which is not installed. Run "npm install pg" in this folder.');
}

export async function openDatabase(connectionString: string): Promise<Storage> {
  const notURL = new Failure('--database takes a URL such as postgres://user:password@localhost/chess.');
  if (!DATABASE_URL.test(connectionString)) throw notURL;
  const { Client, Pool } = loadDriver();
  const address = unless(['ERR_INVALID_URL'], () => new Client({ connectionString }));
  if (!address) throw notURL;
  const place = `the database ${address.database ?? ''} at ${address.host}:${address.port}`;
  const pool = new Pool({ connectionString, connectionTimeoutMillis: CONNECTION_TIMEOUT_MS });
  pool.on('error', ({ message }) => {
    complain(`A connection to ${place} was lost: ${message}.`);
  });
  const store = postgresStore(pool);
  try {
    await store.list({ limit: 1 });
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Failure(`Cannot use ${place}: ${(message || (code ?? '')).replace(/\.$/, '')}.`, EXIT.file);
  }
  const digest = createHash('sha256').update(place).digest('hex').slice(0, 16);
  return { store, place, linksFile: join(usualFolder(), `${LINKS_FILE}-${digest}`), close: () => pool.end() };
}
