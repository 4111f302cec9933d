//! Finds the goals that took a player too many moves, and the long stops.

use catalogue::{Message, message};

use super::{Next, path::Path};
use crate::{
    coach::{Costliest, Details, Digest, Moment, Review, SlideStage, Topic, median, seconds},
    game::Millis,
    slide::rows::{self, Goal},
};

/// A stop is long from this length on, if it is also five times the usual one.
const LONG_STOP: Millis = 3_000;

/// Each begins at a point of the path.
enum Lapse {
    Detour { from: usize, moves: u32 },
    Stop { from: usize, millis: Millis },
}

pub fn review(path: &Path) -> Review {
    let points = &path.points;
    let (moves, millis) = points.last().map_or((0, 0), |last| (last.moves, last.at));
    let mut lapses = Costliest::new();
    let mut extra = [Topic::OneTile, Topic::RowEnd, Topic::LastRows].map(|topic| (topic, 0));

    // Whoever beats the coach over the whole game follows a method of their own, in which a late goal is no detour.
    let by_rows = points.first().map_or(0, |shuffle| rows::solve(&shuffle.board).tiles().len() as u32);
    let beats_coach = points.last().is_some_and(|last| last.board.is_solved()) && moves <= by_rows;
    let advances = path.advances();
    for pair in advances.windows(2).filter(|_| !beats_coach) {
        let (from, to) = (&points[pair[0]], &points[pair[1]]);
        let (Some(next), took) = (Next::on(&from.board), to.moves - from.moves) else { continue };
        // Moves that also reached later goals were not all spent on this one.
        let needed = rows::walk(&from.board, to.reached).tiles().len().max(next.tiles.len());
        let wasted = took.saturating_sub(needed as u32);
        if wasted > 0 {
            extra.iter_mut().filter(|(topic, _)| *topic == next.topic).for_each(|(_, sum)| *sum += wasted);
            let cost = u64::from(wasted) * u64::from(millis / moves.max(1)).max(1);
            lapses.offer(cost, Lapse::Detour { from: pair[0], moves: took });
        }
    }

    let usual = median(points.iter().skip(1).map(|point| point.wait).collect());
    let mut stopped = 0;
    // The look at the shuffle, before the first move, is time well spent.
    for (index, point) in points.iter().enumerate().skip(2) {
        if point.wait >= LONG_STOP && point.wait / 5 >= usual {
            stopped += point.wait;
            lapses.offer((point.wait - usual).into(), Lapse::Stop { from: index - 1, millis: point.wait });
        }
    }

    let (topic, wasted) = extra.into_iter().max_by_key(|&(_, wasted)| wasted).unwrap_or((Topic::OneTile, 0));
    let advice = match () {
        () if u64::from(stopped) * u64::from(moves) > u64::from(wasted) * u64::from(millis) => {
            message!("advice-slide-stops", seconds = seconds(stopped))
        }
        () if wasted > 0 => message!("advice-slide-detours", topic = topic.code(), moves = wasted),
        () if path.had_help => message!("advice-slide-alone"),
        () if beats_coach => message!("advice-slide-speed", moves = moves, coach = by_rows),
        () => message!("advice-keep-going"),
    };
    let stages: Vec<SlideStage> = (path.stages().into_iter())
        .map(|[start, end]| SlideStage {
            moves: end.moves - start.moves,
            millis: end.at - start.at,
            best: Vec::new(),
        })
        .collect();
    let digest = Digest {
        had_help: path.had_help,
        stages: stages.iter().map(|stage| stage.millis).collect(),
        ..Digest::default()
    };
    let moments = lapses.in_order().filter_map(|lapse| moment(path, lapse));
    Review::new(advice, pace(path, &advances), moments, Details::Slide(stages), digest)
}

/// The tiles that are home in their order.
fn pace(path: &Path, advances: &[usize]) -> Vec<(Millis, u32)> {
    let point = |&index: &usize| {
        let point = &path.points[index];
        let goals = Goal::all(point.board.side());
        (point.at, goals[..point.reached].iter().map(|goal| goal.tiles().len() as u32).sum())
    };
    advances.iter().map(point).collect()
}

fn moment(path: &Path, lapse: Lapse) -> Option<Moment> {
    let (Lapse::Detour { from, .. } | Lapse::Stop { from, .. }) = lapse;
    let next = Next::on(&path.points[from].board)?;
    let (kind, happened): (_, Message) = match lapse {
        Lapse::Detour { moves, .. } => {
            let (low, high) = (*next.goal.first()?, *next.goal.last()?);
            let (tiles, best) = (next.goal.len(), next.tiles.len());
            (
                "detour",
                message!(
                    "moment-slide-detour",
                    tiles = tiles,
                    low = low,
                    high = high,
                    moves = moves,
                    best = best
                ),
            )
        }
        Lapse::Stop { millis, .. } => ("slow", message!("moment-stop", seconds = seconds(millis))),
    };
    let moment =
        Moment::new(path.points.get(from + 1)?.event, kind, [happened, next.answer()], next.better());
    Some(moment.with_drill(next.topic, next.task()))
}
