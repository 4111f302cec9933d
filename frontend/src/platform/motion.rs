//! One-off animations, which never block input and are left out for those who prefer less motion.

use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::events::{next_frame, spawn_detached};

#[wasm_bindgen]
extern "C" {
    type Animated;

    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &JsValue, options: &JsValue);

    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Animated, options: &JsValue);
}

pub fn reduced() -> bool {
    super::matches_media("(prefers-reduced-motion: reduce)")
}

/// Plays keyframes, written as the JSON that `Element.animate` takes, after a delay.
pub fn animate(element: &Element, keyframes: &str, millis: u32, delay: u32) {
    let options = format!(
        r#"{{"duration":{millis},"delay":{delay},"easing":"cubic-bezier(.2,.7,.3,1)","fill":"backwards"}}"#
    );
    if let (false, Ok(keyframes), Ok(options)) = (reduced(), JSON::parse(keyframes), JSON::parse(&options)) {
        let element = element.clone();
        // Starting one has the browser work out styles, so it waits until a move has made all its changes.
        spawn_detached(async move {
            next_frame().await;
            element.unchecked_ref::<Animated>().animate(&keyframes, &options);
        });
    }
}

/// Scrolls the page no further than it takes to show an element.
pub fn reveal(element: &Element) {
    let options =
        if reduced() { r#"{"block":"nearest"}"# } else { r#"{"block":"nearest","behavior":"smooth"}"# };
    if let Ok(options) = JSON::parse(options) {
        element.unchecked_ref::<Animated>().scroll_into_view(&options);
    }
}

/// Says no.
pub fn shake(element: &Element) {
    animate(element, r#"{"translate":["0","-5px","5px","-3px","3px","0"]}"#, 240, 0);
}
