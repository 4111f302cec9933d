//! Goes through a game of Minesweeper, and finds its guesses, its long stops and its wasted clicks.

use catalogue::{Message, message};

use super::{
    counts_for_bbbv,
    moments::{Lapse, Spot},
    opened_by, topic_of,
};
use crate::{
    coach::{Costliest, Details, Digest, Measure, MinesDetails, Review, Topic, TopicTime, median, seconds},
    game::Millis,
    mines::{
        Cell, Face, Mines, Move, Phase,
        hint::{Basis, Reader},
    },
    play::{Illegal, Play},
    record::{Action, Record},
};

/// A stop is long from this length on, if it is also three times the usual one.
const LONG_STOP: Millis = 1_000;
/// A guess risks the whole game, which is taken to be worth at least this much time.
const LEAST_STAKE: Millis = 30_000;
/// Nothing costs more than the move that lost the game.
const FATAL: u64 = u64::MAX;

/// A move of the player's own.
#[derive(Clone, Copy)]
struct Click {
    event: usize,
    /// Since the click before it.
    wait: Millis,
}

struct Study {
    reader: Reader,
    /// The median time from one click to the next.
    usual: Millis,
    stake: Millis,
    /// When cells were last opened.
    opened_at: Millis,
    /// The click since then that was longest in coming.
    slowest: Option<Click>,
    /// For each flag that no chord has used yet, the click that set it.
    unused_flags: Vec<Option<Click>>,
    spots: Costliest<Spot>,
    details: MinesDetails,
    patterns: Vec<TopicTime>,
    /// What there is to say about a guess that had to be made, or about Finish.
    warning: Option<Message>,
    pace: Vec<(Millis, u32)>,
}

pub fn review(record: &Record) -> Result<Review, Illegal> {
    let mut play = Play::<Mines>::rewound(record)?;
    let mut study = Study::new(record, play.game());
    let (mut clicked_at, mut had_help) = (0, false);
    for (index, event) in record.events.iter().enumerate() {
        let before = play.game().clone();
        play.push(event.clone()).map_err(|reason| Illegal::Event { index, reason })?;
        let after = play.game();
        match (&event.action, after.last_move()) {
            (Action::Hint, _) => had_help = true,
            (Action::Deal(_), _) => {
                (clicked_at, study.opened_at) = (event.at, event.at);
                study.pace.push((event.at, after.uncovered() as u32));
            }
            // Flags that place themselves count as help, and have the time of the move that they follow.
            (Action::Move(_), Some(Move::Flag(_))) if had_help && event.at == clicked_at => {}
            (Action::Move(_), Some(step)) => {
                let click =
                    Click { event: index, wait: event.at - std::mem::replace(&mut clicked_at, event.at) };
                study.take(click, step, event.at, &before, after);
            }
            _ => {}
        }
    }
    Ok(study.review(record, play.game()))
}

fn add_time(times: &mut Vec<TopicTime>, topic: Topic, millis: Millis) {
    match times.iter_mut().find(|time| time.topic == topic) {
        Some(time) => (time.moves, time.millis) = (time.moves + 1, time.millis + millis),
        None => times.push(TopicTime { topic, moves: 1, millis }),
    }
}

impl Study {
    fn new(record: &Record, game: &Mines) -> Self {
        let moves = record.events.iter().filter(|event| matches!(event.action, Action::Move(_)));
        let mut times: Vec<Millis> = moves.map(|event| event.at).collect();
        times.dedup();
        let cells = game.faces().len();
        Self {
            reader: Reader::new(cells, game.settings().mines()),
            usual: median(times.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect()),
            stake: times.last().map_or(0, |&end| end).max(LEAST_STAKE),
            opened_at: 0,
            slowest: None,
            unused_flags: vec![None; cells],
            spots: Costliest::new(),
            details: MinesDetails::default(),
            patterns: Vec::new(),
            warning: None,
            pace: Vec::new(),
        }
    }

    fn offer(&mut self, cost: u64, event: usize, lapse: Lapse) {
        self.spots.offer(cost, Spot { event, lapse });
    }

    fn take(&mut self, click: Click, step: Move, at: Millis, before: &Mines, after: &Mines) {
        self.details.clicks += u32::from(step != Move::Finish);
        if before.phase() == Phase::Playing && self.slowest.is_none_or(|slowest| click.wait > slowest.wait) {
            self.slowest = Some(click);
        }
        match step {
            Move::Flag(cell) if after.faces()[cell] == Face::Flag => {
                // A flag that an opening swept away was never taken back.
                self.details.wasted_flags += u32::from(self.unused_flags[cell].replace(click).is_some());
            }
            Move::Flag(cell) => {
                self.details.wasted_flags += u32::from(self.unused_flags[cell].take().is_some());
            }
            Move::Finish => self.finish(click, at, after),
            _ if before.phase() != Phase::Playing => {}
            _ => self.open(click, step, at, before, after),
        }
    }

    /// A game that ends by its flags has a use for each one that is right.
    fn finish(&mut self, click: Click, at: Millis, after: &Mines) {
        for (flag, _) in
            self.unused_flags.iter_mut().zip(after.faces()).filter(|(_, face)| **face == Face::RightFlag)
        {
            *flag = None;
        }
        self.pace.push((at, after.uncovered() as u32));
        if after.phase() == Phase::Lost {
            let (wrong, missed) = (after.count(Face::WrongFlag), after.count(Face::MissedMine));
            self.offer(FATAL, click.event, Lapse::Finish { wrong, missed });
            self.warning = Some(message!("advice-mines-finish"));
        }
    }

