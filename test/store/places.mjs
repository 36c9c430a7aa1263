// Throwaway places for a store, shared by the tests and the benchmark. An `address` is plain data, so that another
// process can open the same place.
import { randomUUID } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { fileStore } from 'wallchart/store/file';
import { postgresStore } from 'wallchart/store/postgres';

/** Set by .ci/with-postgres. Not DATABASE_URL, which on a developer's machine may name a database that matters. */
export const serverUrl = process.env.THROWAWAY_DATABASE_URL;
export const hasServer = Boolean(serverUrl);

export function poolOn(schema, options = {}) {
  if (!hasServer) throw new Error('Run this under .ci/with-postgres.');
  const pool = new pg.Pool({
    connectionString: serverUrl,
    options: `-c search_path=${schema}`,
    application_name: schema,
    ...options,
  });
  // An idle connection that the server ends is reported here, and replaced.
  return pool.on('error', () => undefined);
}

export function openAt({ folder, schema }, options) {
  if (folder) return { store: fileStore(folder, options), close: () => undefined };
  const pool = poolOn(schema);
  return { store: postgresStore(pool, options), close: () => pool.end() };
}

export async function folderPlace() {
  const folder = await mkdtemp(join(tmpdir(), 'wallchart-'));
  return {
    address: { folder },
    open: (options) => fileStore(folder, options),
    dump: async () => Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name), 'utf8'))),
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

/** Every row of every table. */
export async function dumpOf(client) {
  const { rows } = await client.query('SELECT tablename FROM pg_tables WHERE schemaname = current_schema()');
  return Promise.all(
    rows.map(async ({ tablename }) => (await client.query(`SELECT t::text FROM ${tablename} t`)).rows),
  );
}

/** A schema of its own on the throwaway server. */
export async function serverPlace() {
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  const client = poolOn(schema);
  const pools = [client];
  await client.query(`CREATE SCHEMA ${schema}`);
  return {
    address: { schema },
    client,
    exec: (script) => client.query(script),
    dump: () => dumpOf(client),
    async transaction(work) {
      const connection = await client.connect();
      try {
        await connection.query('BEGIN');
        await work(connection);
        await connection.query('COMMIT');
      } finally {
        connection.release(true);
      }
    },
    open(options) {
      pools.push(poolOn(schema));
      return postgresStore(pools.at(-1), options);
    },
    async remove() {
      await client.query(`DROP SCHEMA ${schema} CASCADE`);
      await Promise.all(pools.map((pool) => pool.end()));
    },
  };
}
