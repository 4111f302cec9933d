-- Indexes that take fewer pages to keep up. No row is rewritten.

-- One index of a player's games in place of two. A finished game is never in the small one beside it.
DROP INDEX records_by_player;
DROP INDEX IF EXISTS results_by_player;
CREATE INDEX records_by_player ON records (player, made DESC, id, changed, judged);
CREATE INDEX saves_by_player ON records (player, listed) WHERE listed = 1;

-- The bests of all time are kept in their order. Those of a day or a week are few enough to be sorted when they
-- are read, and are kept by time, so that new ones share a page.
DROP INDEX IF EXISTS bests_in_order;
CREATE INDEX bests_in_order ON bests (board, place, made, record) WHERE period = 0;
CREATE INDEX recent_bests ON bests (board, period, made, place, record) WHERE period <> 0;
DROP INDEX level_bests_in_order;
CREATE INDEX level_bests_in_order ON level_bests (board, place, made, record) WHERE period = 0;
CREATE INDEX recent_level_bests ON level_bests (board, period, made, place, record) WHERE period <> 0;
