//! The game-over screen: the total, every word found, and what else the boards held.

use std::sync::Arc;

use markup::prelude::*;
use shared::words::{Board, Dictionary, Language, Mode, Words, find};

use super::{definition, dictionary};
use crate::{
    platform::{self, events::after},
    session::{self, NewGame, Playing, ResultPanel},
    text::{format, t},
    ui::{self, Button, Look, Page, Panel, dynamic, keyed, list, when},
};

const OFFERS: usize = 3;
const FIRST_MISSED: usize = 30;

pub(super) fn game_over(game: Playing<Words>) -> View {
    let (settings, score, count, board) = game
        .with_untracked(|game| (game.settings(), game.score(), game.turns().len(), game.board().copied()));
    let language = game.with_untracked(Words::language);
    let best = game.with_untracked(|game| game.turns().iter().map(|turn| language.worth(&turn.word)).max());
    let figures = vec![
        (t!("words-words"), format::number(count)),
        (t!("words-best-word"), format::or_dash(best.map(|points| t!("words-points", points = points)))),
    ];
    // Back leads from the new game to this screen.
    let again = move || session::start_next(game.card, NewGame::fresh(settings.to_string(), None));
    let home = view! { <Button label=t!("words-change-mode") href=game.card.path() /> };
    let words = match (settings.mode, board) {
        (Mode::Path, Some(board)) => found_and_missed(game, board),
        (_, Some(board)) => turn_by_turn(game, board),
        (_, None) => ui::nothing(),
    };
    let path_board = board.filter(|_| settings.mode == Mode::Path);
    platform::focus_soon("main");
    view! {
        <Page title=t!("words-game-over") back=game.card.path() class="words-review">
            <Panel>
                <ResultPanel session=*game title=t!("words-points", points = score) figures on_again=again buttons=home autofocus=false>
                    {found(game)}
                </ResultPanel>
            </Panel>
            <div class="stack">{words}</div>
            {definition::dialog(language, path_board)}
        </Page>
    }
}

fn chip(language: Language, word: String, played: bool) -> View {
    chip_showing(dictionary::written(language, word.clone()), language, word, played)
}

/// A word with its points, which opens its definition.
pub(super) fn chip_showing(shown: View, language: Language, word: String, played: bool) -> View {
    let points = language.worth(&word);
    view! {
        <button
            class=if played { "words-chip played" } else { "words-chip" }
            aria-haspopup="dialog"
            on:click=move |_| definition::open(&word)
        >
            {shown}" "<b>{format::number(points)}</b>
        </button>
    }
}

fn chips(language: Language, words: &[String], played: bool) -> View {
    view! { <div class="words-chips">{list(words.iter().map(|word| chip(language, word.clone(), played)))}</div> }
}

fn found(game: Playing<Words>) -> View {
    let words: Vec<String> =
        game.with_untracked(|game| game.turns().iter().map(|turn| turn.word.clone()).collect());
    if words.is_empty() {
        view! { <p class="hint">{t!("words-no-words")}</p> }
    } else {
        chips(game.with_untracked(Words::language), &words, true)
    }
}

fn turn_by_turn(game: Playing<Words>, last: Board) -> View {
    let (language, turns) = (last.language(), game.with_untracked(|game| game.turns().to_vec()));
    let row = |index: usize| {
        let (board, played) = match turns.get(index) {
            Some(turn) => (turn.board, chip(language, turn.word.clone(), true)),
            None => (last, view! { <small>{t!("words-last-board")}</small> }),
        };
        // One board at a time, so that a long game's searches never hold up a frame.
        let due = RwSignal::new(false);
        after(index as u32 * 12, move || due.set(true));
        let offers = dynamic(move || {
            let Some(dictionary) = dictionary::get(language).filter(|_| due.get()) else {
                return ui::nothing();
            };
            let best = game.with_untracked(|game| {
                let so_far = &game.turns()[..game.turns().len().min(index + 1)];
                find::best(dictionary.common(), &board, Mode::Classic, so_far, OFFERS)
            });
            chips(language, &best, false)
        });
        view! { <li>{played}<div role="group" aria-label=t!("words-also-there")>{offers}</div></li> }
    };
    let rows = list((0..=turns.len()).map(row));
    view! {
        <Panel title=t!("words-turns")>
            <p class="hint">{t!("words-turns-hint")}</p>
            <ol class="words-turns">{rows}</ol>
            {dictionary::needed_for(language, |_| ui::nothing())}
        </Panel>
    }
}

fn found_and_missed(game: Playing<Words>, board: Board) -> View {
    let missed = move |dictionary: Arc<Dictionary>| {
        let missed =
            game.with(|game| find::best(dictionary.common(), &board, Mode::Path, game.turns(), usize::MAX));
        let (total, shown) = (missed.len(), RwSignal::new(missed.len().min(FIRST_MISSED)));
        let show_all = move || {
            shown.set(total);
            // The button goes, so the keyboard carries on at the first of the new words.
            platform::focus_soon(format!(".words-missed .words-chip:nth-child({})", FIRST_MISSED + 1));
        };
        let more = move || {
            view! { <Button label=t!("words-show-all") look=Look::Quiet on_press=show_all /> }
        };
        view! {
            <h2>{t!("words-missed", words = total)}</h2>
            <p class="hint">{t!("words-missed-hint")}</p>
            <div class="words-missed">{keyed(move || Some(shown.get() as u32), move |shown| chips(board.language(), &missed[..shown as usize], false))}</div>
            {when(move || shown.get() < total, more)}
        }
    };
    view! { <div class="words-found"><Panel title=t!("words-found")>{found(game)}</Panel></div><Panel>{dictionary::needed_for(board.language(), missed)}</Panel> }
}
