-- Pictures of any shape, levels that are ranked one by one, and where a daily board was played.
-- No row is rewritten.

-- Width to height, in lowest terms.
ALTER TABLE pictures ADD COLUMN shape TEXT NOT NULL DEFAULT '1:1';
-- The look-alikes on the grids of the relaxed mode. Empty where they were not measured.
ALTER TABLE pictures ADD COLUMN more_look_alikes TEXT NOT NULL DEFAULT '';

-- The most stars that one of the result's levels earned, and if there are any, on which picture.
ALTER TABLE records ADD COLUMN stars BIGINT NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN picture TEXT NOT NULL DEFAULT '';
-- For a daily board: how many minutes its player's clock was ahead of UTC. Empty if that was not said.
ALTER TABLE records ADD COLUMN utc_offset TEXT NOT NULL DEFAULT '';

-- As `entries`, `bests` and `candidates`, for single levels of runs. A level has figures of its own.
CREATE TABLE level_entries (
    record TEXT NOT NULL,
    board TEXT NOT NULL,
    place BIGINT NOT NULL,
    made BIGINT NOT NULL,
    score BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    reach BIGINT NOT NULL,
    PRIMARY KEY (record, board)
) WITHOUT ROWID;
CREATE INDEX level_entries_in_order ON level_entries (board, place, made, record);

CREATE TABLE level_bests (
    player TEXT NOT NULL,
    board TEXT NOT NULL,
    period BIGINT NOT NULL,
    record TEXT NOT NULL,
    place BIGINT NOT NULL,
    made BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player, board, period, name)
) WITHOUT ROWID;
CREATE INDEX level_bests_in_order ON level_bests (board, period, place, made, record);

CREATE VIEW level_candidates AS
SELECT r.player, e.board,
       CASE days WHEN 0 THEN 0 WHEN 1 THEN e.made / 86400000 ELSE -((e.made / 86400000 + 3) / 7) END AS period,
       e.record, e.place, e.made, r.name
FROM records r
JOIN level_entries e ON e.record = r.id
CROSS JOIN (SELECT 0 AS days UNION ALL SELECT 1 UNION ALL SELECT 7) periods;

-- Their boards are others than those of `bests`, so both are counted in `tallies`.
CREATE TRIGGER level_best_added AFTER INSERT ON level_bests WHEN new.period = 0 BEGIN
    INSERT INTO tallies VALUES
        (new.board, 32, new.place >> 32, 1), (new.board, 13, new.place >> 13, 1), (new.board, 7, new.place >> 7, 1)
    ON CONFLICT (board, shift, bucket) DO UPDATE SET players = tallies.players + excluded.players;
END;

CREATE TRIGGER level_best_removed AFTER DELETE ON level_bests WHEN old.period = 0 BEGIN
    INSERT INTO tallies VALUES
        (old.board, 32, old.place >> 32, -1), (old.board, 13, old.place >> 13, -1), (old.board, 7, old.place >> 7, -1)
    ON CONFLICT (board, shift, bucket) DO UPDATE SET players = tallies.players + excluded.players;
END;

CREATE TRIGGER level_best_changed AFTER UPDATE ON level_bests WHEN new.period = 0 BEGIN
    INSERT INTO tallies VALUES
        (old.board, 32, old.place >> 32, -1), (old.board, 13, old.place >> 13, -1), (old.board, 7, old.place >> 7, -1)
    ON CONFLICT (board, shift, bucket) DO UPDATE SET players = tallies.players + excluded.players;
    INSERT INTO tallies VALUES
        (new.board, 32, new.place >> 32, 1), (new.board, 13, new.place >> 13, 1), (new.board, 7, new.place >> 7, 1)
    ON CONFLICT (board, shift, bucket) DO UPDATE SET players = tallies.players + excluded.players;
END;
