-- Brings rows of format 1 up to format 2, on either database: after the tables have been changed, and
-- after a backup of format 1 has been loaded.

-- `unranked` held a sentence, and now holds a code.
UPDATE records SET unranked = CASE unranked
    WHEN 'A hint or an undo was used.' THEN 'assisted'
    WHEN 'This board had been played before.' THEN 'played_before'
    WHEN 'This board was sent by a friend.' THEN 'sent'
    WHEN 'This game moved on in two places.' THEN 'forked'
    WHEN 'The game was paused for more than a minute.' THEN 'long_pause'
    WHEN 'The game was dealt by an earlier release.' THEN 'old_rules'
    WHEN 'That day''s table has closed.' THEN 'day_closed'
    WHEN 'The site''s operator took this score off the tables.' THEN 'removed'
    ELSE unranked
END
WHERE unranked <> '';

-- `played_before` was 1 for three causes. It stays 1 for a board that was played before, and becomes 2
-- for a daily attempt that was given up, and 3 for a score that the operator removed.
UPDATE records SET played_before = 2, given_up = 1
WHERE played_before = 1 AND origin LIKE 'daily %' AND listed = 0 AND judged = 0;
UPDATE records SET played_before = 3 WHERE unranked = 'removed';

UPDATE challenges SET won = r.won, score = r.score, moves = r.moves, millis = r.millis, reach = r.reach
FROM records r WHERE r.id = challenges.record;

-- A player's best becomes that of the person who made it, and the player's other persons get theirs.
UPDATE bests SET name = r.name FROM records r WHERE bests.name = '' AND r.id = bests.record AND r.name <> '';
INSERT INTO bests
SELECT player, board, period, record, place, made, name FROM (
    SELECT c.*, ROW_NUMBER() OVER (PARTITION BY player, name, board, period ORDER BY place, made, record) AS nth
    FROM candidates c
    WHERE player IN (SELECT player FROM records WHERE ranked = 1 GROUP BY player HAVING MIN(name) <> MAX(name))
) ordered WHERE nth = 1
ON CONFLICT DO NOTHING;
