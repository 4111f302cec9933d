//! The word game in play.

use markup::prelude::*;
use shared::{
    game::{Game, Millis},
    words::{Draft, Language, Move, Turn, Words, plain_letter},
};
use web_sys::{KeyboardEvent, MouseEvent};

use super::{
    board::table,
    dictionary,
    game_over::game_over,
    hand::{Hand, TWIN_KEY},
    music, splash,
};
use crate::{
    platform::{
        self,
        events::{after, listen, on_keys, watch},
        sound::{self, Sound},
    },
    session::{GameScreen, Playing, readout},
    text::{format, t},
    ui::{self, Button, Look, Panel, Question, confirm, flag, icons, keyed, list, live, when},
};

/// How long the board stays after the end, so that a last key or tap does not land on the next screen.
const LINGER_MILLIS: u32 = 1_100;
/// How long a game waits for the dictionary before it pauses.
const PATIENCE_MILLIS: u32 = 1_000;
const URGENT_SECONDS: u32 = 10;

pub(super) fn screen(game: Playing<Words>) -> View {
    let undealt = game.with_untracked(|game| game.board().is_none());
    dictionary::load(game.with_untracked(Words::language));
    splash::before(undealt, move || {
        let over = flag(move || game.is_over());
        let has_ended = RwSignal::new(over.get_untracked());
        watch(move || {
            if over.get() && !has_ended.get_untracked() {
                sound::play(Sound::Win);
                after(LINGER_MILLIS, move || has_ended.set(true));
            }
        });
        keyed(
            move || Some(has_ended.get().into()),
            move |done| if done == 1 { game_over(game) } else { playing(game) },
        )
    })
}

/// The whole seconds that are left, in a timed game. Tracked.
fn seconds_left(game: Playing<Words>) -> Option<u32> {
    game.with(Words::time_limit).map(|limit| limit.saturating_sub(game.time()).div_ceil(1000))
}

