//! Minesweeper's own page: a board to choose, the games to continue, and the best times.

use std::fmt::Write;

use markup::prelude::*;
use shared::{
    game::Millis,
    mines::{Grid, Preset, Settings},
    route::Route,
};

use super::{CARD, NO_GUESS, last_preset, no_guess_switch, start, wording};
use crate::{
    panels::{SavedGames, TopScores},
    store::results,
    text::{format, t},
    ui::{self, Button, Look, Page, Panel, icons, live},
};

pub fn lobby() -> View {
    let table = live(|| format!("table={}", last_preset().table().unwrap_or_default()));
    let about_table = live(|| match (wording::mode(last_preset()), NO_GUESS.is_on()) {
        (mode, true) => t!("mines-no-guess-boards-of", mode = mode),
        (mode, false) => t!("mines-random-boards-of", mode = mode),
    });
    view! {
        <Page title=t!("mines-title") lead=t!("mines-lead")>
            <div class="lobby">
                <div class="mines-choices">
                    <SavedGames card=&CARD />
                    <Panel title=t!("new-game")>
                        <div class="mines-presets">{ui::list(Preset::ALL.map(preset))}</div>
                        {no_guess_switch()}
                        <div class="result-links">
                            <Button label=t!("mines-custom-board") icon=icons::SETTINGS href=Route::GamePage("mines", "custom") />
                            <Button label=t!("mines-tutorial") icon=icons::BULB look=Look::Quiet href=Route::GamePage("mines", "tutorial") />
                            <Button label=t!("lessons") icon=icons::CAP look=Look::Quiet href=Route::Practice(Some(CARD.rules.name)) />
                            <Button label=t!("mines-help") icon=icons::HELP look=Look::Quiet href=Route::GamePage("mines", "help") />
                        </div>
                    </Panel>
                </div>
                <div class="stack">
                    <TopScores card=&CARD title=t!("mines-best-times") query=table about=about_table />
                    <Button label=t!("statistics") icon=icons::CHART look=Look::Quiet href=Route::Statistics(Some(CARD.rules.name)) />
                </div>
            </div>
        </Page>
    }
}

/// The player's best time in the table that a game with these settings would enter. Tracked.
fn best_time(settings: Settings) -> Option<Millis> {
    let mut results = results::of(CARD.rules.name);
    results
        .retain(|result| CARD.tables_entered(result).iter().any(|table| Some(table.id) == settings.table()));
    results.iter().map(|result| result.outcome.millis).min()
}

fn preset(preset: Preset) -> View {
    let settings = move || Settings::of(preset, NO_GUESS.is_on());
    let best = live(move || {
        best_time(settings())
            .map(|millis| t!("mines-best", time = format::hundredths(millis)))
            .unwrap_or_default()
    });
    view! {
        <button class="mines-preset" on:click=move |_| start(untrack(settings))>
            <span inner_html=outline(preset.grid, 30, 19)></span>
            <strong>{wording::preset(preset)}</strong>
            <small>{wording::sides(preset.grid)}</small>
            <small>{t!("mines-count", mines = preset.mines)}</small>
            <small>{best}</small>
        </button>
    }
}

/// A board's cells to scale, in the middle of a frame of so many columns and rows.
pub fn outline(grid: Grid, columns: usize, rows: usize) -> String {
    let mut path = String::new();
    for row in 0..grid.rows {
        _ = write!(
            path,
            "M{} {}h{}",
            columns - grid.columns,
            rows - grid.rows + 2 * row + 1,
            2 * grid.columns
        );
    }
    format!(
        r#"<svg class="mines-outline" viewBox="0 0 {} {}" aria-hidden="true"><path d="{path}"/></svg>"#,
        2 * columns,
        2 * rows
    )
}
