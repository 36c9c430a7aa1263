// Adds each tournament's history. The migration moves no data: a tournament gets its first snapshot with its next change.
//
// What every update runs is in functions, because the server keeps their plans, and unlike prepared statements they work
// through any pooler. None has a search path of its own, so the schema may be renamed.

/** Ids that the server may sort otherwise than JavaScript does: digests, and those with characters past U+D7FF. */
export const IS_ODD_ID = String.raw`(id COLLATE "C" ~ E'~[0-9a-f]{32}$|[^\\u0001-\\uD7FF]')`;

export const VERSION_2 = [
  // `sealed` is the stamp as the store left it, so the two differ after an edit in plain SQL. `room` is how much text of
  // changes may still follow the latest snapshot.
  `ALTER TABLE wallchart_tournaments
    ADD lineage text, ADD sealed uuid, ADD last_update text, ADD room bigint NOT NULL DEFAULT 0`,
  // An event whose length is open, or follows from its field, may have no round yet.
  `ALTER TABLE wallchart_tournaments DROP CONSTRAINT IF EXISTS wallchart_tournaments_rounds_check`,
  `CREATE INDEX wallchart_tournaments_in_order ON wallchart_tournaments (${IS_ODD_ID}, id COLLATE "C")`,
  `CREATE TABLE wallchart_changes (
    tournament_id text NOT NULL REFERENCES wallchart_tournaments ON DELETE CASCADE,
    revision bigint NOT NULL,
    action text NOT NULL,
    actor text,
    time timestamptz NOT NULL,
    update_id text NOT NULL,
    change json NOT NULL,
    PRIMARY KEY (tournament_id, revision)
  )`,
  `CREATE TABLE wallchart_snapshots (
    tournament_id text NOT NULL REFERENCES wallchart_tournaments ON DELETE CASCADE,
    revision bigint NOT NULL,
    is_base boolean NOT NULL,
    snapshot json NOT NULL,
    PRIMARY KEY (tournament_id, revision)
  )`,
  // Whoever could use the tournaments can use their history.
  `DO $$
  DECLARE
    held record;
  BEGIN
    FOR held IN
      SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS role
      FROM pg_catalog.pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner)))
      WHERE oid = 'wallchart_tournaments'::regclass
    LOOP
      EXECUTE format('GRANT %s ON wallchart_changes, wallchart_snapshots TO %s', held.privilege_type, held.role);
    END LOOP;
  END $$`,
  'ALTER FUNCTION wallchart_entered_since RESET search_path',
  `CREATE OR REPLACE FUNCTION wallchart_restamp() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF TG_TABLE_NAME = 'wallchart_tournaments' THEN
      NEW.stamp := gen_random_uuid();
    ELSE
      EXECUTE format('UPDATE %I.wallchart_tournaments SET stamp = DEFAULT WHERE id IN ($1, $2)', TG_TABLE_SCHEMA)
        USING OLD.tournament_id, NEW.tournament_id;
    END IF;
    RETURN NEW;
  END $$`,
  // The changes after a known position or, if the tournament no longer leads through there, after its latest snapshot.
  // A stable function sees one state throughout.
  `CREATE FUNCTION wallchart_read(key text, known_stamp text, known_revision bigint, known_update text) RETURNS json
  LANGUAGE plpgsql STABLE AS $$
  DECLARE
    head record;
    goes_on boolean;
    since bigint := known_revision;
    latest json;
    changes json;
  BEGIN
    SELECT stamp, sealed, revision, lineage, last_update, room INTO head FROM wallchart_tournaments WHERE id = key;
    IF NOT FOUND THEN RETURN NULL; END IF;
    goes_on := head.stamp::text = known_stamp AND head.revision >= since;
    IF goes_on AND known_update NOT IN (head.last_update, head.lineage) THEN
      goes_on := EXISTS (
        SELECT FROM wallchart_changes WHERE tournament_id = key AND revision = since AND update_id = known_update
      );
    END IF;
    IF goes_on IS NOT TRUE THEN
      SELECT revision, snapshot INTO since, latest FROM wallchart_snapshots WHERE tournament_id = key
      ORDER BY revision DESC LIMIT 1;
    END IF;
    IF head.revision > since THEN
      SELECT json_agg(change ORDER BY revision) INTO changes FROM wallchart_changes
      WHERE tournament_id = key AND revision > since;
    END IF;
    RETURN json_build_object('head', head, 'since', since, 'snapshot', latest, 'changes', changes);
  END $$`,
  // The settings of a transaction that writes. A stricter limit on idling that the server has already stays.
  `CREATE FUNCTION wallchart_begin(lock_timeout text, idle_timeout text) RETURNS text LANGUAGE plpgsql AS $$
  DECLARE
    idling CONSTANT text := 'idle_in_transaction_session_timeout';
  BEGIN
    RETURN concat(
      set_config('lock_timeout', lock_timeout, true),
      set_config('wallchart.writing', 'on', true),
      CASE WHEN idle_timeout IS NOT NULL AND current_setting(idling) = '0' THEN set_config(idling, idle_timeout, true) END
    );
  END $$`,
  // Each statement of a volatile function takes its own snapshot, so the reading has what the lock's last holder wrote.
  `CREATE FUNCTION wallchart_lock(
    key text, known_stamp text, known_revision bigint, known_update text, lock_timeout text, idle_timeout text
  ) RETURNS json LANGUAGE plpgsql VOLATILE AS $$
  DECLARE
    settings text := wallchart_begin(lock_timeout, idle_timeout);
    reading json;
  BEGIN
    PERFORM FROM wallchart_tournaments WHERE id = key FOR NO KEY UPDATE;
    IF FOUND THEN SELECT wallchart_read(key, known_stamp, known_revision, known_update) INTO reading; END IF;
    RETURN reading;
  END $$`,
  // Stores an update's changes, its boards and the tournament's own row. A board without players is removed.
  `CREATE FUNCTION wallchart_write(key text, head json, changes json, games json) RETURNS text LANGUAGE plpgsql AS $$
  DECLARE
    game record;
    more_boards integer := 0;
  BEGIN
    INSERT INTO wallchart_changes (tournament_id, revision, action, actor, time, update_id, change)
    SELECT key, revision, action, actor, time, update_id, change::json FROM json_to_recordset(changes)
      AS given (revision bigint, action text, actor text, time timestamptz, update_id text, change text);
    FOR game IN SELECT * FROM json_to_recordset(games) AS given (
      round integer, board integer, white_id text, black_id text, white_result numeric, black_result numeric, kind text,
      white_scored numeric, black_scored numeric, details text
    ) LOOP
      IF game.white_id IS NULL THEN
        DELETE FROM wallchart_games WHERE tournament_id = key AND round = game.round AND board = game.board;
        more_boards := more_boards - FOUND::integer;
        CONTINUE;
      END IF;
      UPDATE wallchart_games SET white_id = game.white_id, black_id = game.black_id, white_result = game.white_result,
        black_result = game.black_result, kind = game.kind, white_scored = game.white_scored,
        black_scored = game.black_scored, details = game.details::json
      WHERE tournament_id = key AND round = game.round AND board = game.board;
      CONTINUE WHEN FOUND;
      INSERT INTO wallchart_games (
        tournament_id, round, board, white_id, black_id, white_result, black_result, kind, white_scored, black_scored, details
      ) VALUES (
        key, game.round, game.board, game.white_id, game.black_id, game.white_result, game.black_result, game.kind,
        game.white_scored, game.black_scored, game.details::json
      );
      more_boards := more_boards + 1;
    END LOOP;
    UPDATE wallchart_tournaments AS stored SET name = given.name, system = given.system, players = given.players,
      rounds = given.rounds, current_round = given.current_round, is_complete = given.is_complete,
      revision = given.revision, label = given.label::json, settings = coalesce(given.settings::json, stored.settings),
      boards = stored.boards + more_boards, byes = stored.byes + given.more_byes, stamp = given.stamp,
      sealed = given.stamp, lineage = given.lineage, last_update = given.last_update, room = given.room
    FROM json_to_record(head) AS given (
      name text, system text, players integer, rounds integer, current_round integer, is_complete boolean,
      revision bigint, label text, settings text, more_byes integer, stamp uuid, lineage text, last_update text, room bigint
    ) WHERE stored.id = key;
    RETURN pg_notify('wallchart', key);
  END $$`,
];
