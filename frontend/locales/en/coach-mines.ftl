### What the coach says of Minesweeper. $seconds has one decimal. The marks are those of mines-hints.ftl.

## What to work on

advice-mines-guesses =
    Look for a safe cell before you guess: { $guesses ->
        [one] you guessed once
       *[other] you guessed { $guesses } times
    } while one could be worked out.
advice-mines-odds = When you have to guess, look for the lowest risk: one of your guesses had a safer choice.
advice-mines-bad-luck = That was bad luck, so play on as you did: no cell was safe, and your guess was about as good as any.
advice-mines-finish = Check your flags before you press Finish: they were not exactly on the mines.
advice-mines-pattern =
    Work on { $topic ->
        [one-number] spotting numbers that have all their mines
        [one-one] the 1-1 pattern
        [one-two] the 1-2 pattern
        [one-two-one] the 1-2-1 pattern
        [one-two-two-one] the 1-2-2-1 pattern
        [reduced] reduced patterns
        [mine-count] counting the mines that are left
       *[several-numbers] reading several numbers together
    }: you stopped for { $seconds } s where that would have shown a move.
advice-mines-waste = Save clicks: { $wasted } of your { $clicks } went on unused flags, or on numbers that a blank area uncovers anyway.

## Moments. $chord is yes where a number was tapped to open its neighbours.

moment-mines-known-mine =
    { $chord ->
        [yes] Your flags were wrong, so this chord opened a cell that the numbers showed to be a mine.
       *[no] You opened a cell that the numbers showed to be a mine.
    }
moment-mines-guess =
    { $chord ->
        [yes] This chord relied on a guessed flag, at a risk of { $risk },
       *[no] You guessed, at a risk of { $risk },
    } while a safe cell was known. { $lost ->
        [yes] That lost the game.
       *[no] You were lucky.
    }
moment-mines-forced-guess =
    You had to guess, and took a risk of { $risk } where the lowest was { $lowest }. { $lost ->
        [yes] That lost the game.
       *[no] It went well.
    }
moment-mines-stop =
    You stopped for { $seconds } s, and { $topic ->
        [one-number] a single number was enough
        [one-one] a 1-1 pattern was waiting
        [one-two] a 1-2 pattern was waiting
        [one-two-one] a 1-2-1 pattern was waiting
        [one-two-two-one] a 1-2-2-1 pattern was waiting
        [reduced] a reduced pattern was waiting
        [mine-count] the count of mines showed the way
       *[several-numbers] several numbers together showed the way
    }.
moment-mines-finish = You pressed Finish too soon. Wrong flags: { $wrong }. Mines without a flag: { $missed }.
moment-mines-wasted-click = This click uncovered only numbers that come free with a blank area.
moment-mines-wasted-flag = No chord used this flag, so you could have saved the click.
moment-mines-your-move = Your move has the double frame.
moment-mines-then-safe = That gives a number nearby all its mines, so its other cells are safe.

## Drills and lessons

drill-open-safe =
    { $circled ->
        [0] Open a cell that is certainly safe.
        [one] Open a cell that is certainly safe. Start from the circled number.
       *[other] Open a cell that is certainly safe. Start from the circled numbers.
    }
lesson-why-dotted = A dotted mine is known because a number beside it has no other place for it.
lesson-text =
    { $topic ->
        [one-number] A number with only as many covered cells as it shows has a mine in each. A number that has all its mines makes its other cells safe.
        [one-one] Two 1s side by side: if the second touches every covered cell of the first, they share their mine. The other cells of the second are safe.
        [one-two] A 1 beside a 2 along a wall: only one mine fits in the cells they share. So the 2’s third cell is a mine, and the 1’s own cells are safe.
        [one-two-one] 1-2-1 along a wall: the mines lie straight in front of the two 1s. The cell in front of the 2 is safe.
        [one-two-two-one] 1-2-2-1 along a wall: the mines lie straight in front of the two 2s. The cells in front of the 1s are safe.
        [reduced] Take each known mine off the numbers that touch it. A 2-3-2 whose numbers each have a flag is a 1-2-1 in disguise.
       *[mine-count] Near the end, look at the mine counter. If the numbers need all the mines that are left, every other cell is safe.
    }

## A review's figures, and trends

review-pace-mines = Cells uncovered.
review-time-went = Where the time went
review-pattern = Pattern
review-time-each = Time each
review-economy = Clicks and guesses
review-clicks = Clicks
review-wasted-clicks = Wasted clicks
review-wasted-flags = Wasted flags
review-needless-guesses = Needless guesses
review-economy-hint = A click is wasted if a blank area uncovers its cells anyway. A flag is wasted if no chord uses it, nor Finish. A chord is a tap on a number.
trend-patterns = Time for each pattern
trend-patterns-hint = The mean time for a move. Games counted: { $latest } now, { $earlier } before.
trend-now = Now
trend-before = Before

## On the command line

hint-after-pattern =
    { $reduced ->
        [yes] A reduced { $name } pattern shows a mine first.
       *[no] A { $name } pattern shows a mine first.
    }
hint-nothing-safe = No cell is certainly safe.
