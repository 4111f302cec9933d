//! A solution by rows, and what a learner is told at each board of it.

use catalogue::{Message, message};
use serde::{Deserialize, Serialize};

use super::{Goal, Kind, Part, leg::Slide};
use crate::slide::{Board, Place, Tile};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    start: Board,
    slides: Vec<Slide>,
}

/// What to say and to mark.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Teaching {
    /// The goal, and for a pair the step of its trick that is due.
    pub messages: Vec<Message>,
    /// The tiles of the goal.
    pub goal: Vec<Tile>,
    /// The tiles that this step is about, each with the place that it is to reach.
    pub targets: Vec<(Tile, Place)>,
    /// The tile to slide now.
    pub next: Tile,
}

impl Course {
    /// One leg may take back the end of the leg before it. Such rounds are left out, so no board comes twice.
    pub(super) fn new(start: Board, walked: Vec<Slide>) -> Self {
        let (mut board, mut boards, mut slides) = (start.clone(), vec![start.clone()], Vec::new());
        for slide in walked {
            _ = board.push(slide.0);
            slides.push(slide);
            match boards.iter().rposition(|earlier| *earlier == board) {
                Some(index) => {
                    boards.truncate(index + 1);
                    slides.truncate(index);
                }
                None => boards.push(board.clone()),
            }
        }
        Self { start, slides }
    }

    /// The tiles to slide, one step each.
    pub fn tiles(&self) -> Vec<Tile> {
        self.slides.iter().map(|&(tile, _)| tile).collect()
    }

    /// `None` for a board that the course does not pass through.
    pub fn teaching(&self, board: &Board) -> Option<Teaching> {
        let (mut passed, mut slides) = (self.start.clone(), self.slides.iter());
        while passed != *board {
            passed.push(slides.next()?.0).ok()?;
        }
        let &(next, (goal, part)) = slides.next()?;
        let goal = *Goal::all(board.side()).get(goal)?;
        let parked = (goal.first, board.home(goal.second));
        let waiting = goal.waiting_place().map(|place| (goal.second, place));
        let targets = match part {
            Part::Bring | Part::TurnIn => {
                goal.tiles().into_iter().map(|tile| (tile, board.home(tile))).collect()
            }
            Part::Park => vec![parked],
            Part::LineUp => Vec::from_iter(waiting),
            Part::Free => [parked].into_iter().chain(waiting).collect(),
        };
        Some(Teaching { messages: messages(goal, part), goal: goal.tiles(), targets, next })
    }
}

fn messages(Goal { kind, first, second, .. }: Goal, part: Part) -> Vec<Message> {
    let row = kind == Kind::RowEnd;
    let step = match part {
        Part::Bring if kind == Kind::Corner => return vec![message!("teach-corner")],
        Part::Bring => return vec![message!("teach-tile", tile = first)],
        Part::Park => message!("teach-park", row = row, first = first, second = second),
        Part::Free => message!("teach-free", row = row, first = first, second = second),
        Part::LineUp => message!("teach-line-up", row = row, first = first, second = second),
        Part::TurnIn => message!("teach-turn-in", row = row, first = first, second = second),
    };
    vec![message!("teach-pair", low = first.min(second), high = first.max(second)), step]
}
