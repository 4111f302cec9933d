//! Words what went wrong at a move, and finds what there was to see instead.

use catalogue::{Argument, Message, message};

use super::{counts_for_bbbv, topic_of};
use crate::{
    coach::{Better, Moment, Task, from_here, seconds},
    game::Millis,
    mines::{
        Cell, Mines,
        explanation::{Explanation, whole_percent},
        hint::{self, Way},
        question::{Advice, CERTAIN},
    },
    play::Play,
    record::Record,
};

pub enum Lapse {
    /// The chance of a mine in the riskiest cell that was opened, and in the safest on the board.
    Guess {
        risk: f64,
        lowest: f64,
        is_chord: bool,
        is_fatal: bool,
    },
    /// With what the next move rested on, if that was one number or a pattern.
    Stop {
        millis: Millis,
        way: Option<Box<Way>>,
    },
    Finish {
        wrong: usize,
        missed: usize,
    },
    WastedClick,
    WastedFlag,
}

pub struct Spot {
    pub event: usize,
    pub lapse: Lapse,
}

/// As the cells of a board show it.
fn percent(chance: f64) -> Argument {
    let whole = if chance == 1.0 { 100 } else { whole_percent((chance * CERTAIN as f64).round() as usize) };
    Argument::Percent { ten_thousandths: 100 * whole, decimals: 0 }
}

impl Spot {
    /// `None` if there was nothing better to do.
    pub fn moment(self, record: &Record) -> Option<Moment> {
        let play = Play::<Mines>::resume(&from_here(record, self.event)).ok()?;
        let game = play.game();
        let way = match &self.lapse {
            Lapse::Stop { way: Some(way), .. } => Some(*way.clone()),
            // Where no plain move would have gained more, the click was the way forward.
            Lapse::WastedClick => Way::singles(&game.position(), game.settings().mines())
                .into_iter()
                .find(|way| way.last.safe.iter().all(|&cell| counts_for_bbbv(game, cell))),
            _ => Way::first(&game.position(), game.settings().mines()),
        };
        let Some(way) = way else { return self.without_a_safe_cell(game) };
        let (kind, happened) = match self.lapse {
            Lapse::Guess { risk: 1.0, is_chord, .. } => {
                ("mine", message!("moment-mines-known-mine", chord = is_chord))
            }
            Lapse::Guess { risk, is_chord, is_fatal, .. } => (
                "guess",
                message!("moment-mines-guess", risk = percent(risk), chord = is_chord, lost = is_fatal),
            ),
            Lapse::Stop { millis, .. } => (
                "slow",
                message!("moment-mines-stop", seconds = seconds(millis), topic = topic_of(&way).code()),
            ),
            Lapse::Finish { wrong, missed } => ("finish", finish(wrong, missed)),
            Lapse::WastedClick => ("wasted-click", message!("moment-mines-wasted-click")),
            Lapse::WastedFlag => ("wasted-flag", message!("moment-mines-wasted-flag")),
        };
        let (advice, sentences) = explain(game, &way)?;
        let moment =
            Moment::new(self.event, kind, [happened].into_iter().chain(sentences), Better::Cells(advice));
        // A wasted click is a habit, which no single board drills.
        Some(match self.lapse {
            Lapse::WastedClick | Lapse::WastedFlag => moment,
            _ => moment.with_drill(topic_of(&way), task(game, &way, way.key.numbers.clone())),
        })
    }

    fn without_a_safe_cell(self, game: &Mines) -> Option<Moment> {
        let (kind, happened) = match self.lapse {
            Lapse::Guess { risk, lowest, is_fatal, .. } if lowest > 0.0 => (
                "forced-guess",
                message!(
                    "moment-mines-forced-guess",
                    risk = percent(risk),
                    lowest = percent(lowest),
                    lost = is_fatal
                ),
            ),
            Lapse::Finish { wrong, missed } => ("finish", finish(wrong, missed)),
            _ => return None,
        };
        let advice = hint::review(&game.position(), game.settings().mines()).into();
        let sentences = explanation(game, &advice)?;
        Some(Moment::new(self.event, kind, [happened].into_iter().chain(sentences), Better::Cells(advice)))
    }
}

fn finish(wrong: usize, missed: usize) -> Message {
    message!("moment-mines-finish", wrong = wrong, missed = missed)
}

fn explanation(game: &Mines, advice: &Advice) -> Option<Vec<Message>> {
    Some(
        Explanation::of_hint(advice, game.settings().grid(), game.faces(), game.settings().mines())?
            .messages(),
    )
}

/// The step that takes thought, or the one after it if its mines have their flags already.
pub fn explain(game: &Mines, way: &Way) -> Option<(Advice, Vec<Message>)> {
    [&way.key, &way.last].into_iter().find_map(|step| {
        let advice = Advice::Sure(step.clone());
        let mut sentences = explanation(game, &advice)?;
        sentences.extend(step.safe.is_empty().then(|| message!("moment-mines-then-safe")));
        Some((advice, sentences))
    })
}

pub fn task(game: &Mines, way: &Way, numbers: Vec<Cell>) -> Task {
    let mut safe = match hint::review(&game.position(), game.settings().mines()) {
        hint::Review::Avoidable(safe) => safe,
        _ => Vec::new(),
    };
    safe.extend(&way.last.safe);
    safe.sort_unstable();
    safe.dedup();
    Task::OpenSafe { safe, numbers }
}
