### Minesweeper's hints, and what it says after a loss. Several of these follow each other in three lines.
###
### They name marks on the board. $circled and $boxed are the digit that a number with that mark shows.
### $ticked, $red and $dotted count the cells with that mark: a tick on a safe cell, red on a mine that
### the hint finds, and a dot on a mine that was known before.

## The name of what follows. $name is such as "1-2-1". It is reduced if its numbers show more, and have known mines.

hint-pattern =
    { $reduced ->
        [yes] Reduced { $name } pattern.
       *[no] { $name } pattern.
    }
hint-mine-count = Mine count.

## From one number

hint-full =
    The circled { $circled } touches only { $red ->
        [one] { $red } covered cell
       *[other] { $red } covered cells
    }, so { $red ->
        [one] the red cell is a mine
       *[other] the { $red } red cells are mines
    }.
hint-full-with-flags =
    The circled { $circled } touches only { $red ->
        [one] { $red } covered or flagged cell
       *[other] { $red } covered or flagged cells
    }, so { $red ->
        [one] the red cell is a mine
       *[other] the { $red } red cells are mines
    }.
hint-zero =
    The circled 0 touches no mine, so { $ticked ->
        [one] the ticked cell is safe
       *[other] the { $ticked } ticked cells are safe
    }.
hint-satisfied =
    The circled { $circled } already touches { $dotted ->
        [one] { $dotted } known mine
       *[other] { $dotted } known mines
    } (dotted), so { $ticked ->
        [one] the ticked cell is safe
       *[other] the { $ticked } ticked cells are safe
    }.

## From two numbers. First comes what one or both need, and then what follows from it.

hint-circled-needs =
    The circled { $circled } needs { $circled ->
        [one] { $circled } mine
       *[other] { $circled } mines
    }.
hint-circled-needs-more =
    The circled { $circled } touches { $dotted ->
        [one] { $dotted } known mine
       *[other] { $dotted } known mines
    } (dotted), so it needs { $more } more.
hint-boxed-needs =
    The boxed { $boxed } needs { $boxed ->
        [one] { $boxed } mine
       *[other] { $boxed } mines
    }.
hint-boxed-needs-more =
    The boxed { $boxed } touches { $dotted ->
        [one] { $dotted } known mine
       *[other] { $dotted } known mines
    } (dotted), so it needs { $more } more.
hint-circled-fills-boxed =
    The circled { $circled } has room only in cells they share. That fills the boxed { $boxed } too, so { $ticked ->
        [one] the ticked cell is safe
       *[other] the { $ticked } ticked cells are safe
    }.
# "Those" are the mines that the boxed number needs.
hint-only-some-shared =
    Only { $shared } of those can touch the circled { $circled }, so { $red ->
        [one] the red cell is a mine
       *[other] the { $red } red cells are mines
    }.
hint-rest-fills-circled =
    { $rest ->
        [one] The remaining mine fills
       *[other] The remaining { $rest } mines fill
    } the circled { $circled }, so { $ticked ->
        [one] the ticked cell is safe
       *[other] the { $ticked } ticked cells are safe
    }.

## From a line of circled numbers: 1-2-1 if $twos is 1, and 1-2-2-1 if it is 2.

hint-line-needs =
    The circled numbers need { $twos ->
        [1] 1, 2 and 1
       *[other] 1, 2, 2 and 1
    } mines.
hint-line-needs-more =
    Besides their known mines (dotted), the circled numbers need { $twos ->
        [1] 1, 2 and 1
       *[other] 1, 2, 2 and 1
    } more.
hint-line-mines =
    { $twos ->
        [1] The middle one can share only 1 mine with each end,
       *[other] Each middle one can share only 1 mine with its end,
    } so the 2 red cells are mines.
hint-line-fills-ends =
    They fill both ends, so { $ticked ->
        [one] the ticked cell is safe
       *[other] the { $ticked } ticked cells are safe
    }.

## From more numbers, or from the mine counter. $numbers is how many are circled.

hint-known-mines =
    { $dotted ->
        [one] The dotted cell is a known mine.
       *[other] The { $dotted } dotted cells are known mines.
    }
hint-counter =
    The counter shows { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    } left.
