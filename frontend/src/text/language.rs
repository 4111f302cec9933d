//! Which language is shown, and its catalogue, which is fetched when it is first needed.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    sync::LazyLock,
};

use catalogue::{Part, Pattern, SOURCE_LANGUAGE, best_language};
use js_sys::Object;
use leptos::prelude::*;
use shared::route::Route;

use super::t;
use crate::platform::{
    self, assets,
    http::{self, Failure},
    intl::{Formats, browser_languages},
    settings::Setting,
};

/// A language's tag, or empty to follow the browser.
pub const CHOSEN: Setting = Setting::new("language", "");

thread_local! {
    static SHOWN: Cell<Option<&'static Language>> = const { Cell::new(None) };
    /// Whether a language needs its second catalogue too.
    static HAS_MORE: Cell<bool> = const { Cell::new(false) };
}

static CHANGES: LazyLock<ArcRwSignal<u32>> = LazyLock::new(ArcRwSignal::default);

/// Each tag with the language's own name for itself, from the list that the build writes into the page.
pub static OFFERED: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    platform::meta("languages").leak().split(',').filter_map(|entry| entry.split_once('=')).collect()
});

/// It is never freed, so that a message can be a `&'static str`. Nobody changes language often.
pub(super) struct Language {
    tag: &'static str,
    pub formats: Formats,
    catalogue: Object,
    /// The messages that have been taken out of the catalogue so far.
    patterns: RefCell<HashMap<String, &'static [Part]>>,
}

impl Language {
    /// Empty if there is no such message.
    pub fn pattern(&self, id: &str) -> &'static [Part] {
        if let Some(pattern) = self.patterns.borrow().get(id) {
            return pattern;
        }
        let found = js_sys::Reflect::get(&self.catalogue, &id.into()).unwrap_or_default();
        let pattern = serde_wasm_bindgen::from_value::<Pattern>(found).unwrap_or_default().leak();
        self.patterns.borrow_mut().insert(id.to_owned(), pattern);
        pattern
    }
}

pub(super) fn shown() -> &'static Language {
    SHOWN.get().expect("the app starts once a catalogue has loaded")
}

/// That of the language shown: `de`.
pub fn tag() -> &'static str {
    shown().tag
}

/// A page's full address, to pass on. It names the language shown, which a chat app's preview is then in.
pub fn link(page: &Route) -> String {
    let address = platform::site::absolute(&page.to_string());
    if tag() == SOURCE_LANGUAGE { address } else { format!("{address}?lang={}", tag()) }
}

/// How often the language has changed. Messages are not tracked; the frame builds everything anew by this. Tracked.
pub fn changes() -> u32 {
    CHANGES.get()
}

/// The player's choice, or else the browser's. Tracked.
pub fn wanted() -> &'static str {
    let offered: Vec<&str> = OFFERED.iter().map(|(tag, _)| *tag).collect();
    best_language(&[vec![CHOSEN.get()], browser_languages()].concat(), &offered)
}

/// Loads the wanted language or, without a connection, any that this browser has kept. Says whether one loaded.
pub async fn start() -> bool {
    let others = OFFERED.iter().map(|(tag, _)| *tag);
    for tag in [untrack(wanted), SOURCE_LANGUAGE].into_iter().chain(others) {
        if show(tag).await.is_ok() {
            return true;
        }
    }
    false
}

pub async fn show(tag: &'static str) -> Result<(), Failure> {
    let catalogue = download("", tag).await?;
    if HAS_MORE.get() {
        Object::assign(&catalogue, &download("more/", tag).await?);
    }
    // The browser may know the region too, as in `en-GB`, which decides the order of day and month.
    let locale = browser_languages().into_iter().find(|own| own.split('-').next() == Some(tag));
    let formats = Formats::new(locale.unwrap_or_else(|| tag.to_owned()));
    SHOWN.set(Some(Box::leak(Box::new(Language { tag, formats, catalogue, patterns: RefCell::default() }))));
    translate_page(tag);
    CHANGES.update(|changes| *changes += 1);
    Ok(())
}

/// Adds the messages of the part of the app that is loaded later, to this language and to any that follows.
pub async fn add_more() -> Result<(), Failure> {
    while !HAS_MORE.get() {
        let language = shown();
        Object::assign(&language.catalogue, &download("more/", language.tag).await?);
        language.patterns.borrow_mut().clear();
        // The language may have changed meanwhile.
        if std::ptr::eq(language, shown()) {
            HAS_MORE.set(true);
        }
    }
    Ok(())
}

async fn download(folder: &str, tag: &str) -> Result<Object, Failure> {
    let text = http::download_text(&assets::url(&format!("catalogues/{folder}{tag}.json"))).await?;
    Ok(js_sys::JSON::parse(&text)?.into())
}

/// The page around the app came in the browser's language, which need not be this one.
fn translate_page(tag: &str) {
    let manifest = if tag == SOURCE_LANGUAGE { "/manifest".into() } else { format!("/manifest-{tag}") };
    let attributes = [
        ("html", "lang", tag.to_owned()),
        ("link[rel=manifest]", "href", platform::site::href(manifest + ".webmanifest")),
        ("meta[name=description]", "content", t!("page-description").to_owned()),
    ];
    for (selector, name, value) in attributes {
        _ = platform::find(selector).map(|element| platform::set_attributes(&element, &[(name, value)]));
    }
    let texts = [
        ("#failure h1", t!("page-stopped")),
        ("#failure p", t!("page-stopped-detail")),
        ("#failure a", t!("page-reload")),
    ];
    for (selector, text) in texts {
        _ = platform::find(selector).map(|element| element.set_text_content(Some(text)));
    }
}
