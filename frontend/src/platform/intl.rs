//! The browser's `Intl`, which knows how each language writes numbers, dates and lists.

use std::cell::RefCell;

use js_sys::JSON;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getCanonicalLocales)]
    fn canonical_locales(tag: &str) -> Result<JsValue, JsValue>;

    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> NumberFormat;
    type DateTimeFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> DateTimeFormat;
    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> ListFormat;
    type PluralRules;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, number: f64) -> String;

    /// Any of the three formats.
    type Format;
    #[wasm_bindgen(method)]
    fn format(this: &Format, value: &JsValue) -> String;
}

/// The languages that the browser asks for, the most wanted first: `de-AT`, `en`.
pub fn browser_languages() -> Vec<String> {
    let tags = window().navigator().languages();
    tags.iter().filter_map(|tag| tag.as_string()).filter(|tag| canonical_locales(tag).is_ok()).collect()
}

/// One locale's formats. Options are those of `Intl`, as JSON.
pub struct Formats {
    locale: String,
    plurals: PluralRules,
    /// By their options. Making one takes far longer than using it.
    made: RefCell<Vec<(&'static str, Format)>>,
}

impl Formats {
    pub fn new(locale: String) -> Self {
        Self { plurals: PluralRules::new(&locale), locale, made: RefCell::default() }
    }

    pub fn plural(&self, number: f64) -> String {
        self.plurals.select(number)
    }

    pub fn number(&self, options: &'static str, number: f64) -> String {
        self.format(|locale, options| NumberFormat::new(locale, options).into(), options, &number.into())
    }

    pub fn date(&self, options: &'static str, unix_millis: i64) -> String {
        // A clock that is wrong by millennia must not stop the app.
        let time = (unix_millis as f64).clamp(-8e15, 8e15);
        self.format(|locale, options| DateTimeFormat::new(locale, options).into(), options, &time.into())
    }

    pub fn list(&self, options: &'static str, items: &[String]) -> String {
        let items: js_sys::Array = items.iter().map(JsValue::from).collect();
        self.format(|locale, options| ListFormat::new(locale, options).into(), options, &items)
    }

    fn format(&self, make: fn(&str, &JsValue) -> JsValue, options: &'static str, value: &JsValue) -> String {
        let mut made = self.made.borrow_mut();
        let place = made.iter().position(|(its, _)| *its == options).unwrap_or_else(|| {
            made.push((
                options,
                make(&self.locale, &JSON::parse(options).unwrap_or_default()).unchecked_into(),
            ));
            made.len() - 1
        });
        made[place].1.format(value)
    }
}
