//! The relaxed mode in play. Nothing on its screen has to be read.

use markup::prelude::*;
use shared::{game::Resources, record::Origin, swap::Relaxed};

use super::{
    board::board,
    ending::{admired, other_picture},
    hand::Hand,
    tools::tools,
};
use crate::{
    platform::{
        self,
        events::{after, on_keys, watch},
        settings::Setting,
    },
    session::{GameScreen, NewGame, Playing, ResultPanel, beside_board},
    text::t,
    ui::{Button, Look, flag, grid, icons, icons::Icon, live, when},
};

/// `on`, `off`, or empty while the player has not said.
const FAINT_PICTURE: Setting = Setting::new("swap-faint-picture", "");
/// Up to so many pieces, the faint picture shows unless it is switched off.
const FEW_PIECES: usize = 12;
/// On the smallest board, a hint comes by itself when no piece has been placed for so long.
const SMALLEST: usize = 6;
const STUCK_MILLIS: u32 = 6_000;

const LAYERS: Icon = "m12 4 9 5-9 5-9-5zM3 14l9 5 9-5";

fn show_hint(game: Playing<Relaxed>, hand: Hand) {
    let hint = game.with_untracked(|game| game.hint(hand.chosen.get_untracked()));
    hand.hint.set(hint);
    // On a zoomed board, both places come into view.
    let buttons =
        hint.into_iter().flatten().filter_map(|place| platform::find(&format!("[data-place='{place}']")));
    hand.zoom.frame(&buttons.collect::<Vec<_>>(), 1.0, untrack(|| hand.zoom.scale()));
}

/// It is not written down, since merely leaving a game open must not change its record. So a
/// challenge, which a hint would decide, goes without.
fn help_when_stuck(game: Playing<Relaxed>, hand: Hand) {
    let (placed, moves) = (
        Memo::new(move |_| game.with(|game| game.order().placed() as u32)),
        Memo::new(move |_| game.with(Relaxed::moves)),
    );
    let is_stuck = RwSignal::new(false);
    watch(move || {
        placed.get();
        is_stuck.set(false);
        after(STUCK_MILLIS, move || is_stuck.set(true));
    });
    watch(move || {
        moves.get();
        if is_stuck.get() {
            // After the swap has cleared the last hint.
            after(0, move || _ = is_stuck.get().then(|| show_hint(game, hand)));
        }
    });
}

pub(super) fn screen(game: Playing<Relaxed>) -> View {
    let (hand, cut) = (Hand::new(*game), game.with_untracked(Relaxed::cut));
    watch(move || {
        if !game.with(Relaxed::is_shuffled) {
            _ = untrack(|| game.deal(&Resources::default()));
        }
    });
    if cut.pieces() == SMALLEST && game.peek(|play| !matches!(play.record().origin, Origin::Challenge(_))) {
        help_when_stuck(game, hand);
    }
    let guided = flag(move || match FAINT_PICTURE.get().as_str() {
        _ if game.is_gift() => false,
        "" => cut.pieces() <= FEW_PIECES,
        chosen => chosen == "on",
    });
    watch(move || hand.guided.set(guided.get()));
    let toggle_guide = move || FAINT_PICTURE.set(if guided.get_untracked() { "off" } else { "on" });
    let hint = move || {
        hand.peek.end();
        game.note_hint();
        show_hint(game, hand);
    };
    on_keys(move |key, _| {
        match key {
            "h" | "H" if !game.is_race() => hint(),
            "g" | "G" if !game.is_gift() => toggle_guide(),
            _ => return false,
        }
        true
    });

    let position = move |place: u8| grid::position(place.into(), cut.columns().into());
    let message =
        live(move || match (hand.hint.get(), game.with(|game| (game.moves(), game.order().placed()))) {
            _ if !hand.refusal.read().is_empty() => hand.refusal.get(),
            (Some([from, to]), _) => t!("swap-hint", from = position(from), to = position(to)),
            _ if hand.chosen.get().is_some() => t!("swap-chosen").into(),
            (_, (0, _)) => t!("swap-ready").into(),
            (_, (_, placed)) => t!("swap-in-place", placed = placed, pieces = cut.pieces()),
        });
    let buttons = view! {
        {game.unless_racing(|| view! { <Button label=t!("hint") icon=icons::BULB look=Look::Tool on_press=hint /> })}
        {game.unless_gift(|| view! { <Button label=t!("swap-faint-picture") icon=LAYERS look=Look::Tool on_press=toggle_guide pressed=guided /> })}
    };
    let showing_result = admired(hand, flag(move || game.is_over()));
    let result = move || {
        let again = move || game.replace_with(NewGame::fresh(cut.to_string(), game.picture()));
        let panel = view! { <ResultPanel session=*game title=t!("swap-level-done") on_again=again buttons=other_picture() /> };
        beside_board(panel)
    };
    view! {
        <GameScreen
            session=*game
            readouts=Vec::new()
            actions=tools(hand, buttons)
            message
            side=game.unless_gift(|| hand.face.whole("picture-model"))
            result=when(move || showing_result.get(), result)
            face=hand.face
        >
            {board(hand)}
            {hand.peek.view(hand.face)}
        </GameScreen>
    }
}
