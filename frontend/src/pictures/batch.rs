//! Adding several photos at once. Each is kept whole, with no crop screen.

use markup::prelude::*;
use shared::{api::NewShapedPicture, pictures::Viewfinder};
use web_sys::File;

use super::{
    adding::waiting,
    changes, choose, naming,
    upload::{Progress, Source, upload},
};
use crate::{
    platform::{events::spawn, http::Failure},
    text::t,
    ui::{self, Button, Dialog, Look, dynamic, list, live, when},
};

#[derive(Clone)]
struct Photo {
    file: File,
    /// Once it is uploaded. The same request makes the same picture, so trying again adds no second one.
    request: Option<NewShapedPicture>,
}

#[derive(Clone)]
enum Stage {
    Sending(Vec<Photo>),
    /// The files that were not added, each with the cause.
    Failed(Vec<(Photo, Failure)>),
}

pub fn batch(files: Vec<File>, close: Callback<()>) -> View {
    let photos = files.into_iter().map(|file| Photo { file, request: None }).collect();
    let (stage, added) = (RwSignal::new_local(Stage::Sending(photos)), StoredValue::new(0_usize));
    dynamic(move || {
        let now = stage.get();
        untrack(|| match now {
            Stage::Sending(photos) => sending(photos, stage, added, close),
            Stage::Failed(failures) => failed(&failures, stage, added.get_value(), close),
        })
    })
}

async fn add_whole(photo: &mut Photo, progress: Progress) -> Result<String, Failure> {
    let request = match photo.request.clone() {
        Some(request) => request,
        None => {
            let upload = upload(Source::File(photo.file.clone().into()), progress).await?.upload;
            let (crop, name) = (Viewfinder::whole(&upload).area(), naming::from_file(&photo.file.name()));
            photo.request.insert(NewShapedPicture { upload: upload.id, name, crop }).clone()
        }
    };
    Ok(changes::add(request).await?.id)
}

fn sending(
    photos: Vec<Photo>,
    stage: RwSignal<Stage, LocalStorage>,
    added: StoredValue<usize>,
    close: Callback<()>,
) -> View {
    let (progress, number, count) = (RwSignal::new(("", None)), RwSignal::new(0_usize), photos.len());
    spawn(async move {
        let mut failures: Vec<(Photo, Failure)> = Vec::new();
        for mut photo in photos {
            number.set(number.get() + 1);
            // With no room for another picture, the rest need not be uploaded to find that out.
            let outcome = match failures.last() {
                Some((_, failure))
                    if ["quota", "storage_full", "stored_too_much"].contains(&&*failure.code) =>
                {
                    Err(failure.clone())
                }
                _ => add_whole(&mut photo, progress).await,
            };
            match outcome {
                Ok(id) => {
                    choose(&id);
                    *added.write_value() += 1;
                }
                Err(failure) => failures.push((photo, failure)),
            }
        }
        if failures.is_empty() {
            ui::notify(&t!("picture-batch-added", photos = added.get_value()));
            close.run(());
        } else {
            stage.set(Stage::Failed(failures));
        }
    });
    let status = live(move || {
        t!("picture-batch-step", number = number.get(), photos = count, step = progress.get().0)
    });
    waiting(status, progress, t!("picture-batch"), close)
}

fn failed(
    failures: &[(Photo, Failure)],
    stage: RwSignal<Stage, LocalStorage>,
    added: usize,
    close: Callback<()>,
) -> View {
    let rows = list(failures.iter().map(|(photo, failure)| {
        view! { <li class="row-text"><strong dir="auto" translate="no">{photo.file.name()}</strong><small>{failure.text()}</small></li> }
    }));
    let passing = failures.iter().filter(|(_, failure)| !failure.is_final());
    let again = StoredValue::new_local(passing.map(|(photo, _)| photo.clone()).collect::<Vec<_>>());
    let retry = move || {
        view! { <Button label=t!("try-again") look=Look::Primary on_press=move || stage.set(Stage::Sending(again.get_value())) /> }
    };
    let summary = t!("picture-batch-failed", added = added, failed = failures.len());
    view! {
        <Dialog title=t!("picture-batch") on_close=close>
            <p role="alert">{summary}</p>
            <ul class="stack">{rows}</ul>
            <div class="buttons">
                <Button label=t!("picture-batch-done") on_press=close autofocus=true />
                {when(move || !again.read_value().is_empty(), retry)}
            </div>
        </Dialog>
    }
}
