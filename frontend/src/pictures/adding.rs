//! Adding a picture: by file chooser, drag and drop, paste or link, and then the steps that follow.

use leptos::{html, prelude::*};
use shared::{
    api::Upload,
    game::Refusal,
    names::{MAX_PICTURE_NAME, is_control},
};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

use super::{
    crop::CropDialog,
    text,
    upload::{Source, upload},
};
use crate::{
    platform::{
        self,
        events::{listen, spawn},
    },
    ui::{Button, Dialog, Field, Form, Look, dynamic, icon, icons, live, nothing},
};

#[derive(Clone)]
enum Step {
    Idle,
    AskingForLink,
    /// Each with the name that the picture is offered.
    Sending(Source, String),
    Cropping(Upload, String),
    Failed(String),
}

type Steps = RwSignal<Step, LocalStorage>;

impl Step {
    fn of_file(file: File) -> Self {
        let name = name_from(&file.name());
        Self::Sending(Source::File(file.into()), name)
    }

    /// A file, or else the address of a picture that was dragged or copied from another page.
    fn of_transfer(transfer: DataTransfer) -> Option<Self> {
        if let Some(file) = transfer.files().and_then(|files| files.get(0)) {
            return Some(Self::of_file(file));
        }
        let link = transfer.get_data("text/plain").ok()?.trim().to_owned();
        let is_link = ["http://", "https://", "data:"]
            .iter()
            .any(|scheme| link.to_ascii_lowercase().starts_with(scheme));
        is_link.then(|| Self::Sending(Source::Link(link), text::DEFAULT_NAME.into()))
    }
}

fn name_from(file_name: &str) -> String {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let name: String = stem.chars().filter(|&c| !is_control(c)).take(MAX_PICTURE_NAME).collect();
    if name.trim().is_empty() { text::DEFAULT_NAME.into() } else { name }
}

#[component]
pub fn AddPicture(on_added: Callback<(String,)>, side: Signal<u8>) -> impl IntoView {
    let step: Steps = RwSignal::new_local(Step::Idle);
    let hovering = RwSignal::new(false);
    let take = move |transfer: Option<DataTransfer>| {
        let next = transfer.filter(|_| platform::find("dialog[open]").is_none()).and_then(Step::of_transfer);
        next.map(|next| step.set(next)).is_some()
    };
    listen(&window(), "dragover", move |event: DragEvent| {
        event.prevent_default();
        hovering.set(true);
    });
    listen(&window(), "dragleave", move |_: DragEvent| hovering.set(false));
    listen(&window(), "drop", move |event: DragEvent| {
        event.prevent_default();
        hovering.set(false);
        take(event.data_transfer());
    });
    listen(&window(), "paste", move |event: ClipboardEvent| {
        if take(event.clipboard_data()) {
            event.prevent_default();
        }
    });
    let chooser = NodeRef::<html::Input>::new();
    let chosen = move |_| {
        let Some(chooser) = chooser.get() else { return };
        if let Some(file) = chooser.files().and_then(|files| files.get(0)) {
            step.set(Step::of_file(file));
        }
        // Otherwise choosing the same file again would be no change.
        chooser.set_value("");
    };
    let dialog = move || {
        let (now, close) = (step.get(), Callback::new(move |()| step.set(Step::Idle)));
        untrack(|| match now {
            Step::Idle => nothing(),
            Step::AskingForLink => ask_for_link(step, close),
            Step::Sending(source, name) => sending(step, close, source, name),
            Step::Cropping(upload, name) => {
                view! { <CropDialog upload name side=side.get() on_close=close on_added /> }.into_any()
            }
            Step::Failed(message) => view! {
                <Dialog title=text::FAILED on_close=close>
                    <p role="alert">{message}</p>
                    <Button label=text::CLOSE look=Look::Primary on_press=close autofocus=true />
                </Dialog>
            }
            .into_any(),
        })
    };
    view! {
        <div class=live(move || format!("drop-zone {}", if hovering.get() { "hovering" } else { "" }))>
            {icon(icons::PICTURE)}
            <span class="row-text"><strong>{text::ADD}</strong><small>{text::ADD_HINT}</small></span>
            <div class="buttons">
                <Button label=text::CHOOSE_FILE look=Look::Primary on_press=move || _ = chooser.get().map(|chooser| chooser.click()) />
                <Button label=text::FROM_LINK icon=icons::LINK on_press=move || step.set(Step::AskingForLink) />
            </div>
            <input type="file" hidden accept="image/*,.heic,.heif,.tif,.tiff" node_ref=chooser on:change=chosen />
        </div>
        {dynamic(dialog)}
    }
    .into_any()
}

fn ask_for_link(step: Steps, close: Callback<()>) -> AnyView {
    let link = RwSignal::new(String::new());
    let fetch = move || -> Result<(), Refusal> {
        if link.get().trim().is_empty() {
            return Err(text::LINK_MISSING.into());
        }
        step.set(Step::Sending(Source::Link(link.get()), text::DEFAULT_NAME.into()));
        Ok(())
    };
    view! {
        <Dialog title=text::FROM_LINK on_close=close>
            <Form on_submit=fetch buttons=view! { <Button label=text::FETCH look=Look::Primary /> }.into_any()>
                <Field label=text::LINK value=link placeholder=text::LINK_EXAMPLE input_mode="url" autofocus=true />
            </Form>
        </Dialog>
    }
    .into_any()
}

fn sending(step: Steps, close: Callback<()>, source: Source, name: String) -> AnyView {
    let progress = RwSignal::new((text::UPLOADING, None));
    spawn(async move {
        step.set(match upload(source, progress).await {
            Ok(upload) => Step::Cropping(upload, name),
            Err(failure) => Step::Failed(failure.message),
        });
    });
    let percent = move || progress.get().1.map(|percent| percent.to_string());
    view! {
        <Dialog title=text::ADDING on_close=close>
            <p role="status">{live(move || progress.get().0.into())}</p>
            <progress max="100" value=percent aria-label=text::ADDING></progress>
            <Button label=text::CANCEL on_press=close autofocus=true />
        </Dialog>
    }
    .into_any()
}
