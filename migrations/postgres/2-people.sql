-- Persons, tombstones, and what sync needs. `../2-rows.sql` follows, and fills in the rows.

SET LOCAL enable_seqscan = on;
SET LOCAL enable_hashjoin = on;

-- The last few names that were replaced, as a JSON list, so that linked browsers can follow.
ALTER TABLE players ADD COLUMN renamings TEXT NOT NULL DEFAULT '[]';

-- Raised by every change to the row. A browser asks for the results that changed since it last did.
ALTER TABLE records ADD COLUMN changed BIGINT NOT NULL DEFAULT 0;
-- The save was deleted, and the row stays for its result or as a daily attempt.
ALTER TABLE records ADD COLUMN given_up BIGINT NOT NULL DEFAULT 0;

-- The tombstones of games. A trail is a short hash of each event that was deleted.
CREATE TABLE deleted_games (
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    seed TEXT COLLATE "C" NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    trail TEXT NOT NULL
);
CREATE INDEX deleted_games_by_seed ON deleted_games (player, seed);

-- The tombstones of players: a hash of the id, and the hash of each token.
CREATE TABLE deleted_players (hash TEXT COLLATE "C" NOT NULL);
CREATE INDEX deleted_players_by_hash ON deleted_players (hash);

-- A best is now a person's: a player and a name.
ALTER TABLE bests RENAME TO players_bests;
CREATE TABLE bests (
    player TEXT COLLATE "C" NOT NULL,
    board TEXT COLLATE "C" NOT NULL,
    period BIGINT NOT NULL,
    record TEXT COLLATE "C" NOT NULL,
    place BIGINT NOT NULL,
    made BIGINT NOT NULL,
    name TEXT NOT NULL DEFAULT ''
);
INSERT INTO bests SELECT b.*, r.name FROM players_bests b JOIN records r ON r.id = b.record;
DROP TABLE players_bests;
ALTER TABLE bests ADD PRIMARY KEY (player, board, period, name);
-- Without statistics of the new table, a rank is planned as a walk through all of it.
DO $$ BEGIN IF EXISTS (SELECT 1 FROM bests) THEN ANALYZE bests; END IF; END $$;

CREATE TRIGGER best_added AFTER INSERT OR UPDATE ON bests
FOR EACH ROW WHEN (new.period = 0) EXECUTE FUNCTION count_in();

CREATE TRIGGER best_removed AFTER DELETE OR UPDATE ON bests
FOR EACH ROW WHEN (old.period = 0) EXECUTE FUNCTION count_out();

DROP VIEW candidates;
CREATE VIEW candidates AS
SELECT r.player, e.board,
       CASE days WHEN 0 THEN 0 WHEN 1 THEN e.made / 86400000 ELSE -((e.made / 86400000 + 3) / 7) END AS period,
       e.record, e.place, e.made, r.name
FROM records r
JOIN entries e ON e.record = r.id
CROSS JOIN (SELECT 0 AS days UNION ALL SELECT 1 UNION ALL SELECT 7) periods
WHERE days = 0 OR e.board NOT LIKE '%/daily/%';

-- A challenge keeps the outcome that it was sent with, so a run can have one for each level.
ALTER TABLE challenges
    DROP CONSTRAINT challenges_record_key,
    ADD COLUMN won BIGINT NOT NULL DEFAULT 0,
    ADD COLUMN score BIGINT NOT NULL DEFAULT 0,
    ADD COLUMN moves BIGINT NOT NULL DEFAULT 0,
    ADD COLUMN millis BIGINT NOT NULL DEFAULT 0,
    ADD COLUMN reach BIGINT NOT NULL DEFAULT 0;
CREATE INDEX challenges_by_record ON challenges (record);
