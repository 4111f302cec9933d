//! Adding a picture: by file chooser, drag and drop, paste or link, and then the steps that follow.

use leptos::{html, prelude::*};
use shared::game::Refusal;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

use super::{
    crop::{CropDialog, Draft, UNSAVED},
    naming, text,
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
    /// With the reason why the last link failed, if it did.
    AskingForLink(Option<String>),
    /// With the name that the picture is offered.
    Sending(Source, String),
    Cropping(Draft),
    /// With the step that would try again, if that could help.
    Failed(String, Option<Box<Step>>),
}

/// A `data:` link can be as long as its picture, which would stall a text field.
const LONGEST_EDITED_LINK: usize = 16 * 1024;

type Steps = RwSignal<Step, LocalStorage>;

impl Step {
    fn of_file(file: File) -> Self {
        let name = naming::from_file(&file.name());
        Self::Sending(Source::File(file.into()), name)
    }

    fn of_link(link: String) -> Self {
        let name = naming::from_link(&link);
        Self::Sending(Source::Link(link), name)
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
        is_link.then(|| Self::of_link(link))
    }
}

#[component]
pub fn AddPicture(on_added: Callback<(String,)>, side: Signal<u8>) -> impl IntoView {
    let step: Steps = RwSignal::new_local(Step::Idle);
    // It stays when its dialog closes, until it has become a picture.
    let link = RwSignal::new(String::new());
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
            Step::AskingForLink(problem) => ask_for_link(step, close, link, problem),
            Step::Sending(source, name) => sending(step, close, link, source, name),
            Step::Cropping(draft) => {
                UNSAVED.set(None);
                view! { <CropDialog draft side=side.get() on_close=close on_added /> }.into_any()
            }
            Step::Failed(message, again) => failed(step, close, message, again),
        })
    };
    let resume = move || {
        let Some(draft) = UNSAVED.get() else { return nothing() };
        let note = text::unsaved(&draft.name);
        view! {
            <div class="row picture-draft">
                <span class="row-text">{note}</span>
                <Button label=text::RESUME on_press=move || step.set(Step::Cropping(draft.clone())) />
            </div>
        }
        .into_any()
    };
    view! {
        <div class=live(move || format!("drop-zone {}", if hovering.get() { "hovering" } else { "" }))>
            {icon(icons::PICTURE)}
            <span class="row-text"><strong>{text::ADD}</strong><small>{text::ADD_HINT}</small></span>
            <div class="buttons">
                <Button label=text::CHOOSE_FILE look=Look::Primary on_press=move || _ = chooser.get().map(|chooser| chooser.click()) />
                <Button label=text::FROM_LINK icon=icons::LINK on_press=move || step.set(Step::AskingForLink(None)) />
            </div>
            <input type="file" hidden accept="image/*,.heic,.heif,.jxl,.tif,.tiff" node_ref=chooser on:change=chosen />
        </div>
        {dynamic(resume)}
        {dynamic(dialog)}
    }
    .into_any()
}

fn ask_for_link(
    step: Steps,
    close: Callback<()>,
    link: RwSignal<String>,
    problem: Option<String>,
) -> AnyView {
    let title = if problem.is_some() { text::FAILED } else { text::FROM_LINK };
    let problem = RwSignal::new(problem.unwrap_or_default());
    let fetch = move || -> Result<(), Refusal> {
        if link.get().trim().is_empty() {
            return Err(text::LINK_MISSING.into());
        }
        step.set(Step::of_link(link.get()));
        Ok(())
    };
    view! {
        <Dialog title on_close=close>
            <Form on_submit=fetch problem buttons=view! { <Button label=text::FETCH look=Look::Primary /> }.into_any()>
                <Field label=text::LINK value=link placeholder=text::LINK_EXAMPLE input_mode="url" autofocus=true />
            </Form>
        </Dialog>
    }
    .into_any()
}

fn sending(
    step: Steps,
    close: Callback<()>,
    link: RwSignal<String>,
    source: Source,
    name: String,
) -> AnyView {
    let progress = RwSignal::new((text::UPLOADING, None));
    let editable_link = match &source {
        Source::Link(address) if address.len() <= LONGEST_EDITED_LINK => {
            link.set(address.clone());
            true
        }
        _ => false,
    };
    spawn(async move {
        step.set(match upload(source.clone(), progress).await {
            Ok(upload) => {
                link.set(String::new());
                Step::Cropping(Draft::new(upload, name))
            }
            Err(failure) if editable_link => Step::AskingForLink(Some(failure.message)),
            Err(failure) => {
                let again = (!failure.is_final()).then(|| Box::new(Step::Sending(source, name)));
                Step::Failed(failure.message, again)
            }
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

fn failed(step: Steps, close: Callback<()>, message: String, again: Option<Box<Step>>) -> AnyView {
    let (label, next) = again.map_or((text::CLOSE, Step::Idle), |again| (text::TRY_AGAIN, *again));
    let next = StoredValue::new_local(next);
    view! {
        <Dialog title=text::FAILED on_close=close>
            <p role="alert">{message}</p>
            <Button label look=Look::Primary on_press=move || step.set(next.get_value()) autofocus=true />
        </Dialog>
    }
    .into_any()
}
