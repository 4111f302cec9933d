//! Words what went wrong at a move, and finds what there was to see instead.

use catalogue::{Argument, Message, message};

use super::{counts_for_bbbv, topic_of};
use crate::{
    coach::{Better, Moment, Sentence, Task, from_here, seconds},
    game::Millis,
    mines::{
        Cell, Mines, Move,
        explanation::{Explanation, whole_percent},
        hint::{self, Way},
        question::{Advice, CERTAIN},
    },
    play::Play,
    record::{Action, Record},
};

pub enum Lapse {
    /// The riskiest cell that was opened, its chance of a mine, and that of the safest on the board.
    Guess {
        cell: Cell,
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
    /// How long the player stopped, if that was the lapse.
    pub fn stop(&self) -> Option<Millis> {
        if let Lapse::Stop { millis, .. } = self.lapse { Some(millis) } else { None }
    }

    /// The cell that the player's move was about, where that move was the lapse.
    fn played(&self, record: &Record) -> Option<Cell> {
        let Action::Move(text) = &record.events[self.event].action else { return None };
        match (&self.lapse, text.parse()) {
            (&Lapse::Guess { cell, .. }, _) => Some(cell),
            (
                Lapse::WastedClick | Lapse::WastedFlag,
                Ok(Move::Reveal(cell) | Move::Chord(cell) | Move::Flag(cell)),
            ) => Some(cell),
            _ => None,
        }
    }

    /// `None` if there was nothing better to do.
    pub fn moment(self, record: &Record) -> Option<Moment> {
        let play = Play::<Mines>::resume(&from_here(record, self.event)).ok()?;
        let (game, played) = (play.game(), self.played(record));
        let mut moment = self.with_better_move(game)?;
        // Whoever opened a known mine wants to know why it was one. The drill still asks for a safe cell.
        let shows_mine = |cell| Way::to_mine(&game.position(), game.settings().mines(), cell);
        if let Some(advice) = played.filter(|_| moment.kind == "mine").and_then(shows_mine).map(Advice::Sure)
        {
            moment.text.splice(1.., explanation(game, &advice)?.into_iter().map(Sentence::from));
            moment.better = better(advice);
        }
        if let (Better::Cells { played: marked, .. }, Some(_)) = (&mut moment.better, played) {
            *marked = played;
            moment.text.insert(1, message!("moment-mines-your-move").into());
        }
        Some(moment)
    }

    fn with_better_move(self, game: &Mines) -> Option<Moment> {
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
        let moment = Moment::new(self.event, kind, [happened].into_iter().chain(sentences), better(advice));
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
        Some(Moment::new(self.event, kind, [happened].into_iter().chain(sentences), better(advice)))
    }
}

pub fn better(advice: Advice) -> Better {
    Better::Cells { advice, played: None }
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
