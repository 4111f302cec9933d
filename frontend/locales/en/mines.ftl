### Minesweeper. Its hints are in mines-hints.ftl.

mines-title = Minesweeper
# One short word, for tabs.
mines-short-title = Mines
mines-tagline = Clear the field by logic alone. No guessing needed.
mines-daily-lead = A Medium board with 24 mines that never needs a guess. Everyone starts at the same marked cell, and the fastest win ranks first.
mines-lead = Uncover every safe cell. The numbers tell you where the mines are.
mines-best-times = Best times
mines-help = Help
mines-no-guess = No-guess boards
mines-no-guess-hint = Logic alone clears every board. Off, mines lie at random.
mines-question-marks = Question marks
mines-question-marks-hint = Flag a flag again to turn it into a question mark.
mines-auto-flags = Automatic flags
mines-auto-flags-hint = A flag places itself where a number leaves no choice. Such games are unranked. Not on daily boards, in challenges or in rooms.
mines-auto-flags-note = Automatic flags count as a hint.
# A setting: games start with taps that flag.
mines-flag-first = Flag first
mines-flag-first-hint = A tap flags or unflags, and a long press reveals.
mines-small-cells = The cells will be small
mines-small-cells-detail = On this screen they may be hard to hit. You can pinch or press Zoom to enlarge the board, and drag to move it.
mines-play-anyway = Play anyway
mines-custom-board = Custom board
mines-custom-lead = Up to 50×50. Custom games stay out of the scores and statistics.
mines-columns = Columns
mines-rows = Rows
mines-difficulty = Share of mines
mines-bad-columns = Type the columns as a whole number from 1 to 50.
mines-bad-rows = Type the rows as a whole number from 1 to 50.
mines-bad-mines = Type the mines as a whole number, 1 or more.
mines-board = Minefield
mines-mines = Mines
mines-status = Status
mines-ready = Ready
mines-playing = Playing
mines-won = Won
mines-lost = Lost
mines-flag-mode = Flag mode
# The two halves of the button that sets what a tap does.
mines-reveal = Reveal
mines-flag = Flag
mines-hint-too-early = No hint is needed yet: the first cell is always safe.
# A button under the board, with room for about ten letters. It ends the game and judges the flags.
mines-finish = Finish
mines-finish-wrong-flag = The hint shows a wrong flag, so finishing now loses the game.
mines-finish-ask = Finish now?
# A button under the board. It starts a new game.
mines-reset = Reset
mines-reset-ask = Start a new game?
mines-reset-detail = This one will be given up.
mines-reset-daily-detail = The daily board will wait among your saved games. Paused for more than a minute, it is not ranked.
mines-dealing = Laying the mines…
mines-no-board = No board without a guess was found
mines-no-board-detail = With this many mines in this space, every board that was tried from this cell needed a guess. Fewer mines, or a start in a corner, may work.
mines-change-board = Change the board
mines-another-cell = Try another cell
mines-play-random = Play a random board
mines-won-title = Field cleared!
mines-lost-title = Not this time
# A button under the board. It deals the same board again.
mines-retry = Retry
mines-retry-unranked = Retry, unranked
# Above a percentage.
mines-cleared = Cleared
mines-bbbv = 3BV
mines-bbbv-rate = 3BV/s
mines-efficiency = Efficiency
mines-played = Games played
mines-win-rate = Win rate
mines-average-win = Average win
mines-uncovered = Cells uncovered
mines-tutorial = Tutorial
mines-next = Next
mines-done = Done

## Modes and tables. $size is "12×16", and $mode one of the six names.

mines-easy = Easy
mines-medium = Medium
mines-difficult = Difficult
mines-beginner = Beginner
mines-intermediate = Intermediate
mines-expert = Expert
# Beside Easy, Medium and Difficult: the player types the number of mines.
mines-exact = Exact
mines-table-no-guess = No-guess
mines-table-random = Random
mines-no-guess-boards-of = { $mode }, no-guess boards
mines-random-boards-of = { $mode }, random boards
mines-count =
    { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }
mines-size =
    { $mines ->
        [one] { $size }, { $mines } mine
       *[other] { $size }, { $mines } mines
    }
