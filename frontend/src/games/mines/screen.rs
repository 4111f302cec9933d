//! Minesweeper in play.

use markup::prelude::*;
use shared::{
    game::Game,
    mines::{Face, Mines, Move, Phase, explanation::Mark},
};

use super::{
    auto_flags,
    board::{board, fit::SMALL},
    dealing::{dealer, spinner},
    ending::ending,
    mode, percent_cleared,
    restart::{is_reset_key, reset, retry},
    state::MinesScreenState,
    tutorial, wording,
};
use crate::{
    platform::events::on_keys,
    session::{GameScreen, Playing, readout},
    text::{format, t},
    ui::{self, Button, Look, Question, confirm, flag, icons, keyed, live, when},
};

/// The side of a cell, in pixels, that the zoom button aims for.
const COMFORTABLE: usize = 40;

/// Asks first when the screen shows that it is sure to lose: by the counter, or by a hint's tick on a flag.
fn finish(state: MinesScreenState) {
    let (runs, unflagged) = state.game.with_untracked(|game| (game.clock_runs(), game.unflagged()));
    let is_wrong_flag =
        |(cell, mark): (usize, &Option<Mark>)| *mark == Some(Mark::Ticked) && state.face(cell) == Face::Flag;
    let hint = state.explanation.get_untracked();
    let detail = match unflagged {
        ..0 | 1.. if runs => wording::finish_detail(unflagged),
        0 if hint.is_some_and(|hint| hint.marks().iter().enumerate().any(is_wrong_flag)) => {
            t!("mines-finish-wrong-flag").into()
        }
        _ => return state.play(Move::Finish),
    };
    confirm(
        Question { title: t!("mines-finish-ask"), detail, yes: t!("mines-finish"), dangerous: true },
        move || {
            state.play(Move::Finish);
        },
    );
}

fn zoom(state: MinesScreenState) {
    let closer = (COMFORTABLE as f64 / state.side.get_untracked() as f64).max(1.5);
    state.zoom.set_scale(if untrack(|| state.zoom.is_zoomed()) { 1.0 } else { closer });
}

/// It is there while cells are small, or zoomed.
pub fn zoom_button(state: MinesScreenState) -> View {
    let button = move || {
        let pressed = flag(move || state.zoom.is_zoomed());
        view! { <Button label=t!("zoom") icon=icons::ZOOM_IN look=Look::Tool on_press=move || zoom(state) pressed /> }
    };
    when(move || state.side.get() < SMALL + 4 || state.zoom.is_zoomed(), button)
}

fn message(state: MinesScreenState, game: &Mines) -> String {
    let refusal = state.refusal.get();
    match (game.phase(), state.explained()) {
        _ if !refusal.is_empty() => refusal,
        _ if state.waiting.get() => t!("mines-dealing").into(),
        (_, Some(sentences)) => sentences,
        (Phase::Won, _) => game.outcome().as_ref().map(wording::summary).unwrap_or_default(),
        (Phase::Playing | Phase::Lost, _) => wording::controls(state.tool()).into(),
        (Phase::Fresh | Phase::Dealing, _) => {
            let unranked =
                auto_flags::are_on(state.game) || state.game.peek(|play| play.unranked().is_some());
            wording::opening(game.settings(), state.tool(), unranked)
        }
    }
}

pub fn mine_counter(game: Playing<Mines>) -> View {
    readout(t!("mines-mines"), live(move || format::number(game.with(Mines::unflagged))))
}

/// The game's face: concentric rings, the outer of which fills as the board is cleared. Pressing it resets.
fn status(state: MinesScreenState) -> View {
    let sign = live(move || {
        match state.phase() {
            Phase::Won => "M-3 0l2 2.3 4-4.3",
            Phase::Lost => "M-2.3-2.3l4.6 4.6m0-4.6-4.6 4.6",
            _ => "M0 0h.1",
        }
        .into()
    });
    let cleared = live(move || format!("{} 100", state.game.with(percent_cleared)));
    view! {
        <div class="readout mines-face">
            <dt>{t!("mines-status")}</dt>
            <dd>
                <svg class="mines-status" data-status=live(move || state.status().0.into()) viewBox="-12 -12 24 24" aria-hidden="true">
                    <circle class="track" r="10.5" />
                    <circle class="cleared" r="10.5" pathLength="100" stroke-dasharray=cleared />
                    <circle class="core" r="6.5" />
                    <path d=sign />
                </svg>
                <span class="spoken">{live(move || state.status().1.into())}</span>
                {state.game.unless_racing(|| view! { <button aria-label=t!("new-game") title=t!("new-game") on:click=move |_| reset(state)></button> })}
            </dd>
        </div>
    }
}

fn tool(label: &'static str, icon: icons::Icon, on_press: impl Into<Callback<()>>) -> View {
    view! { <Button label icon look=Look::Tool on_press=on_press.into() /> }
}

pub fn screen(state: MinesScreenState) -> View {
    let game = state.game;
    auto_flags::start(game);
    on_keys(move |key, event| {
        match key {
            _ if event.repeat() || untrack(|| game.is_paused()) => return false,
            "m" | "M" => state.switch_tool(),
            "h" | "H" if !game.is_race() => state.hint(),
            "z" | "Z" => zoom(state),
            _ if is_reset_key(key) && !game.is_race() => reset(state),
            _ => return false,
        }
        true
    });
    let readouts = vec![
        mine_counter(game),
        status(state),
        readout(t!("time"), live(move || format::clock(game.time()))),
    ];
    let showing_result = RwSignal::new(false);
    // Every button keeps its place when the game ends, and Result takes that of Finish. So the second
    // tap of a double tap on Finish cannot land on Retry or Reset.
    let tools = move |over: u32| {
        let switch = mode::button(state.flagging, over == 1, (move || state.switch_tool()).into());
        ui::list(match over {
            0 => [
                switch,
                game.unless_racing(|| tool(t!("hint"), icons::BULB, move || state.hint())),
                tool(t!("mines-finish"), icons::CHECK, move || finish(state)),
            ],
            _ => [
                switch,
                tool(t!("mines-retry"), icons::TURN, move || retry(state)),
                tool(t!("result"), icons::TROPHY, move || showing_result.set(true)),
            ],
        })
    };
    let again = live(move || if game.is_over() { t!("new-game") } else { t!("mines-reset") }.into());
    let actions = ui::list([
        keyed(move || Some((game.is_over() && !game.is_race()).into()), tools),
        game.unless_racing(|| {
            view! { <Button label=again icon=icons::RESTART look=Look::Tool on_press=move || reset(state) /> }
        }),
        zoom_button(state),
    ]);
    let message = live(move || game.with(|game| message(state, game)));
    let fresh = game.with_untracked(Mines::phase) == Phase::Fresh;
    view! {
        <GameScreen session=*game readouts actions message>{board(state)}{spinner(state)}</GameScreen>
        {game.unless_racing(|| view! { {dealer(state)}{ending(state, showing_result)} })}
        {if fresh { tutorial::at_first_visit(|| ()) } else { ui::nothing() }}
    }
}
