//! The form for a board of the player's own size.

use leptos::prelude::*;
use shared::{
    game::Refusal,
    mines::{Difficulty, Grid, Settings},
};

use super::{CARD, NO_GUESS, lobby::outline, no_guess_switch, start, text};
use crate::{
    platform::settings::Setting,
    ui::{self, Button, Choice, Field, Form, Look, Page, Panel, live},
};

const FIELDS: [Setting; 4] = [
    Setting::new("mines-columns", "12"),
    Setting::new("mines-rows", "16"),
    Setting::new("mines-count", "30"),
    Setting::new("mines-difficulty", "1"),
];

/// A number too large to hold is still a number, and is refused by the limit that it passes.
fn whole(typed: &str, problem: &'static str) -> Result<usize, Refusal> {
    let digits = typed.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(problem.into());
    }
    Ok(shared::notation::number(digits).unwrap_or(usize::MAX))
}

pub fn page() -> AnyView {
    let values = FIELDS.map(|field| RwSignal::new(untrack(|| field.get())));
    let [columns, rows, mines, difficulty] = values;
    let chosen = Signal::derive(move || whole(&difficulty.get(), "").unwrap_or(0).min(Difficulty::ALL.len()));
    let settings = move || {
        let grid = Grid::new(whole(&columns.get(), text::BAD_COLUMNS)?, whole(&rows.get(), text::BAD_ROWS)?);
        let mines = match Difficulty::ALL.get(chosen.get()) {
            Some(difficulty) => difficulty.mines(grid)?,
            None => whole(&mines.get(), text::BAD_MINES)?,
        };
        Settings::custom(grid, mines, NO_GUESS.is_on())
    };
    let submit = move || {
        let settings = untrack(settings)?;
        FIELDS.iter().zip(values).for_each(|(field, value)| field.set(&value.get_untracked()));
        start(settings);
        Ok(())
    };
    let problem = RwSignal::<String>::default();
    let summary = live(move || {
        problem.set(String::new());
        settings().map(|settings| text::size(settings.grid(), settings.mines())).unwrap_or_default()
    });
    let drawing = live(move || {
        let draw = |grid: Grid| outline(grid, grid.columns.max(30), grid.rows.max(16));
        settings().map(|settings| draw(settings.grid())).unwrap_or_default()
    });
    let count = move || view! { <Field label=text::MINES value=mines input_mode="numeric" /> }.into_any();
    let buttons = view! { <Button label=text::START look=Look::Primary /> }.into_any();
    view! {
        <Page title=text::CUSTOM_BOARD lead=text::CUSTOM_LEAD back=CARD.path() class="narrow">
            <Panel>
                <Form on_submit=submit buttons problem>
                    <div class="mines-preview"><div inner_html=drawing></div><p role="status">{summary}</p></div>
                    <div class="mines-fields">
                        <Field label=text::COLUMNS value=columns input_mode="numeric" />
                        <Field label=text::ROWS value=rows input_mode="numeric" />
                        {ui::when(move || chosen.get() == Difficulty::ALL.len(), count)}
                    </div>
                    <Choice
                        label=text::DIFFICULTY
                        options=text::DIFFICULTIES.into()
                        chosen
                        on_choose=move |index: usize| difficulty.set(index.to_string())
                    />
                    {no_guess_switch()}
                </Form>
            </Panel>
        </Page>
    }
    .into_any()
}
