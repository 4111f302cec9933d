//! The system's share sheet. Phones have one, many desktops do not, and nothing has on plain HTTP.

use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

#[wasm_bindgen]
extern "C" {
    type Sharing;

    #[wasm_bindgen(method, catch)]
    fn share(this: &Sharing, data: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = canShare)]
    fn can_share(this: &Sharing, data: &Object) -> Result<bool, JsValue>;
}

fn navigator() -> Sharing {
    window().navigator().unchecked_into()
}

pub fn exists() -> bool {
    Reflect::get(&navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// A text or a file to share.
pub struct Parcel(Object);

impl Parcel {
    fn with(name: &str, value: &JsValue) -> Self {
        let data = Object::new();
        _ = Reflect::set(&data, &name.into(), value);
        Self(data)
    }

    pub fn of_text(text: &str) -> Self {
        Self::with("text", &text.into())
    }

    pub fn of_file(file: &File) -> Self {
        Self::with("files", &Array::of1(file))
    }

    /// Some sheets take no files.
    pub fn is_welcome(&self) -> bool {
        navigator().can_share(&self.0).unwrap_or(false)
    }

    /// Says whether the sheet opened, whatever the player then chose.
    pub async fn share(self) -> bool {
        let Ok(sharing) = navigator().share(&self.0) else { return false };
        let was_closed = |error| Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError");
        JsFuture::from(sharing).await.map_or_else(was_closed, |_| true)
    }
}
