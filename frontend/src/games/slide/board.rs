//! The board: a button for each tile, which glides to wherever the rules say that it lies.

use leptos::html;
use markup::prelude::*;
use shared::{
    game::Game,
    pictures::Cut,
    slide::{Direction, GAP, Place, Tile},
};
use web_sys::Element;

use super::{NUMBERS, hand::Hand, pointer};
use crate::{
    platform::events::watch,
    text::t,
    ui::{self, grid, list},
};

/// How one tile is drawn.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    place: Place,
    numbered: bool,
    hint: Option<Direction>,
}

pub(super) fn board(hand: Hand) -> View {
    let side = hand.game.with_untracked(|game| game.size().side());
    let tiles = 1..(side * side) as Tile;
    let board = NodeRef::<html::Div>::new();
    watch(move || {
        let Some(board) = board.get() else { return };
        grid::set_lines(&board, [side as u8; 2]);
        for home in 0..side * side {
            _ = board
                .children()
                .item(home as u32)
                .map(|tile| grid::locate(&tile, ["--column", "--row"], home, side));
        }
        if hand.game.live {
            pointer::attach(&board, hand, side);
        }
    });
    watch(move || _ = board.get().map(|board| hand.face.dress(&board)));

    let numbered = Memo::new(move |_| {
        // Nobody can slide a picture together that they have never seen.
        if NUMBERS.is_on() || hand.game.is_gift() || hand.coach.read().is_some() {
            vec![true; side * side]
        } else {
            hand.face.needs_numbers(Cut::square(side as u8))
        }
    });
    // Only the tiles whose looks changed are touched.
    let mut before: Vec<Option<Shown>> = vec![None; side * side];
    watch(move || {
        let Some(board) = board.get() else { return };
        let (buttons, numbered, mark) = (board.children(), numbered.read(), hand.mark());
        hand.game.with(|game| {
            // The tile that was taken out marks the gap, until it drops in there.
            if let Some(last) = board.last_element_child() {
                grid::locate(&last, ["--x", "--y"], game.board().gap(), side);
            }
            for (place, &tile) in game.board().tiles().iter().enumerate().filter(|(_, tile)| **tile != GAP) {
                let home = game.board().home(tile);
                let hint = mark.filter(|&(marked, _)| marked == tile).map(|(_, direction)| direction);
                let shown = Shown { place, numbered: numbered[home], hint };
                if before[home].replace(shown) != Some(shown) {
                    _ = buttons.item(home as u32).map(|button| draw(&button, tile, shown, side));
                }
            }
        });
    });

    let class = ui::live(move || {
        let phase = hand.game.with(|game| match game.shuffle() {
            None => "whole",
            Some(_) if game.is_over() => "solved",
            Some(_) => "playing",
        });
        format!("slide-board {phase}")
    });
    let buttons = list(tiles.map(|tile| {
        view! { <button class="slide-tile picture-part" tabindex="-1" data-tile=tile.to_string()></button> }
    }));
    // As an application, it gets the arrow keys from a screen reader too.
    let (role, label, stop) = if hand.game.live {
        ("application", t!("slide-board"), "0")
    } else {
        ("group", t!("slide-title"), "-1")
    };
    view! {
        <div class=class role=role aria-label=label tabindex=stop node_ref=board>
            {buttons}
            <span class="slide-tile slide-last picture-part"></span>
        </div>
    }
}

fn draw(button: &Element, tile: Tile, Shown { place, numbered, hint }: Shown, side: usize) {
    grid::locate(button, ["--x", "--y"], place, side);
    let name = t!(
        "slide-tile",
        position = grid::position(place, side),
        tile = tile,
        placed = place + 1 == usize::from(tile)
    );
    _ = button.set_attribute("aria-label", &name);
    _ = button.toggle_attribute_with_force("data-numbered", numbered);
    _ = match hint {
        Some(direction) => {
            button.set_attribute("data-hint", ["up", "down", "left", "right"][direction as usize])
        }
        None => button.remove_attribute("data-hint"),
    };
}
