//! The modes with points in play.

use markup::prelude::*;
use shared::{
    game::Resources,
    swap::{MISTAKE_MILLIS, Mode, Phase, Swap},
};

use super::{CARD, board::board, ending::ending, grid, hand::Hand, lobby::top_scores, tools::tools};
use crate::{
    platform::{
        self,
        events::on_keys,
        sound::{self, Sound},
    },
    session::{BOARD_STOP, GameScreen, NewGame, Playing, best_and_own, readout},
    text::{format, t},
    ui::{self, Button, Dialog, Live, Look, Question, confirm, icons, keyed, live, when},
};

/// A new run on the same picture. The daily board is played once, so it leads to a Classic run.
pub(super) fn start_over(game: Playing<Swap>) {
    let mode = Some(game.with_untracked(Swap::mode)).filter(|&mode| mode != Mode::Daily).unwrap_or_default();
    game.replace_with(NewGame::fresh(mode.to_string(), game.picture()));
}

fn shuffle(game: Playing<Swap>) {
    if game.with_untracked(Swap::can_shuffle) {
        let mut dealt = game.deal(&Resources::default());
        // A board that is the same for everyone takes one press, however many deals lead to it.
        while dealt.is_ok() && game.with_untracked(|game| game.is_set() && game.can_shuffle()) {
            dealt = game.deal(&Resources::default());
        }
        match dealt {
            Ok(()) => sound::play(Sound::Move),
            Err(_) => crate::ui::notify(t!("rule-not-possible")),
        }
        if game.with_untracked(Swap::phase) == Phase::Ready {
            platform::focus_soon(BOARD_STOP);
        }
    } else if untrack(|| game.is_over()) {
        start_over(game);
    } else {
        let (title, yes) = (t!("swap-start-over"), t!("swap-start-over-yes"));
        let detail = if game.is_daily() { t!("swap-start-over-daily") } else { t!("swap-start-over-detail") };
        confirm(Question { title, detail: detail.into(), yes, dangerous: true }, move || start_over(game));
    }
}

pub(super) fn counters(game: Playing<Swap>) -> Vec<View> {
    vec![
        readout(t!("score"), live(move || format::number(game.with(Swap::score)))),
        readout(t!("moves"), live(move || format::number(game.with(Swap::moves)))),
        readout(t!("swap-level"), live(move || grid(game.with(Swap::side).into()))),
    ]
}

/// The level's par, its mistakes, and the stars that it can still earn.
fn skill(game: Playing<Swap>) -> View {
    let skill = move || {
        game.with(|game| {
            (!matches!(game.phase(), Phase::Whole | Phase::NothingInPlace)).then(|| game.skill())
        })
    };
    let words = live(move || {
        skill().map(|skill| t!("swap-skill", par = skill.par, mistakes = skill.mistakes)).unwrap_or_default()
    });
    let stars = move || skill().map(|skill| skill.stars().into());
    view! { <p class="swap-skill">{keyed(stars, |stars| ui::stars(stars as u8))}{words}</p> }
}

/// The query of the table that the game is played for.
fn table_query(game: Playing<Swap>) -> Live {
    let day = game.day().map(|day| format!("&day={day}")).unwrap_or_default();
    live(move || format!("table={}{day}", game.with(Swap::mode)))
}

/// The line on the table, which opens it.
fn standing(query: Live, showing_scores: RwSignal<bool>) -> View {
    let standing = best_and_own(&CARD, query);
    view! {
        <button class="swap-standing" aria-label=t!("scores") aria-describedby="standing" on:click=move |_| showing_scores.set(true)>
            {ui::icon(icons::TROPHY)}
            <span id="standing">{live(move || if standing.get().is_empty() { t!("scores").into() } else { standing.get() })}</span>
        </button>
    }
}

pub(super) fn screen(game: Playing<Swap>) -> View {
    let (hand, showing_scores) = (Hand::new(*game), RwSignal::new(false));
    game.pause_while(move || showing_scores.get());
    on_keys(move |key, _| {
        (key.eq_ignore_ascii_case("s") && !game.is_paused() && !game.is_race())
            .then(|| shuffle(game))
            .is_some()
    });

    let mut readouts = counters(game);
    readouts.push(readout(t!("time"), live(move || format::clock(game.time()))));
    let message = live(move || {
        game.with(|game| match game.phase() {
            _ if !hand.refusal.read().is_empty() => hand.refusal.get(),
            _ if hand.chosen.get().is_some() => t!("swap-chosen").into(),
            Phase::Whole => t!("swap-whole").into(),
            Phase::NothingInPlace => t!("swap-nothing-in-place").into(),
            Phase::Ready => t!("swap-ready").into(),
            Phase::Over if !game.order().is_solved() => t!("swap-score-fell", score = game.score()),
            _ => t!("swap-in-place", placed = game.order().placed(), pieces = game.order().pieces()),
        })
    });

    let urge = live(move || {
        let waits = matches!(game.with(Swap::phase), Phase::Whole | Phase::NothingInPlace);
        if waits { "urged" } else { "" }.into()
    });
    let shuffle = view! {
        <span class=urge><Button label=t!("swap-shuffle") icon=icons::SHUFFLE look=Look::Tool on_press=move || shuffle(game) /></span>
    };

    let query = table_query(game);
    let line = match game.is_race() {
        true => t!("swap-race-note", seconds = MISTAKE_MILLIS / 1000).into(),
        false => view! { {skill(game)}{standing(query, showing_scores)} },
    };
    let scores = move || {
        view! { <Dialog title=t!("scores") class="bare" on_close=move || showing_scores.set(false)>{top_scores(query, 10)}</Dialog> }
    };
    view! {
        <GameScreen
            session=*game
            readouts
            actions=tools(hand, game.unless_racing(|| shuffle))
            message
            line=line
            side=if game.is_race() { hand.face.whole("picture-model") } else { top_scores(query, 10) }
            result=ending(game, hand)
            face=hand.face
        >
            {board(hand)}
            {hand.peek.view(hand.face)}
        </GameScreen>
        {when(move || showing_scores.get(), scores)}
    }
}
