//! Turns choices of pieces into swaps, in any mode.

use leptos::prelude::*;
use shared::{
    cause::Cause,
    game::Game,
    pictures::{Cut, Shape},
    record::Action,
    swap::{Move, Order, PENALTY, Phase, REWARD, Relaxed, Swap},
};
use web_sys::Element;

use crate::{
    pictures::Face,
    platform::{
        self,
        events::{after_frame, watch},
        motion,
        sound::{self, Sound},
    },
    session::{AnyPlay, Peek, Session},
    text::{format, t, why_refused},
    ui::{self, Zoom, grid},
};

const MAX_ZOOM: f64 = 4.0;

/// What the board asks of the rules. The modes with points and the relaxed one answer alike.
pub(super) trait Puzzle {
    fn order(&self) -> &Order;
    fn cut(&self) -> Cut;
    fn is_shuffled(&self) -> bool;
    fn why_not_choose(&self, place: u8) -> Option<Cause>;
    fn score(&self) -> Option<i32>;
}

impl Puzzle for Swap {
    fn order(&self) -> &Order {
        self.order()
    }

    fn cut(&self) -> Cut {
        Cut::square(self.side())
    }

    fn is_shuffled(&self) -> bool {
        self.phase() != Phase::Whole
    }

    fn why_not_choose(&self, place: u8) -> Option<Cause> {
        self.why_not_choose(place)
    }

    fn score(&self) -> Option<i32> {
        Some(self.score())
    }
}

impl Puzzle for Relaxed {
    fn order(&self) -> &Order {
        self.order()
    }

    fn cut(&self) -> Cut {
        self.cut()
    }

    fn is_shuffled(&self) -> bool {
        self.is_shuffled()
    }

    fn why_not_choose(&self, place: u8) -> Option<Cause> {
        self.why_not_choose(place)
    }

    fn score(&self) -> Option<i32> {
        None
    }
}

fn puzzle(play: &dyn AnyPlay) -> &dyn Puzzle {
    if play.record().game == Relaxed::NAME { play.of::<Relaxed>().game() } else { play.of::<Swap>().game() }
}

/// The game, and what the player is doing with it that is not yet a move.
#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub game: Session,
    pub face: Face,
    pub zoom: Zoom,
    pub peek: Peek,
    /// The place of the piece that waits for a partner.
    pub chosen: RwSignal<Option<u8>>,
    /// Why the last press did nothing.
    pub refusal: RwSignal<String>,
    /// Where a piece lies and where it belongs, while a hint shows that.
    pub hint: RwSignal<Option<[u8; 2]>>,
    /// Whether the faint picture shows under the loose pieces.
    pub guided: RwSignal<bool>,
}

impl Hand {
    pub fn new(game: Session) -> Self {
        let plain_shape: Shape = game.peek(|play| puzzle(play).cut().shape());
        let hand = Self {
            game,
            face: Face::new(game.picture(), plain_shape),
            zoom: Zoom::new(MAX_ZOOM),
            peek: Peek::new(game),
            chosen: RwSignal::new(None),
            refusal: RwSignal::default(),
            hint: RwSignal::new(None),
            guided: RwSignal::new(false),
        };
        // Noting a hint changes the record, and must not let go of the piece that it was asked for.
        let order = ui::live(move || hand.with(|puzzle| puzzle.order().to_string()));
        watch(move || {
            order.with(|_| ());
            hand.chosen.set(None);
            hand.hint.set(None);
            hand.refusal.set(String::new());
        });
        hand
    }

    /// Tracked.
    pub fn with<T>(self, read: impl FnOnce(&dyn Puzzle) -> T) -> T {
        self.game.read(|play| read(puzzle(play)))
    }

    pub fn with_untracked<T>(self, read: impl FnOnce(&dyn Puzzle) -> T) -> T {
        self.game.peek(|play| read(puzzle(play)))
    }

    pub fn toggle_zoom(self) {
        self.zoom.set_scale(if untrack(|| self.zoom.is_zoomed()) { 1.0 } else { 2.2 });
    }

    pub fn press(self, place: u8, button: &Element) {
        if self.peek.takes_press() {
            return;
        }
        if let Some(cause) = self.with_untracked(|puzzle| puzzle.why_not_choose(place)) {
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
        let placed = || self.with_untracked(|puzzle| puzzle.order().placed());
        let before = placed();
        self.chosen.set(None);
        if self.game.push(Action::Move(Move::Swap(one, other).to_string())).is_err() {
            let cause =
                self.with_untracked(|puzzle| puzzle.why_not_choose(one).or(puzzle.why_not_choose(other)));
            return self.refusal.set(why_refused(cause));
        }
        let (score, cut) = self.with_untracked(|puzzle| (puzzle.score(), puzzle.cut()));
        let gained = placed() > before;
        sound::play(match score {
            _ if placed() == cut.pieces() => Sound::Win,
            _ if gained => Sound::Good,
            None => Sound::Move,
            Some(_) if self.game.peek(|play| play.is_over()) => Sound::Lose,
            Some(_) => Sound::Bad,
        });
        if let Some(score) = score {
            after_frame(move || {
                let points =
                    if gained { format!("+{}", format::number(REWARD)) } else { format::number(PENALTY) };
                ui::announce(&t!("swap-scored", points = points.as_str(), score = score));
                float_points(&points, gained, other, cut);
            });
        }
    }
}

fn float_points(points: &str, gained: bool, place: u8, cut: Cut) {
    let Some(label) = platform::find(".swap-points") else { return };
    label.set_text_content(Some(points));
    label.set_class_name(if gained { "swap-points gained" } else { "swap-points" });
    place_part(&label, place, cut);
    motion::animate(&label, r#"{"opacity":[1,1,1,0],"translate":["0 0","0 -2.2em"]}"#, 900, 0);
}

/// Gives an element the row and column of a place, or of where a piece belongs.
pub(super) fn place_part(element: &Element, number: u8, cut: Cut) {
    grid::locate(element, ["--column", "--row"], number.into(), cut.columns().into());
}
