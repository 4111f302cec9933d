### The sliding puzzle.

slide-title = Sliding puzzle
# One short word, for tabs.
slide-short-title = Slide
slide-tagline = Slide the tiles home, in as few moves as you can.
slide-daily-lead = This picture as 15 tiles and a gap. The fewest moves win, and time breaks a tie. A hint or an undo makes it unranked.
slide-lead = Choose a picture, take a good look, and slide it back together.
slide-difficulty = Difficulty
slide-board = Sliding puzzle. The arrow keys slide a tile into the gap, and B reads the board.
slide-look = Take a good look…
slide-begin = Press a tile in the gap’s row or column, swipe, or use the arrow keys.
slide-stuck = Only a tile in the gap’s row or column can slide.
slide-whole = The picture is whole.
slide-undo = Undo
slide-redo = Redo
# A button under the board. The solver plays on.
slide-show = Show me
# A button under the board. The coach explains one goal at a time.
slide-teach = Teach me
slide-speed = Speed mode
slide-stop = Stop
slide-thinking = Looking for a solution…
slide-no-solution = The solver gave no answer. Reload the page and try again.
slide-options = Options
slide-options-title = Options
slide-restart = Restart
slide-reshuffles = Restart and each difficulty bring a new shuffle.
slide-restart-ask = Start a new shuffle?
slide-restart-daily = The daily board has one shuffle, the same for everyone. Your attempt at it is kept, to finish later.
slide-restart-yes = New shuffle
slide-numbers = Numbers on the tiles
slide-numbers-hint = Tiles that look alike always have them.
slide-other-picture = Pictures
slide-won = Puzzle solved!
slide-no-comparison = The solver is out of reach, so there is nothing to compare with.
# Above the number of solved puzzles.
slide-solved = Solved
slide-fewest-moves = Fewest moves
slide-average-moves = Average moves
slide-best-time = Best time
slide-average-time = Average time

## Sizes and tables

slide-easy = Easy 3×3
slide-medium = Medium 4×4
slide-hard = Hard 5×5
slide-fastest = Fastest

## How a game stands

slide-in-place = { $placed } of { $tiles } in place
slide-progress =
    { $moves ->
        [one] { $moves } move, { $placed } of { $tiles } in place
       *[other] { $moves } moves, { $placed } of { $tiles } in place
    }
slide-summary =
    { $moves ->
        [one] { $moves } move in { $time }
       *[other] { $moves } moves in { $time }
    }
slide-restart-detail =
    { $moves ->
        [one] That gives up this board, and your { $moves } move on it.
       *[other] That gives up this board, and your { $moves } moves on it.
    }

## Hints, and the comparison after a win. A sentence on the solution's length goes with each.

slide-hint-move =
    { $direction ->
        [up] Slide tile { $tile } up.
        [down] Slide tile { $tile } down.
        [left] Slide tile { $tile } left.
       *[right] Slide tile { $tile } right.
    }
slide-showing =
    { $shortest ->
        [yes] Playing a shortest solution.
       *[no] Playing the best solution found.
    }
slide-shortest-takes =
    { $moves ->
        [one] The shortest solution takes { $moves } move.
       *[other] The shortest solution takes { $moves } moves.
    }
slide-best-found-takes =
    { $moves ->
        [one] The best solution found takes { $moves } move.
       *[other] The best solution found takes { $moves } moves.
    }
slide-solver-takes =
    { $moves ->
        [one] The solver’s solution takes { $moves } move.
       *[other] The solver’s solution takes { $moves } moves.
    }
slide-perfect = Perfect: no solution is shorter than yours.
slide-matched = Yours matched it.
slide-took-more = Yours took { $moves } more.
slide-took-fewer = You beat it by { $moves }!
slide-took-with-help = With help, this game took { $moves }.

## Spoken by screen readers. $position and $gap are "Row 2, column 3".

slide-tile =
    { $placed ->
        [yes] { $position }: tile { $tile }, in place
       *[no] { $position }: tile { $tile }
    }
slide-slid =
    { $direction ->
        [up] { $tile } up. Gap: { $gap }.
        [down] { $tile } down. Gap: { $gap }.
        [left] { $tile } left. Gap: { $gap }.
       *[right] { $tile } right. Gap: { $gap }.
    }
# $tiles is a list: "1, 2, gap".
slide-row = Row { $row }: { $tiles }.
slide-gap = gap

## Longer texts, in HTML. Keep the tags, and the letters of keys.

slide-guide-html =
    <ol>
    <li>Take a good look at the picture. After the countdown its tiles are shuffled, and one is taken out.</li>
    <li>Press a tile in the gap’s row or column, or swipe, to slide it. Each tile that moves counts as a move.</li>
    <li>Finish the top row first, then the next. Do the last two rows together, column by column from the left.</li>
    </ol>
    <p><b>Peek</b> and the numbers cost nothing. <b>Teach me</b> takes you through the rows, one goal at a time. <b>Hint</b> marks the next tile of a short solution, and <b>Show me</b> plays it until you stop it. Those three and <b>Undo</b> keep a game out of the public tables.</p>
    <h3>Keys</h3>
    <dl class="keys">
    <dt><kbd>Arrows</kbd></dt><dd>Slide a tile that way</dd>
    <dt><kbd>Shift</kbd></dt><dd>With an arrow: the whole line</dd>
    <dt><kbd>Z</kbd> <kbd>Y</kbd></dt><dd>Undo, redo</dd>
    <dt><kbd>T</kbd> <kbd>H</kbd> <kbd>S</kbd></dt><dd>Teach me, Hint, Show me</dd>
    <dt><kbd>Esc</kbd></dt><dd>Stop them</dd>
    <dt><kbd>V</kbd> <kbd>N</kbd></dt><dd>Peek, numbers</dd>
    <dt><kbd>O</kbd></dt><dd>Options: restart and difficulty</dd>
    <dt><kbd>B</kbd></dt><dd>Have a screen reader read the board</dd>
    <dt><kbd>P</kbd></dt><dd>Pause</dd>
    </dl>
