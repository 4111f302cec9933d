### The daily boards, their calendar, and sharing their results.

daily-title = Today’s boards
daily-boards = Daily boards
daily-board = Daily board
daily-calendar = Calendar
daily-week = Your week
daily-streak =
    { $days ->
        [0] No streak yet
       *[other] { $days }-day streak
    }
daily-next = New boards in { $hours } h { $minutes } min

## How far a board has come

daily-play = Play now
daily-not-played = Not played yet
# Of a past day.
daily-missed = Not played
daily-begun = Begun: continue
daily-given-up = Given up: play it unranked

## Before a board

daily-first-counts = Everyone gets this board today, and your first attempt counts. It begins when you press Start.
daily-waits = You have begun this board. It waits where you left it.
daily-spent = You gave up your attempt. You can still play the board unranked.
daily-play-unranked = Play unranked
# Under a game's title, for a board from the calendar.
daily-of = Board of { $date }
daily-only-first = A daily board counts only on its day, at the first attempt.

## After a board

daily-table = Today’s table
daily-standing =
    { $persons ->
        [1] Number { $rank }, and the only one on this day’s table so far
       *[other] Number { $rank } of { $persons } on this day’s table
    }
daily-turnout =
    { $persons ->
        [0] Nobody is on this day’s table yet
        [one] { $persons } player is on this day’s table
       *[other] { $persons } players are on this day’s table
    }
daily-onward = Next: { $game }
daily-see-day = See your day

## The calendar

daily-current-streak = Days in a row
daily-longest-streak = Longest streak
daily-earlier-month = Previous month
daily-later-month = Next month
daily-tables = This day’s tables
# The spoken name of a day. $games is a list of titles.
daily-cell =
    { $boards ->
        [0] { $date }: nothing finished
       *[other] { $date }: finished { $games }
    }

## Sharing

share-result = Share result
share-copy-result = Copy result
share-day = Share this day
# The first line of what is shared, and a line for each game. $result is a game's summary.
share-daily = Puzzlebox daily, { $date }
share-board = { $game }: { $result }
share-legend = The bars show a game from start to end: the taller, the quicker the progress. A cross is a mistake.
