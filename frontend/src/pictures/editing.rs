//! Renaming and deleting one of the player's pictures.

use markup::prelude::*;
use shared::{
    api::ShapedPicture,
    names::{MAX_PICTURE_NAME, tidy_or_cause},
};

use super::{
    changes::{self, carry_out},
    image,
};
use crate::{
    platform::{events::spawn, http::Failure},
    store::{self, sync},
    text::{Complaint, t},
    ui::{self, Button, Dialog, Field, Form, Look, Question, confirm, flag, icons},
};

#[component]
pub fn EditPicture(picture: ShapedPicture, on_close: Callback<()>) -> View {
    let (name, problem) = (RwSignal::new(picture.name), RwSignal::new(String::new()));
    let (id, busy) = (StoredValue::new(picture.id), RwSignal::new(false));
    let in_dialog = move |outcome: Result<(), Failure>| match outcome {
        Ok(()) => on_close.run(()),
        Err(failure) => problem.set(failure.text()),
    };
    // The list shows a change that has worked.
    let after_close = |outcome: Result<(), Failure>| {
        if let Err(failure) = outcome {
            ui::notify(&t!("picture-not-changed", reason = failure.text()));
        }
    };
    let rename = move || -> Result<(), Complaint> {
        let change = changes::rename(id.get_value(), tidy_or_cause(&name.get(), MAX_PICTURE_NAME)?);
        carry_out(busy, change, in_dialog, after_close);
        Ok(())
    };
    let delete = move || {
        busy.set(true);
        spawn(async move {
            // The saves of linked devices count too.
            sync::refreshed().await;
            busy.set(false);
            let games =
                store::open_games().into_iter().filter(|game| game.record.picture == Some(id.get_value()));
            let detail = t!("picture-delete-detail", games = games.count());
            confirm(
                Question { title: t!("picture-delete-ask"), detail, yes: t!("delete"), dangerous: true },
                move || carry_out(busy, changes::delete(id.get_value()), in_dialog, after_close),
            );
        });
    };
    let disabled = flag(move || busy.get());
    let buttons = view! {
        <Button label=t!("delete") icon=icons::TRASH look=Look::Danger on_press=delete disabled />
        <Button label=t!("save") look=Look::Primary disabled />
    };
    view! {
        <Dialog title=t!("picture-edit-title") on_close>
            {image(picture.thumbnail_url, "picture-preview")}
            <Form on_submit=rename problem buttons=buttons>
                <Field label=t!("picture-name") value=name autofocus=true />
            </Form>
        </Dialog>
    }
}
