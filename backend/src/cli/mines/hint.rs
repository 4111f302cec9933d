//! A hint as `puzzlebox mines hint` prints it.

use catalogue::{Message, message};
use serde::Serialize;
use shared::mines::{
    Cell, Face, Position,
    explanation::{Explanation, Mark},
    hint::Way,
    odds::{Uncounted, odds},
    question::Advice,
};

use crate::sentences::english;

/// A row and a column, from 0.
type Place = (usize, usize);

#[derive(Default, Serialize)]
pub struct Hint {
    safe: Vec<Place>,
    /// Those that it finds, and those that it builds on.
    mines: Vec<Place>,
    pattern: Option<&'static str>,
    text: String,
    reduced: bool,
    /// Where the marks are that the text speaks of. The ticked cells are the safe ones, and the red ones the other mines.
    circled: Vec<Place>,
    boxed: Vec<Place>,
    dotted: Vec<Place>,
}

pub fn first_safe(position: &Position, mines: usize) -> Result<Hint, Uncounted> {
    let odds = odds(position, mines);
    // One or two numbers may still settle a position that is too large to count.
    let way = matches!(odds, Ok(_) | Err(Uncounted::TooLarge)).then(|| Way::first(position, mines)).flatten();
    let Some(way) = way else {
        let odds = odds?;
        let certain = (0..odds.len()).filter(|&cell| odds[cell] == Some(1.0));
        let mines = certain.map(|cell| position.grid.place(cell)).collect();
        return Ok(Hint { mines, text: english([message!("hint-nothing-safe")]), ..Hint::default() });
    };
    let faces: Vec<Face> =
        position.numbers.iter().map(|number| number.map_or(Face::Covered, Face::Number)).collect();
    let explanation = Explanation::of_hint(&Advice::Sure(way.last.clone()), position.grid, &faces, mines);
    let explanation = explanation.ok_or(Uncounted::Impossible)?;
    let marked = |wanted: &[Mark]| -> Vec<Place> {
        let has_it = |&cell: &Cell| explanation.marks()[cell].is_some_and(|mark| wanted.contains(&mark));
        (0..faces.len()).filter(has_it).map(|cell| position.grid.place(cell)).collect()
    };
    let earlier_step = way.pattern.filter(|_| way.key != way.last);
    let opening: Option<Message> = earlier_step
        .map(|pattern| message!("hint-after-pattern", name = pattern.name(), reduced = pattern.reduced));
    Ok(Hint {
        safe: marked(&[Mark::Ticked]),
        mines: marked(&[Mark::Red, Mark::Dotted]),
        pattern: way.pattern.map(|pattern| pattern.name()),
        text: english(opening.into_iter().chain(explanation.messages())),
        reduced: way.pattern.is_some_and(|pattern| pattern.reduced),
        circled: marked(&[Mark::Circled]),
        boxed: marked(&[Mark::Boxed]),
        dotted: marked(&[Mark::Dotted]),
    })
}
