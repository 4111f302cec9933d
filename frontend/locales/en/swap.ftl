### The swap puzzle.

swap-title = Swap puzzle
# One short word, for tabs.
swap-short-title = Swap
swap-tagline = Swap pieces until your own photo is whole again.
swap-tagline-gallery = Swap pieces until the picture is whole again.
swap-lead = Choose a picture, and swap its pieces until it is whole.
swap-daily-lead = This picture in 36 pieces, with one shuffle. A swap that places a piece scores +5, any other −10. The highest score wins, and time breaks a tie.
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
swap-classic-hint = A swap that places a piece scores +5, any other −10.
swap-survival = Survival
swap-survival-hint = As Classic, but you start at 30, and at 0 the run is over.
swap-all-levels = All levels
# The tables that rank each level by its time.
swap-by-time = By time

## The relaxed mode. $pieces is 6 or more.

swap-relaxed = Relaxed
swap-relaxed-hint = No points and no clock. Choose roughly how many pieces.
swap-about-pieces = Roughly how many pieces
swap-relaxed-mode = Relaxed, { $pieces } pieces
swap-relaxed-summary = { $pieces } pieces in { $moves } moves
# A short label under a board. It shows a faint picture under the pieces.
swap-faint-picture = Guide
# $from and $to are each "Row 2, column 3".
swap-hint = Swap the marked pieces: { $from } and { $to }.
swap-pieces = Pieces
swap-finished = Finished
swap-largest = Most pieces

## Skill. Par is the fewest swaps that solve a shuffle.

swap-par = Par
swap-mistakes = Mistakes
swap-skill =
    Par { $par } · { $mistakes ->
        [0] No mistakes
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }
swap-three-stars = Faultless: nobody can do it in fewer swaps.
swap-two-stars = For three stars, make no mistake.
# $mistakes is 2 or more.
swap-one-star = For two stars, make at most { $mistakes } mistakes.
swap-time-counts = With { $seconds } seconds a mistake, your time counts as { $time }.
swap-time-unranked = The time is unranked: this level was paused for over a minute, or played faster than hands can move.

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
    <p><b>Par</b> is the fewest swaps that solve the shuffle, and a <b>mistake</b> is a swap that places no piece. A level with no mistake earns three stars, and one with at most one mistake for every eight pieces earns two.</p>
    <p><b>Relaxed</b> has 6 to about 200 pieces, with a hint, and no points or clock.</p>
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
swap-relaxed-guide-html =
    <ol>
    <li>Choose a piece and then another, or drag one onto the other, to swap them.</li>
    <li>A piece that reaches its place stays there. Try as often as you like.</li>
    </ol>
    <p><b>Hint</b> shows where a piece belongs: the chosen one, if you have chosen one. <b>Guide</b> shows a faint picture under the pieces, and <b>Peek</b> the whole picture. With six pieces, a hint comes by itself after a while.</p>
    <h3>Keys</h3>
    <dl class="keys">
    <dt><kbd>Arrows</kbd></dt><dd>Move over the board</dd>
    <dt><kbd>Enter</kbd> <kbd>Space</kbd></dt><dd>Choose a piece</dd>
    <dt><kbd>Esc</kbd></dt><dd>Let go of it</dd>
    <dt><kbd>H</kbd></dt><dd>Hint</dd>
    <dt><kbd>G</kbd></dt><dd>Guide</dd>
    <dt><kbd>V</kbd></dt><dd>Peek</dd>
    <dt><kbd>Z</kbd></dt><dd>Zoom</dd>
    </dl>
