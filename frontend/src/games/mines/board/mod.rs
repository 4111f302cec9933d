//! The minefield on screen, in play and in the replay viewer.

mod cells;
pub mod fit;
mod framing;
pub mod highlight;
mod keys;
mod mouse;
mod touch;

use cells::Cells;
pub use cells::face_class;
use fit::Fit;
use leptos::html;
use markup::prelude::*;
use send_wrapper::SendWrapper;
use shared::mines::{Cell, Face, Move, Phase};
use web_sys::{Element, Event};

use super::state::MinesScreenState;
use crate::{
    platform::{
        self,
        events::{after_frame, listen, on_resize, watch},
    },
    text::t,
    ui::{self, Zoomable},
};

/// The cells on screen, as the ways of input see them.
#[derive(Clone, Copy)]
struct Field {
    state: MinesScreenState,
    cells: StoredValue<Option<SendWrapper<Cells>>>,
}

impl Field {
    /// `None` until the board has been measured. `change` must not send the page any event.
    fn with<T>(self, change: impl FnOnce(&mut Cells) -> T) -> Option<T> {
        self.cells.try_write_value()?.as_deref_mut().map(change)
    }

    /// Shows a cell held down, or around a number, the cells that it would open.
    fn press(self, cell: Option<Cell>, how: &str) {
        let cells = self.state.game.with_untracked(|game| {
            let mut cells: Vec<Cell> = match cell {
                Some(cell) if matches!(game.faces()[cell], Face::Number(_)) => {
                    game.settings().grid().around(cell).collect()
                }
                _ => cell.into_iter().collect(),
            };
            cells.retain(|&cell| {
                game.faces()[cell] == Face::Covered && !matches!(game.phase(), Phase::Won | Phase::Lost)
            });
            cells
        });
        self.with(|field| field.press(cells, how));
    }

    fn paint(self, ripple: bool) {
        let explanation = self.state.explanation.read();
        let doubted = self.state.doubted.read();
        let is_doubted = |cell| doubted.contains(&cell) && self.state.shows_question_mark(cell);
        let waiting = self.state.game.with(|game| {
            let origin = match game.last_move() {
                Some(Move::Reveal(cell) | Move::Flag(cell) | Move::Chord(cell)) => Some(cell),
                _ => game.start(),
            };
            let highlights = highlight::highlights(game, explanation.as_ref(), is_doubted);
            self.with(|cells| cells.paint(game.faces(), &highlights, origin.filter(|_| ripple)))
        });
        if waiting == Some(true) {
            after_frame(move || _ = self.with(Cells::draw_waiting));
        }
    }

    fn fit(self, board: &Element, fit: Fit) {
        platform::set_style(board, "--side", &format!("{}px", fit.side));
        self.state.side.set(fit.side);
        if self.with(|cells| cells.fit.turned) != Some(fit.turned) {
            let middle = fit.grid.cell(fit.grid.rows / 2, fit.grid.columns / 2);
            let start = self.state.game.with_untracked(|game| game.start()).unwrap_or(middle);
            let cursor = self.with(|cells| cells.cursor()).unwrap_or(start);
            let cells = self.state.game.with_untracked(|game| Cells::new(board, fit, game.faces(), cursor));
            self.cells.set_value(Some(SendWrapper::new(cells)));
            untrack(|| self.paint(false));
            let played =
                self.state.played.get_value().and_then(|cell| self.with(|cells| cells.element(cell)));
            _ = played.map(|cell| cell.set_attribute("data-played", ""));
        }
    }

    fn attach(self, board: Element) {
        let Some(viewport) = board.parent_element() else { return };
        let (grid, surface) = (self.state.settings().grid(), board.clone());
        let last_window = StoredValue::new(fit::window_size());
        on_resize(&viewport, move |width, height| {
            let (width, height) = (width as usize, height as usize);
            let same_window = last_window.get_value() == fit::window_size();
            last_window.set_value(fit::window_size());
            // The board does not turn under the player's eyes just because a hint takes some of its room.
            let fit = match self.with(|cells| cells.fit.turned) {
                Some(turned) if same_window && self.state.hinted.get_untracked() => {
                    Fit::lying(grid, turned, width, height)
                }
                _ => Fit::new(grid, width, height),
            };
            self.fit(&surface, fit);
        });
        listen(&board, "focusin", move |event: Event| {
            _ = cell_of(&event).map(|cell| self.with(|cells| cells.set_cursor(cell)));
        });
        keys::attach(self);
        framing::attach(self);
        if self.state.game.live {
            // A long press brings no menu, selection or magnifier. iOS heeds only `touchstart` for the last.
            for name in ["contextmenu", "selectstart", "touchstart"] {
                listen(&viewport, name, |event: Event| {
                    _ = event.cancelable().then(|| event.prevent_default())
                });
            }
            mouse::attach(self, &board);
            touch::attach(self, &board);
        }
    }
}

fn cell_of(event: &Event) -> Option<Cell> {
    platform::number_around(event, "data-cell")
}

pub fn board(state: MinesScreenState) -> View {
    let field = Field { state, cells: StoredValue::new(None) };
    let board = NodeRef::<html::Div>::new();
    watch(move || {
        if let Some(board) = board.get() {
            untrack(|| field.attach(board.into()));
        }
    });
    watch(move || field.paint(true));
    let tool = ui::live(move || state.tool().name().into());
    let phase = ui::live(move || state.status().0.into());
    let hinted = ui::live(move || state.hinted.get().to_string());
    view! {
        <Zoomable zoom=state.zoom>
            <div class="minefield" role="grid" aria-label=t!("mines-board") data-tool=tool data-status=phase data-hinted=hinted node_ref=board></div>
        </Zoomable>
    }
}
