### The swap puzzle.

swap-title = Swap puzzle
# One short word, for tabs.
swap-short-title = Swap
swap-tagline = Swap pieces until your own photo is whole again.
swap-lead = Choose a picture. A swap that places a piece scores +5, any other −10.
swap-top-scores = Top scores
swap-name-hint = It is shown with your score to everyone who plays here.
swap-board = Puzzle board
swap-level = Level
swap-shuffle = Shuffle
swap-whole = Have a good look, then press Shuffle.
swap-nothing-in-place = No piece landed in its place. Shuffle again to start.
swap-ready = Choose a piece, then the one to swap it with.
swap-chosen = Now choose where it belongs.
swap-start-over = Start over?
swap-start-over-detail = Shuffling now starts a new run from the first level. Levels that you have finished stay in the table.
swap-start-over-daily = The daily board has one shuffle, the same for everyone. Starting over begins a Classic run, and keeps your daily attempt to finish later.
swap-start-over-yes = Start over
swap-level-done = Picture complete!
swap-all-done = Every level complete!
swap-stopped = Well played!
swap-out-of-points = Out of points
swap-run-stands = These figures are from your last finished level, and they stand.
swap-stop = Stop here
swap-other-picture = New picture
# A run is one game, over one level or several.
swap-runs = Runs
swap-best-score = Best score
swap-average-score = Average score
swap-best-level = Best level

## Modes and tables

swap-classic = Classic
swap-classic-hint = Start at 0. The score may go negative.
swap-survival = Survival
swap-survival-hint = Start at 30. At 0 the run is over.
swap-all-levels = All levels

## How a run stands. $size is a level's, such as "4×4".

swap-in-place = { $placed } of { $pieces } in place
swap-progress = { $size }, { $placed } of { $pieces } in place
swap-level-finished = { $size } finished
swap-go-on = Go on to { $size }
swap-score-fell = Your score fell to { $score }. A Survival run ends at 0 or below.
swap-summary =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

## Spoken by screen readers

# $position is "Row 2, column 3".
swap-piece =
    { $placed ->
        [yes] { $position }: piece { $piece }, in place
       *[no] { $position }: piece { $piece }
    }
# $points is "+5" or "−10".
swap-scored = { $points }. Score { $score }.

## Longer texts, in HTML. Keep the tags, and the letters of keys.

swap-guide-html =
    <ol>
    <li>Look at the picture, then press <b>Shuffle</b>. Play starts once a shuffle leaves at least one piece in its place.</li>
    <li>Choose a piece and then another, or drag one onto the other, to swap them.</li>
    <li>A swap that puts a piece in its place scores <b>+5</b>, and that piece locks. Any other swap scores <b>−10</b>.</li>
    <li>After 4×4 you may go on to 6×6, 8×8, 10×10 and 12×12 with your score, or stop.</li>
    </ol>
    <p>Pieces that look alike show their number, counted row by row. <b>Peek</b> shows the whole picture and costs nothing. Pinch to zoom.</p>
    <h3>Keys</h3>
    <dl class="keys">
    <dt><kbd>Arrows</kbd></dt><dd>Move over the board</dd>
    <dt><kbd>Enter</kbd> <kbd>Space</kbd></dt><dd>Choose a piece</dd>
    <dt><kbd>Esc</kbd></dt><dd>Let go of it</dd>
    <dt><kbd>S</kbd></dt><dd>Shuffle</dd>
    <dt><kbd>V</kbd></dt><dd>Peek</dd>
    <dt><kbd>Z</kbd></dt><dd>Zoom</dd>
    <dt><kbd>P</kbd></dt><dd>Pause</dd>
    </dl>
