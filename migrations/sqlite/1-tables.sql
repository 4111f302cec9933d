-- Times are milliseconds since 1970, flags are 0 or 1, and nothing is NULL.

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    location TEXT NOT NULL,
    created BIGINT NOT NULL,
    -- When the name or the location last changed.
    named BIGINT NOT NULL
);

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    renewed BIGINT NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE link_codes (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    expires BIGINT NOT NULL
);

-- A row is a save while it is listed and a result once it is judged. A swap run can be both.
CREATE TABLE records (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    seed TEXT NOT NULL,
    origin TEXT NOT NULL,
    settings TEXT NOT NULL,
    events BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    listed BIGINT NOT NULL,
    -- Settled when the record first arrives, so that a later copy cannot unrank the original.
    played_before BIGINT NOT NULL,
    -- How many of the events the result covers; 0 while there is no result.
    judged BIGINT NOT NULL,
    name TEXT NOT NULL,
    won BIGINT NOT NULL,
    score BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    reach BIGINT NOT NULL,
    ranked BIGINT NOT NULL,
    unranked TEXT NOT NULL,
    made BIGINT NOT NULL,
    -- Taken out of the player's own statistics.
    cleared BIGINT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX records_by_player ON records (player, listed);
CREATE INDEX records_by_seed ON records (seed, player);

-- Every ranked result on every table that it entered. A board is `game/table`, or `game/daily/day`.
-- The lower place is the better: the table's key in the high 32 bits, the game's time in the low.
CREATE TABLE entries (
    record TEXT NOT NULL,
    board TEXT NOT NULL,
    place BIGINT NOT NULL,
    made BIGINT NOT NULL,
    PRIMARY KEY (record, board)
) WITHOUT ROWID;
CREATE INDEX entries_in_order ON entries (board, place, made, record);

-- Each player's best entry. The period is 0 for all time, the day, or minus the week.
CREATE TABLE bests (
    player TEXT NOT NULL,
    board TEXT NOT NULL,
    period BIGINT NOT NULL,
    record TEXT NOT NULL,
    place BIGINT NOT NULL,
    made BIGINT NOT NULL,
    PRIMARY KEY (player, board, period)
) WITHOUT ROWID;
CREATE INDEX bests_in_order ON bests (board, period, place, made, record);

-- What competes for each row of `bests`. A daily board is one day's already.
CREATE VIEW candidates AS
SELECT r.player, e.board,
       CASE days WHEN 0 THEN 0 WHEN 1 THEN e.made / 86400000 ELSE -((e.made / 86400000 + 3) / 7) END AS period,
       e.record, e.place, e.made
FROM records r
JOIN entries e ON e.record = r.id
CROSS JOIN (SELECT 0 AS days UNION ALL SELECT 1 UNION ALL SELECT 7) periods
WHERE days = 0 OR e.board NOT LIKE '%/daily/%';

-- How many all-time bests share `place >> shift`, at three coarsenesses, so that a rank is a few short
-- sums instead of a count of everyone ahead. The triggers below are its only writers.
CREATE TABLE tallies (
    board TEXT NOT NULL,
    shift BIGINT NOT NULL,
    bucket BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, shift, bucket)
) WITHOUT ROWID;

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

CREATE TABLE uploads (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    width BIGINT NOT NULL,
    height BIGINT NOT NULL,
    created BIGINT NOT NULL,
    jpeg BLOB NOT NULL
);
CREATE INDEX uploads_by_player ON uploads (player, created);

CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    look_alikes TEXT NOT NULL,
    created BIGINT NOT NULL,
    thumbnail BLOB NOT NULL,
    image BLOB NOT NULL
);
CREATE INDEX pictures_by_player ON pictures (player, created);

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    record TEXT NOT NULL UNIQUE REFERENCES records ON DELETE CASCADE,
    -- The settings that deal the record's very board.
    settings TEXT NOT NULL,
    -- A gallery picture's name, the id of a picture that the sender agreed to share, or empty.
    picture TEXT NOT NULL,
    created BIGINT NOT NULL
);
CREATE INDEX challenges_by_player ON challenges (player, created);
