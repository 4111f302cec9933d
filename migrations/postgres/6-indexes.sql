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

-- A tally is changed once by each statement, not once by each row: every change leaves an old version behind.
DROP FUNCTION count_in, count_out CASCADE;

-- Its argument is 1 for bests that have come, and -1 for those that have gone.
CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO tallies
    SELECT board, shift, place >> shift, COUNT(*) * CAST(TG_ARGV[0] AS BIGINT)
    FROM changed, (VALUES (32), (13), (7)) shifts (shift) WHERE period = 0 GROUP BY 1, 2, 3
    ON CONFLICT (board, shift, bucket) DO UPDATE SET players = tallies.players + excluded.players;
    RETURN NULL;
END $$;

CREATE TRIGGER added AFTER INSERT ON bests REFERENCING NEW TABLE changed EXECUTE FUNCTION tally('1');
CREATE TRIGGER changed_from AFTER UPDATE ON bests REFERENCING OLD TABLE changed EXECUTE FUNCTION tally('-1');
CREATE TRIGGER changed_to AFTER UPDATE ON bests REFERENCING NEW TABLE changed EXECUTE FUNCTION tally('1');
CREATE TRIGGER removed AFTER DELETE ON bests REFERENCING OLD TABLE changed EXECUTE FUNCTION tally('-1');

CREATE TRIGGER added AFTER INSERT ON level_bests REFERENCING NEW TABLE changed EXECUTE FUNCTION tally('1');
CREATE TRIGGER changed_from AFTER UPDATE ON level_bests REFERENCING OLD TABLE changed EXECUTE FUNCTION tally('-1');
CREATE TRIGGER changed_to AFTER UPDATE ON level_bests REFERENCING NEW TABLE changed EXECUTE FUNCTION tally('1');
CREATE TRIGGER removed AFTER DELETE ON level_bests REFERENCING OLD TABLE changed EXECUTE FUNCTION tally('-1');