mines-custom-mode =
    { $mines ->
        [one] Custom { $size }, { $mines } mine
       *[other] Custom { $size }, { $mines } mines
    }
mines-best = Best { $time }

## Under the board. One of the first four is followed by one of the next three.

mines-reveal-any = Reveal any cell to start.
mines-reveal-marked = Reveal the marked cell to start.
mines-hold-any = Hold or right-click any cell to start.
mines-hold-marked = Hold or right-click the marked cell to start.
mines-opening-no-guess = You will never need to guess.
mines-opening-random = The mines lie at random.
mines-opening-unranked = This game is not ranked.
mines-tap-reveals = A tap reveals. Hold or right-click to flag.
mines-tap-flags = A tap flags. Hold or right-click to reveal.

## How a game stands or ended

# $percent has its sign already: "12%".
mines-progress = { $percent } cleared
mines-summary-won = Cleared in { $time }
# $cells is how many were revealed.
mines-summary-lost =
    { $cells ->
        [one] Lost after { $cells } cell
       *[other] Lost after { $cells } cells
    }
mines-finish-too-few =
    { $flags ->
        [one] You are { $flags } flag short, so finishing now loses the game.
       *[other] You are { $flags } flags short, so finishing now loses the game.
    }
mines-finish-too-many =
    { $flags ->
        [one] You have { $flags } flag too many, so finishing now loses the game.
       *[other] You have { $flags } flags too many, so finishing now loses the game.
    }

## The tutorial

mines-lesson-page = { $page } of { $pages }
mines-lesson-goal = Uncover the safe cells
mines-lesson-goal-text = Tap a cell to reveal it. The first is always safe. Reveal every cell that is not a mine, and you win.
mines-lesson-numbers = Numbers count mines
mines-lesson-numbers-text = A number says how many of the cells around it are mines. The circled 1 touches only one covered cell, so that red cell is a mine.
mines-lesson-tools = Reveal or flag
mines-lesson-tools-text = This button sets what a tap does: reveal a cell, or flag it as a mine. Holding or right-clicking a cell does the other.
mines-lesson-chords = Let flags work for you
mines-lesson-chords-text = The circled 1 has its mine flagged, so the ticked cell is safe. Tap a number that has all its flags to open the rest.
mines-lesson-hints = Hint and Finish
mines-lesson-hints-text = Hint explains the next step, but leaves the game unranked. Finish ends the game early: you win only if your flags lie exactly on the mines. Press Done to play.

## Spoken by screen readers. A cell's name lists its position, its face or number, and a hint's mark.

mines-cell = { $position }, { $face }
mines-marked-cell = { $position }, { $face }, { $mark }
mines-face-covered = covered
mines-face-flagged = flagged
mines-face-blank = blank
mines-face-right-flag = mine, flagged
mines-face-wrong-flag = wrong flag
mines-face-missed = missed mine
mines-face-exploded = exploded mine
mines-mark-start = start here
mines-mark-doubted = your question mark
mines-mark-circled = circled
mines-mark-boxed = boxed
mines-mark-dotted = dotted: known mine
mines-mark-questioned = question mark: not counted
mines-mark-ticked = ticked as safe
mines-mark-red = red: a mine
mines-mark-odds = { $chance } chance of a mine
mines-mark-lowest-odds = { $chance } chance of a mine, the lowest
# $cell is a cell's name.
mines-look-at = Look at { $cell }
mines-opened =
    { $cells ->
        [one] { $cells } cell opened
       *[other] { $cells } cells opened
    }

## Longer texts, in HTML. Keep the tags, and the letters of keys.

