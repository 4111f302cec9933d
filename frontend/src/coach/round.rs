//! A round of drills from the deck, or a lesson: boards of one pattern until three are passed.

use markup::prelude::*;
use shared::{
    coach::{Drill, ROUND, Source, Topic},
    route::Route,
};

use super::{deck, drill::DrillScreen};
use crate::{
    platform::{
        self,
        events::{spawn, watch},
        router,
        solver::NoSolver,
    },
    session::Card,
    text::{self, t},
    ui::{self, Button, Look, Page, Panel, dynamic, icons, keyed, nothing},
};

const PASSES_IN_A_LESSON: usize = 3;
/// How many drills may turn out to be gone before dealing gives up. The deck has fewer cards.
const MOST_SKIPPED: usize = 100;

#[derive(Clone)]
enum State {
    Starting,
    Failed,
    Drill(Box<Drill>, Source),
    Done,
}

#[derive(Clone, Copy)]
struct Round {
    card: &'static Card,
    lesson: Option<Topic>,
    state: RwSignal<State>,
    /// Also those that could not be had.
    dealt: StoredValue<Vec<(Topic, Source)>>,
    /// Whether each drill so far was passed.
    results: StoredValue<Vec<bool>>,
    /// The next drill is dealt while the player looks at the verdict, and waits until it is wanted.
    deal_next: Trigger,
    is_next_wanted: RwSignal<bool>,
}

pub(super) fn lesson_address(card: &Card, lesson: Topic) -> String {
    format!("{}?lesson={}", Route::Drills(card.rules.name), lesson.code())
}

pub(super) fn screen(card: &'static Card) -> View {
    let lessons =
        Topic::LESSONS.iter().filter(move |lesson| Topic::of_game(card.rules.name).contains(lesson));
    let asked = Memo::new(move |_| {
        lessons.clone().copied().find(|lesson| router::query("lesson").as_deref() == Some(lesson.code()))
    });
    let rounds = RwSignal::new(0);
    watch(move || {
        asked.with(|_| ());
        rounds.update(|rounds| *rounds += 1);
    });
    keyed(
        move || Some(rounds.get()).filter(|&rounds| rounds > 0),
        move |_| {
            Round::new(card, asked.get()).view(Callback::new(move |()| rounds.update(|rounds| *rounds += 1)))
        },
    )
}

impl Round {
    fn new(card: &'static Card, lesson: Option<Topic>) -> Self {
        let round = Self {
            card,
            lesson,
            state: RwSignal::new(State::Starting),
            dealt: StoredValue::default(),
            results: StoredValue::default(),
            deal_next: Trigger::new(),
            is_next_wanted: RwSignal::new(true),
        };
        let upcoming = RwSignal::new(None);
        watch(move || {
            round.deal_next.track();
            spawn(async move { upcoming.set(Some(round.next().await.unwrap_or(State::Failed))) });
        });
        watch(move || {
            if let (true, Some(next)) = (round.is_next_wanted.get(), upcoming.get()) {
                upcoming.set(None);
                round.is_next_wanted.set(false);
                round.state.set(next);
            }
        });
        round
    }

    fn passes(self) -> usize {
        self.results.read_value().iter().filter(|&&passed| passed).count()
    }

    fn is_done(self) -> bool {
        if self.lesson.is_some() {
            self.passes() >= PASSES_IN_A_LESSON
        } else {
            self.results.read_value().len() >= ROUND
        }
    }

    async fn next(self) -> Result<State, NoSolver> {
        if self.is_done() {
            return Ok(State::Done);
        }
        if self.lesson.is_none() && self.dealt.read_value().is_empty() {
            deck::refresh(self.card).await;
        }
        for _ in 0..MOST_SKIPPED {
            let (topic, source) = match self.lesson {
                Some(lesson) => (lesson, Source::Fresh { seed: platform::random_seed() }),
                None => deck::next(self.card, &self.dealt.read_value()).ok_or(NoSolver)?,
            };
            let drill = deck::deal(self.card, topic, &source).await?;
            self.dealt.write_value().push((topic, source.clone()));
            if let Some(drill) = drill {
                return Ok(State::Drill(Box::new(drill), source));
            }
        }
        Err(NoSolver)
    }

