//! The review of a finished game: what to work on, its pace, and its costliest moments.

use std::sync::Arc;

use coach_worker::Request;
use markup::prelude::*;
use shared::{
    coach::{Moment, Review},
    record::{Id, Record},
    route::Route,
};

use super::{chart::Chart, moment};
use crate::{
    games,
    platform::{
        self,
        events::{spawn, watch},
        http::Failure,
        router, site, solver,
    },
    replay::cut_at_result,
    session::{Card, mode_label},
    store::{challenges, coaching, digests},
    text::{format, said, t},
    ui::{self, Button, Look, Page, Panel, dynamic, icon, icons, keyed, list},
};

pub(super) struct Reviewed {
    pub card: &'static Card,
    pub record: Record,
    pub review: Review,
}

impl Reviewed {
    pub fn address(&self) -> String {
        Route::Review(self.record.id.clone()).into()
    }

    /// The moment's board has its own address, by its place among the costliest.
    pub fn moment_address(&self, index: usize) -> String {
        format!("{}?moment={}", self.address(), index + 1)
    }

    /// On the game's clock.
    pub fn time_of(&self, moment: &Moment) -> u32 {
        self.record.events.get(moment.event).map_or(0, |event| event.at)
    }
}

enum Problem {
    Record(Failure),
    Worker,
}

async fn load(id: &Id) -> Result<Reviewed, Problem> {
    let mut record = match coaching::last_solve().filter(|record| record.id == *id) {
        Some(record) => record,
        None => digests::finished_record(id).await.map_err(Problem::Record)?,
    };
    let unreadable = || Problem::Record(Failure { status: 422, ..Failure::local("unreadable_replay") });
    let card = games::find(&record.game).ok_or_else(unreadable)?;
    // A run that goes on is reviewed up to its result, so that no move of its open level is given away.
    let mut finished_part = record.clone();
    if !cut_at_result(card, &mut finished_part).ok_or_else(unreadable)? {
        record = finished_part;
    }
    challenges::fetch_if_missing(&record);
    let review = solver::ask_coach(Request::Review(record.clone())).await.map_err(|_| Problem::Worker)?;
    Ok(Reviewed { card, record, review: review.ok_or_else(unreadable)? })
}

pub(super) fn page(id: Id) -> View {
    let (loaded, again) = (RwSignal::new(None), Trigger::new());
    watch(move || {
        again.track();
        let id = id.clone();
        spawn(async move { loaded.set(Some(load(&id).await.map(Arc::new))) });
    });
    let retry = move || {
        loaded.set(None);
        again.notify();
    };
    dynamic(move || {
        let state = match &*loaded.read() {
            Some(Ok(reviewed)) => return untrack(|| screens(reviewed.clone())),
            None => ui::loading(),
            Some(Err(Problem::Record(failure))) if failure.is_final() => {
                ui::empty(icons::ALERT, &failure.text())
            }
            Some(Err(Problem::Record(failure))) => ui::failed(&failure.text(), retry),
            Some(Err(Problem::Worker)) => ui::failed(t!("coach-not-loaded"), retry),
        };
        view! { <Page title=t!("review") class="narrow">{state}</Page> }
    })
}

/// The summary, or the moment that the address asks for.
fn screens(reviewed: Arc<Reviewed>) -> View {
    let moments = reviewed.review.moments.len() as u32;
    let asked = move || {
        router::query("moment").and_then(|number| number.parse().ok()).filter(|&number| number <= moments)
    };
    keyed(
        move || Some(asked().unwrap_or(0)),
        move |number| match number {
            0 => summary(&reviewed),
            _ => moment::screen(reviewed.clone(), number as usize - 1),
        },
    )
}

fn pace(reviewed: &Reviewed) -> View {
    let Reviewed { card, review, .. } = reviewed;
    let end = review.pace.last().map_or(0, |&(at, _)| at);
    if end == 0 {
        return ui::empty(icons::CHART, t!("review-no-pace"));
    }
    let points: Vec<_> =
        review.pace.iter().map(|&(at, reached)| (i64::from(at), i64::from(reached))).collect();
    let mark = |(index, moment): (usize, &Moment)| {
        let at = i64::from(reviewed.time_of(moment));
        let next = points.partition_point(|point| point.0 < at).min(points.len() - 1);
        let (from, to) = (points[next.saturating_sub(1)], points[next]);
        let risen = ((to.1 - from.1) * (at.min(to.0) - from.0)).checked_div(to.0 - from.0).unwrap_or(0);
        ((at, from.1 + risen), format::number(index + 1))
    };
    // The costliest is drawn last, over any that are close to it.
    let marks = review.moments.iter().enumerate().rev().map(mark).collect();
    let caption = format!(
        "{} {}",
        (games::coaching(card).pace)(),
        t!("review-pace-caption", time = format::clock(end))
    );
    Chart { points, upside_down: false, label: Box::new(format::number), marks, caption }.view()
}

fn moments(reviewed: &Reviewed) -> View {
    let row = |(index, moment): (usize, &Moment)| {
        view! {
            <li class="row">
                <a class="row-link" href=site::href(reviewed.moment_address(index))>
                    <span class="moment-number">{format::number(index + 1)}</span>
                    <span class="row-text">
                        <span>{said(&moment.text[..1])}</span>
                        <small>{t!("review-at", time = format::clock(reviewed.time_of(moment)))}</small>
                    </span>
                    <span class="moment-arrow">{icon(icons::FORWARD)}</span>
                </a>
            </li>
        }
    };
    match &reviewed.review.moments[..] {
        [] => ui::empty(icons::CHECK, t!("review-no-moments")),
        moments => view! { <ol class="rows">{list(moments.iter().enumerate().map(row))}</ol> },
    }
}

fn summary(reviewed: &Arc<Reviewed>) -> View {
    let Reviewed { card, record, review } = &**reviewed;
    let outcome = (card.rules.resume)(record).ok().and_then(|play| play.outcome()).unwrap_or_default();
    let about = format::details(&[
        (card.title)(),
        &mode_label(card, &record.settings, &record.origin),
        &(card.summary)(&outcome),
    ]);
    let (for_panels, for_details) = (reviewed.clone(), reviewed.clone());
    let panels = move || {
        view! {
            <Panel title=t!("review-pace")>{pace(&for_panels)}</Panel>
            <Panel title=t!("review-moments")>{moments(&for_panels)}</Panel>
        }
    };
    let details = move || {
        let Reviewed { card, record, review } = &*for_details;
        let practice = Route::Practice(Some(games::with_tables(card).rules.name));
        view! {
            {(games::coaching(card).details)(review, record)}
            <div class="buttons">
                <Button label=t!("statistics") icon=icons::CHART href=Route::Statistics(Some(card.rules.name)) />
                <Button label=t!("new-game") icon=icons::PLUS on_press=card.quick_start />
                <Button label=t!("practice") icon=icons::TARGET look=Look::Primary href=practice />
            </div>
        }
    };
    let came_from = router::previous().filter(|address| !address.starts_with(&reviewed.address()));
    platform::focus_soon("main");
    view! {
        <div data-game=card.rules.game()>
            <Page title=t!("review") back=came_from.unwrap_or_else(|| card.path()) class="narrow review">
                <p class="hint">{about}</p>
                <p class="review-advice">{icon(icons::CAP)}<span>{said(std::slice::from_ref(&review.advice))}</span></p>
                {ui::frames_later(1, panels)}
                {ui::frames_later(2, details)}
            </Page>
        </div>
    }
}
