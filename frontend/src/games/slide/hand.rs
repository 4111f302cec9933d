//! Turns what the player does into moves.

use leptos::prelude::*;
use shared::{
    game::Game,
    pictures::Shape,
    slide::{Direction, Move, Slide, Tile},
};

use super::help::Help;
use crate::{
    pictures::Face,
    platform::{
        self, motion,
        sound::{self, Sound},
    },
    session::{Peek, Playing},
    ui,
};

/// The game, and what is going on around it that is not a move.
#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub game: Playing<Slide>,
    pub face: Face,
    pub help: Help,
    pub peek: Peek,
    /// Whether the last press was on a tile that cannot slide.
    pub stuck: RwSignal<bool>,
    /// What the coach says, while it is there. It speaks of tiles by their numbers, so those then show.
    pub coach: RwSignal<Option<String>>,
    /// The tile that the coach would slide.
    pub advised: RwSignal<Option<Tile>>,
}

impl Hand {
    pub fn new(game: Playing<Slide>) -> Self {
        Self {
            game,
            face: Face::new(game.picture(), Shape::SQUARE),
            help: Help::new(game),
            peek: Peek::new(*game),
            stuck: RwSignal::new(false),
            coach: RwSignal::new(None),
            advised: RwSignal::new(None),
        }
    }

    pub fn can_play(self) -> bool {
        self.game.live && self.game.with_untracked(Slide::clock_runs) && !untrack(|| self.game.is_paused())
    }

    pub fn direction_of(self, tile: Tile) -> Option<Direction> {
        self.game.with_untracked(|game| game.board().direction_of(tile))
    }

    pub fn press(self, tile: Tile) {
        if !self.can_play() || self.peek.takes_press() {
            return;
        }
        let Some(direction) = self.direction_of(tile) else {
            _ = platform::find(&format!("[data-tile='{tile}']")).map(|button| motion::shake(&button));
            return self.stuck.set(true);
        };
        self.play(Move::Push(tile));
        ui::announce(&self.game.with_untracked(|game| super::wording::slid(tile, direction, game.board())));
    }

    /// Slides the tile next to the gap this way, or all that can go this way.
    pub fn slide(self, direction: Direction, all: bool) {
        let pick = |game: &Slide| {
            if all { game.board().last_tile_sliding(direction) } else { game.board().tile_sliding(direction) }
        };
        if let Some(tile) = self.game.with_untracked(pick) {
            self.press(tile);
        }
    }

    /// Says whether the key is an arrow.
    pub fn slide_by_key(self, key: &str, all: bool) -> bool {
        let arrow =
            ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"].iter().position(|&arrow| arrow == key);
        arrow.map(|arrow| self.slide(Direction::ALL[arrow], all)).is_some()
    }

    /// The tile that has an arrow on it, and its way. Tracked.
    pub fn mark(self) -> Option<(Tile, Direction)> {
        let advised = |tile| Some((tile, self.game.with(|game| game.board().direction_of(tile))?));
        self.advised.get().and_then(advised).or_else(|| self.help.mark())
    }

    pub fn undo(self) {
        if self.can_play() && !self.peek.takes_press() && self.game.with_untracked(Slide::can_undo) {
            self.game.with_help(move || self.play(Move::Undo));
        }
    }

    pub fn redo(self) {
        if self.can_play() && !self.peek.takes_press() && self.game.with_untracked(Slide::can_redo) {
            self.play(Move::Redo);
        }
    }

    /// A move of the player's own, which takes over from any help.
    fn play(self, step: Move) {
        self.help.stop();
        self.stuck.set(false);
        make_move(self.game, step);
    }
}

/// Plays a move with its sound, and says whether the game took it.
pub(super) fn make_move(game: Playing<Slide>, step: Move) -> bool {
    let played = game.apply(&step);
    match &played {
        Ok(()) => sound::play(if game.with_untracked(Slide::is_over) { Sound::Win } else { Sound::Move }),
        Err(refusal) => ui::notify(&refusal.0),
    }
    played.is_ok()
}
