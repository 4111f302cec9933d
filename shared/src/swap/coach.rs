//! The swap puzzle's coach, for the modes with points and the relaxed one alike.

use catalogue::{Message, message};

use super::{MISTAKE_MILLIS, Move, Order, Relaxed, Swap};
use crate::{
    coach::{
        Better, Coach, Costliest, Details, Digest, Drill, Measure, Mistake, Moment, Review, SwapLevel, Task,
        Topic, median, seconds,
    },
    game::{Game, Millis, Resources},
    pictures::Cut,
    play::{Illegal, Play},
    random::{Random, Seed},
    record::{Action, Record},
};

/// A search is long from this length on, if it is also twice the usual one.
const LONG_SEARCH: Millis = 3_000;
const DRILL_SIDE: u8 = 5;

pub struct SwapCoach;

/// A swap, as the coach needs it.
struct Swapped {
    event: usize,
    at: Millis,
    /// Which of the record's boards it was made on, and how that is cut.
    level: usize,
    cut: Cut,
    /// The places that it filled rightly. The one that a piece was taken to comes first.
    filled: Vec<u8>,
    /// What it would be if it filled none.
    mistake: Mistake,
    /// The swap that fills the first of `filled`, or else the mistake's place.
    better: [u8; 2],
}

fn swaps(record: &Record) -> Result<Vec<Swapped>, Illegal> {
    if record.game == Relaxed::NAME {
        follow::<Relaxed>(record, |game| (0, game.cut(), game.order()))
    } else {
        follow::<Swap>(record, |game| (game.level(), Cut::square(game.side()), game.order()))
    }
}

fn follow<G: Game>(record: &Record, board: fn(&G) -> (usize, Cut, &Order)) -> Result<Vec<Swapped>, Illegal> {
    let (mut play, mut swaps) = (Play::<G>::rewound(record)?, Vec::new());
    for (index, event) in record.events.iter().enumerate() {
        let before = board(play.game()).2.clone();
        play.push(event.clone()).map_err(|reason| Illegal::Event { index, reason })?;
        let Action::Move(text) = &event.action else { continue };
        let Ok(Move::Swap(from, to)) = text.parse() else { continue };
        let (level, cut, after) = board(play.game());
        let filled: Vec<u8> = [to, from]
            .into_iter()
            .filter(|&place| after.stop(place).is_some_and(|stop| stop.in_place))
            .collect();
        let mistake = Mistake { place: to, put: before.stop(from).map_or(0, |stop| stop.piece) };
        let better = swap_that_fills(&before, filled.first().copied().unwrap_or(to));
        swaps.push(Swapped { event: index, at: event.at, level, cut, filled, mistake, better });
    }
    Ok(swaps)
}

fn swap_that_fills(order: &Order, place: u8) -> [u8; 2] {
    [order.walk().find(|stop| stop.piece == place).map_or(place, |stop| stop.place), place]
}

fn answer([from, _]: [u8; 2], cut: Cut) -> Message {
    message!("moment-swap-way", row = from / cut.columns() + 1, column = from % cut.columns() + 1)
}

impl Swapped {
    /// `wait` is the time since the swap before it.
    fn moment(&self, wait: Millis) -> Moment {
        let [_, place] = self.better;
        let (row, column) = (place / self.cut.columns() + 1, place % self.cut.columns() + 1);
        let (kind, happened) = match self.filled[..] {
            [] => ("mistake", message!("moment-swap-mistake", row = row, column = column)),
            _ => {
                ("slow", message!("moment-swap-search", seconds = seconds(wait), row = row, column = column))
            }
        };
        Moment::new(self.event, kind, [happened, answer(self.better, self.cut)], Better::Swap(self.better))
            .with_drill(Topic::FindPiece, Task::Fill(place))
    }
}

