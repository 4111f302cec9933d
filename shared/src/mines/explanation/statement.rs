//! The things that an explanation can say. A field that is named after a mark counts the cells that have it.

use crate::mines::hint::Pattern;

/// A circled or boxed number, and how many dotted mines it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub shows: usize,
    pub dotted: usize,
}

impl Number {
    pub fn still_needs(self) -> usize {
        self.shows.saturating_sub(self.dotted)
    }
}

/// The way from the mine counter, which goes by the flags, to the mines that are not known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MinesLeft {
    pub counter: i32,
    pub dotted_without_flag: usize,
    pub questioned_flags: usize,
    pub ticked_flags: usize,
    pub red_flags: usize,
}

impl MinesLeft {
    pub fn total(self) -> usize {
        let uncounted_flags = self.questioned_flags + self.ticked_flags + self.red_flags;
        (self.counter + uncounted_flags as i32 - self.dotted_without_flag as i32).max(0) as usize
    }
}

/// What a proof by trial shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Safe { ticked: usize },
    Mines { red: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    /// What players call the reasoning that follows.
    Named(Pattern),

    // From one number.
    Full {
        number: Number,
        red: usize,
        some_flagged: bool,
    },
    Satisfied {
        number: Number,
        ticked: usize,
    },

    // From two numbers.
    CircledNeeds(Number),
    BoxedNeeds(Number),
    CircledFillsBoxed {
        circled: Number,
        boxed: Number,
        ticked: usize,
    },
    BoxedNeedsMore {
        circled: Number,
        red: usize,
    },
    RestFillsCircled {
        circled: Number,
        ticked: usize,
    },

    // From a line of numbers: a 1 at each end, and one or two 2s between them.
    LineNeeds {
        twos: usize,
        dotted: usize,
    },
    LineMines {
        twos: usize,
    },
    LineFillsOnes {
        ticked: usize,
    },

    // From more numbers, or from the count of mines.
    KnownMines {
        dotted: usize,
    },
    MinesLeft(MinesLeft),
    NoneLeft {
        ticked: usize,
    },
    NoOtherCellLeft {
        red: usize,
    },
    CircledNeedAll {
        circled: usize,
        mines: usize,
        ticked: usize,
    },
    /// The opposite of the finding contradicts the circled numbers, given the mines to place if any.
    Trial {
        circled: usize,
        mines: Option<usize>,
        finding: Finding,
    },

    // Without a certain step.
    Odds {
        lowest: usize,
    },
    TooLargeToHint,

    // About the player's flags.
    UnmarkedFlagsAreRight,
    QuestionedFlags {
        flags: usize,
    },
    UnsureFlags,
    WrongFlags {
        flags: usize,
        ticked: usize,
    },
    TooManyFlags,

    // How a game was lost.
    HitMine,
    ChordHitMine,
    FlagsJudged {
        right: usize,
        wrong: usize,
        missed: usize,
    },

    // Whether it had to be.
    TickedWereSafe {
        ticked: usize,
    },
    CrossedFlagWasSafe,
    GuessWasForced {
        risk: usize,
        lowest: usize,
    },
    NothingWasSafe {
        lowest: usize,
    },
    GuessWasAhead,
    TooLargeToReview,
}
