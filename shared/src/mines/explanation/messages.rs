//! The catalogue's message for each statement. They are in `mines-hints.ftl`.

use catalogue::{Argument, Message, message};

use super::statement::{Finding, MinesLeft, Number, Statement};

/// The percentage that fits in a cell. An uncertain one never reads 0 or 100.
pub fn whole_percent(chance: usize) -> usize {
    ((chance + 50) / 100).clamp(1, 99)
}

fn exact(chance: usize) -> Argument {
    Argument::Percent { ten_thousandths: chance, decimals: 2 }
}

fn rounded(chance: usize) -> Argument {
    Argument::Percent { ten_thousandths: 100 * whole_percent(chance), decimals: 0 }
}

pub(super) fn message(statement: Statement) -> Message {
    use Statement::*;
    match statement {
        Named(pattern) => pattern.message(),

        Full { number, red, some_flagged: false } => message!("hint-full", circled = number.shows, red = red),
        Full { number, red, .. } => message!("hint-full-with-flags", circled = number.shows, red = red),
        Satisfied { number: Number { shows: 0, .. }, ticked } => message!("hint-zero", ticked = ticked),
        Satisfied { number, ticked } => {
            message!("hint-satisfied", circled = number.shows, dotted = number.dotted, ticked = ticked)
        }

        CircledNeeds(Number { shows, dotted: 0 }) => message!("hint-circled-needs", circled = shows),
        CircledNeeds(number) => message!(
            "hint-circled-needs-more",
            circled = number.shows,
            dotted = number.dotted,
            more = number.still_needs()
        ),
        BoxedNeeds(Number { shows, dotted: 0 }) => message!("hint-boxed-needs", boxed = shows),
        BoxedNeeds(number) => message!(
            "hint-boxed-needs-more",
            boxed = number.shows,
            dotted = number.dotted,
            more = number.still_needs()
        ),
        CircledFillsBoxed { circled, boxed, ticked } => {
            message!(
                "hint-circled-fills-boxed",
                circled = circled.shows,
                boxed = boxed.shows,
                ticked = ticked
            )
        }
        BoxedNeedsMore { circled, red } => {
            message!(
                "hint-only-some-shared",
                shared = circled.still_needs(),
                circled = circled.shows,
                red = red
            )
        }
        RestFillsCircled { circled, ticked } => message!(
            "hint-rest-fills-circled",
            rest = circled.still_needs(),
            circled = circled.shows,
            ticked = ticked
        ),

        LineNeeds { twos, dotted: 0 } => message!("hint-line-needs", twos = twos),
        LineNeeds { twos, .. } => message!("hint-line-needs-more", twos = twos),
        LineMines { twos } => message!("hint-line-mines", twos = twos),
        LineFillsOnes { ticked } => message!("hint-line-fills-ends", ticked = ticked),

        KnownMines { dotted } => message!("hint-known-mines", dotted = dotted),
        MinesLeft(left) => mines_left(left),
        NoneLeft { ticked } => message!("hint-so-safe", ticked = ticked),
        NoOtherCellLeft { red } => message!("hint-no-other-cell", red = red),
        CircledNeedAll { circled, mines, ticked } => {
            message!("hint-numbers-need-all", numbers = circled, mines = mines, ticked = ticked)
        }
        Trial { circled, mines, finding } => trial(circled, mines, finding),

        Odds { lowest } => message!("hint-odds", lowest = rounded(lowest)),
        TooLargeToHint => message!("hint-too-large"),

        UnmarkedFlagsAreRight => message!("hint-unmarked-flags-right"),
        QuestionedFlags { flags } => message!("hint-questioned-flags", flags = flags),
        UnsureFlags => message!("hint-unsure-flags"),
        WrongFlags { ticked: 1, .. } => message!("hint-wrong-flag"),
        WrongFlags { flags, .. } => message!("hint-wrong-flags", flags = flags),
        TooManyFlags => message!("hint-too-many-flags"),

        HitMine => message!("loss-hit-mine"),
        ChordHitMine => message!("loss-chord-hit-mine"),
        FlagsJudged { right, wrong, missed } => {
            message!("loss-flags-judged", right = right, wrong = wrong, missed = missed)
        }

        TickedWereSafe { ticked } => message!("loss-ticked-were-safe", ticked = ticked),
        CrossedFlagWasSafe => message!("loss-crossed-flag-was-safe"),
        GuessWasForced { risk, lowest } => {
            message!("loss-guess-was-forced", risk = exact(risk), lowest = exact(lowest))
        }
        NothingWasSafe { lowest } => message!("loss-nothing-was-safe", lowest = exact(lowest)),
        GuessWasAhead => message!("loss-guess-was-ahead"),
        TooLargeToReview => message!("loss-too-large"),
    }
}

fn mines_left(left: MinesLeft) -> Message {
    let MinesLeft { counter, dotted_without_flag, questioned_flags, ticked_flags, red_flags } = left;
    if dotted_without_flag + questioned_flags + ticked_flags + red_flags == 0 {
        return message!("hint-counter", mines = left.total());
    }
    message!(
        "hint-counter-sum",
        counter = counter,
        dotted = dotted_without_flag,
        questioned = questioned_flags,
        ticked = ticked_flags,
        red = red_flags,
        mines = left.total()
    )
}

fn trial(numbers: usize, mines: Option<usize>, finding: Finding) -> Message {
    match (finding, mines) {
        (Finding::Safe { ticked }, None) => message!("hint-trial-safe", ticked = ticked, numbers = numbers),
        (Finding::Safe { ticked }, Some(mines)) => {
            message!("hint-trial-safe-by-count", ticked = ticked, numbers = numbers, mines = mines)
        }
        (Finding::Mines { red }, None) => message!("hint-trial-mines", red = red, numbers = numbers),
        (Finding::Mines { red }, Some(mines)) => {
            message!("hint-trial-mines-by-count", red = red, numbers = numbers, mines = mines)
        }
    }
}
