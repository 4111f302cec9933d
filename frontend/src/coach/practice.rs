//! What there is to practise in a game: its drills, and Minesweeper's ladder of lessons.

use markup::prelude::*;
use shared::{coach::Topic, route::Route};

use super::{deck, round};
use crate::{
    games::{self, GAMES},
    panels::{TakingTurns, language_choice},
    platform::{
        self,
        events::{spawn, watch},
        router, site,
    },
    session::Card,
    store::results,
    text::{self, format, t},
    ui::{self, Button, Choice, Look, Page, Panel, dynamic, icon, icons, list, live, nothing},
};

fn show(card: &'static Card) {
    router::replace(&Route::Practice(Some(card.rules.name)).to_string());
}

/// Tabs for the games, and for the languages of one that has several.
pub fn game_choice(card: &'static Card, show: fn(&'static Card)) -> View {
    view! {
        <Choice
            label=t!("game")
            options=games::short_titles()
            chosen=games::place(card)
            on_choose=move |game: usize| show(GAMES[game].chosen())
        />
        {language_choice(move || card, show)}
    }
}

pub(super) fn page(card: &'static Card) -> View {
    // It changes with the person, and when a result arrives from another device.
    let latest = live(move || {
        games::family(card)
            .filter_map(|member| Some(results::of(member.rules.name).first()?.id.to_string()))
            .collect()
    });
    watch(move || {
        latest.with(|_| ());
        spawn(deck::get_ready(card));
    });
    let has_lessons = Topic::of_game(card.rules.name).contains(&Topic::LESSONS[0]);
    view! {
        <Page title=t!("practice") back=card.path() class="narrow">
            <TakingTurns />
            {game_choice(card, show)}
            <Panel title=t!("practice-drills")>
                {dynamic(move || standing(card))}
                <Button label=t!("practice-start") icon=icons::TARGET look=Look::Primary href=Route::Drills(card.rules.name) />
            </Panel>
            {if has_lessons { lessons(card) } else { nothing() }}
        </Page>
    }
}

/// Tracked.
fn standing(card: &Card) -> View {
    let (deck, now) = (deck::of(card), platform::unix_millis());
    let topics = Topic::of_game(card.rules.name).iter().map(|&topic| (topic, deck.due(topic, now)));
    let due: Vec<(Topic, usize)> = topics.filter(|&(_, due)| due > 0).collect();
    if due.is_empty() && deck.resting(now) == 0 && deck.mastered() == 0 {
        return view! { <p>{t!("practice-no-mistakes")}</p> };
    }
    let figures = vec![
        (t!("practice-due"), format::number(due.iter().map(|(_, due)| due).sum::<usize>())),
        (t!("practice-resting"), format::number(deck.resting(now))),
        (t!("practice-mastered"), format::number(deck.mastered())),
    ];
    let chip = |(topic, due): (Topic, usize)| {
        view! { <li class="chip">{text::of(&topic.title())}<b>{format::number(due)}</b></li> }
    };
    view! {
        <p>{t!("practice-lead")}</p>
        {ui::figures(figures)}
        <ul class="practice-topics">{list(due.into_iter().map(chip))}</ul>
    }
}

fn lessons(card: &'static Card) -> View {
    let rows = move || {
        let deck = deck::of(card);
        let row = |(index, lesson): (usize, Topic)| {
            let (sign, note) = match deck.has_learnt(lesson) {
                true => (icon(icons::CHECK), t!("lesson-learnt")),
                false => (format::number(index + 1).into(), ""),
            };
            view! {
                <li class="row">
                    <a class="row-link" href=site::href(round::lesson_address(card, lesson))>
                        <span class=if note.is_empty() { "moment-number" } else { "moment-number learnt" }>{sign}</span>
                        <strong class="row-text">{text::of(&lesson.title())}</strong>
                        <small>{note}</small>
                    </a>
                </li>
            }
        };
        list(Topic::LESSONS.into_iter().enumerate().map(row))
    };
    view! { <Panel title=t!("lessons")><p>{t!("lessons-lead")}</p><ol class="rows">{dynamic(rows)}</ol></Panel> }
}
