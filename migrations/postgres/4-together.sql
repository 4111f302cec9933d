-- Groups, gifts and rooms. No row is rewritten.

CREATE TABLE player_groups (
    id TEXT COLLATE "C" PRIMARY KEY,
    name TEXT NOT NULL,
    code TEXT COLLATE "C" NOT NULL UNIQUE,
    created BIGINT NOT NULL,
    -- The last week whose winners have been written down.
    settled_week BIGINT NOT NULL
);

-- A member is a person. The group is theirs who was handed it last, or else who joined first.
CREATE TABLE group_members (
    id TEXT COLLATE "C" PRIMARY KEY,
    group_id TEXT COLLATE "C" NOT NULL REFERENCES player_groups ON DELETE CASCADE,
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    joined BIGINT NOT NULL,
    handed_over BIGINT NOT NULL
);
CREATE INDEX group_members_by_group ON group_members (group_id);
CREATE INDEX group_members_by_player ON group_members (player);

CREATE TABLE group_winners (
    group_id TEXT COLLATE "C" NOT NULL REFERENCES player_groups ON DELETE CASCADE,
    week BIGINT NOT NULL,
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    points BIGINT NOT NULL
);
CREATE INDEX group_winners_by_group ON group_winners (group_id, week);
CREATE INDEX group_winners_by_player ON group_winners (player);

-- Photos that were sent as puzzles. Whoever solves one has a record with its seed.
CREATE TABLE gifts (
    id TEXT COLLATE "C" PRIMARY KEY,
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    message TEXT NOT NULL,
    -- The id of one of the sender's pictures, or a gallery picture's name.
    picture TEXT COLLATE "C" NOT NULL,
    -- Empty if it is for anybody with the link.
    group_id TEXT COLLATE "C" NOT NULL,
    game TEXT COLLATE "C" NOT NULL,
    settings TEXT NOT NULL,
    seed TEXT COLLATE "C" NOT NULL,
    -- The record that every game on it begins with.
    board TEXT NOT NULL,
    created BIGINT NOT NULL,
    -- The time of the latest result that the sender has seen.
    seen BIGINT NOT NULL,
    -- The scrambled photo.
    jpeg BYTEA NOT NULL
);
CREATE INDEX gifts_by_player ON gifts (player);
CREATE INDEX gifts_by_group ON gifts (group_id);

CREATE TABLE rooms (
    id TEXT COLLATE "C" PRIMARY KEY,
    code TEXT COLLATE "C" NOT NULL UNIQUE,
    version BIGINT NOT NULL,
    game TEXT NOT NULL,
    settings TEXT NOT NULL,
    -- As a gift's, or empty for another of the gallery's in each round.
    picture TEXT NOT NULL,
    rounds BIGINT NOT NULL,
    seconds BIGINT NOT NULL,
    locked BIGINT NOT NULL,
    changed BIGINT NOT NULL
);

CREATE TABLE room_seats (
    room TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The name that they joined under, and the one that the room shows.
    person TEXT NOT NULL,
    name TEXT NOT NULL,
    racing BIGINT NOT NULL,
    -- in, left or removed.
    state TEXT NOT NULL,
    joined BIGINT NOT NULL,
    seen BIGINT NOT NULL,
    PRIMARY KEY (room, seat)
);
CREATE INDEX room_seats_by_player ON room_seats (player);

CREATE TABLE room_rounds (
    id TEXT COLLATE "C" PRIMARY KEY,
    room TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number BIGINT NOT NULL,
    board TEXT NOT NULL,
    scored BIGINT NOT NULL,
    starts_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL
);
CREATE INDEX room_rounds_by_room ON room_rounds (room, number);

-- One player in one round.
CREATE TABLE room_lanes (
    id TEXT COLLATE "C" PRIMARY KEY,
    round TEXT COLLATE "C" NOT NULL REFERENCES room_rounds ON DELETE CASCADE,
    room TEXT COLLATE "C" NOT NULL,
    seat BIGINT NOT NULL,
    restarts BIGINT NOT NULL,
    -- How many there are after the board's own.
    events BIGINT NOT NULL,
    progress BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    late BIGINT NOT NULL,
    -- The record of their latest attempt. Empty before the first move.
    body TEXT NOT NULL,
    FOREIGN KEY (room, seat) REFERENCES room_seats ON DELETE CASCADE
);
CREATE INDEX room_lanes_by_seat ON room_lanes (room, seat);
CREATE INDEX room_lanes_by_round ON room_lanes (round);
