//! Which messages tell of a board, a cell and a result. Hints have theirs from `shared::mines::explanation`.

use shared::{
    game::Outcome,
    mines::{Face, Grid, Preset, Settings, explanation::Mark},
};

use super::{CARD, board::highlight::Highlight, mode::Tool};
use crate::text::{format, t};

pub fn sides(grid: Grid) -> String {
    format!("{}×{}", grid.columns, grid.rows)
}

pub fn preset(preset: Preset) -> &'static str {
    CARD.modes.iter().find(|mode| mode.id == preset.id).map_or("", |mode| (mode.label)())
}

pub fn mode(settings: Settings) -> String {
    match settings.preset() {
        Some(chosen) => preset(chosen).into(),
        None => t!("mines-custom-mode", size = sides(settings.grid()), mines = settings.mines()),
    }
}

pub fn summary(outcome: &Outcome) -> String {
    match outcome.won {
        true => t!("mines-summary-won", time = format::hundredths(outcome.millis)),
        false => t!("mines-summary-lost", cells = outcome.reach),
    }
}

pub fn opening(settings: Settings, tool: Tool, unranked: bool) -> String {
    let start = match (tool, settings.start()) {
        (Tool::Reveal, None) => t!("mines-reveal-any"),
        (Tool::Reveal, Some(_)) => t!("mines-reveal-marked"),
        (Tool::Flag, None) => t!("mines-hold-any"),
        (Tool::Flag, Some(_)) => t!("mines-hold-marked"),
    };
    let board = match settings.no_guess() {
        _ if unranked => t!("mines-opening-unranked"),
        true => t!("mines-opening-no-guess"),
        false => t!("mines-opening-random"),
    };
    [start, board].join(" ")
}

pub fn controls(tool: Tool) -> &'static str {
    match tool {
        Tool::Reveal => t!("mines-tap-reveals"),
        Tool::Flag => t!("mines-tap-flags"),
    }
}

pub fn finish_detail(unflagged: i32) -> String {
    match unflagged {
        0.. => t!("mines-finish-too-few", flags = unflagged),
        _ => t!("mines-finish-too-many", flags = -unflagged),
    }
}

/// A cell's spoken name.
pub fn cell(position: String, face: Face, highlight: Highlight) -> String {
    let face = match face {
        Face::Covered => t!("mines-face-covered"),
        Face::Flag => t!("mines-face-flagged"),
        Face::Number(0) => t!("mines-face-blank"),
        Face::Number(number) => &format::number(number),
        Face::RightFlag => t!("mines-face-right-flag"),
        Face::WrongFlag => t!("mines-face-wrong-flag"),
        Face::MissedMine => t!("mines-face-missed"),
        Face::Exploded => t!("mines-face-exploded"),
    };
    let mark = match highlight {
        Highlight::None => return t!("mines-cell", position = position, face = face),
        Highlight::Start => t!("mines-mark-start"),
        Highlight::Doubt => t!("mines-mark-doubted"),
        Highlight::Mark(Mark::Circled) => t!("mines-mark-circled"),
        Highlight::Mark(Mark::Boxed) => t!("mines-mark-boxed"),
        Highlight::Mark(Mark::Dotted) => t!("mines-mark-dotted"),
        Highlight::Mark(Mark::Questioned) => t!("mines-mark-questioned"),
        Highlight::Mark(Mark::Ticked) => t!("mines-mark-ticked"),
        Highlight::Mark(Mark::Red) => t!("mines-mark-red"),
        Highlight::Mark(Mark::Odds(chance)) => &t!("mines-mark-odds", chance = format::chance(chance.into())),
        Highlight::Mark(Mark::LowestOdds(chance)) => {
            &t!("mines-mark-lowest-odds", chance = format::chance(chance.into()))
        }
    };
    t!("mines-marked-cell", position = position, face = face, mark = mark)
}
