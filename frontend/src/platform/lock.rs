//! A lock that all tabs of this site share.

use js_sys::{Array, Function, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::AbortSignal;

/// The holder may never let go: phones put tabs to sleep, and Firefox keeps the lock of a page that was left.
const PATIENCE_MILLIS: u32 = 2_000;

#[wasm_bindgen]
extern "C" {
    type LockManager;

    #[wasm_bindgen(method)]
    fn request(this: &LockManager, name: &str, options: &Object, granted: &JsValue) -> Promise;
}

/// Releases the lock when it is dropped.
pub struct Lock(Function);

impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.0.call0(&JsValue::NULL);
    }
}

/// Waits a while for its turn, and then takes the lock from its holder. On plain HTTP browsers have no
/// locks, and it gives `None` at once.
pub async fn lock(name: &str) -> Option<Lock> {
    match request(name, "signal", &AbortSignal::timeout_with_u32(PATIENCE_MILLIS)).await {
        None => request(name, "steal", &JsValue::TRUE).await,
        granted => granted,
    }
}

async fn request(name: &str, option: &str, value: &JsValue) -> Option<Lock> {
    let locks = Reflect::get(&window().navigator(), &"locks".into()).ok().filter(JsValue::is_object)?;
    let ((granted, grant), (released, release)) = (promise()?, promise()?);
    // The browser holds the lock until the promise that this returns is resolved.
    let hold = Closure::once_into_js(move || {
        _ = grant.call0(&JsValue::NULL);
        released
    });
    let options = Object::new();
    Reflect::set(&options, &option.into(), value).ok()?;
    let request = locks.unchecked_into::<LockManager>().request(name, &options, &hold);
    JsFuture::from(Promise::race(&Array::of2(&granted, &request))).await.ok()?;
    Some(Lock(release))
}

/// A promise, and the function that resolves it.
fn promise() -> Option<(Promise, Function)> {
    let mut resolver = None;
    let promise = Promise::new(&mut |resolve, _| resolver = Some(resolve));
    Some((promise, resolver?))
}
