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
    table::{Table, Tool},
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

pub fn new_game(table: Table) {
    let settings = table.settings();
    let fresh = NewGame::fresh(settings.starting_at(None).unwrap_or(settings).to_string(), None);
    if is_daily(table) { session::start(&CARD, fresh) } else { table.game.replace_with(fresh) }
}

/// The daily board has one attempt, so Reset sets it aside rather than giving it up.
fn is_daily(table: Table) -> bool {
    table.game.peek(|play| matches!(play.record().origin, Origin::Daily(_)))
}

/// The same board again, unranked.
pub fn retry(table: Table) {
    let (settings, seed) = table.game.peek(|play| (play.rematch(), play.record().seed));
    table.game.replace_with(NewGame { settings, picture: None, seed, origin: Origin::Retry });
}

fn reset(table: Table) {
    if is_daily(table) || table.game.peek(|play| play.is_over() || play.record().events.len() < WORTH_KEEPING)
    {
        return new_game(table);
    }
    let question = Question {
        title: text::RESET_ASK,
        detail: text::RESET_DETAIL.into(),
        yes: text::RESET,
        dangerous: true,
    };
    confirm(question, move || new_game(table));
}

fn finish(table: Table) {
    let (runs, unflagged) = table.game.with_untracked(|game| (game.clock_runs(), game.unflagged()));
    if !runs || unflagged <= 0 {
        return table.play(Move::Finish);
    }
    let detail = text::finish_detail(unflagged as u32);
    confirm(Question { title: text::FINISH_ASK, detail, yes: text::FINISH, dangerous: true }, move || {
        table.play(Move::Finish);
    });
}

fn zoom(table: Table) {
    let closer = (COMFORTABLE as f64 / table.side.get_untracked() as f64).max(1.5);
    table.zoom.set_scale(if untrack(|| table.zoom.is_zoomed()) { 1.0 } else { closer });
}

fn message(table: Table, game: &Mines) -> String {
    let (refusal, advice) = (table.refusal.get(), table.advice.read());
    match (game.phase(), advice.as_ref()) {
        _ if !refusal.is_empty() => refusal,
        (Phase::Lost, review) => advice::loss(game, review),
        (Phase::Won, _) => game.outcome().as_ref().map(text::summary).unwrap_or_default(),
        (Phase::Playing, Some(hint)) => advice::hint(game, hint),
        (Phase::Playing, None) => text::controls(table.tool()).into(),
        (Phase::Fresh | Phase::Dealing, _) => {
            text::opening(game.settings(), table.tool(), table.game.peek(|play| play.unranked().is_some()))
        }
    }
}

/// Concentric rings, the outer of which fills as the board is cleared.
fn status(table: Table) -> AnyView {
    let sign = live(move || {
        match table.phase() {
            Phase::Won => "M-3 0l2 2.3 4-4.3",
            Phase::Lost => "M-2.3-2.3l4.6 4.6m0-4.6-4.6 4.6",
            _ => "M0 0h.1",
        }
        .into()
    });
    let cleared = live(move || format!("{} 100", table.game.with(percent_cleared)));
    view! {
        <div class="readout">
            <dt>{text::STATUS}</dt>
            <dd>
                <svg class="mines-status" data-status=live(move || table.status().0.into()) viewBox="-12 -12 24 24" aria-hidden="true">
                    <circle class="track" r="10.5" />
                    <circle class="cleared" r="10.5" pathLength="100" stroke-dasharray=cleared />
                    <circle class="core" r="6.5" />
                    <path d=sign />
                </svg>
                <span class="spoken">{live(move || table.status().1.into())}</span>
            </dd>
        </div>
    }
    .into_any()
}

fn tool_switch(table: Table) -> AnyView {
    let flagging = live(move || (table.tool() == Tool::Flag).to_string());
    view! {
        <button class="mines-switch" aria-label=text::FLAG_MODE aria-pressed=flagging on:click=move |_| table.switch_tool()>
            <span aria-hidden="true">{icon(icons::EYE)}{text::REVEAL}</span>
            <span aria-hidden="true">{icon(FLAG)}{text::FLAG}</span>
        </button>
    }
    .into_any()
}

fn tool(label: &'static str, icon: icons::Icon, on_press: impl Into<Callback<()>>) -> AnyView {
    view! { <Button label icon look=Look::Tool on_press=on_press.into() /> }.into_any()
}

pub fn screen(table: Table) -> AnyView {
    let game = table.game;
    on_keys(move |key, event| {
        match key {
            _ if event.repeat() || untrack(|| game.is_paused()) => return false,
            "m" | "M" => table.switch_tool(),
            "h" | "H" => table.hint(),
            "n" | "N" | "F2" => reset(table),
            "z" | "Z" => zoom(table),
            _ => return false,
        }
        true
    });
    let readouts = vec![
        readout(text::MINES, live(move || format::signed(game.with(Mines::unflagged)))),
        status(table),
        readout(text::TIME, live(move || format::clock(game.time()))),
    ];
    let showing_result = RwSignal::new(false);
    let tools = move |over: u32| match over {
        0 => ui::list([
            tool_switch(table),
            tool(text::HINT, icons::BULB, move || table.hint()),
            tool(text::FINISH, icons::CHECK, move || finish(table)),
        ]),
        _ => ui::list([
            tool(text::RESULT, icons::TROPHY, move || showing_result.set(true)),
            tool(text::RETRY, icons::TURN, move || retry(table)),
        ]),
    };
    let zoom_button = move || {
        let pressed = flag(move || table.zoom.is_zoomed());
        view! { <Button label=text::ZOOM icon=icons::ZOOM_IN look=Look::Tool on_press=move || zoom(table) pressed /> }.into_any()
    };
    let actions = ui::list([
        keyed(move || Some(game.is_over().into()), tools),
        tool(text::RESET, icons::RESTART, move || reset(table)),
        when(move || table.side.get() < SMALL + 4 || table.zoom.is_zoomed(), zoom_button),
    ]);
    let message = live(move || game.with(|game| message(table, game)));
    let fresh = game.with_untracked(Mines::phase) == Phase::Fresh;
    view! {
        <GameScreen session=*game readouts actions message>{board(table)}</GameScreen>
        {dealer(table)}
        {ending(table, showing_result)}
        {if fresh { tutorial::at_first_visit() } else { ui::nothing() }}
    }
    .into_any()
}
