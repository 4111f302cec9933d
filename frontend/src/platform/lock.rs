//! A lock that all tabs of this site share.

use js_sys::{Array, Function, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    type LockManager;

    #[wasm_bindgen(method)]
    fn request(this: &LockManager, name: &str, granted: &JsValue) -> Promise;
}

/// Releases the lock when it is dropped.
pub struct Lock(Function);

impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.0.call0(&JsValue::NULL);
    }
}

/// Waits for its turn. On plain HTTP browsers have no locks, and it gives `None` at once.
pub async fn lock(name: &str) -> Option<Lock> {
    let locks = Reflect::get(&window().navigator(), &"locks".into()).ok().filter(JsValue::is_object)?;
    let ((granted, grant), (released, release)) = (promise()?, promise()?);
    // The browser holds the lock until the promise that this returns is resolved.
    let hold = Closure::once_into_js(move || {
        _ = grant.call0(&JsValue::NULL);
        released
    });
    let request = locks.unchecked_into::<LockManager>().request(name, &hold);
    JsFuture::from(Promise::race(&Array::of2(&granted, &request))).await.ok()?;
    Some(Lock(release))
}

/// A promise, and the function that resolves it.
fn promise() -> Option<(Promise, Function)> {
    let mut resolver = None;
    let promise = Promise::new(&mut |resolve, _| resolver = Some(resolve));
    Some((promise, resolver?))
}
