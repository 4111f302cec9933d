### The coach's pages, and what it says in any game. $seconds has one decimal.

advice-keep-going = Nothing here cost you much, so work on playing just as cleanly, a little faster.
moment-stop = You stopped for { $seconds } s.
topic-title =
    { $topic ->
        [find-piece] Finding a piece
        [one-tile] Single tiles
        [row-end] The end of a row
        [last-rows] The last two rows
        [one-number] One number
        [one-one] The 1-1 pattern
        [one-two] The 1-2 pattern
        [one-two-one] The 1-2-1 pattern
        [one-two-two-one] The 1-2-2-1 pattern
        [reduced] Reduced patterns
        [mine-count] The mine count
        [several-numbers] Several numbers
        [longer-word] Longer words
       *[better-word] Better letters
    }
coach-seconds = { $seconds } s
coach-not-loaded = The coach could not be loaded. Check your connection and try again.

## A review

review-pace = Pace
# It follows a sentence that says what the line shows.
review-pace-caption = The game took { $time }. A flat stretch is a slow one, and the numbers are the moments below.
review-no-pace = This game was too short to have a pace.
review-moments = Costliest moments
review-no-moments = No single moment cost you much.
review-at = At { $time }
review-moment = Moment { $number } of { $moments }
review-back = Back to the review
# A button. It starts an unranked game at this board.
review-try = Try it from here
# A small button: the next moment.
review-next = Next

## Practice

practice-drills = Drills
practice-start = Start practice
practice-no-mistakes = A round is five short drills. Once you have played, they come from your own mistakes. Until then, the boards are fresh ones.
practice-lead = Your own recent mistakes take turns with fresh boards like them. What you miss comes back. What you pass on three different days is mastered.
# Above a number of drills. So are the next two.
practice-due = Due now
practice-resting = Later
practice-mastered = Mastered
drill-number = Drill { $number } of { $drills }
drill-own = From one of your games
drill-fresh = A fresh board
# A small button. It shows the answer.
drill-show = Answer
drill-next = Next
drill-passed = Well done!
drill-missed-piece = Not this time: that swap placed no piece.
drill-missed-moves = Not this time: the moves are used up.
drill-missed-cell = Not this time: your cell was not certainly safe.
drill-missed-points = Not this time: your word scores too little.
drill-again = A board that you missed
round-done = You passed { $passed } of { $drills }
round-all-passed = A clean round.
round-some-missed = What you missed will come back.
round-again = Another round
round-leave = Back to practice
lessons-lead = Learn the patterns one at a time. Each lesson is three small boards.
lesson-learnt = Done
lesson-board = Board { $number } of { $boards }
lesson-done = Lesson done.
lesson-last-done = That was the last lesson. Look out for these patterns in your next game.
lesson-next = Next lesson

## Trends, on the statistics page

trend-none = Your progress is drawn here once you have two results without help.
trend-legend = Higher on a chart is better, and a diamond marks a personal best. Retries and games with help are left out.
trend-tile-rate = Tiles a second
trend-word-share = Share of the best words’ points
trend-points-per-word = Points a word
trend-accuracy = Right swaps
trend-piece-time = Time a piece
trend-best = Best: { $value }
trend-too-few = From six games on, this says whether you are getting better.
trend-better = You are getting better.
trend-steady = There is no clear change.
trend-worse = Lately it has gone less well.
# $games is 3 or more.
trend-means =
    Your last { $games } { $wins ->
        [yes] wins
       *[no] games
    } average { $latest }, and the { $games } before them { $earlier }.
trend-caption = { $games } games, the oldest first.
trend-rate-caption = After each game, over up to { $span } games.
