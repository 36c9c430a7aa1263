import { TournamentError } from '../../../core/index.js';
import { codeOf } from '../../errors.js';
import { lostToLock, selectJson, type Queryable, type Session } from '../connection.js';
import { VERSION_1 } from './version-1.js';
import { VERSION_2 } from './version-2.js';
import { VERSION_3 } from './version-3.js';

/** The statements that lead to each version from the one before. Only ever add to this list. */
const MIGRATIONS = [VERSION_1, VERSION_2, VERSION_3];

/**
 * The versions that only add to the previous one. `wallchart_schema` records such a version in the row of the version
 * that it extends, and any other version in a new row. A release refuses tables with a row that it does not know.
 */
const EXTENSIONS = [3];

const NO_RIGHT = '42501';

/** The first schema of the search path that has the tables, and their version. */
async function findTables(sql: Queryable): Promise<{ schema?: string; version: number }> {
  // Not `to_regclass`, whose cache may not know yet what another server has just created.
  const [schema] = await selectJson<string>(
    sql,
    `SELECT to_json(quote_ident(schemaname))::text AS json
     FROM unnest(current_schemas(false)) WITH ORDINALITY AS path (schemaname, place)
     JOIN pg_catalog.pg_tables USING (schemaname) WHERE tablename = 'wallchart_schema' ORDER BY place LIMIT 1`,
  );
  if (schema === undefined) return { version: 0 };
  // The whole row, since the column `extended_to` came with version 3.
  const [latest] = await selectJson<{ version: number; extended_to?: number | null }>(
    sql,
    'SELECT to_json(latest)::text AS json FROM wallchart_schema AS latest ORDER BY version DESC LIMIT 1',
  );
  const version = latest?.version ?? 0;
  if (version > MIGRATIONS.length) {
    throw new TournamentError(
      'unsupported-version',
      `The database has version ${version} of wallchart's tables, which needs a newer wallchart.`,
    );
  }
  return { schema, version: Math.min(latest?.extended_to ?? version, MIGRATIONS.length) };
}

/**
 * Hosts such as Supabase and Neon serve a schema to browsers as these roles, and may grant them every new table by
 * default. The tables hold birth dates and addresses.
 */
const WEB_ROLES = ['anon', 'anonymous', 'authenticated'];

/** The version that created each table and view. */
const MADE_BY = {
  wallchart_schema: 1,
  wallchart_players: 1,
  wallchart_tournaments: 1,
  wallchart_registrations: 1,
  wallchart_games: 1,
  wallchart_byes: 1,
  wallchart_results: 1,
  wallchart_changes: 2,
  wallchart_snapshots: 2,
};

/**
 * Revokes all rights of the web roles and PUBLIC on the tables that are newer than `version`. An older table loses only
 * a grant of all rights, as a default gives, and only if it has no row security. Any other grant was deliberate.
 */
async function revokeWebAccess(sql: Queryable, version: number): Promise<void> {
  const statements = await selectJson<string>(
    sql,
    `SELECT DISTINCT to_json(format('REVOKE ALL ON %I FROM %s', name, coalesce(quote_ident(rolname), 'PUBLIC')))::text AS json
     FROM json_each_text($1::text::json) AS made (name, version)
     JOIN pg_catalog.pg_class ON relname = name AND pg_catalog.pg_table_is_visible(pg_class.oid)
     CROSS JOIN aclexplode(relacl) LEFT JOIN pg_catalog.pg_roles ON pg_roles.oid = grantee
     WHERE (grantee = 0 OR rolname IN (SELECT json_array_elements_text($2::text::json))) AND grantee <> relowner
       AND (version::integer > $3 OR (privilege_type = 'TRUNCATE' AND NOT relrowsecurity))`,
    [JSON.stringify(MADE_BY), JSON.stringify(WEB_ROLES), version],
  );
  for (const statement of statements) await sql.query(statement);
}

async function runMigrations(sql: Queryable, lockTimeout: string): Promise<void> {
  await sql.query(`SELECT set_config('lock_timeout', $1, true)`, [lockTimeout]);
  // Of several servers that start at once, one does the work and the others then find it done.
  await sql.query(`SELECT pg_advisory_xact_lock(hashtext('wallchart_schema'))`);
  const { schema, version } = await findTables(sql);
  if (schema === undefined) await sql.query('CREATE TABLE wallchart_schema (version integer PRIMARY KEY)');
  else await sql.query(`SELECT set_config('search_path', $1, true)`, [schema]);
  for (let next = version + 1; next <= MIGRATIONS.length; next++) {
    for (const statement of MIGRATIONS[next - 1] ?? []) await sql.query(statement);
    const note = EXTENSIONS.includes(next)
      ? 'UPDATE wallchart_schema SET extended_to = $1 WHERE version = (SELECT max(version) FROM wallchart_schema)'
      : 'INSERT INTO wallchart_schema VALUES ($1)';
    await sql.query(note, [next]);
  }
  if (version < MIGRATIONS.length) await revokeWebAccess(sql, version);
}

/** Brings the tables up to date, in one transaction. If they already are, it needs no right to create anything. */
export async function migrate(session: Session, lockTimeout: string): Promise<void> {
  const { version } = await findTables(session);
  if (version === MIGRATIONS.length) return;
  await session
    .transact((sql) => runMigrations(sql, lockTimeout))
    .catch((cause: unknown) => {
      const task = `wallchart's tables could not be upgraded to version ${MIGRATIONS.length}, and are unchanged`;
      if (lostToLock(cause))
        throw new TournamentError('conflict', `${task}: they stayed in use. Try again.`, { cause });
      if (version === 0 || codeOf(cause) !== NO_RIGHT) throw cause;
      throw new TournamentError('not-allowed', `${task}. Call list() once as the role that owns them.`, { cause });
    });
}
