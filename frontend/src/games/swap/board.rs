//! The board: a button for each place, showing the piece that the rules say lies there.

use leptos::{html, prelude::*};
use shared::swap::{Move, Phase, Stop, Swap};
use web_sys::{Element, KeyboardEvent};

use super::dragging;
use crate::{
    pictures::Face,
    platform::{
        self,
        events::{listen, watch},
        keys, motion,
        sound::{self, Sound},
    },
    session::{Peek, Playing},
    text::{format, t, why_refused},
    ui::{self, Zoom, Zoomable, grid, keyed, list},
};

const MAX_ZOOM: f64 = 4.0;

/// The game, and what the player is doing with it that is not yet a move.
#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub game: Playing<Swap>,
    pub face: Face,
    pub zoom: Zoom,
    pub peek: Peek,
    /// The place of the piece that waits for a partner.
    pub chosen: RwSignal<Option<u8>>,
    /// Why the last press did nothing.
    pub refusal: RwSignal<String>,
}

impl Hand {
    pub fn new(game: Playing<Swap>, face: Face) -> Self {
        let hand = Self {
            game,
            face,
            zoom: Zoom::new(MAX_ZOOM),
            peek: Peek::new(*game),
            chosen: RwSignal::new(None),
            refusal: RwSignal::default(),
        };
        watch(move || {
            game.with(|_| ());
            hand.chosen.set(None);
            hand.refusal.set(String::new());
        });
        hand
    }

    pub fn press(self, place: u8, button: &Element) {
        if self.peek.takes_press() {
            return;
        }
        if let Some(cause) = self.game.with_untracked(|game| game.why_not_choose(place)) {
            motion::shake(button);
            return self.refusal.set(why_refused(Some(cause)));
        }
        self.refusal.set(String::new());
        match self.chosen.get_untracked() {
            Some(chosen) if chosen != place => self.swap(chosen, place),
            chosen => {
                sound::play(if chosen.is_some() { Sound::Release } else { Sound::Tap });
                self.chosen.set(chosen.xor(Some(place)));
            }
        }
    }

    pub fn swap(self, one: u8, other: u8) {
        if self.peek.takes_press() {
            return;
        }
        let before = self.game.with_untracked(Swap::score);
        self.chosen.set(None);
        if self.game.apply(&Move::Swap(one, other)).is_err() {
            let cause =
                self.game.with_untracked(|game| game.why_not_choose(one).or(game.why_not_choose(other)));
            return self.refusal.set(why_refused(cause));
        }
        let (score, phase, solved) =
            self.game.with_untracked(|game| (game.score(), game.phase(), game.order().is_solved()));
        sound::play(match phase {
            _ if solved => Sound::Win,
            Phase::Over => Sound::Lose,
            _ if score > before => Sound::Good,
            _ => Sound::Bad,
        });
        let points = format!("{}{}", if score > before { "+" } else { "" }, format::number(score - before));
        ui::announce(&t!("swap-scored", points = points.as_str(), score = score));
        float_points(&points, score > before, other, self.game.with_untracked(Swap::side));
    }
}

fn float_points(points: &str, gained: bool, place: u8, side: u8) {
    let Some(label) = platform::find(".swap-points") else { return };
    label.set_text_content(Some(points));
    label.set_class_name(if gained { "swap-points gained" } else { "swap-points" });
    place_part(&label, place, side);
    motion::animate(&label, r#"{"opacity":[1,1,1,0],"translate":["0 0","0 -2.2em"]}"#, 900, 0);
}

/// Gives an element the row and column of a place, or of where a piece belongs.
pub(super) fn place_part(element: &Element, number: u8, side: u8) {
    grid::locate(element, ["--column", "--row"], number.into(), side.into());
}

pub(super) fn board(hand: Hand) -> AnyView {
    let side = move || Some(hand.game.with(Swap::side).into());
    view! { <Zoomable zoom=hand.zoom>{keyed(side, move |side| level(hand, side as u8))}</Zoomable> }
        .into_any()
}

/// What one place shows.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    stop: Stop,
    locked: bool,
    numbered: bool,
    chosen: bool,
    cursor: bool,
}

fn level(hand: Hand, side: u8) -> AnyView {
    let board = NodeRef::<html::Div>::new();
    let cursor = RwSignal::new(0);
    watch(move || {
        let Some(board) = board.get() else { return };
        platform::set_style(&board, "--side", &side.to_string());
        hand.zoom.set_scale(1.0);
        dragging::attach(&board, hand, side, cursor);
        grid::follow_arrows(&board, side, cursor, move |piece| hand.zoom.show(piece));
        listen(&board, "keydown", move |event: KeyboardEvent| {
            if keys::key(&event) == "Escape" {
                hand.chosen.set(None);
            }
        });
    });
    watch(move || _ = board.get().map(|board| hand.face.dress(&board)));

    // Only the buttons whose looks changed are touched.
    let mut before: Vec<Shown> = Vec::new();
    watch(move || {
        let Some(board) = board.get() else { return };
        let (stops, phase): (Vec<Stop>, _) =
            hand.game.with(|game| (game.order().walk().collect(), game.phase()));
        if stops.len() != usize::from(side).pow(2) {
            return;
        }
        let (chosen, cursor) = (hand.chosen.get(), cursor.get());
        let look = |stop: Stop| Shown {
            stop,
            locked: stop.in_place && phase != Phase::Whole,
            numbered: hand.face.needs_number(side, stop.piece.into()),
            chosen: chosen == Some(stop.place),
            cursor: cursor == stop.place,
        };
        let now: Vec<Shown> = stops.into_iter().map(look).collect();
        for (place, shown) in
            now.iter().enumerate().filter(|(place, shown)| before.get(*place) != Some(shown))
        {
            if let Some(button) = board.children().item(place as u32) {
                let came_from =
                    before.iter().find(|old| old.stop.piece == shown.stop.piece).map(|old| old.stop.place);
                draw(&button, *shown, side, came_from);
            }
        }
        before = now;
    });

    let class = ui::live(move || {
        let whole = hand.game.with(|game| game.phase() != Phase::Whole && game.order().is_solved());
        format!("swap-board {}", if whole { "solved" } else { "" })
    });
    let buttons = list((0..side.pow(2)).map(|place| {
        view! { <button class="swap-piece picture-part" data-place=place.to_string()></button> }.into_any()
    }));
    view! {
        <div class=class role="group" aria-label=t!("swap-board") node_ref=board>
            {buttons}
            <span class="swap-points" aria-hidden="true"></span>
        </div>
    }
    .into_any()
}

fn draw(
    button: &Element,
    Shown { stop, locked, numbered, chosen, cursor }: Shown,
    side: u8,
    came_from: Option<u8>,
) {
    let number = u32::from(stop.piece) + 1;
    let attributes = [
        (
            "aria-label",
            t!(
                "swap-piece",
                position = grid::position(stop.place.into(), side.into()),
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
    place_part(button, stop.piece, side);
    if let Some(from) = came_from {
        grid::glide(button, [from.into(), stop.place.into()], side.into(), 100);
    }
}
