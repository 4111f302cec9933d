//! A game on screen with all that belongs to the screen alone: the tool, the hint, the zoom.

use leptos::prelude::*;
use shared::{
    game::Game,
    mines::{
        Cell, Face, Mines, Move, Phase, Settings,
        explanation::{Explanation, Mark},
        question::Advice,
    },
};
use worker::{Reply, Request};

use super::{
    mode::{self, Tool},
    question_marks::{self, QUESTION_MARKS},
};
use crate::{
    platform::{
        self,
        events::spawn,
        motion, solver,
        sound::{self, Sound},
    },
    session::{Playing, Session},
    text::{t, why_refused},
    ui::{self, Zoom},
};

#[derive(Clone, Copy)]
pub struct MinesScreenState {
    pub game: Playing<Mines>,
    pub zoom: Zoom,
    /// The side of a cell in pixels, before zooming.
    pub side: RwSignal<usize>,
    /// A hint, or after a loss the review.
    pub advice: RwSignal<Option<Advice>>,
    /// The advice or the loss in marks and words, as the board stands now.
    pub explanation: Memo<Option<Explanation>>,
    /// The numbers that a drill points at.
    pub circled: RwSignal<Vec<Cell>>,
    /// The cell of the move that a review speaks of.
    pub played: StoredValue<Option<Cell>>,
    /// The cells with a question mark. It shows only while they are covered.
    pub doubted: RwSignal<Vec<Cell>>,
    /// Whether a hint has been shown, after which the screen keeps room for hints.
    pub hinted: RwSignal<bool>,
    /// Why the last move was refused.
    pub refusal: RwSignal<String>,
    /// No move is taken while the worker lays the mines.
    pub dealing: StoredValue<bool>,
    /// The worker has been laying them for long enough to say so.
    pub waiting: RwSignal<bool>,
    /// The mines that hints have pointed out.
    told: StoredValue<Vec<Cell>>,
    pub flagging: Memo<bool>,
}

impl MinesScreenState {
    pub fn new(session: Session) -> Self {
        let (id, game, advice) = (session.id(), Playing::new(session), RwSignal::new(None));
        let circled = RwSignal::new(Vec::new());
        Self {
            game,
            zoom: Zoom::new(8.0).panned_by_mouse(),
            side: RwSignal::new(usize::MAX),
            advice,
            explanation: Memo::new(move |_| {
                game.with(|game| match &circled.read()[..] {
                    [] => explain(game, advice.read().as_ref())
                        .filter(|_| session.live || advice.read().is_some()),
                    numbers => Some(Explanation::circling(numbers, game.faces().len())),
                })
            }),
            circled,
            played: StoredValue::new(None),
            doubted: RwSignal::new(question_marks::kept(&id)),
            hinted: RwSignal::new(false),
            refusal: RwSignal::default(),
            dealing: StoredValue::new(false),
            waiting: RwSignal::new(false),
            told: StoredValue::default(),
            flagging: ui::flag(move || session.live && mode::tool(&id) == Tool::Flag),
        }
    }

    pub fn settings(self) -> Settings {
        self.game.with_untracked(Mines::settings)
    }

    pub fn face(self, cell: Cell) -> Face {
        self.game.with_untracked(|game| game.faces()[cell])
    }

    /// Tracked.
    pub fn phase(self) -> Phase {
        self.game.with(Mines::phase)
    }

    /// A name for the styles and one for the player. Tracked.
    pub fn status(self) -> (&'static str, &'static str) {
        match self.phase() {
            Phase::Fresh | Phase::Dealing => ("ready", t!("mines-ready")),
            Phase::Playing => ("playing", t!("mines-playing")),
            Phase::Won => ("won", t!("mines-won")),
            Phase::Lost => ("lost", t!("mines-lost")),
        }
    }

    /// The explanation's sentences. Tracked.
    pub fn explained(self) -> Option<String> {
        let messages = self.explanation.read().as_ref()?.messages();
        Some(messages.iter().map(crate::text::of).collect::<Vec<_>>().join(" "))
    }

    /// Tracked.
    pub fn tool(self) -> Tool {
        Tool::Reveal.or_other(self.flagging.get())
    }

    pub fn switch_tool(self) {
        mode::choose(&self.game.id(), untrack(|| self.tool()).or_other(true));
        self.refusal.set(String::new());
        sound::play(Sound::Tap);
    }

    /// Uses a tool on a cell. On a number, either tool chords.
    pub fn touch(self, cell: Cell, tool: Tool) {
        self.play(match (self.face(cell), tool) {
            (Face::Number(_), _) => Move::Chord(cell),
            (_, Tool::Reveal) => Move::Reveal(cell),
            (_, Tool::Flag) => Move::Flag(cell),
        });
    }

