//! Explanations in English.

use std::fmt;

use super::{
    Explanation,
    statement::{Finding, MinesLeft, Number, Statement},
};

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &statement) in self.statements.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { " " }, words(statement))?;
        }
        Ok(())
    }
}

/// `12.34%`, from ten-thousandths.
pub fn percent(chance: usize) -> String {
    format!("{}.{:02}%", chance / 100, chance % 100)
}

/// The percentage that fits in a cell. An uncertain one never reads 0 or 100.
pub fn whole_percent(chance: usize) -> usize {
    ((chance + 50) / 100).clamp(1, 99)
}

fn words(statement: Statement) -> String {
    use Statement::*;
    match statement {
        Full { number, red, some_flagged } => format!(
            "The circled {} touches only {}, so {}.",
            number.shows,
            count(red, if some_flagged { "covered or flagged cell" } else { "covered cell" }),
            are_mines(red)
        ),
        Satisfied { number: Number { shows: 0, .. }, ticked } => {
            format!("The circled 0 touches no mine, so {}.", are_safe(ticked))
        }
        Satisfied { number, ticked } => format!(
            "The circled {} already touches {} (dotted), so {}.",
            number.shows,
            count(number.dotted, "known mine"),
            are_safe(ticked)
        ),

        CircledNeeds(number) => needs("circled", number),
        BoxedNeeds(number) => needs("boxed", number),
        CircledFillsBoxed { circled, boxed, ticked } => format!(
            "The circled {} has room only in cells they share. That fills the boxed {} too, so {}.",
            circled.shows,
            boxed.shows,
            are_safe(ticked)
        ),
        BoxedNeedsMore { circled, red } => format!(
            "Only {} of those can touch the circled {}, so {}.",
            circled.still_needs(),
            circled.shows,
            are_mines(red)
        ),
        RestFillsCircled { circled, ticked } => match circled.still_needs() {
            1 => format!("The remaining mine fills the circled {}, so {}.", circled.shows, are_safe(ticked)),
            rest => format!(
                "The remaining {rest} mines fill the circled {}, so {}.",
                circled.shows,
                are_safe(ticked)
            ),
        },

        KnownMines { dotted: 1 } => "The dotted cell is a known mine.".into(),
        KnownMines { dotted } => format!("The {dotted} dotted cells are known mines."),
        MinesLeft(left) => mines_left(left),
        NoneLeft { ticked } => format!("So {}.", are_safe(ticked)),
        NoOtherCellLeft { red } => format!("No other cell is left, so {}.", are_mines(red)),
        CircledNeedAll { circled: 1, mines, ticked } => {
            format!("The circled number still needs {}, so {}.", count(mines, "mine"), are_safe(ticked))
        }
        CircledNeedAll { circled, mines, ticked } => format!(
            "Together the {circled} circled numbers still need {}, so {}.",
            count(mines, "mine"),
            are_safe(ticked)
        ),
        Trial { circled, mines, finding } => trial(circled, mines, finding),

        Odds { lowest } => format!(
            "No cell is certainly safe. Each percentage is the chance of a mine there. The lowest, about {}%, is underlined.",
            whole_percent(lowest)
        ),
        TooLargeToHint => {
            "No simple pattern applies, and this position is too large to count exactly.".into()
        }

        UnmarkedFlagsAreRight => "Every unmarked flag is right.".into(),
        QuestionedFlags { flags: 1 } => "The flag marked ? is not counted as a mine.".into(),
        QuestionedFlags { flags } => format!("The {flags} flags marked ? are not counted as mines."),
        UnsureFlags => "A red edge stands for a flag that may be wrong.".into(),
        WrongFlags { ticked: 1, .. } => "Your flag on the ticked cell is wrong.".into(),
        WrongFlags { flags: 1, .. } => "Your flag on a ticked cell is wrong.".into(),
        WrongFlags { flags, .. } => format!("Your {flags} flags on ticked cells are wrong."),
        TooManyFlags => "The counter is below zero, so a flag is wrong.".into(),

        HitMine => "That was a mine.".into(),
        ChordHitMine => "A wrong flag let that number open a mine.".into(),
        FlagsJudged { right, wrong, missed } => format!(
            "{}, {} and {}.",
            count(right, "right flag"),
            count(wrong, "wrong flag"),
            count(missed, "missed mine")
        ),

        TickedWereSafe { ticked: 1 } => "No guess was needed: the ticked cell was safe.".into(),
        TickedWereSafe { ticked } => format!("No guess was needed: the {ticked} ticked cells were safe."),
        CrossedFlagWasSafe => {
            "No guess was needed: the numbers showed that a crossed-out flag was wrong.".into()
        }
        GuessWasForced { risk, lowest } => format!(
            "The guess was forced: no cell was certainly safe. Your risk was {}, and the lowest was {}.",
            percent(risk),
            percent(lowest)
        ),
        NothingWasSafe { lowest } => {
            format!("No cell was certainly safe, and the lowest risk was {}.", percent(lowest))
        }
        GuessWasAhead => "Going on would have taken a guess.".into(),
        TooLargeToReview => "This position is too large to tell whether a cell was safe.".into(),
    }
}

fn needs(mark: &str, number: Number) -> String {
    let Number { shows, dotted } = number;
    match dotted {
        0 => format!("The {mark} {shows} needs {}.", count(shows, "mine")),
        _ => format!(
            "The {mark} {shows} touches {} (dotted), so it needs {} more.",
            count(dotted, "known mine"),
            number.still_needs()
        ),
    }
}

fn mines_left(left: MinesLeft) -> String {
    let terms = [
        ('−', left.dotted_without_flag, "unflagged dotted cell", ""),
        ('+', left.questioned_flags, "flag", " marked ?"),
        ('+', left.ticked_flags, "ticked flag", ""),
        ('+', left.red_flags, "flagged red cell", ""),
    ];
    let mut sum = String::new();
    for (sign, number, noun, rest) in terms.into_iter().filter(|term| term.1 > 0) {
        sum += &format!(" {sign} {}{rest}", count(number, noun));
    }
    if sum.is_empty() {
        return format!("The counter shows {} left.", count(left.total(), "mine"));
    }
    let minus = if left.counter < 0 { "−" } else { "" };
    format!("Mines to place: {minus}{} on the counter{sum} = {}.", left.counter.unsigned_abs(), left.total())
}

fn trial(circled: usize, mines: Option<usize>, finding: Finding) -> String {
    let (attempt, conclusion) = match finding {
        Finding::Safe { ticked: 1 } => ("Imagine a mine on the ticked cell", are_safe(1)),
        Finding::Safe { ticked } => ("Imagine a mine on any ticked cell", are_safe(ticked)),
        Finding::Mines { red: 1 } => ("Imagine no mine on the red cell", are_mines(1)),
        Finding::Mines { red } => ("Imagine no mine on any one red cell", are_mines(red)),
    };
    let numbers = match circled {
        1 => "the circled number".into(),
        _ => format!("the {circled} circled numbers"),
    };
    let mines = mines.map_or("the mines".into(), |mines| count(mines, "mine"));
    format!("{attempt}: no way of placing {mines} then fits {numbers}. So {conclusion}.")
}

fn are_safe(ticked: usize) -> String {
    match ticked {
        1 => "the ticked cell is safe".into(),
        _ => format!("the {ticked} ticked cells are safe"),
    }
}

fn are_mines(red: usize) -> String {
    match red {
        1 => "the red cell is a mine".into(),
        _ => format!("the {red} red cells are mines"),
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
