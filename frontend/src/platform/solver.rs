//! Runs slow work in Web Workers, whose code is fetched when it is first needed: the solvers', and the coach's.

use std::{cell::RefCell, thread::LocalKey};

use js_sys::{Array, Promise};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use worker::{Reply, Request};

use super::{assets, json};

/// The worker could not be loaded, or it stopped.
pub struct NoSolver;

type Idle = RefCell<Option<Worker>>;

thread_local! {
    /// Each kind of worker between jobs, when it still has its files.
    static SOLVER: Idle = const { RefCell::new(None) };
    static COACH: Idle = const { RefCell::new(None) };
}

/// Ends a worker that is dropped in the middle of a job.
struct Busy(Option<Worker>);

impl Drop for Busy {
    fn drop(&mut self) {
        if let Some(worker) = &self.0 {
            worker.terminate();
        }
    }
}

/// The named assets are first handed to the worker, once.
/// Dropping the future, as leaving the screen does, cancels the work.
pub async fn ask(request: &Request, needs: &[&str]) -> Result<Reply, NoSolver> {
    json::parse(&run("solver.js", &SOLVER, json::text(request), needs).await?).ok_or(NoSolver)
}

/// Likewise. `None` if the coach has no answer, as for a damaged record.
pub async fn ask_coach<T: DeserializeOwned>(request: coach_worker::Request) -> Result<Option<T>, NoSolver> {
    let asset = request.asset();
    Ok(json::parse(&run("coach.js", &COACH, json::text(&request), asset.as_deref().as_slice()).await?))
}

async fn run(
    script: &str,
    idle: &'static LocalKey<Idle>,
    request: String,
    needs: &[&str],
) -> Result<String, NoSolver> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let start = || Worker::new_with_options(&assets::url(script), &options).ok();
    let worker = idle.take().or_else(start).ok_or(NoSolver)?;
    let mut busy = Busy(Some(worker.clone()));

    let answered = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    let files: Array =
        needs.iter().map(|&name| Array::of2(&name.into(), &assets::url(name).into())).collect();
    worker.post_message(&Array::of2(&request.into(), &JsValue::from(files))).map_err(|_| NoSolver)?;
    let message: MessageEvent = JsFuture::from(answered).await.map_err(|_| NoSolver)?.unchecked_into();
    let answer = message.data().as_string().ok_or(NoSolver)?;

    // Should another job have finished meanwhile, its worker is the one to go.
    busy.0 = idle.replace(Some(worker));
    Ok(answer)
}