    pub fn play(self, step: Move) {
        if self.dealing.get_value() || !self.game.live || self.game.with_untracked(Mines::is_over) {
            return;
        }
        if let Move::Flag(cell) = step
            && untrack(|| self.shows_question_mark(cell))
        {
            sound::play(Sound::Release);
            return self.doubt(cell, false);
        }
        let before = self.game.with_untracked(Mines::uncovered);
        let follows_hint = self.follows_hint(step);
        if self.game.apply(&step).is_err() {
            return self.refuse(step);
        }
        self.refusal.set(String::new());
        if let (Move::Flag(cell), true) = (step, untrack(|| QUESTION_MARKS.is_on())) {
            // Whoever takes away a flag because a hint says so has no doubt left.
            self.doubt(cell, self.face(cell) == Face::Covered && !follows_hint);
        }
        let hint_stays = follows_hint
            && !self.game.with_untracked(Mines::is_over)
            && self.explanation.read_untracked().is_some();
        if !hint_stays {
            self.advice.set(None);
        }
        let (phase, opened) = self.game.with_untracked(|game| (game.phase(), game.uncovered() - before));
        sound::play(match (phase, step) {
            (Phase::Won, _) => Sound::Win,
            (Phase::Lost, _) => Sound::Lose,
            (_, Move::Flag(cell)) if self.face(cell) == Face::Flag => Sound::Tap,
            (_, Move::Flag(_)) => Sound::Release,
            _ => Sound::Move,
        });
        if opened > 1 {
            ui::announce(&t!("mines-opened", cells = opened));
        }
    }

    /// A hint has question marks of its own, so the player's wait until it has gone. Tracked.
    pub fn shows_question_mark(self, cell: Cell) -> bool {
        self.doubted.read().contains(&cell)
            && self.face(cell) == Face::Covered
            && self.advice.read().is_none()
            && QUESTION_MARKS.is_on()
    }

    fn doubt(self, cell: Cell, is_doubted: bool) {
        if self.doubted.with_untracked(|cells| cells.contains(&cell)) == is_doubted {
            return;
        }
        self.doubted.update(|cells| {
            cells.retain(|&other| other != cell);
            cells.extend(is_doubted.then_some(cell));
            question_marks::keep(&self.game.id(), cells);
        });
    }

    /// A hint stays while the player works on its cells, and odds stay while flags are set.
    fn follows_hint(self, step: Move) -> bool {
        match (&*self.advice.read_untracked(), step) {
            (Some(Advice::Odds(_)), Move::Flag(_)) => true,
            (Some(Advice::Sure(_)), Move::Reveal(cell) | Move::Flag(cell) | Move::Chord(cell)) => {
                self.mark(cell).is_some()
            }
            _ => false,
        }
    }

    fn mark(self, cell: Cell) -> Option<Mark> {
        self.explanation.read_untracked().as_ref()?.marks()[cell]
    }

    /// Clicks on finished numbers are part of fast play, and get no comment.
    fn refuse(self, step: Move) {
        let idle = self.game.with_untracked(|game| match step {
            Move::Chord(cell) => {
                game.settings().grid().around(cell).all(|near| game.faces()[near] != Face::Covered)
            }
            Move::Flag(cell) => matches!(game.faces()[cell], Face::Number(_)),
            _ => false,
        });
        if !idle {
            self.refusal.set(why_refused(self.game.with_untracked(|game| game.why_not(step))));
            _ = platform::find(".minefield .start").map(|start| motion::shake(&start));
        }
    }

    pub fn hint(self) {
        match self.game.with_untracked(Mines::phase) {
            Phase::Fresh | Phase::Dealing => self.refusal.set(t!("mines-hint-too-early").into()),
            Phase::Playing => self.game.with_help(move || spawn(self.fetch_hint())),
            Phase::Won | Phase::Lost => {}
        }
    }

    async fn fetch_hint(self) {
        let mut noted = self.told.get_value();
        noted.extend((0..self.settings().grid().cells()).filter(|&cell| self.face(cell) == Face::Flag));
        let request =
            |game: &Mines| Request::MinesHint(game.position(), game.settings().mines(), noted.clone());
        let ask = || self.game.with_untracked(|game| (request(game), game.is_over()));
        let asked = ask();
        match solver::ask(&asked.0, &[]).await {
            Err(solver::NoSolver) => self.refusal.set(t!("game-no-solver").into()),
            // A hint that arrives during a pause could not be written down.
            Ok(Reply::Advice(advice)) if ask() == asked && !self.game.is_paused() => self.show_hint(advice),
            Ok(_) => {}
        }
    }

    fn show_hint(self, advice: Advice) {
        if let Advice::Sure(found) = &advice {
            self.told.write_value().extend_from_slice(&found.mines);
            let first = found.safe.iter().chain(&found.mines).next();
            if let Some(cell) = first.and_then(|cell| platform::find(&format!("[data-cell='{cell}']"))) {
                let place = cell.get_attribute("aria-label").unwrap_or_default();
                ui::announce(&t!("mines-look-at", cell = place));
            }
        }
        if advice != Advice::Unknown {
            self.game.note_hint();
        }
        self.refusal.set(String::new());
        self.hinted.set(true);
        self.advice.set(Some(advice));
    }
}

fn explain(game: &Mines, advice: Option<&Advice>) -> Option<Explanation> {
    let settings = game.settings();
    match game.phase() {
        Phase::Playing => Explanation::of_hint(advice?, settings.grid(), game.faces(), settings.mines()),
        Phase::Lost => Some(Explanation::of_loss(game, advice)),
        Phase::Fresh | Phase::Dealing | Phase::Won => None,
    }
}