mines-guide-html =
    <ol>
    <li>Reveal every cell that is not a mine. The first one is always safe.</li>
    <li>A number says how many of the cells around it are mines.</li>
    <li>The <b>Reveal</b> and <b>Flag</b> button sets what a tap does. A long press or a right click does the other.</li>
    <li>Tap a number that has all its flags to open its other neighbours.</li>
    </ol>
    <p><b>Finish</b> wins if your flags lie exactly on the mines, and loses otherwise. <b>Reset</b>, or the ring under Status, starts a new game. There is more in the <a href="/mines/tutorial">tutorial</a> and the <a href="/mines/help">help</a>.</p>
    <h3>Keys</h3>
    <dl class="keys">
    <dt><kbd>Arrows</kbd></dt><dd>Move over the board</dd>
    <dt><kbd>Enter</kbd> <kbd>Space</kbd></dt><dd>Tap the cell</dd>
    <dt><kbd>R</kbd> <kbd>F</kbd></dt><dd>Reveal or flag it, in either mode</dd>
    <dt><kbd>M</kbd></dt><dd>Switch the mode</dd>
    <dt><kbd>H</kbd></dt><dd>Hint</dd>
    <dt><kbd>N</kbd> <kbd>F2</kbd></dt><dd>Reset</dd>
    <dt><kbd>Z</kbd></dt><dd>Zoom</dd>
    <dt><kbd>P</kbd></dt><dd>Pause</dd>
    </dl>

mines-help-html =
    <h2>Rules</h2>
    <details><summary>How do I win?</summary><p>Reveal every cell that is not a mine. A number says how many of the cells around it are mines. Revealing a mine loses the game.</p></details>
    <details><summary>Can the first cell be a mine?</summary><p>No. The mines are laid after you choose it, and it opens an area if the board has room for one.</p></details>
    <details><summary>What does Finish do?</summary><p>It stops the clock and judges your flags. You win if they lie exactly on the mines. Otherwise you lose, and see which flags were right or wrong and which mines you missed. With more or fewer flags than mines, it asks first.</p></details>
    <h2>Controls</h2>
    <details><summary>How do I set a flag?</summary><p>Switch the Reveal and Flag button to Flag, and tap a cell. While it is on Reveal, hold or right-click the cell. With <b>Flag first</b> on in the <a href="/settings?game=mines">settings</a>, every game starts on Flag.</p></details>
    <details><summary>How do I open many cells at once?</summary><p>Tap a number that has as many flags around it as it says. The middle button, or both buttons together, do the same. If a flag is wrong, this opens a mine.</p></details>
    <details><summary>What if the cells are too small?</summary><p>Pinch, press Zoom, or hold Ctrl and scroll. Then drag or scroll to move the board. A drag that moves the board never reveals.</p></details>
    <details><summary>Can I play by keyboard?</summary><p>Yes. The arrows move, Enter or Space taps, R reveals and F flags. M switches the mode, H gives a hint, N or F2 resets, Z zooms and P pauses.</p></details>
    <h2>Features</h2>
    <details><summary>What is a no-guess board?</summary><p>One that logic alone clears from your first cell. Switch them off for plain random boards, which have best times of their own.</p></details>
    <details><summary>How do hints work?</summary><p>A hint shows the easiest thing that follows from the revealed numbers. It counts a flag only where the numbers prove a mine, and tells you when they show one to be wrong. Where no cell is certainly safe, it shows each cell’s chance of a mine.</p></details>
    <details><summary>What do a hint’s marks mean?</summary><p>It reasons from the circled and boxed numbers. A dotted cell is a mine that the numbers have proved already. A ticked cell is safe, and a red cell is a mine. A flag with a question mark is one that the hint does not count.</p></details>
    <details><summary>What are 3BV and efficiency?</summary><p>The 3BV is the fewest clicks that clear a board without flags, and 3BV/s is your speed. Efficiency is the 3BV divided by the moves that you made.</p></details>
    <details><summary>Which games are ranked?</summary><p>Wins on the six presets and the daily board, without a hint, paused for a minute at most, on a board that is new to you. A retry is not ranked.</p></details>
    <details><summary>Can I stop and come back?</summary><p>Yes. Leaving the page pauses and saves. Every game that you have begun waits on the Minesweeper page until you finish, reset or delete it.</p></details>
    <h2>Privacy</h2>
    <details><summary>What is stored about me?</summary><p>Your games and results, in this browser and on this site’s server, under a random id in a cookie. There is no tracking and no advertising, and no permission is asked for.</p></details>
    <details><summary>What can others see?</summary><p>Your ranked results and their replays, with the name and location that you chose to give.</p></details>
    <details><summary>How do I delete it?</summary><p>Delete your <a href="/statistics/mines">statistics</a> on their page, or everything in your <a href="/profile?game=mines">profile</a>.</p></details>
