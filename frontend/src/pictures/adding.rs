//! Adding a picture: by file chooser, drag and drop, paste or link, and then the steps that follow.

use leptos::html;
use markup::prelude::*;
use shared::pictures::{Cut, Shape};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File, FileList};

use super::{
    batch::batch,
    crop::{CropDialog, Draft, UNSAVED},
    naming,
    upload::{Progress, Source, upload},
};
use crate::{
    platform::{
        self,
        events::{listen, spawn},
    },
    text::{Complaint, t},
    ui::{Button, Dialog, Field, Form, Live, Look, dynamic, icon, icons, live, nothing},
};

#[derive(Clone)]
enum Step {
    Idle,
    /// With the reason why the last link failed, if it did.
    AskingForLink(Option<String>),
    /// With the name that the picture is offered.
    Sending(Source, String),
    Cropping(Draft),
    /// Several files, which are kept whole.
    Batch(Vec<File>),
    /// With the step that would try again, if that could help.
    Failed(String, Option<Box<Step>>),
}

/// A `data:` link can be as long as its picture, which would stall a text field.
const LONGEST_EDITED_LINK: usize = 16 * 1024;

type Steps = RwSignal<Step, LocalStorage>;

impl Step {
    fn of_files(list: FileList) -> Option<Self> {
        let files: Vec<File> = (0..list.length()).filter_map(|index| list.get(index)).collect();
        match &files[..] {
            [] => None,
            [file] => Some(Self::Sending(Source::File(file.clone().into()), naming::from_file(&file.name()))),
            _ => Some(Self::Batch(files)),
        }
    }

    fn of_link(link: String) -> Self {
        let name = naming::from_link(&link);
        Self::Sending(Source::Link(link), name)
    }

    /// Files, or else the address of a picture that was dragged or copied from another page.
    fn of_transfer(transfer: DataTransfer) -> Option<Self> {
        if let Some(step) = transfer.files().and_then(Self::of_files) {
            return Some(step);
        }
        let link = transfer.get_data("text/plain").ok()?.trim().to_owned();
        let is_link = ["http://", "https://", "data:"]
            .iter()
            .any(|scheme| link.to_ascii_lowercase().starts_with(scheme));
        is_link.then(|| Self::of_link(link))
    }
}

#[component]
pub fn AddPicture(
    /// Gets the id of a picture that was added by itself, after the crop screen.
    #[prop(into)]
    on_added: Callback<(String,)>,
    /// The grid that is drawn over a picture while it is cropped. Tracked.
    cut: fn(Shape) -> Cut,
) -> View {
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
        if let Some(next) = chooser.files().and_then(Step::of_files) {
            step.set(next);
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
                view! { <CropDialog draft cut on_close=close on_added /> }
            }
            Step::Batch(files) => batch(files, close),
            Step::Failed(message, again) => failed(step, close, message, again),
        })
    };
    let resume = move || {
        let Some(draft) = UNSAVED.get() else { return nothing() };
        let note = t!(
            "picture-unsaved",
            name = if draft.name.trim().is_empty() { t!("picture-default-name") } else { &draft.name }
        );
        view! {
            <div class="row picture-draft">
                <span class="row-text">{note}</span>
                <Button label=t!("picture-resume") on_press=move || step.set(Step::Cropping(draft.clone())) />
            </div>
        }
    };
    view! {
        <div class=live(move || format!("drop-zone {}", if hovering.get() { "hovering" } else { "" }))>
            {icon(icons::PICTURE)}
            <span class="row-text"><strong>{t!("picture-add")}</strong><small>{t!("picture-add-hint")}</small></span>
            <div class="buttons">
                <Button label=t!("picture-choose-file") look=Look::Primary on_press=move || _ = chooser.get().map(|chooser| chooser.click()) />
                <Button label=t!("picture-from-link") icon=icons::LINK on_press=move || step.set(Step::AskingForLink(None)) />
            </div>
            <input type="file" hidden multiple accept="image/*,.heic,.heif,.jxl,.tif,.tiff" node_ref=chooser on:change=chosen />
        </div>
        {dynamic(resume)}
        {dynamic(dialog)}
    }
}

fn ask_for_link(step: Steps, close: Callback<()>, link: RwSignal<String>, problem: Option<String>) -> View {
    let title = if problem.is_some() { t!("picture-failed") } else { t!("picture-from-link") };
    let problem = RwSignal::new(problem.unwrap_or_default());
    let fetch = move || -> Result<(), Complaint> {
        if link.get().trim().is_empty() {
            return Err(t!("picture-link-missing").into());
        }
        step.set(Step::of_link(link.get()));
        Ok(())
    };
    view! {
        <Dialog title on_close=close>
            <Form on_submit=fetch problem buttons=view! { <Button label=t!("picture-fetch") look=Look::Primary /> }>
                <Field label=t!("picture-link") value=link placeholder=t!("picture-link-example") input_mode="url" autofocus=true />
            </Form>
        </Dialog>
    }
}

fn sending(step: Steps, close: Callback<()>, link: RwSignal<String>, source: Source, name: String) -> View {
    let progress = RwSignal::new((t!("picture-uploading"), None));
    let editable_link = match &source {
        Source::Link(address) if address.len() <= LONGEST_EDITED_LINK => {
            link.set(address.clone());
            true
        }
        _ => false,
    };
    spawn(async move {
        step.set(match upload(source.clone(), progress).await {
            Ok(uploaded) => {
                link.set(String::new());
                Step::Cropping(Draft::new(uploaded, name))
            }
            Err(failure) if editable_link => Step::AskingForLink(Some(failure.text())),
            Err(failure) => {
                let again = (!failure.is_final()).then(|| Box::new(Step::Sending(source, name)));
                Step::Failed(failure.text(), again)
            }
        });
    });
    waiting(live(move || progress.get().0.into()), progress, t!("picture-adding"), close)
}

/// The dialog that shows while photos are on their way. Closing it stops them.
pub(super) fn waiting(status: Live, progress: Progress, title: &'static str, close: Callback<()>) -> View {
    let percent = move || progress.get().1.map(|percent| percent.to_string());
    view! {
        <Dialog title on_close=close>
            <p role="status">{status}</p>
            <progress max="100" value=percent aria-label=title></progress>
            <Button label=t!("cancel") on_press=close autofocus=true />
        </Dialog>
    }
}

fn failed(step: Steps, close: Callback<()>, message: String, again: Option<Box<Step>>) -> View {
    let (label, next) = again.map_or((t!("close"), Step::Idle), |again| (t!("try-again"), *again));
    let next = StoredValue::new_local(next);
    view! {
        <Dialog title=t!("picture-failed") on_close=close>
            <p role="alert">{message}</p>
            <Button label look=Look::Primary on_press=move || step.set(next.get_value()) autofocus=true />
        </Dialog>
    }
}
