//! The ways into a room: by its code, from the list of one's own, or by opening one.

use markup::prelude::*;
use shared::{
    api::{Room, RoomList, SeatChange},
    route::Route,
    together::plain_code,
};

use super::{Sitting, choosing};
use crate::{
    games,
    platform::{http, json, router, site},
    text::{Complaint, t},
    together::{
        board_name,
        controls::OwnName,
        requests::{Errand, quietly, take_part},
    },
    ui::{Button, Field, Form, Look, Page, Panel, dynamic, icon, icons, list, live},
};

/// The home page has no room for more.
const ROOMS_AT_HOME: usize = 2;

fn rows(most: usize) -> View {
    let reply = quietly("/api/rooms".into());
    let row = |(code, game): (String, String)| {
        let card = games::find(&game)?;
        Some(view! {
            <li class="row" data-game=card.rules.game()>
                <a class="row-link" href=site::href(Route::Rooms(Some(code.clone())))>
                    {icon(card.icon)}
                    <span class="row-text"><strong>{t!("room-with-code", code = code)}</strong><small>{card.with_language((card.title)())}</small></span>
                </a>
            </li>
        })
    };
    dynamic(move || {
        list(
            json::parse::<RoomList>(&reply.read())
                .unwrap_or_default()
                .rooms
                .into_iter()
                .take(most)
                .filter_map(row),
        )
    })
}

/// Rows for the rooms that the player was in last.
pub fn own_rooms() -> View {
    rows(ROOMS_AT_HOME)
}

pub fn entrance() -> View {
    let (typed, (errand, problem)) = (RwSignal::new(String::new()), Errand::of_form());
    let enter = move || -> Result<(), Complaint> {
        // A whole link may have been pasted.
        let typed = typed.get();
        let code = plain_code(
            typed
                .split('?')
                .next()
                .and_then(|link| link.trim_end_matches('/').rsplit('/').next())
                .unwrap_or_default(),
        );
        if code.is_empty() {
            return Err(t!("room-code-missing").into());
        }
        errand.run(async move {
            http::send("GET", &format!("/api/rooms/{code}"), None).await?;
            router::go(&Route::Rooms(Some(code)).to_string());
            Ok(())
        });
        Ok(())
    };
    view! {
        <Page title=t!("rooms-title") lead=t!("room-lead") class="narrow together">
            <section class="panel room-entrance">
                <h2>{t!("room-join")}</h2>
                <Form on_submit=enter problem buttons=view! { <Button label=t!("together-join") look=Look::Primary /> }>
                    <Field label=t!("room-code") value=typed />
                </Form>
            </section>
            <section class="panel if-any"><h2>{t!("room-list")}</h2><ul class="rows">{rows(usize::MAX)}</ul></section>
            <Panel title=t!("room-open")>{choosing::open()}</Panel>
        </Page>
    }
}

/// Asks whoever has come by a code or a link for their name.
pub fn joining(sitting: Sitting) -> View {
    let (name, (errand, problem)) = (OwnName::new(), sitting.errand.lend_to_form());
    let join = move || -> Result<(), Complaint> {
        let change = SeatChange { name: Some(name.take()?), racing: None };
        errand.run(async move {
            let room: Room = take_part(&sitting.path("/players"), &change).await?;
            sitting.take_reply(room);
            Ok(())
        });
        Ok(())
    };
    let game = live(move || {
        sitting.card().map(|card| sitting.read(|room| board_name(card, &room.settings))).unwrap_or_default()
    });
    let onlooker = format!("{}?view=screen", Route::Rooms(Some(sitting.code.get_value())));
    view! {
        <Page title=t!("room-with-code", code = sitting.code.get_value()) back=Route::Rooms(None) class="narrow together">
            <section class="panel">
                <h2>{game}</h2>
                <Form on_submit=join problem buttons=view! { <Button label=t!("together-join") look=Look::Primary disabled=errand.busy() /> }>
                    {name.field(true)}
                </Form>
            </section>
            <Button label=t!("room-only-watch") icon=icons::EYE look=Look::Quiet href=onlooker />
        </Page>
    }
}
