### The public tables, and the player's own statistics.

scores-variant = Table
scores-period = Period
scores-previous = Previous
scores-next = Next
scores-verified = The server replays every game before it is listed. Choose a name to watch that game.
scores-file = Highest-score file
scores-statistics = Your statistics
scores-first-page = First page

statistics-kind = Kind of board
statistics-given-up = Given up
statistics-given-up-note = Games that you gave up on this device are counted apart from the other figures.
statistics-progress = Progress
statistics-best = Your ten best
statistics-latest = Latest games
statistics-empty = Nothing here yet. Finish a game in this mode.
statistics-delete = Delete these statistics
statistics-delete-ask = Delete this game’s statistics?
statistics-delete-detail = Your results in all its modes are removed from this page. Your public scores and your streak stay.

results-more = Show more
results-unranked = unranked
results-waiting = waiting to be sent

# The head of the column of ranks.
table-rank = #
# Under the player's own name.
table-you = you
table-empty = No scores here yet. The first place is yours for the taking.

table-all = All scores

# Parts of one short line under a board: "Best 70 · You: number 3 of 12".
table-line-best = Best { $score }
table-line-own = You: number { $rank } of { $persons }
table-line-empty = No scores yet
scores-by-level = Each level is timed by itself, and a mistake adds { $seconds } seconds.

## Periods and pages

scores-today = Today
scores-this-week = This week
scores-all-time = All time
scores-past-the-end = This table ends before page { $page }.
# $result is a game's summary, such as "55 points in 11 moves".
scores-waiting = Waiting to be sent: { $result }
# Under a name whose result is tied with another: "in 0:41.25".
table-in-time = in { $time }

## Under the chart. $games is 2 or more.

