//! A chart and a sentence for each of the measures that a game's players care about.

use markup::prelude::*;
use shared::{
    api::PersonalResult,
    coach::{Digest, Measure, Trend, Verdict},
};

use super::chart::Chart;
use crate::{
    games,
    session::Card,
    store::digests::{self, Digested},
    text::{format, t},
    ui::{self, dynamic, icons, list, nothing},
};

/// The most games that are drawn.
const POINTS: usize = 60;
/// A win rate is drawn over so many games.
const WIN_SPAN: usize = 10;

/// Takes the results of one mode, the latest first.
pub fn trends(card: &'static Card, results: Vec<PersonalResult>) -> View {
    let digested = digests::follow(card.rules.name, results);
    dynamic(move || {
        let mut games = digested.get();
        // Without its digest, only a rank shows that a win had no help.
        games.retain(|(result, digest)| match digest {
            Some(digest) => !digest.had_help,
            None => !result.outcome.won || untrack(|| card.may_be_best(result)),
        });
        let charts: Vec<View> = untrack(|| {
            Measure::of_game(card.rules.name)
                .iter()
                .filter_map(|&measure| trend(card, measure, &games))
                .collect()
        });
        if charts.is_empty() {
            return ui::empty(icons::CHART, t!("trend-none"));
        }
        let digests: Vec<Digest> = games.into_iter().filter_map(|(_, digest)| digest).collect();
        let more = games::coaching(card).trends.map_or_else(nothing, |more| more(&digests));
        view! { <p class="hint">{t!("trend-legend")}</p>{list(charts)}{more} }
    })
}

fn name(measure: Measure) -> &'static str {
    match measure {
        Measure::Time => t!("time"),
        Measure::Moves => t!("moves"),
        Measure::Wins => t!("mines-win-rate"),
        Measure::BbbvRate => t!("mines-bbbv-rate"),
        Measure::Efficiency => t!("mines-efficiency"),
        Measure::TileRate => t!("trend-tile-rate"),
        Measure::WordShare => t!("trend-word-share"),
        Measure::PointsPerWord => t!("trend-points-per-word"),
        Measure::Accuracy => t!("trend-accuracy"),
        Measure::PieceTime => t!("trend-piece-time"),
        Measure::Score => t!("score"),
    }
}

fn written(measure: Measure, value: i64) -> String {
    match measure {
        Measure::Time => format::hundredths(value as u32),
        Measure::PieceTime => format::seconds(value as u32),
        Measure::BbbvRate | Measure::TileRate | Measure::PointsPerWord => format::two_decimals(value as u32),
        Measure::Wins | Measure::Efficiency | Measure::WordShare | Measure::Accuracy => {
            format::percent(value as usize)
        }
        Measure::Moves | Measure::Score => format::number(value),
    }
}

/// `of_wins` says that lost games were left out.
fn sentence(measure: Measure, values: &[i64], of_wins: bool) -> String {
    let Some(Trend { verdict, games, latest, earlier, .. }) = Trend::of(values, measure.lower_is_better())
    else {
        return t!("trend-too-few").into();
    };
    let verdict = match verdict {
        Verdict::Better => t!("trend-better"),
        Verdict::Steady => t!("trend-steady"),
        Verdict::Worse => t!("trend-worse"),
    };
    let means = t!(
        "trend-means",
        games = games,
        wins = of_wins,
        latest = written(measure, latest),
        earlier = written(measure, earlier)
    );
    format!("{verdict} {means}")
}

/// `None` with fewer than two games.
fn trend(card: &Card, measure: Measure, games: &[Digested]) -> Option<View> {
    let measured = |(result, digest): &Digested| {
        Some((measure.of(&result.outcome, digest.as_ref())?, card.may_be_best(result)))
    };
    let (mut values, may_be_best): (Vec<i64>, Vec<bool>) = games.iter().rev().filter_map(measured).unzip();
    if values.len() < 2 {
        return None;
    }
    let is_rate = measure == Measure::Wins;
    let sentence =
        sentence(measure, &values, !is_rate && games.iter().any(|(result, _)| !result.outcome.won));
    let contenders: Vec<_> =
        values.iter().zip(may_be_best).map(|(&value, may)| (may && !is_rate).then_some(value)).collect();
    let is_best = Trend::bests(&contenders, measure.lower_is_better());
    let best = is_best
        .iter()
        .rposition(|&is_best| is_best)
        .map(|index| t!("trend-best", value = written(measure, values[index])));
    if is_rate {
        let span = |end: usize| &values[end.saturating_sub(WIN_SPAN)..end];
        values = (1..=values.len())
            .map(|end| (span(end).iter().sum::<i64>() as f64 / span(end).len() as f64).round() as i64)
            .collect();
    }
    let points: Vec<_> =
        (0..).zip(values.iter().copied()).skip(values.len().saturating_sub(POINTS)).collect();
    let chart = Chart {
        marks: points
            .iter()
            .filter(|(index, _)| is_best[*index as usize])
            .map(|&point| (point, String::new()))
            .collect(),
        caption: if is_rate {
            t!("trend-rate-caption", span = WIN_SPAN)
        } else {
            t!("trend-caption", games = points.len())
        },
        points,
        upside_down: measure.lower_is_better(),
        label: Box::new(move |value| written(measure, value)),
    };
    Some(view! {
        <section class="trend">
            <div class="row"><h3 class="row-text">{name(measure)}</h3><b>{best.unwrap_or_default()}</b></div>
            <p>{sentence}</p>
            {chart.view()}
        </section>
    })
}
