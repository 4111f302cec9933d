//! JSON by way of the browser's parser, which saves shipping a second one.

use js_sys::JSON;
use serde::{Serialize, de::DeserializeOwned};

pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(JSON::parse(text).ok()?).ok()
}

pub fn text<T: Serialize>(value: &T) -> String {
    let value = value.serialize(&serde_wasm_bindgen::Serializer::json_compatible());
    value.ok().and_then(|value| JSON::stringify(&value).ok()).map(String::from).unwrap_or_default()
}
