//! The swap puzzle on the coach's pages.

use markup::prelude::*;
use shared::{
    coach::{Better, Details, Mistake, Review, SwapLevel, Task},
    pictures::Shape,
    record::Record,
};

use super::{board::board, hand::Hand, tools::tools};
use crate::{
    pictures::Face,
    platform::{self, events::watch},
    session::{Aim, Coaching, Session, Stage},
    text::{format, t},
    ui::{Button, Look, Panel, dressed, dynamic, grid, list, live, nothing, when},
};

/// So many of a board's mistakes are shown until all are asked for.
const FIRST_MISTAKES: usize = 12;
/// So many places show their time as a figure.
const SLOWEST: usize = 3;

pub static COACHING: Coaching = Coaching { stage, details, pace: || t!("review-pace-swap"), trends: None };

fn stage(session: Session, aim: Aim) -> Stage {
    let hand = Hand::new(session);
    let pointed = match aim {
        Aim::Task(&Task::Fill(place)) => Some([place; 2]),
        Aim::Better(&Better::Swap(places)) => Some(places),
        _ => None,
    };
    // Each swap clears the hand's hint.
    watch(move || _ = (hand.hint.get() != pointed).then(|| hand.hint.set(pointed)));
    let board =
        dressed("coached-picture", view! { {board(hand)}{hand.peek.view(hand.face)} }, move |block| {
            hand.face.dress(block)
        });
    let tools = if matches!(aim, Aim::Task(_)) { tools(hand, nothing()) } else { nothing() };
    Stage { board, tools, remark: Some(live(move || hand.refusal.get())), can_be_explored: false }
}

fn details(review: &Review, record: &Record) -> View {
    let Details::Swap(levels) = &review.details else { return nothing() };
    let face = Face::new(record.picture.clone(), Shape::SQUARE);
    let panel = |level: &SwapLevel| {
        let lines = [level.columns, level.rows];
        let content = view! {
            <h2>{t!("review-swap-board", size = format!("{}×{}", level.columns, level.rows))}</h2>
            {times(level)}
            <p class="hint">{t!("review-swap-times")}</p>
            <h3>{t!("swap-mistakes")}</h3>
            {mistakes(level)}
        };
        let dress = move |block: &web_sys::Element| {
            face.dress(block);
            grid::set_lines(block, lines);
        };
        view! { <Panel>{dressed("stack", content, dress)}</Panel> }
    };
    list(levels.iter().map(panel))
}

/// The picture, in which each place is the darker the less time it took.
fn times(level: &SwapLevel) -> View {
    let mut slowest: Vec<usize> = (0..level.millis.len()).filter(|&place| level.millis[place] > 0).collect();
    slowest.sort_by_key(|&place| std::cmp::Reverse(level.millis[place]));
    slowest.truncate(SLOWEST);
    let longest = slowest.first().map_or(1, |&place| u64::from(level.millis[place]));
    let place = |(place, &millis): (usize, &u32)| {
        let figure = if slowest.contains(&place) {
            view! { <b>{format::seconds(millis)}</b> }
        } else {
            nothing()
        };
        let share = format!("{}%", 100 * u64::from(millis) / longest);
        dressed("", figure, move |cell| platform::set_style(cell, "--share", &share))
    };
    let spoken = |&place: &usize| {
        format!("{}: {}", grid::position(place, level.columns.into()), format::seconds(level.millis[place]))
    };
    let label = format!(
        "{} {}",
        t!("review-swap-slowest"),
        slowest.iter().map(spoken).collect::<Vec<_>>().join("; ")
    );
    view! { <div class="swap-times" role="img" aria-label=label>{list(level.millis.iter().enumerate().map(place))}</div> }
}

fn mistakes(level: &SwapLevel) -> View {
    let (all, columns) = (level.mistakes.clone(), usize::from(level.columns));
    if all.is_empty() {
        return view! { <p class="hint">{t!("review-swap-no-mistakes")}</p> };
    }
    let piece = move |piece: u8, caption: &'static str| {
        let number = view! { <b>{format::number(u32::from(piece) + 1)}</b> };
        let part = dressed("picture-part", number, move |part| {
            grid::locate(part, ["--column", "--row"], piece.into(), columns)
        });
        view! { <figure>{part}<figcaption>{caption}</figcaption></figure> }
    };
    let row = move |&Mistake { place, put, .. }: &Mistake| {
        view! {
            <li>
                <strong>{grid::position(place.into(), columns)}</strong>
                {piece(put, t!("review-swap-put"))}
                {piece(place, t!("review-swap-belongs"))}
            </li>
        }
    };
    let (total, shown) = (all.len(), RwSignal::new(FIRST_MISTAKES));
    let more = move || {
        view! { <Button label=t!("results-more") look=Look::Quiet on_press=move || shown.update(|shown| *shown += 5 * FIRST_MISTAKES) /> }
    };
    view! {
        <ol class="swap-mistakes">{dynamic(move || list(all.iter().take(shown.get()).map(row)))}</ol>
        {when(move || shown.get() < total, more)}
    }
}