# A sum, whose terms are left out where they are 0.
hint-counter-sum =
    Mines to place: { $counter } on the counter{ $dotted ->
        [0] {""}
        [one] {" "}− { $dotted } unflagged dotted cell
       *[other] {" "}− { $dotted } unflagged dotted cells
    }{ $questioned ->
        [0] {""}
        [one] {" "}+ { $questioned } flag marked ?
       *[other] {" "}+ { $questioned } flags marked ?
    }{ $ticked ->
        [0] {""}
        [one] {" "}+ { $ticked } ticked flag
       *[other] {" "}+ { $ticked } ticked flags
    }{ $red ->
        [0] {""}
        [one] {" "}+ { $red } flagged red cell
       *[other] {" "}+ { $red } flagged red cells
    } = { $mines }.
hint-so-safe =
    So { $ticked ->
        [one] the ticked cell is safe
       *[other] the { $ticked } ticked cells are safe
    }.
hint-no-other-cell =
    No other cell is left, so { $red ->
        [one] the red cell is a mine
       *[other] the { $red } red cells are mines
    }.
hint-numbers-need-all =
    { $numbers ->
        [one] The circled number still needs
       *[other] Together the { $numbers } circled numbers still need
    } { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }, so { $ticked ->
        [one] the ticked cell is safe
       *[other] the { $ticked } ticked cells are safe
    }.
hint-trial-safe =
    { $ticked ->
        [one] Imagine a mine on the ticked cell
       *[other] Imagine a mine on any ticked cell
    }: no way of placing the mines then fits { $numbers ->
        [one] the circled number
       *[other] the { $numbers } circled numbers
    }. So { $ticked ->
        [one] the ticked cell is safe
       *[other] the { $ticked } ticked cells are safe
    }.
hint-trial-safe-by-count =
    { $ticked ->
        [one] Imagine a mine on the ticked cell
       *[other] Imagine a mine on any ticked cell
    }: no way of placing { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    } then fits { $numbers ->
        [one] the circled number
       *[other] the { $numbers } circled numbers
    }. So { $ticked ->
        [one] the ticked cell is safe
       *[other] the { $ticked } ticked cells are safe
    }.
hint-trial-mines =
    { $red ->
        [one] Imagine no mine on the red cell
       *[other] Imagine no mine on any one red cell
    }: no way of placing the mines then fits { $numbers ->
        [one] the circled number
       *[other] the { $numbers } circled numbers
    }. So { $red ->
        [one] the red cell is a mine
       *[other] the { $red } red cells are mines
    }.
hint-trial-mines-by-count =
    { $red ->
        [one] Imagine no mine on the red cell
       *[other] Imagine no mine on any one red cell
    }: no way of placing { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    } then fits { $numbers ->
        [one] the circled number
       *[other] the { $numbers } circled numbers
    }. So { $red ->
        [one] the red cell is a mine
       *[other] the { $red } red cells are mines
    }.

## Without a certain step. Percentages have their sign already.

hint-odds = No cell is certainly safe. Each percentage is the chance of a mine there. The lowest, about { $lowest }, is underlined.
hint-too-large = No simple pattern applies, and this position is too large to count exactly.

## About the player's flags

hint-unmarked-flags-right = Every unmarked flag is right.
hint-questioned-flags =
    { $flags ->
        [one] The flag marked ? is not counted as a mine.
       *[other] The { $flags } flags marked ? are not counted as mines.
    }
hint-unsure-flags = A red edge stands for a flag that may be wrong.
hint-wrong-flag = Your flag on the ticked cell is wrong.
hint-wrong-flags =
    { $flags ->
        [one] Your flag on a ticked cell is wrong.
       *[other] Your { $flags } flags on ticked cells are wrong.
    }
hint-too-many-flags = The counter is below zero, so a flag is wrong.

## How a game was lost

loss-hit-mine = That was a mine.
loss-chord-hit-mine = A wrong flag let that number open a mine.
loss-flags-judged =
    { $right ->
        [one] { $right } right flag
       *[other] { $right } right flags
    }, { $wrong ->
        [one] { $wrong } wrong flag
       *[other] { $wrong } wrong flags
    } and { $missed ->
        [one] { $missed } missed mine
       *[other] { $missed } missed mines
    }.

## Whether it had to be

loss-ticked-were-safe =
    { $ticked ->
        [one] No guess was needed: the ticked cell was safe.
       *[other] No guess was needed: the { $ticked } ticked cells were safe.
    }
loss-crossed-flag-was-safe = No guess was needed: the numbers showed that a crossed-out flag was wrong.
loss-guess-was-forced = The guess was forced: no cell was certainly safe. Your risk was { $risk }, and the lowest was { $lowest }.
loss-nothing-was-safe = No cell was certainly safe, and the lowest risk was { $lowest }.
loss-guess-was-ahead = Going on would have taken a guess.
loss-too-large = This position is too large to tell whether a cell was safe.
