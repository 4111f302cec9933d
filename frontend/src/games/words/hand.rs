//! What the player is doing with the tiles that is not yet a move, and how the game answers.

use leptos::prelude::*;
use shared::{
    game::{Game, Refusal},
    random::{Random, Seed},
    words::{Board, Draft, Mode, Move, SIDE, TILES, Words, worth},
};

use super::dictionary;
use crate::{
    platform::{
        self,
        events::watch,
        motion,
        sound::{self, Sound},
    },
    session::Playing,
    text::t,
    ui,
};

#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub game: Playing<Words>,
    pub mode: Mode,
    pub draft: RwSignal<Draft>,
    /// The tile at each place on the screen. Rearranging is a way of looking, so no record holds it.
    pub places: RwSignal<[u8; TILES]>,
    /// What came of the last press, and whether that was a refusal.
    pub answer: RwSignal<(String, bool)>,
}

impl Hand {
    pub fn new(game: Playing<Words>) -> Self {
        let hand = Self {
            game,
            mode: game.with_untracked(|game| game.settings().mode),
            draft: RwSignal::default(),
            places: RwSignal::new(std::array::from_fn(|tile| tile as u8)),
            answer: RwSignal::default(),
        };
        // Another tab may play on, and the chosen tiles may then hold other letters.
        let mut shown = untrack(|| hand.board());
        watch(move || {
            if std::mem::replace(&mut shown, hand.board()) != shown {
                hand.draft.set(Draft::default());
            }
        });
        hand
    }

    /// Tracked.
    pub fn board(self) -> Option<Board> {
        self.game.with(|game| game.board().copied())
    }

    /// What the chosen tiles spell. Tracked.
    pub fn word(self) -> String {
        self.board().map(|board| board.spell(self.draft.read().tiles(), self.mode)).unwrap_or_default()
    }

    pub fn tile_at(self, place: u8) -> u8 {
        self.places.get_untracked()[usize::from(place) % TILES]
    }

    /// Changes the draft, with a sound if that made a difference.
    pub fn edit(self, change: &dyn Fn(&mut Draft)) {
        let before = self.draft.get_untracked();
        let mut draft = before.clone();
        change(&mut draft);
        if draft != before && !self.game.with_untracked(Words::is_over) {
            sound::play(if draft.tiles().len() < before.tiles().len() { Sound::Release } else { Sound::Tap });
            self.draft.set(draft);
            self.answer.set(Default::default());
            ui::announce(&untrack(|| self.word()));
        }
    }

    pub fn clear(self) {
        self.edit(&|draft| *draft = Draft::default());
    }

    pub fn write(self, letter: u8) {
        let Some(board) = untrack(|| self.board()) else { return };
        let mut written = self.draft.get_untracked();
        if written.write(letter, &board, self.mode) {
            self.edit(&|draft| draft.clone_from(&written));
        } else {
            let letter = char::from(letter.to_ascii_uppercase()).to_string();
            self.refuse(match self.mode {
                Mode::Classic => t!("words-no-tile", letter = letter),
                Mode::Path => t!("words-no-tile-on-path", letter = letter),
            });
        }
    }

    pub fn submit(self) {
        let (word, tiles) = untrack(|| (self.word(), self.draft.read().tiles().to_vec()));
        if tiles.is_empty() {
            return;
        }
        match self.play(&Move::Word(tiles.clone())) {
            Ok(()) => {
                sound::play(if worth(&word) >= 15 { Sound::Win } else { Sound::Good });
                self.answer.set((
                    t!("words-scored", word = word.to_ascii_uppercase(), points = worth(&word)),
                    false,
                ));
            }
            Err(reason) => {
                self.refuse(crate::text::format::details(&[&word.to_ascii_uppercase(), &reason.0]));
                tiles.iter().filter_map(|&tile| element_of(tile)).for_each(|tile| motion::shake(&tile));
            }
        }
        self.draft.set(Draft::default());
    }

    fn play(self, step: &Move) -> Result<(), Refusal> {
        let resources = untrack(dictionary::resources).ok_or(t!("words-still-loading"))?;
        self.game.with_untracked(|game| game.audit(step, &resources))?;
        self.game.apply(step)?;
        if self.game.with_untracked(Words::needs_deal) { self.game.deal(&resources) } else { Ok(()) }
    }

    fn refuse(self, reason: String) {
        sound::play(Sound::Bad);
        self.answer.set((reason, true));
        _ = platform::find(".words-box").map(|element| motion::shake(&element));
    }

    /// Shuffles Classic's tiles. Path's must keep their neighbours, so its board takes a quarter turn.
    pub fn rearrange(self) {
        let (before, side) = (self.places.get_untracked(), usize::from(SIDE));
        let mut places = before;
        match self.mode {
            Mode::Classic => {
                Random::new(Seed(u64::from_le_bytes(platform::random_bytes())), 0).shuffle(&mut places)
            }
            Mode::Path => {
                places = std::array::from_fn(|place| before[(side - 1 - place % side) * side + place / side])
            }
        }
        sound::play(Sound::Move);
        self.places.set(places);
    }
}

pub(super) fn element_of(tile: u8) -> Option<web_sys::Element> {
    platform::find(&format!(".words-board [data-tile='{tile}']"))
}
