//! The form for a board of the player's own size.

use markup::prelude::*;
use shared::mines::{Difficulty, Grid, Settings};

use super::{CARD, NO_GUESS, lobby::outline, no_guess_switch, start, wording};
use crate::{
    platform::settings::Setting,
    text::{Complaint, t},
    ui::{self, Button, Choice, Field, Form, Look, Page, Panel, live},
};

const FIELDS: [Setting; 4] = [
    Setting::new("mines-columns", "12"),
    Setting::new("mines-rows", "16"),
    Setting::new("mines-count", "30"),
    Setting::new("mines-difficulty", "1"),
];

/// A number too large to hold is still a number, and is refused by the limit that it passes.
fn whole(typed: &str, problem: &'static str) -> Result<usize, Complaint> {
    let digits = typed.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(problem.into());
    }
    Ok(shared::notation::number(digits).unwrap_or(usize::MAX))
}

pub fn page() -> View {
    let values = FIELDS.map(|field| RwSignal::new(untrack(|| field.get())));
    let [columns, rows, mines, difficulty] = values;
    let chosen = Signal::derive(move || whole(&difficulty.get(), "").unwrap_or(0).min(Difficulty::ALL.len()));
    let settings = move || {
        let grid = Grid::new(
            whole(&columns.get(), t!("mines-bad-columns"))?,
            whole(&rows.get(), t!("mines-bad-rows"))?,
        );
        let mines = match Difficulty::ALL.get(chosen.get()) {
            Some(difficulty) => difficulty.mines_or_cause(grid)?,
            None => whole(&mines.get(), t!("mines-bad-mines"))?,
        };
        Settings::custom_or_cause(grid, mines, NO_GUESS.is_on()).map_err(Complaint::from)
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
        settings()
            .map(|settings| {
                t!("mines-size", size = wording::sides(settings.grid()), mines = settings.mines())
            })
            .unwrap_or_default()
    });
    let drawing = live(move || {
        let draw = |grid: Grid| outline(grid, grid.columns.max(30), grid.rows.max(16));
        settings().map(|settings| draw(settings.grid())).unwrap_or_default()
    });
    let count = move || view! { <Field label=t!("mines-mines") value=mines input_mode="numeric" /> };
    let buttons = view! { <Button label=t!("start") look=Look::Primary /> };
    view! {
        <Page title=t!("mines-custom-board") lead=t!("mines-custom-lead") back=CARD.path() class="narrow">
            <Panel>
                <Form on_submit=submit buttons problem>
                    <div class="mines-preview"><div inner_html=drawing></div><p role="status">{summary}</p></div>
                    <div class="mines-fields">
                        <Field label=t!("mines-columns") value=columns input_mode="numeric" />
                        <Field label=t!("mines-rows") value=rows input_mode="numeric" />
                        {ui::when(move || chosen.get() == Difficulty::ALL.len(), count)}
                    </div>
                    <Choice
                        label=t!("mines-difficulty")
                        options=vec![t!("mines-easy"), t!("mines-medium"), t!("mines-difficult"), t!("mines-exact")]
                        chosen
                        on_choose=move |index: usize| difficulty.set(index.to_string())
                    />
                    {no_guess_switch()}
                </Form>
            </Panel>
        </Page>
    }
}
