//! The word game on the coach's pages.

use coach_worker::Request;
use markup::prelude::*;
use shared::{
    coach::{Better, Details, Review, WordTip},
    play::Play,
    record::Record,
    words::{Language, Mode, Words},
};

use super::{
    board::table,
    definition, dictionary,
    game_over::chip_showing,
    hand::Hand,
    screen::{clear_and_submit, take_keys},
};
use crate::{
    platform::{events::spawn, solver},
    session::{Aim, Coaching, Playing, Session, Stage},
    text::{said, t},
    ui::{Panel, list, live, nothing},
};

pub static COACHING: Coaching = Coaching { stage, details, pace: || t!("review-pace-words"), trends: None };

fn stage(session: Session, aim: Aim) -> Stage {
    let hand = Hand::new(Playing::new(session));
    let (board, tools) = match aim {
        Aim::Task(_) => {
            take_keys(hand);
            (dictionary::needed_for(hand.language, move |_| table(hand)), clear_and_submit(hand))
        }
        Aim::Better(Better::Word(tiles)) => {
            hand.draft.update(|draft| tiles.iter().for_each(|&tile| draft.press(tile, hand.mode)));
            (table(hand), nothing())
        }
        _ => (table(hand), nothing()),
    };
    let refusal =
        live(move || Some(hand.answer.get()).filter(|(_, is_refusal)| *is_refusal).unwrap_or_default().0);
    Stage { board, tools, remark: Some(refusal), can_be_explored: false }
}

fn details(review: &Review, record: &Record) -> View {
    let (Details::Words(details), Ok(play)) = (&review.details, Play::<Words>::resume(record)) else {
        return nothing();
    };
    let (game, (title, share)) = (play.game(), details.verdict.split_at(1));
    let path_board = game.board().copied().filter(|_| game.settings().mode == Mode::Path);
    view! {
        <Panel><h2 class="words-title">{said(title)}</h2><p>{said(share)}</p></Panel>
        {if details.tips.is_empty() { nothing() } else { tips(game.language(), &details.tips) }}
        {definition::dialog(game.language(), path_board)}
    }
}

fn tips(language: Language, tips: &[WordTip]) -> View {
    let meanings = RwSignal::new(Vec::<Option<String>>::new());
    if language == Language::ENGLISH {
        let words = tips.iter().map(|tip| tip.word.clone()).collect();
        spawn(async move {
            meanings.set(solver::ask_coach(Request::Meanings(words)).await.ok().flatten().unwrap_or_default())
        });
    }
    let row = |(index, tip): (usize, &WordTip)| {
        let meaning = live(move || meanings.read().get(index).cloned().flatten().unwrap_or_default());
        view! {
            <li>
                {chip_showing(view! { <span lang=language.tag()>{tip.written.clone()}</span> }, language, tip.word.clone(), false)}
                <span class="row-text"><span lang=language.tag()>{meaning}</span><small>{said(std::slice::from_ref(&tip.reason))}</small></span>
            </li>
        }
    };
    view! {
        <Panel title=t!("review-words-worth-knowing")>
            <ul class="words-tips">{list(tips.iter().enumerate().map(row))}</ul>
            <p class="hint">{t!("review-words-look-up")}</p>
        </Panel>
    }
}
