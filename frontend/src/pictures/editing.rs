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
    store,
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
        let uses_it = |entry: &&store::Entry| {
            !entry.over && entry.events() > 0 && entry.record.picture == Some(id.get_value())
        };
        let detail = text::delete_detail(store::entries().iter().filter(uses_it).count());
        confirm(
            Question { title: text::DELETE_ASK, detail, yes: text::DELETE, dangerous: true },
            move || send("DELETE", None),
        );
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
