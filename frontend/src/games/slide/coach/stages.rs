//! A game row by row, beside the best for each row.

use markup::prelude::*;
use shared::{
    coach::{Details, Review, SlideStage},
    record::Record,
};

use crate::{
    games::slide::CARD,
    store::{digests, results},
    text::{format, t},
    ui::{self, Panel, dynamic, nothing},
};

pub fn table(review: &Review, record: &Record) -> View {
    let Details::Slide(stages) = review.details.clone() else { return nothing() };
    let mut same_size = results::of(CARD.rules.name);
    same_size.retain(|result| result.settings == record.settings);
    let others = digests::follow(CARD.rules.name, same_size);
    let table = move || {
        let others = others.read();
        let own =
            || others.iter().filter_map(|(_, digest)| digest.as_ref()).filter(|digest| !digest.had_help);
        let row = |(index, stage): (usize, &SlideStage)| {
            let best_time = own()
                .filter_map(|digest| digest.stages.get(index).copied())
                .filter(|&millis| millis > 0)
                .min();
            vec![
                t!("review-slide-row", row = index + 1, next = index + 2, last = index + 1 == stages.len()),
                format::number(stage.moves),
                format::number(stage.best.len().min(stage.moves as usize)),
                format::seconds(stage.millis),
                format::or_dash(best_time.map(format::seconds)),
            ]
        };
        let headings = [
            t!("review-slide-stage"),
            t!("moves"),
            t!("review-slide-best"),
            t!("time"),
            t!("review-slide-best-time"),
        ];
        ui::table(&headings, stages.iter().enumerate().map(row))
    };
    view! { <Panel title=t!("review-slide-rows")>{dynamic(table)}<p class="hint">{t!("review-slide-hint")}</p></Panel> }
}