    fn open(&mut self, click: Click, step: Move, at: Millis, before: &Mines, after: &Mines) {
        let wait = at - std::mem::replace(&mut self.opened_at, at);
        let slowest = self.slowest.take().unwrap_or(click);
        self.pace.push((at, after.uncovered() as u32));
        if let Move::Chord(number) = step {
            before.settings().grid().around(number).for_each(|cell| self.unused_flags[cell] = None);
        }
        if after.phase() != Phase::Lost && !clears_bbbv(before, after) {
            self.details.wasted_clicks += 1;
            self.offer(click.wait.min(self.usual).into(), click.event, Lapse::WastedClick);
        }
        let opened = opened_by(before, step);
        let (topic, way) = match self.reader.basis(&before.position(), &opened) {
            Basis::Seen(way) => (Some(topic_of(&way)), Some(way)),
            Basis::SeveralNumbers => (Some(Topic::SeveralNumbers), None),
            Basis::MineCount => (Some(Topic::MineCount), None),
            Basis::Guess(odds) => {
                return self.guess(click, step, &opened, &odds, after.phase() == Phase::Lost);
            }
            Basis::Earlier | Basis::Unknown => (None, None),
        };
        if slowest.wait >= LONG_STOP && slowest.wait / 3 >= self.usual {
            self.offer(
                (slowest.wait - self.usual).into(),
                slowest.event,
                Lapse::Stop { millis: slowest.wait, way },
            );
        }
        if let Some(topic) = topic {
            add_time(&mut self.patterns, topic, wait);
        }
    }

    fn guess(&mut self, click: Click, step: Move, opened: &[Cell], odds: &[Option<f64>], is_fatal: bool) {
        let chances = opened.iter().filter_map(|&cell| Some((cell, odds[cell]?)));
        let Some((cell, risk)) = chances.max_by(|one, other| one.1.total_cmp(&other.1)) else { return };
        let lowest = odds.iter().flatten().copied().fold(1.0, f64::min);
        let needless_risk = risk - lowest;
        // Less than this would not show in the percentages.
        let was_best = lowest > 0.0 && needless_risk < 0.01;
        self.details.needless_guesses += u32::from(lowest == 0.0);
        if !was_best {
            self.warning = Some(message!("advice-mines-odds"));
        } else if is_fatal {
            self.warning.get_or_insert(message!("advice-mines-bad-luck"));
        }
        let cost =
            (needless_risk * f64::from(self.stake)) as u64 + u64::from(click.wait.saturating_sub(self.usual));
        if is_fatal || !was_best {
            // Even a small needless risk comes before a click that was merely wasted.
            let cost = if is_fatal { FATAL } else { cost + u64::from(self.usual) + 1 };
            let is_chord = matches!(step, Move::Chord(_));
            self.offer(cost, click.event, Lapse::Guess { cell, risk, lowest, is_chord, is_fatal });
        }
    }

    /// `stop` is the topic and the length of the costliest moment, if that is a stop.
    fn advice(&self, stop: Option<(Topic, Millis)>) -> Message {
        let MinesDetails { clicks, needless_guesses, wasted_clicks, wasted_flags } = self.details;
        let wasted = wasted_clicks + wasted_flags;
        match (&self.warning, stop) {
            _ if needless_guesses > 0 => message!("advice-mines-guesses", guesses = needless_guesses),
            (Some(warning), _) => warning.clone(),
            (_, Some((topic, millis))) => {
                message!("advice-mines-pattern", topic = topic.code(), seconds = seconds(millis))
            }
            _ if wasted > 0 && wasted >= clicks / 10 => {
                message!("advice-mines-waste", wasted = wasted, clicks = clicks)
            }
            _ => message!("advice-keep-going"),
        }
    }

    fn review(mut self, record: &Record, game: &Mines) -> Review {
        // In a lost game, a flag may yet have been used.
        let unused = std::mem::take(&mut self.unused_flags).into_iter().flatten();
        for flag in unused.filter(|_| game.phase() != Phase::Lost) {
            self.details.wasted_flags += 1;
            self.offer(flag.wait.min(self.usual).into(), flag.event, Lapse::WastedFlag);
        }
        let spots = std::mem::replace(&mut self.spots, Costliest::new()).in_order();
        let mut moments = spots.filter_map(|spot| Some((spot.stop(), spot.moment(record)?))).peekable();
        let advice = self.advice(moments.peek().and_then(|(stop, moment)| moment.topic.zip(*stop)));
        let measures = [(Measure::BbbvRate, game.bbbv_rate()), (Measure::Efficiency, game.efficiency())];
        let digest = Digest {
            measures: measures.into_iter().filter_map(|(measure, value)| Some((measure, value?))).collect(),
            patterns: self.patterns,
            ..Digest::default()
        };
        let moments = moments.map(|(_, moment)| moment);
        Review::new(advice, self.pace, moments, Details::Mines(self.details), digest)
    }
}

fn clears_bbbv(before: &Mines, after: &Mines) -> bool {
    let is_new = |&cell: &Cell| {
        matches!(after.faces()[cell], Face::Number(_)) && after.faces()[cell] != before.faces()[cell]
    };
    (0..after.faces().len()).filter(is_new).any(|cell| counts_for_bbbv(after, cell))
}
