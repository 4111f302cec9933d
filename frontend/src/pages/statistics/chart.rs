//! A line of the player's results over time, drawn so that up is better.

use markup::prelude::*;
use shared::game::{Order, Outcome};

use crate::{
    text::{format, t},
    ui::{empty, icons, list},
};

/// The most results that are drawn.
const POINTS: usize = 60;

/// Takes the wins, the latest first.
pub(super) fn chart(order: Order, wins: &[Outcome]) -> View {
    let keys: Vec<i64> = wins.iter().take(POINTS).rev().map(|outcome| order.key(outcome)).collect();
    let (Some(&best), Some(&worst), 2..) = (keys.iter().min(), keys.iter().max(), keys.len()) else {
        return empty(icons::CHART, t!("statistics-no-chart"));
    };
    let point = |(index, key): (usize, &i64)| {
        let y = if best == worst { 500 } else { (key - best) * 1000 / (worst - best) };
        format!("{} {y}", index * 1000 / (keys.len() - 1))
    };
    let points: Vec<String> = keys.iter().enumerate().map(point).collect();
    let line = format!("M{}", points.join("L"));
    let label = |key: i64| match order {
        Order::HighestScore => format::number(-key as i32),
        Order::FewestMoves => format::number(key),
        Order::Fastest => format::hundredths(key as u32),
    };
    // A level line is drawn in the middle, with one label.
    let ends = if best == worst { vec![best] } else { vec![best, worst] };
    let labels = list(ends.into_iter().map(|key| view! { <span>{label(key)}</span> }));
    let caption = match order {
        Order::HighestScore => t!("statistics-chart-of-scores", games = keys.len()),
        Order::FewestMoves => t!("statistics-chart-of-moves", games = keys.len()),
        Order::Fastest => t!("statistics-chart-of-times", games = keys.len()),
    };
    view! {
        <figure class="chart">
            <div>{labels}</div>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d=format!("{line}V1100H0z") />
                <path class="line" d=line />
                <path class="dots" d=format!("M{}h0", points.join("h0M")) />
            </svg>
            <figcaption>{caption}</figcaption>
        </figure>
    }
}
