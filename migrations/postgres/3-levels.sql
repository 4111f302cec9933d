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
    record TEXT COLLATE "C" NOT NULL,
    board TEXT COLLATE "C" NOT NULL,
    place BIGINT NOT NULL,
    made BIGINT NOT NULL,
    score BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    reach BIGINT NOT NULL,
    PRIMARY KEY (record, board)
);
CREATE INDEX level_entries_in_order ON level_entries (board, place, made, record);

CREATE TABLE level_bests (
    player TEXT COLLATE "C" NOT NULL,
    board TEXT COLLATE "C" NOT NULL,
    period BIGINT NOT NULL,
    record TEXT COLLATE "C" NOT NULL,
    place BIGINT NOT NULL,
    made BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player, board, period, name)
);
CREATE INDEX level_bests_in_order ON level_bests (board, period, place, made, record);

CREATE VIEW level_candidates AS
SELECT r.player, e.board,
       CASE days WHEN 0 THEN 0 WHEN 1 THEN e.made / 86400000 ELSE -((e.made / 86400000 + 3) / 7) END AS period,
       e.record, e.place, e.made, r.name
FROM records r
JOIN level_entries e ON e.record = r.id
CROSS JOIN (SELECT 0 AS days UNION ALL SELECT 1 UNION ALL SELECT 7) periods;

-- Their boards are others than those of `bests`, so both are counted in `tallies`.
CREATE TRIGGER best_added AFTER INSERT OR UPDATE ON level_bests
FOR EACH ROW WHEN (new.period = 0) EXECUTE FUNCTION count_in();

CREATE TRIGGER best_removed AFTER DELETE OR UPDATE ON level_bests
FOR EACH ROW WHEN (old.period = 0) EXECUTE FUNCTION count_out();