impl Coach for SwapCoach {
    fn study(&self, record: &Record, _: &Resources) -> Result<Review, Illegal> {
        let swaps = swaps(record)?;
        let starts = [0].into_iter().chain(swaps.iter().map(|swap| swap.at));
        let waits: Vec<Millis> = swaps.iter().zip(starts).map(|(swap, start)| swap.at - start).collect();
        let usual = median(waits.clone());
        let (mut levels, mut pace, mut lapses) = (Vec::<SwapLevel>::new(), vec![(0, 0)], Costliest::new());
        let (mut placed, mut placed_at, mut searched) = (0, 0, 0);
        for (swap, &wait) in swaps.iter().zip(&waits) {
            let (columns, rows) = (swap.cut.columns(), swap.cut.rows());
            levels.resize_with(swap.level + 1, || SwapLevel {
                columns,
                rows,
                millis: vec![0; swap.cut.pieces()],
                mistakes: Vec::new(),
            });
            let level = &mut levels[swap.level];
            if swap.filled.is_empty() {
                level.mistakes.push(swap.mistake);
                lapses.offer(u64::from(MISTAKE_MILLIS) + u64::from(wait), (swap, wait));
            } else {
                let each =
                    (swap.at - std::mem::replace(&mut placed_at, swap.at)) / swap.filled.len() as Millis;
                swap.filled.iter().for_each(|&place| level.millis[usize::from(place)] = each);
                placed += swap.filled.len() as u32;
                // The relaxed mode has no clock to lose against.
                if wait >= LONG_SEARCH && wait / 2 >= usual && record.game != Relaxed::NAME {
                    searched += wait;
                    lapses.offer((wait - usual).into(), (swap, wait));
                }
            }
            pace.push((swap.at, placed));
        }

        let (made, mistakes) =
            (swaps.len() as u32, swaps.iter().filter(|swap| swap.filled.is_empty()).count() as u32);
        let advice = match () {
            () if mistakes > 0 && mistakes.saturating_mul(2 * MISTAKE_MILLIS) >= searched => {
                message!("advice-swap-mistakes", mistakes = mistakes, swaps = made)
            }
            () if searched > 0 => message!("advice-swap-searches", seconds = seconds(searched)),
            () => message!("advice-keep-going"),
        };
        let measures = [
            (100 * (made - mistakes)).checked_div(made).map(|percent| (Measure::Accuracy, percent)),
            placed_at
                .checked_div(placed)
                .map(|millis| (Measure::PieceTime, millis.saturating_add(50) / 100 * 100)),
        ];
        let digest = Digest { measures: measures.into_iter().flatten().collect(), ..Digest::default() };
        let moments = lapses.in_order().map(|(swap, wait)| swap.moment(wait));
        Ok(Review::new(advice, pace, moments, Details::Swap(levels), digest))
    }

    /// The picture is whole up to the place, so that there are neighbours to go by.
    fn fresh(&self, _: &str, topic: Topic, seed: Seed, resources: &Resources) -> Option<Drill> {
        let (cut, mut random) = (Cut::square(DRILL_SIDE), Random::new(seed, 0));
        let mut game = Relaxed::new(&cut);
        let order = game.deal(&mut random, resources).ok().filter(|_| topic == Topic::FindPiece)?;
        game.take_deal(&order).ok()?;
        let mut actions = vec![Action::Deal(order.to_string())];
        for _ in 0..=u32::from(DRILL_SIDE) + random.below(DRILL_SIDE.into()) {
            let step = game.hint(None).map(|[from, to]| Move::Swap(from, to))?;
            game.apply(&step, 0).ok()?;
            actions.push(Action::Move(step.to_string()));
        }
        let (better, record) =
            (game.hint(None)?, Drill::record(Relaxed::NAME, cut.to_string(), seed, actions));
        Some(Drill::new(
            record,
            topic,
            Task::Fill(better[1]),
            Better::Swap(better),
            vec![answer(better, cut).into()],
        ))
    }

    /// Other pieces may be placed on the way.
    fn judge(&self, drill: &Drill, played: &Record) -> Option<bool> {
        let Task::Fill(place) = drill.task else { return None };
        let mut own = swaps(played).ok()?.into_iter().filter(|swap| swap.event >= drill.record.events.len());
        own.find(|swap| swap.filled.is_empty() || swap.filled.contains(&place))
            .map(|swap| !swap.filled.is_empty())
    }
}
