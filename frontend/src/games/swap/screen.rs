//! The swap puzzle in play.

use leptos::{html, prelude::*};
use shared::{
    game::Resources,
    swap::{Mode, Phase, Swap},
};

use super::{
    board::{Hand, board, place_part},
    ending::ending,
    grid,
    lobby::top_scores,
};
use crate::{
    pictures::Face,
    platform::{
        self,
        events::{on_keys, watch},
        sound::{self, Sound},
    },
    session::{BOARD_STOP, GameScreen, NewGame, Playing, readout},
    text::{format, t},
    ui::{Button, Dialog, Look, Question, confirm, flag, icons, keyed, live, when},
};

/// From this side on, pieces are small enough on a phone to want zooming and the enlarged piece.
const LARGE_SIDE: u8 = 6;

/// A new run on the same picture. The daily board is played once, so it leads to a Classic run.
pub(super) fn start_over(game: Playing<Swap>) {
    let mode = Some(game.with_untracked(Swap::mode)).filter(|&mode| mode != Mode::Daily).unwrap_or_default();
    game.replace_with(NewGame::fresh(mode.to_string(), game.picture()));
}

fn shuffle(game: Playing<Swap>) {
    if game.with_untracked(Swap::can_shuffle) {
        let mut dealt = game.deal(&Resources::default());
        // A board that is the same for everyone takes one press, however many deals lead to it.
        while dealt.is_ok() && game.with_untracked(|game| game.is_set() && game.can_shuffle()) {
            dealt = game.deal(&Resources::default());
        }
        match dealt {
            Ok(()) => sound::play(Sound::Move),
            Err(_) => crate::ui::notify(t!("rule-not-possible")),
        }
        if game.with_untracked(Swap::phase) == Phase::Ready {
            platform::focus_soon(BOARD_STOP);
        }
    } else if untrack(|| game.is_over()) {
        start_over(game);
    } else {
        let (title, yes) = (t!("swap-start-over"), t!("swap-start-over-yes"));
        let detail = if game.is_daily() { t!("swap-start-over-daily") } else { t!("swap-start-over-detail") };
        confirm(Question { title, detail: detail.into(), yes, dangerous: true }, move || start_over(game));
    }
}

pub(super) fn counters(game: Playing<Swap>) -> Vec<AnyView> {
    vec![
        readout(t!("score"), live(move || format::number(game.with(Swap::score)))),
        readout(t!("moves"), live(move || format::number(game.with(Swap::moves)))),
        readout(t!("swap-level"), live(move || grid(game.with(Swap::side).into()))),
    ]
}

pub(super) fn screen(game: Playing<Swap>) -> AnyView {
    let hand = Hand::new(game, Face::new(game.picture()));
    let (peeking, showing_scores, showing_result) = (hand.peek, RwSignal::new(false), RwSignal::new(true));
    game.pause_while(move || showing_scores.get());
    let peek = move || peeking.toggle();
    let zoom = move || hand.zoom.set_scale(if untrack(|| hand.zoom.is_zoomed()) { 1.0 } else { 2.2 });
    on_keys(move |key, _| {
        match key {
            "s" | "S" if !game.is_paused() => shuffle(game),
            "v" | "V" => peek(),
            "z" | "Z" => zoom(),
            _ => return false,
        }
        true
    });

    let mut readouts = counters(game);
    readouts.push(readout(t!("time"), live(move || format::clock(game.time()))));
    let message = live(move || {
        game.with(|game| match game.phase() {
            _ if !hand.refusal.read().is_empty() => hand.refusal.get(),
            _ if hand.chosen.get().is_some() => t!("swap-chosen").into(),
            Phase::Whole => t!("swap-whole").into(),
            Phase::NothingInPlace => t!("swap-nothing-in-place").into(),
            Phase::Ready => t!("swap-ready").into(),
            Phase::Over if !game.order().is_solved() => t!("swap-score-fell", score = game.score()),
            _ => t!("swap-in-place", placed = game.order().placed(), pieces = game.order().pieces()),
        })
    });

    let large = flag(move || game.with(Swap::side) >= LARGE_SIDE);
    let ended = flag(move || matches!(game.with(Swap::phase), Phase::LevelDone | Phase::Over));
    let urge = live(move || {
        let waits = matches!(game.with(Swap::phase), Phase::Whole | Phase::NothingInPlace);
        if waits { "urged" } else { "" }.into()
    });
    let last_tool = move |tool| {
        match tool {
        0 => view! { <Button label=t!("result") icon=icons::TROPHY look=Look::Tool on_press=move || showing_result.set(true) /> }.into_any(),
        1 => view! { <Button label=t!("zoom") icon=icons::ZOOM_IN look=Look::Tool on_press=zoom pressed=flag(move || hand.zoom.is_zoomed()) /> }.into_any(),
        _ => view! { <Button label=t!("scores") icon=icons::TROPHY look=Look::Tool on_press=move || showing_scores.set(true) /> }.into_any(),
    }
    };
    let actions = view! {
        {when(move || large.get(), move || loupe(hand))}
        <span class=urge><Button label=t!("swap-shuffle") icon=icons::SHUFFLE look=Look::Tool on_press=move || shuffle(game) /></span>
        <Button label=t!("peek") icon=icons::EYE look=Look::Tool on_press=peek pressed=peeking.showing() />
        {keyed(move || Some(if ended.get() { 0 } else if large.get() { 1 } else { 2 }), last_tool)}
    };

    let mode = live(move || game.with(Swap::mode).to_string());
    let scores = move || {
        view! { <Dialog title=t!("scores") class="bare" on_close=move || showing_scores.set(false)>{top_scores(mode, 10)}</Dialog> }.into_any()
    };
    view! {
        <GameScreen session=*game readouts actions=actions.into_any() message side=top_scores(mode, 10)>
            {board(hand)}
            {peeking.view(hand.face)}
        </GameScreen>
        {when(move || showing_scores.get(), scores)}
        {ending(hand, showing_result)}
    }
    .into_any()
}

/// The chosen piece, enlarged.
fn loupe(hand: Hand) -> AnyView {
    let loupe = NodeRef::<html::Div>::new();
    watch(move || {
        let Some(loupe) = loupe.get() else { return };
        let (side, stop) = hand
            .game
            .with(|game| (game.side(), hand.chosen.get().and_then(|place| game.order().stop(place))));
        _ = loupe.toggle_attribute_with_force("data-empty", stop.is_none());
        if let Some(stop) = stop {
            hand.face.dress(&loupe);
            platform::set_style(&loupe, "--side", &side.to_string());
            place_part(&loupe, stop.piece, side);
        }
    });
    view! { <div class="swap-loupe picture-part" aria-hidden="true" node_ref=loupe></div> }.into_any()
}
