//! The browser's own facilities, behind small functions that cannot fail loudly.

pub mod assets;
pub mod calendar;
pub mod events;
pub mod http;
pub mod intl;
pub mod json;
pub mod keys;
pub mod lock;
pub mod more;
pub mod motion;
pub mod offline;
pub mod router;
pub mod settings;
pub mod share_sheet;
pub mod site;
pub mod solver;
pub mod sound;
pub mod storage;

use std::str::FromStr;

use leptos::prelude::{document, window};
use shared::random::Seed;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDocument, HtmlElement};

/// Milliseconds since 1970, by the device's clock.
pub fn unix_millis() -> i64 {
    js_sys::Date::now() as i64
}

/// Milliseconds on a clock that only goes forward, and is right however timers are throttled.
pub fn steady_millis() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |performance| performance.now())
}

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    if window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).is_err() {
        bytes.fill_with(|| (js_sys::Math::random() * 256.0) as u8);
    }
    bytes
}

pub fn random_seed() -> Seed {
    Seed(u64::from_le_bytes(random_bytes()))
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// A number as text, by the browser: Rust's own float formatting would add 10 KB to the download.
pub fn decimal(number: f64, digits: u8) -> String {
    js_sys::Number::from(number).to_fixed(digits).map(String::from).unwrap_or_default()
}

/// Sets a style through the CSSOM, which the Content-Security-Policy allows; a `style` attribute is not.
pub fn set_style(element: &Element, name: &str, value: &str) {
    _ = element.unchecked_ref::<HtmlElement>().style().set_property(name, value);
}

pub fn focus(element: &Element) {
    _ = element.unchecked_ref::<HtmlElement>().focus();
}

/// Focuses an element without scrolling to it.
pub fn focus_in_place(element: &Element) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Focuses what a selector finds, once the changes that are under way have reached the page.
pub fn focus_soon(selector: impl Into<String>) {
    let selector = selector.into();
    events::spawn_detached(async move {
        events::sleep(0).await;
        // A dialog that has opened meanwhile keeps the focus.
        if let (Some(element), None) = (find(&selector), find("dialog[open]")) {
            // Scrolling to all of a long page would take the top bar out of sight.
            if selector == "main" { focus_in_place(&element) } else { focus(&element) }
        }
    });
}

pub fn set_attributes(element: &Element, attributes: &[(&str, String)]) {
    for (name, value) in attributes {
        if element.get_attribute(name).as_ref() != Some(value) {
            _ = element.set_attribute(name, value);
        }
    }
}

/// Whether the player has pressed anything yet, which sound and vibration need. True where the browser does not say.
pub fn was_pressed() -> bool {
    let activation = js_sys::Reflect::get(&window().navigator(), &"userActivation".into());
    let pressed =
        activation.and_then(|activation| js_sys::Reflect::get(&activation, &"hasBeenActive".into()));
    !pressed.is_ok_and(|pressed| pressed.is_falsy())
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// What the build has written into one of the page's `meta` elements.
pub fn meta(name: &str) -> String {
    find(&format!("meta[name={name}]")).and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

/// The nearest element at or around an event's target that matches a selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The number in an attribute of the nearest element, at or around an event's target, that has it.
pub fn number_around<T: FromStr>(event: &Event, attribute: &str) -> Option<T> {
    closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)?.parse().ok()
}

/// Puts an element's text on the clipboard, and says whether the browser allowed it.
pub async fn copy(element: &Element) -> bool {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        // Plain HTTP has no `navigator.clipboard`, and can only copy what is selected.
        let selection = window().get_selection().ok().flatten();
        return selection.is_some_and(|selection| selection.select_all_children(element).is_ok())
            && document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true);
    }
    let written = clipboard.write_text(&element.text_content().unwrap_or_default());
    wasm_bindgen_futures::JsFuture::from(written).await.is_ok()
}

/// Empties the service worker's cache of the player's pictures. Plain HTTP has none.
pub fn forget_cached_pictures() {
    if let Some(caches) = window().caches().ok().filter(|caches| caches.is_object()) {
        let deleted =
            wasm_bindgen_futures::JsFuture::from(caches.delete(&[site::base(), "pictures"].concat()));
        events::spawn_detached(async { _ = deleted.await });
    }
}
