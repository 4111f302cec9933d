//! Loads pictures over a connection that may fail, so that none stays missing or shows as broken.

use js_sys::Promise;
use markup::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, HtmlImageElement};

use crate::{
    platform::{
        events::{listen, spawn, watch},
        http,
    },
    ui::live,
};

const FIRST_PAUSE_MILLIS: i32 = 500;
const LONGEST_PAUSE_MILLIS: i32 = 15_000;
/// One transparent pixel, through which an image's background shows.
const BLANK: &str = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";

/// The server no longer has the picture: it was deleted, or its challenge was withdrawn.
pub struct Gone;

pub async fn load(url: &str) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(url);
    JsFuture::from(loaded).await.map(|_| image)
}

/// Tries a picture that has failed until it loads. `still_failing` is called once, if the fault lasts.
pub async fn recover(url: &str, still_failing: impl FnOnce()) -> Result<HtmlImageElement, Gone> {
    let (mut millis, mut still_failing) = (FIRST_PAUSE_MILLIS, Some(still_failing));
    loop {
        // An image does not tell why it failed.
        match http::download(url).await {
            Err(failure) if failure.status == 404 => return Err(Gone),
            Err(_) => _ = still_failing.take().map(|tell| tell()),
            Ok(_) => {}
        }
        pause(millis).await;
        if let Ok(image) = load(url).await {
            return Ok(image);
        }
        millis = LONGEST_PAUSE_MILLIS.min(2 * millis);
    }
}

/// Ends early when the device comes back online.
async fn pause(millis: i32) {
    // The listener goes with this owner, at the end of the pause.
    let waiting = Owner::new();
    let over = Promise::new(&mut |end, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&end, millis);
        waiting.with(|| listen(&window(), "online", move |_: Event| _ = end.call0(&JsValue::NULL)));
    });
    _ = JsFuture::from(over).await;
}

/// An `img` that shows the colours of numbered tiles for as long as its picture cannot be loaded.
pub fn image(url: String, class: &'static str) -> View {
    let (url, failed) = (StoredValue::new(url), RwSignal::new(false));
    watch(move || {
        if failed.get() {
            spawn(async move {
                if recover(&url.get_value(), || ()).await.is_ok() {
                    failed.set(false);
                }
            });
        }
    });
    let source = live(move || if failed.get() { BLANK.into() } else { url.get_value() });
    let class = live(move || format!("{class} {}", if failed.get() { "picture-missing" } else { "" }));
    view! { <img class=class loading="lazy" src=source alt="" draggable="false" on:error=move |_| failed.set(true) /> }
}
