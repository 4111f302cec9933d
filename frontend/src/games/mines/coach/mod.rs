//! Minesweeper on the coach's pages.

use markup::prelude::*;
use shared::{
    coach::{Better, Details, Digest, Review, Task, Topic},
    game::Millis,
    record::Record,
};

use super::{CARD, board::board, mode, screen::zoom_button, state::MinesScreenState};
use crate::{
    session::{Aim, Coaching, Session, Stage},
    text::{self, format, t},
    ui::{self, Panel, live, nothing},
};

/// The latest so many games are set beside as many before them.
const COMPARED: usize = 10;

pub static COACHING: Coaching =
    Coaching { stage, details, pace: || t!("review-pace-mines"), trends: Some(trends) };

fn stage(session: Session, aim: Aim) -> Stage {
    let (state, mut switch) = (MinesScreenState::new(session), nothing());
    match aim {
        Aim::Task(Task::OpenSafe { numbers, .. }) => {
            state.circled.set(numbers.clone());
            switch = mode::button(state.flagging, false, (move || state.switch_tool()).into());
        }
        Aim::Better(Better::Cells { advice, played }) => {
            state.advice.set(Some(advice.clone()));
            state.played.set_value(*played);
        }
        _ => {}
    }
    let remark = Some(live(move || state.refusal.get()));
    Stage {
        board: board(state),
        tools: view! { {switch}{zoom_button(state)} },
        remark,
        can_be_explored: true,
    }
}

/// How many moves rested on a pattern in some games, and their mean time.
fn time_for(topic: Topic, digests: &[Digest]) -> (u32, Option<Millis>) {
    let times = || digests.iter().flat_map(|digest| &digest.patterns).filter(|time| time.topic == topic);
    let moves: u32 = times().map(|time| time.moves).sum();
    (
        moves,
        times()
            .map(|time| u64::from(time.millis))
            .sum::<u64>()
            .checked_div(moves.into())
            .map(|mean| mean as Millis),
    )
}

fn rows(cells: impl Fn(Topic) -> Option<[String; 2]>) -> Vec<Vec<String>> {
    let row = |&topic: &Topic| cells(topic).map(|[one, other]| vec![text::of(&topic.title()), one, other]);
    Topic::of_game(CARD.rules.name).iter().filter_map(row).collect()
}

fn details(review: &Review, _: &Record) -> View {
    let Details::Mines(details) = &review.details else { return nothing() };
    let figures = vec![
        (t!("review-clicks"), format::number(details.clicks)),
        (t!("review-wasted-clicks"), format::number(details.wasted_clicks)),
        (t!("review-wasted-flags"), format::number(details.wasted_flags)),
        (t!("review-needless-guesses"), format::number(details.needless_guesses)),
    ];
    let rows = rows(|topic| {
        let (moves, mean) = time_for(topic, std::slice::from_ref(&review.digest));
        Some([format::number(moves), format::seconds(mean?)])
    });
    let patterns = match rows[..] {
        [] => nothing(),
        _ => {
            view! { <Panel title=t!("review-time-went")>{ui::table(&[t!("review-pattern"), t!("moves"), t!("review-time-each")], rows)}</Panel> }
        }
    };
    view! {
        {patterns}
        <Panel title=t!("review-economy")><div class="review-clicks">{ui::figures(figures)}</div><p class="hint">{t!("review-economy-hint")}</p></Panel>
    }
}

fn trends(digests: &[Digest]) -> View {
    let games = digests.len().div_ceil(2).min(COMPARED);
    let (latest, earlier) = digests[..digests.len().min(2 * games)].split_at(games);
    let rows = rows(|topic| {
        let means = [latest, earlier].map(|digests| time_for(topic, digests).1);
        means
            .iter()
            .any(Option::is_some)
            .then(|| means.map(|mean| format::or_dash(mean.map(format::seconds))))
    });
    if rows.is_empty() {
        return nothing();
    }
    view! {
        <section class="trend">
            <h3>{t!("trend-patterns")}</h3>
            <p>{t!("trend-patterns-hint", latest = latest.len(), earlier = earlier.len())}</p>
            {ui::table(&[t!("review-pattern"), t!("trend-now"), t!("trend-before")], rows)}
        </section>
    }
}