/// Rounded up, so that 00:00 shows only when time is up.
fn countdown(left: Millis) -> String {
    let seconds = left.div_ceil(1000);
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn counters(game: Playing<Words>) -> [View; 2] {
    [
        readout(t!("score"), live(move || format::number(game.with(Words::score)))),
        readout(t!("words-words"), live(move || format::number(game.with(|game| game.turns().len())))),
    ]
}

fn playing(game: Playing<Words>) -> View {
    let hand = Hand::new(game);
    deal_when_due(game);
    keep_time(game);
    game.pause_while(ui::is_asking);
    take_keys(hand);
    music::play_while(move || !game.is_paused() && !game.is_over());

    let time = match game.with_untracked(Words::time_limit) {
        Some(limit) => readout(t!("time-left"), live(move || countdown(limit.saturating_sub(game.time())))),
        None => readout(t!("time"), live(move || format::clock(game.time()))),
    };
    let [score, words] = counters(game);
    let readouts = vec![score, time, words];
    let message = live(move || match hand.answer.get().0 {
        answer if answer.is_empty() && game.with(|game| game.turns().is_empty()) => {
            [t!("words-classic-prompt"), t!("words-path-prompt")][hand.mode as usize].into()
        }
        answer => answer,
    });
    let class = live(move || {
        let urgent = seconds_left(game).is_some_and(|left| left <= URGENT_SECONDS);
        let answer = if hand.answer.read().1 { "refused" } else { "" };
        format!("words-game {answer} {}", if urgent { "urgent" } else { "" })
    });
    let ending = move || {
        let words = if untrack(|| seconds_left(game)) == Some(0) {
            t!("words-time-up")
        } else {
            t!("words-game-over")
        };
        view! { <p class="words-ending" role="status">{words}</p> }
    };
    let side = view! { <Panel title=t!("words-found")>{found(game)}</Panel> };
    view! {
        <div class=class>
            <GameScreen session=*game readouts actions=actions(hand) message side typing=true>
                {dictionary::needed_for(hand.language, move |_| view! { <div class="words-recent" aria-hidden="true">{found(game)}</div>{table(hand)} })}
                {when(move || game.is_over(), ending)}
            </GameScreen>
        </div>
    }
}

fn actions(hand: Hand) -> View {
    let game = hand.game;
    let idle = flag(move || !game.with(Words::clock_runs));
    let end = move || {
        let question = Question {
            title: t!("words-end-ask"),
            detail: t!("words-end-detail").into(),
            yes: t!("words-end-yes"),
            // A tap on End may be a slip, and then the Enter after the next word must not agree.
            dangerous: platform::find(".game-actions :focus").is_none(),
        };
        confirm(question, move || {
            game.resume();
            _ = game.apply(&Move::End);
        });
    };
    let rearrange_label = [t!("words-shuffle"), t!("words-turn")][hand.mode as usize];
    let rearrange = [icons::SHUFFLE, icons::TURN][hand.mode as usize];
    view! {
        <Button label=t!("words-end") icon="M6 21V4M6 5h12l-3 4 3 4H6" look=Look::Tool on_press=end disabled=idle />
        <Button label=rearrange_label icon=rearrange look=Look::Tool on_press=move || hand.rearrange() disabled=idle />
        {clear_and_submit(hand)}
        {music::mute_button()}
    }
}

pub(super) fn clear_and_submit(hand: Hand) -> View {
    let empty = flag(move || hand.draft.read().tiles().is_empty());
    view! {
        <Button label=t!("words-clear") icon=icons::CLOSE look=Look::Tool on_press=move || hand.clear() disabled=empty />
        <Button label=t!("words-submit") look=Look::Primary on_press=move || hand.submit() disabled=empty />
    }
}

/// The words so far, the latest first.
fn found(game: Playing<Words>) -> View {
    keyed(
        move || Some(game.with(|game| game.turns().len() as u32)),
        move |count| {
            if count == 0 {
                return view! { <p class="hint">{t!("words-none-yet")}</p> };
            }
            let language = game.with_untracked(Words::language);
            let chip = |Turn { word, .. }: &Turn| {
                let points = format::number(language.worth(word));
                view! { <li class="words-chip">{dictionary::written(language, word.clone())}<b>{points}</b></li> }
            };
            let chips = game.with(|game| list(game.turns().iter().rev().map(chip)));
            view! { <ul class="words-chips">{chips}</ul> }
        },
    )
}

/// Lays the first letters, and any that a reload came before. A game that is under way does not lose
/// its time to a slow download.
fn deal_when_due(game: Playing<Words>) {
    let language = game.with_untracked(Words::language);
    watch(move || match dictionary::get(language) {
        _ if game.is_paused() => {}
        Some(_) if game.with(Words::needs_deal) => {
            _ = untrack(|| game.deal(&dictionary::resources(language)))
        }
        Some(_) => {}
        None => {
            game.hold_clock(PATIENCE_MILLIS);
            after(PATIENCE_MILLIS, move || game.pause());
        }
    });
    watch(move || {
        if !game.is_paused() {
            dictionary::load(language);
        }
    });
}

fn keep_time(game: Playing<Words>) {
    let left = Memo::new(move |_| seconds_left(game));
    watch(move || match left.get() {
        Some(0) if !game.is_paused() => _ = untrack(|| game.apply(&Move::End)),
        Some(1..=5) => untrack(|| sound::play(Sound::Tick)),
        Some(seconds @ (60 | URGENT_SECONDS)) => ui::announce(&t!("words-seconds-left", seconds = seconds)),
        _ => {}
    });
}

/// What a key adds to the word: the character typed if the language has it, or else the key's English letter.
fn letter(language: Language, key: &str, event: &KeyboardEvent) -> Option<char> {
    let key: char = key.parse().ok()?;
    let typed = event.key().parse().ok().filter(|&typed| language.played_as(typed).is_some());
    let twin_key = (key == TWIN_KEY && language != Language::ENGLISH).then_some(key);
    typed.or(twin_key).or(plain_letter(key).map(char::from))
}

pub(super) fn take_keys(hand: Hand) {
    // Enter submits the word, unless the keyboard has moved to another control. The mouse leaves the focus alone.
    listen(&window(), "mousedown", |event: MouseEvent| {
        _ = platform::closest(&event, ".game-actions button").map(|_| event.prevent_default());
    });
    on_keys(move |key, event| {
        let elsewhere = platform::closest(event, "a, button:not(.words-tile)").is_some();
        match (key, letter(hand.language, key, event)) {
            _ if untrack(|| hand.game.is_paused() || hand.game.is_over()) => return false,
            ("Enter", _) if !elsewhere => hand.submit(),
            ("Backspace", _) => hand.edit(&Draft::erase),
            ("Escape" | "Ctrl+Backspace", _) => hand.clear(),
            ("/", _) => hand.rearrange(),
            (_, Some(letter)) => {
                hand.write(letter);
                if let Some(tile) = platform::find(".words-board [tabindex='0']").filter(|_| elsewhere) {
                    platform::focus(&tile);
                }
            }
            _ => return false,
        }
        true
    });
}
