//! Marks the cells of a deduction, and reads its argument off those marks.

use super::{
    Mark, MarkedBoard,
    statement::{Finding, MinesLeft, Number, Statement},
};
use crate::mines::{
    Cell, Face,
    hint::{Deduction, Pattern, Rule},
};

/// `None` if its safe cells are all revealed and its mines all flagged.
pub fn explain(board: &mut MarkedBoard, found: &Deduction) -> Option<Vec<Statement>> {
    lay_marks(board, found);
    let (ticked, red) = (board.count(Mark::Ticked), board.count(Mark::Red));
    let red_flags = board.flags_marked(Mark::Red);
    if ticked == 0 && red_flags == red {
        return None;
    }
    let numbers: Vec<Number> = found.numbers.iter().map(|&cell| number(board, cell)).collect();
    let finding = if ticked > 0 { Finding::Safe { ticked } } else { Finding::Mines { red } };
    let pattern = Pattern::of(found, board.grid, &|cell| number(board, cell).shows);
    let mut statements = Vec::from_iter(pattern.map(Statement::Named));
    match (found.rule, &numbers[..]) {
        (Rule::Full, &[number]) => {
            statements.push(Statement::Full { number, red, some_flagged: red_flags > 0 })
        }
        (Rule::Satisfied, &[number]) => statements.push(Statement::Satisfied { number, ticked }),
        (Rule::Shared | Rule::Excess, &[circled, boxed]) => {
            statements.extend([Statement::CircledNeeds(circled), Statement::BoxedNeeds(boxed)]);
            if found.rule == Rule::Shared {
                statements.push(Statement::CircledFillsBoxed { circled, boxed, ticked });
            } else {
                statements.push(Statement::BoxedNeedsMore { circled, red });
                statements.extend((ticked > 0).then_some(Statement::RestFillsCircled { circled, ticked }));
            }
        }
        (Rule::AllFound | Rule::Count, _) => statements.extend(by_counting(board, &found.numbers, finding)),
        (Rule::Together, _) if pattern.is_some() => {
            statements
                .push(Statement::LineNeeds { twos: numbers.len() - 2, dotted: board.count(Mark::Dotted) });
            statements.push(Statement::LineMines { twos: numbers.len() - 2 });
            statements.extend((ticked > 0).then_some(Statement::LineFillsOnes { ticked }));
        }
        _ => {
            statements.extend(board.known_mines());
            statements.push(Statement::Trial { circled: numbers.len(), mines: None, finding });
        }
    }
    let flags = board.count(Mark::Questioned);
    statements.extend((flags > 0).then_some(Statement::QuestionedFlags { flags }));
    Some(statements)
}

fn lay_marks(board: &mut MarkedBoard, found: &Deduction) {
    let faces = board.faces;
    let mut touches_number = vec![false; faces.len()];
    for &number in &found.numbers {
        board.grid.around(number).for_each(|cell| touches_number[cell] = true);
    }
    let uses_counter = matches!(found.rule, Rule::AllFound | Rule::Count);
    let flags = (0..faces.len()).filter(|&cell| faces[cell] == Face::Flag);
    board.mark(flags.filter(|&cell| uses_counter || touches_number[cell]), Mark::Questioned);
    for &mine in &found.given {
        // The counter has taken a flagged mine off already, so only a number needs it pointed out.
        board.marks[mine] = (touches_number[mine] || !board.is_flag(mine)).then_some(Mark::Dotted);
    }
    board.mark(
        found.safe.iter().copied().filter(|&cell| !matches!(faces[cell], Face::Number(_))),
        Mark::Ticked,
    );
    board.mark(found.mines.iter().copied(), Mark::Red);
    board.mark(found.numbers.iter().copied(), Mark::Circled);
    if found.rule.is_pair() {
        board.mark(found.numbers.last().copied(), Mark::Boxed);
    }
}

fn number(board: &MarkedBoard, cell: Cell) -> Number {
    let shows = if let Face::Number(shows) = board.faces[cell] { shows.into() } else { 0 };
    Number { shows, dotted: board.grid.around(cell).filter(|&near| board.has(near, Mark::Dotted)).count() }
}

fn by_counting(board: &MarkedBoard, numbers: &[Cell], finding: Finding) -> Vec<Statement> {
    let left = MinesLeft {
        counter: board.counter(),
        dotted_without_flag: board.count(Mark::Dotted) - board.flags_marked(Mark::Dotted),
        questioned_flags: board.count(Mark::Questioned),
        ticked_flags: board.flags_marked(Mark::Ticked),
        red_flags: board.flags_marked(Mark::Red),
    };
    let (circled, mines) = (numbers.len(), left.total());
    let conclusion = match finding {
        Finding::Safe { ticked } if circled == 0 => Statement::NoneLeft { ticked },
        Finding::Mines { red } if circled == 0 => Statement::NoOtherCellLeft { red },
        Finding::Safe { ticked } if separate_needs(board, numbers) == Some(mines) => {
            Statement::CircledNeedAll { circled, mines, ticked }
        }
        _ => Statement::Trial { circled, mines: Some(mines), finding },
    };
    let has_unmarked_flags =
        board.count_where(&|cell| board.is_flag(cell) && board.marks[cell].is_none()) > 0;
    let mut statements = Vec::from_iter(board.known_mines());
    statements.extend(has_unmarked_flags.then_some(Statement::UnmarkedFlagsAreRight));
    statements.extend([Statement::MinesLeft(left), conclusion]);
    statements
}

/// The mines that some numbers need in all, if no mine can serve two of them and none can be on a ticked cell.
fn separate_needs(board: &MarkedBoard, numbers: &[Cell]) -> Option<usize> {
    let mut is_taken = vec![false; board.faces.len()];
    for cell in numbers.iter().flat_map(|&number| board.grid.around(number)) {
        let is_undecided = !matches!(board.faces[cell], Face::Number(_)) && !board.has(cell, Mark::Dotted);
        if is_undecided && (board.has(cell, Mark::Ticked) || std::mem::replace(&mut is_taken[cell], true)) {
            return None;
        }
    }
    Some(numbers.iter().map(|&cell| number(board, cell).still_needs()).sum())
}
