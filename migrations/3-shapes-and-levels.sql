-- Pictures of any shape, levels that are judged one by one, and where a daily board was played.
-- It is the same for both databases, and rewrites no row.

-- Width to height, in lowest terms.
ALTER TABLE pictures ADD COLUMN shape TEXT NOT NULL DEFAULT '1:1';
-- The look-alikes on the grids of the relaxed mode. Empty where they were not measured.
ALTER TABLE pictures ADD COLUMN more_look_alikes TEXT NOT NULL DEFAULT '';

-- The most stars that one of the result's levels earned, and if there are any, on which picture.
ALTER TABLE records ADD COLUMN stars BIGINT NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN picture TEXT NOT NULL DEFAULT '';
-- For a daily board: how many minutes its player's clock was ahead of UTC. Empty if that was not said.
ALTER TABLE records ADD COLUMN utc_offset TEXT NOT NULL DEFAULT '';

-- An entry that is one level of a run has figures of its own. In all others `level_reach` is 0.
ALTER TABLE entries ADD COLUMN level_score BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN level_moves BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN level_reach BIGINT NOT NULL DEFAULT 0;
