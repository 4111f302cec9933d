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
enum Stage {
    Sending(Vec<File>),
    /// The files that were not added, each with the cause.
    Failed(Vec<(File, Failure)>),
}

pub fn batch(files: Vec<File>, close: Callback<()>) -> View {
    let (stage, added) = (RwSignal::new_local(Stage::Sending(files)), StoredValue::new(0_usize));
    dynamic(move || {
        let now = stage.get();
        untrack(|| match now {
            Stage::Sending(files) => sending(files, stage, added, close),
            Stage::Failed(failures) => failed(&failures, stage, added.get_value(), close),
        })
    })
}

async fn add_whole(file: &File, progress: Progress) -> Result<String, Failure> {
    let upload = upload(Source::File(file.clone().into()), progress).await?.upload;
    let (crop, name) = (Viewfinder::whole(&upload).area(), naming::from_file(&file.name()));
    Ok(changes::add(NewShapedPicture { upload: upload.id, name, crop }).await?.id)
}

fn sending(
    files: Vec<File>,
    stage: RwSignal<Stage, LocalStorage>,
    added: StoredValue<usize>,
    close: Callback<()>,
) -> View {
    let (progress, number, photos) = (RwSignal::new(("", None)), RwSignal::new(0_usize), files.len());
    spawn(async move {
        let mut failures: Vec<(File, Failure)> = Vec::new();
        for file in files {
            number.set(number.get() + 1);
            // With no room for another picture, the rest need not be uploaded to find that out.
            let outcome = match failures.last() {
                Some((_, failure)) if failure.code == "quota" => Err(failure.clone()),
                _ => add_whole(&file, progress).await,
            };
            match outcome {
                Ok(id) => {
                    choose(&id);
                    *added.write_value() += 1;
                }
                Err(failure) => failures.push((file, failure)),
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
        t!("picture-batch-step", number = number.get(), photos = photos, step = progress.get().0)
    });
    waiting(status, progress, t!("picture-batch"), close)
}

fn failed(
    failures: &[(File, Failure)],
    stage: RwSignal<Stage, LocalStorage>,
    added: usize,
    close: Callback<()>,
) -> View {
    let rows = list(failures.iter().map(|(file, failure)| {
        view! { <li class="row-text"><strong dir="auto">{file.name()}</strong><small>{failure.text()}</small></li> }
    }));
    let passing = failures.iter().filter(|(_, failure)| !failure.is_final());
    let again = StoredValue::new_local(passing.map(|(file, _)| file.clone()).collect::<Vec<_>>());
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
