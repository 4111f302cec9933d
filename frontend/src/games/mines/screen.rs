//! Minesweeper in play.

use leptos::prelude::*;
use shared::{
    game::Game,
    mines::{Mines, Move, Phase},
    record::Origin,
};

use super::{
    CARD, FLAG, advice,
    board::{board, fit::SMALL},
    dealing::dealer,
    ending::ending,
    percent_cleared,
    state::{MinesScreenState, Tool},
    text, tutorial,
};
use crate::{
    platform::events::on_keys,
    session::{self, GameScreen, NewGame, readout},
    text::format,
    ui::{self, Button, Look, Question, confirm, flag, icon, icons, keyed, live, when},
};

/// A game with fewer events than this is reset without a question: speed players drop many openings.
const WORTH_KEEPING: usize = 20;
/// The side of a cell, in pixels, that the zoom button aims for.
const COMFORTABLE: usize = 40;

pub fn new_game(state: MinesScreenState) {
    let settings = state.settings();
    let fresh = NewGame::fresh(settings.starting_at(None).unwrap_or(settings).to_string(), None);
    if is_daily(state) { session::start(&CARD, fresh) } else { state.game.replace_with(fresh) }
}

/// The daily board has one attempt, so Reset sets it aside rather than giving it up.
fn is_daily(state: MinesScreenState) -> bool {
    state.game.peek(|play| matches!(play.record().origin, Origin::Daily(_)))
}

/// The same board again, unranked.
pub fn retry(state: MinesScreenState) {
    let (settings, seed) = state.game.peek(|play| (play.rematch(), play.record().seed));
    state.game.replace_with(NewGame { settings, picture: None, seed, origin: Origin::Retry });
}

fn reset(state: MinesScreenState) {
    if is_daily(state) || state.game.peek(|play| play.is_over() || play.record().events.len() < WORTH_KEEPING)
    {
        return new_game(state);
    }
    let question = Question {
        title: text::RESET_ASK,
        detail: text::RESET_DETAIL.into(),
        yes: text::RESET,
        dangerous: true,
    };
    confirm(question, move || new_game(state));
}

fn finish(state: MinesScreenState) {
    let (runs, unflagged) = state.game.with_untracked(|game| (game.clock_runs(), game.unflagged()));
    if !runs || unflagged <= 0 {
        return state.play(Move::Finish);
    }
    let detail = text::finish_detail(unflagged as u32);
    confirm(Question { title: text::FINISH_ASK, detail, yes: text::FINISH, dangerous: true }, move || {
        state.play(Move::Finish);
    });
}

fn zoom(state: MinesScreenState) {
    let closer = (COMFORTABLE as f64 / state.side.get_untracked() as f64).max(1.5);
    state.zoom.set_scale(if untrack(|| state.zoom.is_zoomed()) { 1.0 } else { closer });
}

fn message(state: MinesScreenState, game: &Mines) -> String {
    let (refusal, advice) = (state.refusal.get(), state.advice.read());
    match (game.phase(), advice.as_ref()) {
        _ if !refusal.is_empty() => refusal,
        (Phase::Lost, review) => advice::loss(game, review),
        (Phase::Won, _) => game.outcome().as_ref().map(text::summary).unwrap_or_default(),
        (Phase::Playing, Some(hint)) => advice::hint(game, hint),
        (Phase::Playing, None) => text::controls(state.tool()).into(),
        (Phase::Fresh | Phase::Dealing, _) => {
            text::opening(game.settings(), state.tool(), state.game.peek(|play| play.unranked().is_some()))
        }
    }
}

/// Concentric rings, the outer of which fills as the board is cleared.
fn status(state: MinesScreenState) -> AnyView {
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
        <div class="readout">
            <dt>{text::STATUS}</dt>
            <dd>
                <svg class="mines-status" data-status=live(move || state.status().0.into()) viewBox="-12 -12 24 24" aria-hidden="true">
                    <circle class="track" r="10.5" />
                    <circle class="cleared" r="10.5" pathLength="100" stroke-dasharray=cleared />
                    <circle class="core" r="6.5" />
                    <path d=sign />
                </svg>
                <span class="spoken">{live(move || state.status().1.into())}</span>
            </dd>
        </div>
    }
    .into_any()
}

fn tool_switch(state: MinesScreenState) -> AnyView {
    let flagging = live(move || (state.tool() == Tool::Flag).to_string());
    view! {
        <button class="mines-switch" aria-label=text::FLAG_MODE aria-pressed=flagging on:click=move |_| state.switch_tool()>
            <span aria-hidden="true">{icon(icons::EYE)}{text::REVEAL}</span>
            <span aria-hidden="true">{icon(FLAG)}{text::FLAG}</span>
        </button>
    }
    .into_any()
}

fn tool(label: &'static str, icon: icons::Icon, on_press: impl Into<Callback<()>>) -> AnyView {
    view! { <Button label icon look=Look::Tool on_press=on_press.into() /> }.into_any()
}

pub fn screen(state: MinesScreenState) -> AnyView {
    let game = state.game;
    on_keys(move |key, event| {
        match key {
            _ if event.repeat() || untrack(|| game.is_paused()) => return false,
            "m" | "M" => state.switch_tool(),
            "h" | "H" => state.hint(),
            "n" | "N" | "F2" => reset(state),
            "z" | "Z" => zoom(state),
            _ => return false,
        }
        true
    });
    let readouts = vec![
        readout(text::MINES, live(move || format::signed(game.with(Mines::unflagged)))),
        status(state),
        readout(text::TIME, live(move || format::clock(game.time()))),
    ];
    let showing_result = RwSignal::new(false);
    let tools = move |over: u32| match over {
        0 => ui::list([
            tool_switch(state),
            tool(text::HINT, icons::BULB, move || state.hint()),
            tool(text::FINISH, icons::CHECK, move || finish(state)),
        ]),
        _ => ui::list([
            tool(text::RESULT, icons::TROPHY, move || showing_result.set(true)),
            tool(text::RETRY, icons::TURN, move || retry(state)),
        ]),
    };
    let zoom_button = move || {
        let pressed = flag(move || state.zoom.is_zoomed());
        view! { <Button label=text::ZOOM icon=icons::ZOOM_IN look=Look::Tool on_press=move || zoom(state) pressed /> }.into_any()
    };
    let actions = ui::list([
        keyed(move || Some(game.is_over().into()), tools),
        tool(text::RESET, icons::RESTART, move || reset(state)),
        when(move || state.side.get() < SMALL + 4 || state.zoom.is_zoomed(), zoom_button),
    ]);
    let message = live(move || game.with(|game| message(state, game)));
    let fresh = game.with_untracked(Mines::phase) == Phase::Fresh;
    view! {
        <GameScreen session=*game readouts actions message>{board(state)}</GameScreen>
        {dealer(state)}
        {ending(state, showing_result)}
        {if fresh { tutorial::at_first_visit() } else { ui::nothing() }}
    }
    .into_any()
}
