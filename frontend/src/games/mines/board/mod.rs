//! The minefield on screen, in play and in the replay viewer.

mod cells;
pub mod fit;
mod keys;
pub mod marks;
mod mouse;
mod touch;

use cells::Cells;
pub use cells::face_class;
use fit::Fit;
use leptos::{html, prelude::*};
use send_wrapper::SendWrapper;
use shared::mines::{Cell, Face, Move, Phase};
use web_sys::{Element, Event};

use super::{state::MinesScreenState, text};
use crate::{
    platform::{
        self,
        events::{after_frame, listen, on_resize, watch},
    },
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
        let advice = self.state.advice.read();
        let waiting = self.state.game.with(|game| {
            let origin = match game.last_move() {
                Some(Move::Reveal(cell) | Move::Flag(cell) | Move::Chord(cell)) => Some(cell),
                _ => game.start(),
            };
            let marks = marks::marks(game, advice.as_ref());
            self.with(|cells| cells.paint(game.faces(), &marks, origin.filter(|_| ripple)))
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
            self.cells.set_value(Some(SendWrapper::new(Cells::new(board, fit, cursor))));
            untrack(|| self.paint(false));
        }
    }

    fn attach(self, board: Element) {
        let Some(viewport) = board.parent_element() else { return };
        let (grid, surface) = (self.state.settings().grid(), board.clone());
        on_resize(&viewport, move |width, height| {
            self.fit(&surface, Fit::new(grid, width as usize, height as usize));
        });
        listen(&board, "focusin", move |event: Event| {
            _ = cell_of(&event).map(|cell| self.with(|cells| cells.set_cursor(cell)));
        });
        keys::attach(self);
        if self.state.game.live {
            listen(&viewport, "contextmenu", |event: Event| event.prevent_default());
            mouse::attach(self, &board);
            touch::attach(self, &board);
        }
    }
}

fn cell_of(event: &Event) -> Option<Cell> {
    platform::number_around(event, "data-cell")
}

pub fn board(state: MinesScreenState) -> AnyView {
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
    view! {
        <Zoomable zoom=state.zoom>
            <div class="minefield" role="grid" aria-label=text::BOARD data-tool=tool data-status=phase node_ref=board></div>
        </Zoomable>
    }
    .into_any()
}
