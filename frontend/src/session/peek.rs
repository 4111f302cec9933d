//! A look at the whole picture, over the board. A press ends it, and makes no move unseen.

use markup::prelude::*;

use super::Session;
use crate::{pictures::Face, platform::events::watch, ui};

#[derive(Clone, Copy)]
pub struct Peek(RwSignal<bool>);

impl Peek {
    pub fn new(session: Session) -> Self {
        let peek = Self(RwSignal::new(false));
        watch(move || session.read(|_| peek.end()));
        peek
    }

    pub fn toggle(self) {
        self.0.update(|showing| *showing = !*showing);
    }

    pub fn end(self) {
        self.0.set(false);
    }

    /// Ends it, and says whether it was showing: then the press that asks is used up.
    pub fn takes_press(self) -> bool {
        self.0.get_untracked() && std::mem::take(&mut *self.0.write())
    }

    pub fn showing(self) -> Memo<bool> {
        ui::flag(move || self.0.get())
    }

    /// Goes after the board.
    pub fn view(self, face: Face) -> View {
        let picture = move || {
            view! { <div class="peek" on:click=move |_| self.end()>{face.whole("")}</div> }
        };
        ui::when(move || self.0.get(), picture)
    }
}
