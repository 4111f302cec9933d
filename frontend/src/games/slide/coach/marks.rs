//! Marks the tiles of a goal, and the places that they are to reach.

use markup::prelude::*;
use shared::slide::{Place, Tile};

use crate::{
    games::slide::hand::Hand,
    platform::{
        self,
        events::{on_leave, watch},
    },
    text::format,
    ui::{dressed, dynamic, grid, list},
};

#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    pub ringed: Vec<Tile>,
    pub targets: Vec<(Tile, Place)>,
}

fn ring(tiles: &[Tile], is_on: bool) {
    let buttons =
        tiles.iter().filter_map(|tile| platform::find(&format!(".slide-board [data-tile='{tile}']")));
    buttons.for_each(|button| _ = button.toggle_attribute_with_force("data-goal", is_on));
}

/// It lies over the board, and is as large.
pub fn overlay(hand: Hand, marks: Memo<Marks>) -> View {
    let side = hand.game.with_untracked(|game| game.size().side());
    let target = move |(tile, place): (Tile, Place)| {
        let number = view! { <b>{format::number(tile)}</b> };
        dressed("slide-target", number, move |target| grid::locate(target, ["--x", "--y"], place, side))
    };
    watch(move || {
        let tiles = marks.get().ringed;
        ring(&tiles, true);
        on_leave(move || ring(&tiles, false));
    });
    dressed(
        "slide-targets",
        dynamic(move || list(marks.get().targets.into_iter().map(target))),
        move |block| {
            hand.face.dress(block);
            grid::set_lines(block, [side as u8; 2]);
            _ = block.set_attribute("aria-hidden", "true");
        },
    )
}
