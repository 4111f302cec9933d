//! The word box and the tiles, which show what the rules and the player's hand say.

use leptos::html;
use markup::prelude::*;
use shared::words::{Board, Language, Mode, SIDE, TILES};
use web_sys::Element;

use super::{
    hand::{Hand, element_of},
    pointer,
};
use crate::{
    platform::{self, events::watch, motion},
    text::{format, t},
    ui::{self, dynamic, grid, list, live},
};

/// New tiles pop up a diagonal at a time.
const POP_MILLIS: u32 = 200;
const POP_DELAY_MILLIS: u32 = 18;
const LAST_TILE_SHOWN_MILLIS: u32 = POP_MILLIS + POP_DELAY_MILLIS * 2 * (SIDE as u32 - 1);

/// What a tile shows.
struct Face {
    language: Language,
    letters: String,
    value: u32,
    /// From 0 to 3, for its colour.
    level: String,
}

impl Face {
    /// `text` is what the tile spells: one small letter, or "qu".
    fn of(language: Language, text: &str) -> Self {
        let letters = if text == "qu" { "Qu".into() } else { language.capitals(text) };
        let value = language.worth(text);
        Self {
            language,
            letters,
            value,
            level: [2, 4, 8].iter().filter(|&&least| value >= least).count().to_string(),
        }
    }

    fn on(board: &Board, tile: u8, mode: Mode) -> Self {
        Self::of(board.language(), &board.spell(&[tile], mode))
    }

    /// A tile that is only there to be looked at.
    fn view(self, chosen: bool) -> View {
        let class = if chosen { "words-tile chosen" } else { "words-tile" };
        view! { <span class=class data-level=self.level data-value=self.value.to_string()><span lang=self.language.tag()>{self.letters}</span></span> }
    }
}

/// A word laid out in tiles, as a decoration.
pub(super) fn word_tiles(language: Language, word: &str) -> View {
    let tiles = list(word.chars().map(|letter| Face::of(language, &String::from(letter)).view(false)));
    view! { <span class="words-row" aria-hidden="true">{tiles}</span> }
}

/// A small board with one path on it.
pub(super) fn path_picture(board: &Board, path: &[u8]) -> View {
    let faces = (0..TILES as u8).map(|tile| Face::on(board, tile, Mode::Path).view(path.contains(&tile)));
    let places: Vec<String> = path.iter().map(|&tile| grid::position(tile.into(), SIDE.into())).collect();
    view! { <div class="words-board path small" role="img" aria-label=places.join("; ")>{list(faces)}{line(path)}</div> }
}

/// A line through the middles of some places, with a ring at the first. A place is ten units wide.
fn line(places: &[u8]) -> View {
    let middle = |&place: &u8| format!("{} {} ", place % SIDE * 10 + 5, place / SIDE * 10 + 5);
    let Some(first) = places.first().map(middle) else { return ui::nothing() };
    let (through, ring) = (places.iter().map(middle).collect::<String>(), format!("M{first}h0"));
    view! { <svg viewBox="0 0 50 50" aria-hidden="true"><path d=format!("M{through}") /><path class="first" d=ring /></svg> }
}

/// The word box above the board.
pub(super) fn table(hand: Hand) -> View {
    let word = live(move || match hand.shows_draft() {
        true => hand.word(),
        false => hand.game.with(|game| game.turns().last().map(|turn| turn.word.clone()).unwrap_or_default()),
    });
    let size = live(move || {
        ["", "long", "longer"][(word.read().chars().count().saturating_sub(3) / 8).min(2)].into()
    });
    let points = live(move || {
        if word.read().is_empty() { String::new() } else { format::number(hand.language.worth(&word.get())) }
    });
    view! {
        <div class="words-table">
            <div class="words-box">
                <p class=size lang=hand.language.tag() data-empty=t!("words-empty-box")>{live(move || hand.language.capitals(&word.get()))}</p>
                <b>{points}</b>
                <span class="words-points" aria-hidden="true"></span>
            </div>
            {ui::when(move || hand.board().is_some(), move || board(hand))}
        </div>
    }
}

/// What one place shows.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    tile: u8,
    letter: u8,
    chosen: bool,
    cursor: bool,
}

