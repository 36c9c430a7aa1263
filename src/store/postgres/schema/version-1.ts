// Columns are `json` and not `jsonb`, which would reorder keys and refuse NUL. Constraints between rows are deferred,
// because a swap of two players passes through states that break them.
export const VERSION_1 = [
  `CREATE TABLE wallchart_players (
    id text PRIMARY KEY,
    name text
  )`,
  `CREATE TABLE wallchart_tournaments (
    id text PRIMARY KEY,
    name text,
    system text,
    players integer NOT NULL CHECK (players >= 0),
    rounds integer NOT NULL CHECK (rounds >= 1),
    current_round integer NOT NULL CHECK (current_round BETWEEN 0 AND rounds),
    is_complete boolean NOT NULL,
    revision bigint NOT NULL CHECK (revision >= 0),
    boards integer NOT NULL CHECK (boards >= 0),
    byes integer NOT NULL CHECK (byes >= 0),
    label json NOT NULL,
    settings json NOT NULL,
    stamp uuid NOT NULL DEFAULT gen_random_uuid()
  )`,
  `CREATE TABLE wallchart_registrations (
    tournament_id text NOT NULL REFERENCES wallchart_tournaments ON DELETE CASCADE,
    player_id text NOT NULL REFERENCES wallchart_players,
    number integer NOT NULL CHECK (number >= 1),
    name text,
    rating numeric,
    data json NOT NULL,
    PRIMARY KEY (player_id, tournament_id),
    UNIQUE (tournament_id, number) DEFERRABLE INITIALLY DEFERRED
  )`,
  `CREATE TABLE wallchart_games (
    tournament_id text NOT NULL REFERENCES wallchart_tournaments ON DELETE CASCADE,
    round integer NOT NULL CHECK (round >= 1),
    board integer NOT NULL CHECK (board >= 1),
    white_id text NOT NULL,
    black_id text NOT NULL CHECK (black_id <> white_id),
    white_result numeric CHECK (white_result IN (0, 0.5, 1)),
    black_result numeric CHECK (black_result IN (0, 0.5, 1)),
    kind text,
    white_scored numeric,
    black_scored numeric,
    details json,
    entered_in_revision bigint,
    PRIMARY KEY (tournament_id, round, board),
    UNIQUE (white_id, tournament_id, round) DEFERRABLE INITIALLY DEFERRED,
    UNIQUE (black_id, tournament_id, round) DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (white_id, tournament_id) REFERENCES wallchart_registrations DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (black_id, tournament_id) REFERENCES wallchart_registrations DEFERRABLE INITIALLY DEFERRED,
    CHECK ((white_result IS NULL) = (black_result IS NULL)),
    CHECK ((white_scored IS NULL) = (black_scored IS NULL))
  )`,
  `CREATE TABLE wallchart_byes (
    tournament_id text NOT NULL REFERENCES wallchart_tournaments ON DELETE CASCADE,
    round integer NOT NULL CHECK (round >= 1),
    player_id text NOT NULL,
    number integer NOT NULL CHECK (number >= 1),
    allocation integer CHECK (allocation >= 1),
    kind text,
    result numeric CHECK (result IN (0, 0.5, 1)),
    details json,
    PRIMARY KEY (player_id, tournament_id, round),
    UNIQUE (tournament_id, round, number) DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (player_id, tournament_id) REFERENCES wallchart_registrations DEFERRABLE INITIALLY DEFERRED,
    CHECK (result IS NOT NULL OR allocation IS NOT NULL)
  )`,
  `CREATE VIEW wallchart_results AS
    SELECT white_id AS player_id, tournament_id, round, black_id AS opponent_id, 'white' AS color,
      white_result AS result, kind IS NULL AS played, white_scored AS scored
    FROM wallchart_games WHERE white_result IS NOT NULL
    UNION ALL
    SELECT black_id, tournament_id, round, white_id, 'black', black_result, kind IS NULL, black_scored
    FROM wallchart_games WHERE black_result IS NOT NULL
    UNION ALL
    SELECT player_id, tournament_id, round, NULL, NULL, result, false, NULL
    FROM wallchart_byes WHERE result IS NOT NULL`,
  // A volatile function takes its own snapshot, so a statement that waited for a lock sees here what the holder wrote.
  `CREATE FUNCTION wallchart_entered_since(text, integer, bigint) RETURNS SETOF wallchart_games
  LANGUAGE plpgsql VOLATILE SET search_path FROM CURRENT AS $$
  BEGIN
    RETURN QUERY SELECT * FROM wallchart_games WHERE tournament_id = $1 AND round = $2 AND entered_in_revision > $3;
  END $$`,
  // A store trusts the event that it last saw while the stamp stays, so an edit made in plain SQL must change it.
  `CREATE FUNCTION wallchart_restamp() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
  BEGIN
    IF TG_TABLE_NAME = 'wallchart_tournaments' THEN
      NEW.stamp := gen_random_uuid();
    ELSE
      UPDATE wallchart_tournaments SET stamp = DEFAULT WHERE id IN (OLD.tournament_id, NEW.tournament_id);
    END IF;
    RETURN NEW;
  END $$`,
  ...[
    'BEFORE UPDATE ON wallchart_tournaments',
    'AFTER INSERT OR UPDATE OR DELETE ON wallchart_registrations',
    'AFTER INSERT OR UPDATE OR DELETE ON wallchart_games',
    'AFTER INSERT OR UPDATE OR DELETE ON wallchart_byes',
  ].map(
    (event) => `CREATE TRIGGER restamp ${event} FOR EACH ROW
      WHEN (current_setting('wallchart.writing', true) IS DISTINCT FROM 'on') EXECUTE FUNCTION wallchart_restamp()`,
  ),
];