    /// A slip in a lesson is part of learning, and makes no card.
    fn note(self, topic: Topic, source: &Source, passed: bool) {
        self.results.write_value().push(passed);
        match self.lesson {
            Some(lesson) if self.is_done() => deck::change(self.card, |deck| deck.learn(lesson)),
            Some(_) => {}
            None => deck::change(self.card, |deck| deck.note(topic, source, passed, platform::unix_millis())),
        }
        self.deal_next.notify();
    }

    fn practice_page(self) -> String {
        Route::Practice(Some(self.card.rules.name)).into()
    }

    fn view(self, again: Callback<()>) -> View {
        let retry = move || {
            self.is_next_wanted.set(true);
            self.deal_next.notify();
        };
        let page = move |content: View| view! { <Page title=t!("practice") back=self.practice_page() class="narrow">{content}</Page> };
        dynamic(move || {
            let state = self.state.get();
            untrack(|| match state {
                State::Starting => page(ui::loading()),
                State::Failed => page(ui::failed(t!("coach-not-loaded"), retry)),
                State::Drill(drill, source) => self.drill(*drill, source),
                State::Done => page(self.ending(again)),
            })
        })
    }

    fn drill(self, drill: Drill, source: Source) -> View {
        let (number, topic) = (self.results.read_value().len() + 1, drill.topic);
        let (title, subtitle, lead) = match (self.lesson, &source) {
            (Some(lesson), _) => (
                text::of(&lesson.title()),
                t!("lesson-board", number = self.passes() + 1, boards = PASSES_IN_A_LESSON),
                t!("lesson-text", topic = lesson.code()),
            ),
            (None, source) => (
                t!("drill-number", number = number, drills = ROUND),
                match source {
                    Source::Own { .. } => t!("drill-own"),
                    Source::Fresh { .. } => t!("drill-fresh"),
                    _ => t!("drill-again"),
                }
                .into(),
                String::new(),
            ),
        };
        view! {
            <DrillScreen
                drill
                title
                subtitle
                lead
                back=self.practice_page()
                on_judged=Callback::new(move |passed| self.note(topic, &source, passed))
                on_next=move || self.is_next_wanted.set(true)
            />
        }
    }

    fn ending(self, again: Callback<()>) -> View {
        let next_lesson = Topic::LESSONS.into_iter().skip_while(|&lesson| Some(lesson) != self.lesson).nth(1);
        let (title, detail, onward) = match (self.lesson, next_lesson) {
            (None, _) => (
                t!("round-done", passed = self.passes(), drills = ROUND),
                if self.passes() == ROUND { t!("round-all-passed") } else { t!("round-some-missed") },
                view! { <Button label=t!("round-again") look=Look::Primary on_press=again autofocus=true /> },
            ),
            (Some(lesson), Some(next)) => (
                text::of(&lesson.title()),
                t!("lesson-done"),
                view! { <Button label=t!("lesson-next") look=Look::Primary on_press=move || router::replace(&lesson_address(self.card, next)) autofocus=true /> },
            ),
            (Some(lesson), None) => (text::of(&lesson.title()), t!("lesson-last-done"), nothing()),
        };
        if self.lesson.is_none() {
            spawn(deck::get_ready(self.card));
        }
        platform::focus_soon(".page [autofocus]");
        view! {
            <Panel>
                <div class="state" role="status">{ui::icon(icons::TARGET)}<h2>{title}</h2><p>{detail}</p></div>
                <div class="buttons"><Button label=t!("round-leave") href=self.practice_page() />{onward}</div>
            </Panel>
        }
    }
}
