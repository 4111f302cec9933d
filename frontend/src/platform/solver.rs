//! Runs slow work in a Web Worker, whose code is fetched when it is first needed.

use std::cell::RefCell;

use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use worker::{Reply, Request};

use super::{assets, json};

/// The worker could not be loaded, or it stopped.
pub struct NoSolver;

thread_local! {
    /// A worker between jobs, which still has its tables.
    static IDLE: RefCell<Option<Worker>> = const { RefCell::new(None) };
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
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let start = || Worker::new_with_options(&assets::url("solver.js"), &options).ok();
    let worker = IDLE.take().or_else(start).ok_or(NoSolver)?;
    let mut busy = Busy(Some(worker.clone()));

    let answered = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    let files: Array =
        needs.iter().map(|&name| Array::of2(&name.into(), &assets::url(name).into())).collect();
    worker
        .post_message(&Array::of2(&json::text(request).into(), &JsValue::from(files)))
        .map_err(|_| NoSolver)?;
    let message: MessageEvent = JsFuture::from(answered).await.map_err(|_| NoSolver)?.unchecked_into();
    let answer = message.data().as_string().and_then(|reply| json::parse(&reply)).ok_or(NoSolver)?;

    // Should another job have finished meanwhile, its worker is the one to go.
    busy.0 = IDLE.replace(Some(worker));
    Ok(answer)
}
