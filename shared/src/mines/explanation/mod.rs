//! A hint, or the review of a loss, as a player gets it: marks on the board, and sentences about them.
//!
//! The marks are laid first, and every figure in a sentence is then counted from them and from the
//! board. So the two agree, also when the explanation is made anew after each step of following it.

mod deduction;
mod messages;
mod statement;

use catalogue::Message;
pub use messages::whole_percent;
use statement::Statement;

use super::{
    Cell, Face, Grid, Mines, Move,
    question::{Advice, CERTAIN},
};

/// What is drawn over a cell. Chances are in parts of [`CERTAIN`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A number that a hint reasons from.
    Circled,
    /// The second number of a pair.
    Boxed,
    /// A mine that the numbers prove, and that the hint builds on.
    Dotted,
    /// A flag that the hint does not count as a mine.
    Questioned,
    /// A cell that is shown to be safe.
    Ticked,
    /// A cell that is shown to be a mine.
    Red,
    Odds(u16),
    LowestOdds(u16),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    marks: Vec<Option<Mark>>,
    statements: Vec<Statement>,
}

impl Explanation {
    /// Explains a hint on a board with so many mines, which may have been played on since the hint
    /// was given. `None` once the hint is carried out.
    pub fn of_hint(hint: &Advice, grid: Grid, faces: &[Face], mines: usize) -> Option<Self> {
        let mut board = MarkedBoard::new(grid, faces, mines);
        let mut statements = match hint {
            Advice::Sure(found) => deduction::explain(&mut board, found)?,
            Advice::Odds(odds) => explain_odds(&mut board, odds),
            Advice::Safe(_) | Advice::Unknown => vec![Statement::TooLargeToHint],
        };
        match board.flags_marked(Mark::Ticked) {
            0 if board.counter() < 0 => statements.push(Statement::TooManyFlags),
            0 => {}
            flags => statements.push(Statement::WrongFlags { flags, ticked: board.count(Mark::Ticked) }),
        }
        Some(Self { marks: board.marks, statements })
    }

    /// Circles some numbers on a board of so many cells, and says nothing.
    pub fn circling(numbers: &[Cell], cells: usize) -> Self {
        let marks = (0..cells).map(|cell| numbers.contains(&cell).then_some(Mark::Circled)).collect();
        Self { marks, statements: Vec::new() }
    }

    /// Says how a game was lost and, given its review, whether it had to be.
    pub fn of_loss(game: &Mines, review: Option<&Advice>) -> Self {
        let mut board = MarkedBoard::new(game.settings().grid(), game.faces(), game.settings().mines());
        let cause = match game.last_move() {
            Some(Move::Finish) => Statement::FlagsJudged {
                right: game.count(Face::RightFlag),
                wrong: game.count(Face::WrongFlag),
                missed: game.count(Face::MissedMine),
            },
            Some(Move::Chord(_)) => Statement::ChordHitMine,
            _ => Statement::HitMine,
        };
        let verdict = review.map(|review| match review {
            Advice::Safe(cells) => {
                // A wrong flag is drawn crossed out, which leaves no room for a tick.
                board.mark(
                    cells.iter().copied().filter(|&cell| game.faces()[cell] == Face::Covered),
                    Mark::Ticked,
                );
                match board.count(Mark::Ticked) {
                    0 => Statement::CrossedFlagWasSafe,
                    ticked => Statement::TickedWereSafe { ticked },
                }
            }
            Advice::Odds(odds) => match game.last_move() {
                Some(Move::Finish) => Statement::GuessWasAhead,
                Some(Move::Reveal(cell)) if odds[cell] < CERTAIN => {
                    Statement::GuessWasForced { risk: odds[cell], lowest: lowest(odds) }
                }
                _ => Statement::NothingWasSafe { lowest: lowest(odds) },
            },
            Advice::Sure(_) | Advice::Unknown => Statement::TooLargeToReview,
        });
        Self { marks: board.marks, statements: [cause].into_iter().chain(verdict).collect() }
    }

    /// Whole sentences, in the order in which they are read.
    pub fn messages(&self) -> Vec<Message> {
        self.statements.iter().copied().map(messages::message).collect()
    }

    /// One for each cell.
    pub fn marks(&self) -> &[Option<Mark>] {
        &self.marks
    }
}

fn explain_odds(board: &mut MarkedBoard, odds: &[usize]) -> Vec<Statement> {
    let lowest = lowest(odds);
    let mut has_unsure_flags = false;
    for (cell, &chance) in odds.iter().enumerate() {
        board.marks[cell] = match (board.faces[cell], chance) {
            (Face::Number(_), _) | (Face::Flag, CERTAIN) => continue,
            (_, CERTAIN) => Some(Mark::Dotted),
            _ if chance == lowest => Some(Mark::LowestOdds(chance as u16)),
            _ => Some(Mark::Odds(chance as u16)),
        };
        has_unsure_flags |= board.is_flag(cell);
    }
    let mut statements = vec![Statement::Odds { lowest }];
    statements.extend(board.known_mines());
    statements.extend(has_unsure_flags.then_some(Statement::UnsureFlags));
    statements
}

/// The best odds on offer. Only revealed cells have 0, since odds are given when no cell is certainly safe.
fn lowest(odds: &[usize]) -> usize {
    odds.iter().copied().filter(|&chance| chance > 0).min().unwrap_or(0)
}

/// All that the player sees.
struct MarkedBoard<'a> {
    grid: Grid,
    faces: &'a [Face],
    mines: usize,
    marks: Vec<Option<Mark>>,
}

impl<'a> MarkedBoard<'a> {
    fn new(grid: Grid, faces: &'a [Face], mines: usize) -> Self {
        Self { grid, faces, mines, marks: vec![None; faces.len()] }
    }

    fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) {
        cells.into_iter().for_each(|cell| self.marks[cell] = Some(mark));
    }

    fn has(&self, cell: Cell, mark: Mark) -> bool {
        self.marks[cell] == Some(mark)
    }

    fn is_flag(&self, cell: Cell) -> bool {
        self.faces[cell] == Face::Flag
    }

    fn count_where(&self, holds: &dyn Fn(Cell) -> bool) -> usize {
        (0..self.faces.len()).filter(|&cell| holds(cell)).count()
    }

    fn count(&self, mark: Mark) -> usize {
        self.count_where(&|cell| self.has(cell, mark))
    }

    fn flags_marked(&self, mark: Mark) -> usize {
        self.count_where(&|cell| self.has(cell, mark) && self.is_flag(cell))
    }

    /// What the mine counter shows.
    fn counter(&self) -> i32 {
        self.mines as i32 - self.count_where(&|cell| self.is_flag(cell)) as i32
    }

    /// Says what the dots mean, if there are any.
    fn known_mines(&self) -> Option<Statement> {
        let dotted = self.count(Mark::Dotted);
        (dotted > 0).then_some(Statement::KnownMines { dotted })
    }
}
