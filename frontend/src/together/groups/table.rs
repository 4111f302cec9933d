//! A group's table: what each member has played today, and their points this week.

use markup::prelude::*;
use shared::{
    api::{DailyPlace, Member},
    game::Order,
};

use crate::{
    games::{self, GAMES},
    panels::shown_name,
    session::Card,
    text::{format, t},
    ui::{icon, icons, list},
};

/// The one figure that the day's table goes by. It tells nothing of the board.
fn cell(card: &Card, today: &[DailyPlace]) -> View {
    let is_its =
        |board: &&DailyPlace| games::find(&board.game).is_some_and(|own| own.rules.game() == card.rules.name);
    let Some(&DailyPlace { outcome, place, .. }) = today.iter().find(is_its) else {
        return view! { <td><span aria-hidden="true">"–"</span><span class="spoken">{t!("group-not-played")}</span></td> };
    };
    let figure = match card.rules.daily_table.order {
        _ if place.is_none() => icon(icons::CHECK),
        Order::HighestScore => format::number(outcome.score).into(),
        Order::FewestMoves => format::number(outcome.moves).into(),
        Order::Fastest => format::clock(outcome.millis).into(),
    };
    let place_words = place.map(|place| t!("group-place", place = place)).unwrap_or_default();
    let words = format::details(&[&card.daily_summary(&outcome, place.is_some()), &place_words]);
    view! {
        <td title=words.clone()>
            <span class="rank" data-rank=place.unwrap_or(0).to_string() aria-hidden="true">{figure}</span>
            <span class="spoken">{words}</span>
        </td>
    }
}

/// The first `rows` members, and the player's own persons wherever they stand.
pub fn week(members: Vec<Member>, rows: usize) -> View {
    let head = |card: &&'static Card| {
        view! { <th scope="col" data-game=card.rules.name title=(card.title)()>{icon(card.icon)}<span class="spoken">{(card.title)()}</span></th> }
    };
    let shown = members.into_iter().enumerate().filter(|(index, member)| *index < rows || member.own);
    let row = |(_, member): (usize, Member)| {
        view! {
            <tr class=if member.own { "own" } else { "" }>
                <th scope="row"><bdi>{shown_name(&member.name)}</bdi></th>
                {list(GAMES.iter().map(|card| cell(card, &member.today)))}
                <td>{format::number(member.points)}</td>
            </tr>
        }
    };
    view! {
        <table class="week-table">
            <thead><tr><th scope="col">{t!("scores-today")}</th>{list(GAMES.iter().map(head))}<th scope="col">{t!("group-week-points")}</th></tr></thead>
            <tbody>{list(shown.map(row))}</tbody>
        </table>
    }
}
