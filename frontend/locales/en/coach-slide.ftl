### What the coach says of the sliding puzzle. $seconds has one decimal.

## Teach me. $row is yes at the end of a row, and no in the last two rows. $first and $second are tiles' numbers.

teach-tile = Bring { $tile } to its marked place.
teach-pair = Bring { $low } and { $high } in together.
teach-park =
    { $row ->
        [yes] A row’s last tile cannot go in alone, so first park { $first } in the corner, where { $second } belongs.
       *[no] The last two rows go column by column. First park { $first } where { $second } belongs.
    }
teach-line-up =
    { $row ->
        [yes] Leave { $first } in the corner, and bring { $second } under it.
       *[no] Leave { $first } there, and bring { $second } to its right.
    }
teach-free =
    { $row ->
        [yes] Parking { $first } would trap { $second }. Take both round until { $first } is in the corner with { $second } under it.
       *[no] Parking { $first } would trap { $second }. Take both round until { $first } is on top with { $second } to its right.
    }
teach-turn-in =
    { $row ->
        [yes] Now they turn in: bring the gap round to the left of { $first }. Then { $first } slides left, and { $second } follows it up.
       *[no] Now they turn in: bring the gap round under { $first }. Then { $first } slides down, and { $second } follows it to the left.
    }
teach-corner = Turn the last three tiles round until they are home.

## What to work on

advice-slide-detours =
    Work on { $topic ->
        [one-tile] bringing single tiles home
        [row-end] the ends of rows
       *[last-rows] the last two rows
    }: there you took { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } more than the coach.
advice-slide-stops = Look for the next tile while you slide: your long stops took { $seconds } s in all.
advice-slide-alone = You had help in this game, so try the next one on your own.
advice-slide-speed = Work on speed alone: your { $moves } moves are no more than the { $coach } that the coach takes row by row.

## Moments and drills. $tiles is how many tiles the goal has.

moment-slide-detour =
    Bringing { $tiles ->
        [1] tile { $low }
        [2] { $low } and { $high }
       *[other] the last three tiles
    } home took you { $moves } moves. It can be done in { $best }.
moment-slide-way =
    To bring the marked { $tiles ->
        [one] tile
       *[other] tiles
    } home in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, start by sliding { $tile }.
drill-bring-home =
    Bring the marked { $tiles ->
        [one] tile
       *[other] tiles
    } home in at most { $moves } moves. Leave finished tiles in place.
drill-moves-so-far = Moves so far: { $moves }.

## A review's table

review-pace-slide = Tiles that are home, row by row.
review-slide-rows = Row by row
review-slide-stage = Row
review-slide-row =
    { $last ->
        [yes] { $row } and { $next }
       *[no] { $row }
    }
review-slide-best = Fewest found
review-slide-best-time = Your best
review-slide-hint = Fewest found is the shortest way that the coach found from where you began the row. Your best is from your recent games of this size.

## Speed mode

speed-shuffle = Shuffle
speed-rate = Tiles/s
speed-ready = The clock starts with your first move.
speed-point = Point at the gap, then at the tiles to slide.
speed-solved = Solved in { $time }. Shuffle or Space brings the next board.
speed-last = Last
speed-average-of-5 = Average of 5
speed-average-of-12 = Average of 12
speed-hover = Move by hovering
speed-hover-hint = A tile slides when the mouse comes over it.
speed-about = An average leaves out its best and its worst time. These times stay on this device, and enter no table.
