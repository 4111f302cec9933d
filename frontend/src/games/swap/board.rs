//! The board: a button for each place, showing the piece that the rules say lies there.

use leptos::html;
use markup::prelude::*;
use shared::{pictures::Cut, swap::Stop};
use web_sys::{Element, KeyboardEvent};

use super::{
    dragging,
    hand::{Hand, place_part},
};
use crate::{
    platform::{
        self,
        events::{listen, watch},
        keys,
    },
    text::t,
    ui::{self, Zoomable, dynamic, grid, icon, icons::Icon, keyed, list, nothing},
};

const FINGER: Icon =
    "M9 14V4.5a1.7 1.7 0 0 1 3.4 0V10l5.6 1.2a2 2 0 0 1 1.5 2.3L18.5 21h-9l-5-6.5c1-1.7 3-1.5 4.5-.5z";

pub(super) fn board(hand: Hand) -> View {
    let pieces = move || Some(hand.with(|puzzle| puzzle.cut().pieces() as u32));
    view! { <Zoomable zoom=hand.zoom>{keyed(pieces, move |_| level(hand, hand.with(|puzzle| puzzle.cut())))}</Zoomable> }
}

/// What one place shows.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    stop: Stop,
    locked: bool,
    numbered: bool,
    chosen: bool,
    cursor: bool,
    hinted: bool,
}

fn level(hand: Hand, cut: Cut) -> View {
    let lines = [cut.columns(), cut.rows()];
    let board = NodeRef::<html::Div>::new();
    let cursor = RwSignal::new(0);
    watch(move || {
        let Some(board) = board.get() else { return };
        grid::set_lines(&board, lines);
        hand.zoom.set_scale(1.0);
        dragging::attach(&board, hand, lines, cursor);
        grid::follow_arrows(&board, lines, cursor, move |piece| hand.zoom.show(piece));
        listen(&board, "keydown", move |event: KeyboardEvent| {
            if keys::key(&event) == "Escape" {
                hand.chosen.set(None);
            }
        });
    });
    watch(move || _ = board.get().map(|board| hand.face.dress(&board)));

    let numbered = Memo::new(move |_| hand.face.needs_numbers(cut));
    // Only the buttons whose looks changed are touched.
    let mut before: Vec<Shown> = Vec::new();
    watch(move || {
        let Some(board) = board.get() else { return };
        let (stops, is_shuffled): (Vec<Stop>, _) =
            hand.with(|puzzle| (puzzle.order().walk().collect(), puzzle.is_shuffled()));
        if stops.len() != cut.pieces() {
            return;
        }
        let (chosen, cursor, hint, numbered) =
            (hand.chosen.get(), cursor.get(), hand.hint.get(), numbered.read());
        let look = |stop: Stop| Shown {
            stop,
            locked: stop.in_place && is_shuffled,
            numbered: numbered[usize::from(stop.piece)],
            chosen: chosen == Some(stop.place),
            cursor: cursor == stop.place,
            hinted: hint.is_some_and(|places| places.contains(&stop.place)),
        };
        let now: Vec<Shown> = stops.into_iter().map(look).collect();
        for (place, shown) in
            now.iter().enumerate().filter(|(place, shown)| before.get(*place) != Some(shown))
        {
            if let Some(button) = board.children().item(place as u32) {
                let came_from =
                    before.iter().find(|old| old.stop.piece == shown.stop.piece).map(|old| old.stop.place);
                draw(&button, *shown, cut, came_from);
            }
        }
        before = now;
    });

    let class = ui::live(move || {
        let whole = hand.with(|puzzle| puzzle.is_shuffled() && puzzle.order().is_solved());
        format!(
            "swap-board {}",
            if whole {
                "solved"
            } else if hand.guided.get() {
                "guided"
            } else {
                ""
            }
        )
    });
    let buttons = list((0..cut.pieces()).map(|place| {
        view! { <button class="swap-piece picture-part" data-place=place.to_string()></button> }
    }));
    view! {
        <div class=class role="group" aria-label=t!("swap-board") node_ref=board>
            {buttons}
            <span class="swap-points" aria-hidden="true"></span>
            {dynamic(move || hand.hint.get().map_or_else(nothing, |places| finger(places, cut)))}
        </div>
    }
}

/// A finger that goes from a piece to its place, for players who do not read.
fn finger([from, to]: [u8; 2], cut: Cut) -> View {
    let finger = NodeRef::<html::Div>::new();
    watch(move || {
        let Some(finger) = finger.get() else { return };
        place_part(&finger, from, cut);
        grid::locate(&finger, ["--x", "--y"], to.into(), cut.columns().into());
    });
    view! { <div class="swap-finger" node_ref=finger>{icon(FINGER)}</div> }
}

fn draw(
    button: &Element,
    Shown { stop, locked, numbered, chosen, cursor, hinted }: Shown,
    cut: Cut,
    came_from: Option<u8>,
) {
    let number = u32::from(stop.piece) + 1;
    let attributes = [
        (
            "aria-label",
            t!(
                "swap-piece",
                position = grid::position(stop.place.into(), cut.columns().into()),
                piece = number,
                placed = locked
            ),
        ),
        ("aria-disabled", locked.to_string()),
        ("aria-pressed", chosen.to_string()),
        ("tabindex", if cursor { "0" } else { "-1" }.into()),
        ("data-number", if numbered { number.to_string() } else { String::new() }),
    ];
    platform::set_attributes(button, &attributes);
    place_part(button, stop.piece, cut);
    _ = button.toggle_attribute_with_force("data-hinted", hinted);
    if let Some(from) = came_from {
        grid::glide(button, [from.into(), stop.place.into()], cut.columns().into(), 100);
    }
}