fn board(hand: Hand) -> View {
    let board = NodeRef::<html::Div>::new();
    let cursor = RwSignal::new(0);
    let chosen = move || match (hand.shows_draft(), hand.mode) {
        (false, Mode::Path) => {
            hand.game.with(|game| game.turns().last().map(|turn| turn.tiles.clone())).unwrap_or_default()
        }
        _ => hand.draft.read().tiles().to_vec(),
    };
    watch(move || {
        let Some(board) = board.get() else { return };
        pointer::attach(&board, hand, cursor);
        grid::follow_arrows(&board, [SIDE; 2], cursor, |_| ());
    });

    // Only the buttons whose looks changed are touched.
    let mut before: Vec<Shown> = Vec::new();
    let mut turns = hand.game.with_untracked(|game| game.turns().len());
    watch(move || {
        let (Some(board), Some(letters)) = (board.get(), hand.board()) else { return };
        let (chosen, cursor) = (chosen(), cursor.get());
        let look = |(place, tile): (u8, u8)| Shown {
            tile,
            letter: letters.letters()[usize::from(tile)],
            chosen: chosen.contains(&tile),
            cursor: cursor == place,
        };
        let now: Vec<Shown> = (0..).zip(hand.places.get()).map(look).collect();
        for (place, shown) in
            now.iter().enumerate().filter(|(place, shown)| before.get(*place) != Some(shown))
        {
            if let Some(button) = board.children().item(place as u32) {
                draw(&button, *shown, place, Face::on(&letters, shown.tile, hand.mode));
                slide_in(&button, before.iter().position(|old| old.tile == shown.tile), place);
            }
        }
        if before.is_empty() {
            hand.game.hold_clock(if motion::reduced() { 0 } else { LAST_TILE_SHOWN_MILLIS });
        }
        before = now;
        hand.game.with_untracked(|game| {
            let one_more = std::mem::replace(&mut turns, game.turns().len()) + 1 == turns;
            if let Some(turn) = game.turns().last().filter(|_| one_more) {
                celebrate(&turn.tiles, hand.language.worth(&turn.word));
            }
        });
    });

    let path = dynamic(move || {
        let place_of = |tile: &u8| Some(hand.places.get().iter().position(|other| other == tile)? as u8);
        if hand.mode == Mode::Path {
            line(&chosen().iter().filter_map(place_of).collect::<Vec<u8>>())
        } else {
            ui::nothing()
        }
    });
    let buttons =
        list((0..TILES).map(|place| {
            view! { <button class="words-tile" data-place=place.to_string()><span lang=hand.language.tag()></span></button> }
        }));
    view! { <div class=format!("words-board {}", hand.mode.name()) role="group" aria-label=t!("words-board") node_ref=board>{buttons}{path}</div> }
}

fn draw(button: &Element, Shown { tile, chosen, cursor, .. }: Shown, place: usize, face: Face) {
    let Face { letters, value, level, .. } = face;
    let attributes = [
        (
            "aria-label",
            t!(
                "words-tile",
                letter = &*letters,
                points = value,
                position = grid::position(place, SIDE.into())
            ),
        ),
        ("aria-pressed", chosen.to_string()),
        ("tabindex", if cursor { "0" } else { "-1" }.into()),
        ("data-tile", tile.to_string()),
        ("data-value", value.to_string()),
        ("data-level", level),
    ];
    platform::set_attributes(button, &attributes);
    // The letter is in the game's language, and the label in the app's.
    if let Some(letter) =
        button.first_element_child().filter(|old| old.text_content().as_ref() != Some(&letters))
    {
        letter.set_text_content(Some(&letters));
    }
}

/// Moves a tile in from the place where it was, or pops it up if it is new.
fn slide_in(button: &Element, from: Option<usize>, to: usize) {
    let side = usize::from(SIDE);
    match from {
        None => motion::animate(
            button,
            r#"{"scale":[0.4,1],"opacity":[0,1]}"#,
            POP_MILLIS,
            POP_DELAY_MILLIS * (to / side + to % side) as u32,
        ),
        Some(from) => grid::glide(button, [from, to], side, 110),
    }
}

fn celebrate(tiles: &[u8], points: u32) {
    for (index, tile) in (0..).zip(tiles.iter().filter_map(|&tile| element_of(tile))) {
        motion::animate(&tile, r#"{"rotate":["-1turn","0turn"],"scale":[0.3,1]}"#, 250, index * 20);
    }
    if let Some(label) = platform::find(".words-points") {
        label.set_text_content(Some(&format!("+{points}")));
        motion::animate(&label, r#"{"opacity":[1,1,1,0],"translate":["0 0.3em","0 -0.6em"]}"#, 900, 0);
    }
}
