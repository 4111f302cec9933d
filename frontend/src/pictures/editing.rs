//! Renaming and deleting one of the player's pictures.

use leptos::prelude::*;
use shared::{
    api::{Picture, PictureChange},
    game::Refusal,
    names::{MAX_PICTURE_NAME, tidy},
};

use super::{change_own, text};
use crate::{
    platform::{events::spawn, http, json},
    store::{self, sync},
    ui::{Button, Dialog, Field, Form, Look, Question, confirm, icons},
};

#[component]
pub fn EditPicture(picture: Picture, on_close: Callback<()>) -> impl IntoView {
    let (name, problem) = (RwSignal::new(picture.name), RwSignal::new(String::new()));
    let id = StoredValue::new(picture.id);
    let send = move |method: &'static str, body: Option<String>| {
        spawn(async move {
            let id = id.get_value();
            match http::send(method, &format!("/api/pictures/{id}"), body).await {
                Err(failure) if failure.status != 404 => problem.set(failure.message),
                reply => {
                    // A reply without a picture means that it is gone.
                    let changed = http::reply::<Picture>(reply).ok();
                    change_own(|own| {
                        *own = own
                            .drain(..)
                            .filter_map(|old| if old.id == id { changed.clone() } else { Some(old) })
                            .collect();
                    });
                    on_close.run(());
                }
            }
        });
    };
    let rename = move || -> Result<(), Refusal> {
        send("PATCH", Some(json::text(&PictureChange { name: tidy(&name.get(), MAX_PICTURE_NAME)? })));
        Ok(())
    };
    let delete = move || {
        spawn(async move {
            // The saves of linked devices count too.
            sync::refreshed().await;
            let games =
                store::open_games().into_iter().filter(|game| game.record.picture == Some(id.get_value()));
            let detail = text::delete_detail(games.count());
            confirm(
                Question { title: text::DELETE_ASK, detail, yes: text::DELETE, dangerous: true },
                move || send("DELETE", None),
            );
        });
    };
    let buttons = view! {
        <Button label=text::DELETE icon=icons::TRASH look=Look::Danger on_press=delete />
        <Button label=text::SAVE look=Look::Primary />
    };
    view! {
        <Dialog title=text::EDIT_TITLE on_close>
            <img class="picture-preview" src=picture.thumbnail_url alt="" />
            <Form on_submit=rename problem buttons=buttons.into_any()>
                <Field label=text::NAME value=name autofocus=true />
            </Form>
        </Dialog>
    }
    .into_any()
}
