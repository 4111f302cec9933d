//! What follows a finished level, and the end of a run.

use markup::prelude::*;
use shared::{
    game::{Game, Outcome},
    swap::{MISTAKE_MILLIS, Mode, Move, Phase, Skill, Swap},
    verify,
};

use super::{CARD, grid, hand::Hand, screen::start_over};
use crate::{
    platform::{
        self,
        events::{after, watch},
    },
    session::{ADMIRE_MILLIS, Playing, ResultPanel, beside_board},
    text::{format, t},
    ui::{Button, flag, icons, keyed},
};

/// Whether a board that has ended has been left alone for long enough. Tracked.
pub(super) fn admired(hand: Hand, ended: Memo<bool>) -> Memo<bool> {
    let showing = RwSignal::new(false);
    watch(move || {
        showing.set(false);
        if ended.get() {
            hand.zoom.set_scale(1.0);
            after(ADMIRE_MILLIS, move || showing.set(true));
        }
    });
    flag(move || ended.get() && showing.get())
}

pub(super) fn ending(game: Playing<Swap>, hand: Hand) -> View {
    let phase = Memo::new(move |_| game.with(Swap::phase));
    let showing = admired(hand, flag(move || matches!(phase.get(), Phase::LevelDone | Phase::Over)));
    keyed(move || showing.get().then(|| phase.get() as u32), move |_| beside_board(panel(game)))
}

/// The run's score, and the rest of the last level alone.
fn figures(run: Outcome, skill: Skill) -> Vec<(&'static str, String)> {
    vec![
        (t!("score"), format::number(run.score)),
        (t!("moves"), format::number(skill.swaps)),
        (t!("swap-par"), format::number(skill.par)),
        (t!("swap-mistakes"), format::number(skill.mistakes)),
        (t!("time"), format::clock(skill.millis)),
    ]
}

/// What the next star takes, and what the level counts for in its table by time.
fn skill_note(game: Playing<Swap>, skill: Skill) -> String {
    let stars = match skill.stars() {
        3 => t!("swap-three-stars").into(),
        2 => t!("swap-two-stars").into(),
        _ => t!("swap-one-star", mistakes = skill.allowance()),
    };
    let (levels, is_fair) =
        game.peek(|play| (verify::levels::<Swap>(play.record()), play.unranked().is_none()));
    let time = match levels.last() {
        _ if game.with(Swap::mode) == Mode::Daily || !is_fair => String::new(),
        Some(level) if level.table.is_none() => t!("swap-time-unranked").into(),
        Some(level) if skill.mistakes > 0 => {
            t!(
                "swap-time-counts",
                seconds = MISTAKE_MILLIS / 1000,
                time = format::hundredths(level.outcome.millis)
            )
        }
        _ => String::new(),
    };
    format!("{stars} {time}")
}

fn panel(game: Playing<Swap>) -> View {
    let (phase, solved, levels, level) =
        game.with(|game| (game.phase(), game.order().is_solved(), game.mode().levels(), game.level()));
    let (skill, run) = (game.with(Swap::skill), game.with(Swap::outcome).unwrap_or_default());
    let next_side = levels.get(level + 1).copied();
    let is_final = phase == Phase::Over;
    let title = match next_side {
        _ if !solved => t!("swap-out-of-points"),
        Some(_) if is_final => t!("swap-stopped"),
        None if level > 0 => t!("swap-all-done"),
        _ => t!("swap-level-done"),
    };
    let (figures, note) = if solved {
        (figures(run, skill), skill_note(game, skill))
    } else {
        let cause = t!("swap-score-fell", score = game.with(Swap::score));
        (CARD.figures_of(&run), format!("{cause} {}", if run.won { t!("swap-run-stands") } else { "" }))
    };
    let (again_label, again_icon, buttons) = match next_side.filter(|_| !is_final) {
        Some(side) => (
            t!("swap-go-on", size = grid(side.into())),
            icons::FORWARD,
            view! { <Button label=t!("swap-stop") on_press=move || _ = game.apply(&Move::Stop) /> },
        ),
        None => (t!("result-play-again").into(), icons::RESTART, other_picture()),
    };
    let again = move || {
        if is_final {
            return start_over(game);
        }
        _ = game.apply(&Move::Next);
        platform::focus_soon(".urged button");
    };
    view! {
        <ResultPanel
            session=*game
            title
            stars=if solved { skill.stars() } else { 0 }
            figures
            again_label
            again_icon
            on_again=again
            buttons
            celebrate=solved && !(is_final && next_side.is_some())
        >
            <p class="hint">{note}</p>
        </ResultPanel>
    }
}

pub(super) fn other_picture() -> View {
    view! { <Button label=t!("swap-other-picture") icon=icons::PICTURE href=CARD.path() /> }
}
