//! What the player is doing with the tiles that is not yet a move, and how the game answers.

use leptos::prelude::*;
use shared::{
    game::{Game, Refusal, Resources},
    random::Random,
    words::{Board, Draft, Fault, Language, Mode, Move, SIDE, TILES, Words},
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
    text::{format, t},
    ui,
};

/// After a letter, it asks for the tile with dots or a hook.
pub(super) const TWIN_KEY: char = '\'';

#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub game: Playing<Words>,
    pub mode: Mode,
    pub language: Language,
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
            language: game.with_untracked(Words::language),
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

    /// A replay shows the last word instead, unless the coach has laid out a better one. Tracked.
    pub fn shows_draft(self) -> bool {
        self.game.live || !self.draft.read().tiles().is_empty()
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

    pub fn write(self, key: char) {
        let Some(board) = untrack(|| self.board()) else { return };
        let mut written = self.draft.get_untracked();
        if written.type_key(key, &board, self.mode) {
            return self.edit(&|draft| draft.clone_from(&written));
        }
        let small = self.language.played_as(key).unwrap_or_else(|| key.to_ascii_uppercase().into());
        let letter = self.language.capitals(&small);
        self.refuse(match self.mode {
            _ if key == TWIN_KEY => t!("words-no-twin").into(),
            Mode::Classic => t!("words-no-tile", letter = letter),
            Mode::Path => t!("words-no-tile-on-path", letter = letter),
        });
    }

    pub fn submit(self) {
        let draft = self.draft.get_untracked();
        let Some(board) = untrack(|| self.board()).filter(|_| !draft.tiles().is_empty()) else { return };
        let (resources, now) = untrack(|| (dictionary::resources(self.language), self.game.time()));
        let check = |tiles: &[u8]| self.game.with_untracked(|game| game.check(tiles, now, &resources));
        let mut tiles = draft.meant(&board, self.mode, &|tiles| check(tiles).is_ok());
        if check(&tiles).is_err() {
            // Whoever types a word again should hear that, and not that another reading is no word.
            tiles = draft.meant(&board, self.mode, &|tiles| check(tiles) == Err(Fault::AlreadyFound));
        }
        let word = board.spell(&tiles, self.mode);
        let (shown, points) = (self.language.capitals(&word), self.language.worth(&word));
        let played = check(&tiles).map_err(why_refused).and_then(|_| {
            self.play(&Move::Word(tiles.clone()), &resources).map_err(|_| t!("words-not-played"))
        });
        match played {
            Ok(()) => {
                sound::play(if points >= 15 { Sound::Win } else { Sound::Good });
                self.answer.set((t!("words-scored", word = shown, points = points), false));
            }
            Err(reason) => {
                self.refuse(format::details(&[&shown, reason]));
                tiles.iter().filter_map(|&tile| element_of(tile)).for_each(|tile| motion::shake(&tile));
            }
        }
        self.draft.set(Draft::default());
    }

    fn play(self, step: &Move, resources: &Resources) -> Result<(), Refusal> {
        self.game.apply(step)?;
        if self.game.with_untracked(Words::needs_deal) { self.game.deal(resources) } else { Ok(()) }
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
            Mode::Classic => Random::new(platform::random_seed(), 0).shuffle(&mut places),
            Mode::Path => {
                places = std::array::from_fn(|place| before[(side - 1 - place % side) * side + place / side])
            }
        }
        sound::play(Sound::Move);
        self.places.set(places);
    }
}

fn why_refused(fault: Fault) -> &'static str {
    match fault {
        Fault::TooShort(Mode::Classic) => t!("words-too-short"),
        Fault::TooShort(Mode::Path) => t!("words-too-short-for-path"),
        Fault::NotTouching => t!("words-not-touching"),
        Fault::AlreadyFound => t!("words-already-found"),
        Fault::NotInDictionary => t!("words-not-in-dictionary"),
        Fault::NoDictionary => t!("words-still-loading"),
        Fault::TimeUp => t!("words-time-up"),
        Fault::GameOver => t!("words-game-over"),
        _ => t!("words-not-played"),
    }
}

pub(super) fn element_of(tile: u8) -> Option<web_sys::Element> {
    platform::find(&format!(".words-board [data-tile='{tile}']"))
}
