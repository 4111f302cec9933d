-- Persons, tombstones, and what sync needs. `../2-rows.sql` follows, and fills in the rows.

-- The last few names that were replaced, as a JSON list, so that linked browsers can follow.
ALTER TABLE players ADD COLUMN renamings TEXT NOT NULL DEFAULT '[]';

-- Raised by every change to the row. A browser asks for the results that changed since it last did.
ALTER TABLE records ADD COLUMN changed BIGINT NOT NULL DEFAULT 0;
-- The save was deleted, and the row stays for its result or as a daily attempt.
ALTER TABLE records ADD COLUMN given_up BIGINT NOT NULL DEFAULT 0;

-- The tombstones of games. A trail is a short hash of each event that was deleted.
CREATE TABLE deleted_games (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    seed TEXT NOT NULL,
    id TEXT NOT NULL,
    trail TEXT NOT NULL
);
CREATE INDEX deleted_games_by_seed ON deleted_games (player, seed);

-- The tombstones of players: a hash of the id, and the hash of each token.
CREATE TABLE deleted_players (hash TEXT NOT NULL);
CREATE INDEX deleted_players_by_hash ON deleted_players (hash);

-- A best is now a person's: a player and a name.
ALTER TABLE bests RENAME TO players_bests;
CREATE TABLE bests (
    player TEXT NOT NULL,
    board TEXT NOT NULL,
    period BIGINT NOT NULL,
    record TEXT NOT NULL,
    place BIGINT NOT NULL,
    made BIGINT NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (player, board, period, name)
) WITHOUT ROWID;
-- In the order of the key, since rows that come in any other take ten times as long.
INSERT INTO bests SELECT b.*, r.name FROM players_bests b JOIN records r ON r.id = b.record ORDER BY b.player, b.board, b.period;
DROP TABLE players_bests;

CREATE TRIGGER best_added AFTER INSERT ON bests WHEN new.period = 0 BEGIN
    INSERT INTO tallies VALUES
        (new.board, 32, new.place >> 32, 1), (new.board, 13, new.place >> 13, 1), (new.board, 7, new.place >> 7, 1)
    ON CONFLICT (board, shift, bucket) DO UPDATE SET players = tallies.players + excluded.players;
END;

CREATE TRIGGER best_removed AFTER DELETE ON bests WHEN old.period = 0 BEGIN
    INSERT INTO tallies VALUES
        (old.board, 32, old.place >> 32, -1), (old.board, 13, old.place >> 13, -1), (old.board, 7, old.place >> 7, -1)
    ON CONFLICT (board, shift, bucket) DO UPDATE SET players = tallies.players + excluded.players;
END;

CREATE TRIGGER best_changed AFTER UPDATE ON bests WHEN new.period = 0 BEGIN
    INSERT INTO tallies VALUES
        (old.board, 32, old.place >> 32, -1), (old.board, 13, old.place >> 13, -1), (old.board, 7, old.place >> 7, -1)
    ON CONFLICT (board, shift, bucket) DO UPDATE SET players = tallies.players + excluded.players;
    INSERT INTO tallies VALUES
        (new.board, 32, new.place >> 32, 1), (new.board, 13, new.place >> 13, 1), (new.board, 7, new.place >> 7, 1)
    ON CONFLICT (board, shift, bucket) DO UPDATE SET players = tallies.players + excluded.players;
END;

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
ALTER TABLE challenges RENAME TO old_challenges;
CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    record TEXT NOT NULL REFERENCES records ON DELETE CASCADE,
    -- The settings that deal the record's very board.
    settings TEXT NOT NULL,
    -- A gallery picture's name, the id of a picture that the sender agreed to share, or empty.
    picture TEXT NOT NULL,
    created BIGINT NOT NULL,
    won BIGINT NOT NULL DEFAULT 0,
    score BIGINT NOT NULL DEFAULT 0,
    moves BIGINT NOT NULL DEFAULT 0,
    millis BIGINT NOT NULL DEFAULT 0,
    reach BIGINT NOT NULL DEFAULT 0
);
INSERT INTO challenges (id, player, record, settings, picture, created) SELECT * FROM old_challenges;
DROP TABLE old_challenges;
CREATE INDEX challenges_by_player ON challenges (player, created);
CREATE INDEX challenges_by_record ON challenges (record);
