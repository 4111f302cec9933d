//! The about page: the privacy promise, the credits and the licences.

use markup::prelude::*;
use shared::pictures::gallery;

use crate::{
    pictures,
    platform::assets,
    text::t,
    ui::{Button, Look, Page, Panel, html, list},
};

/// A licence with a name of its own keeps it. That all pictures are cropped is said once, above them.
fn licence(listed: &'static str) -> View {
    match listed {
        "Public domain" => t!("about-public-domain").into(),
        _ => view! { <span translate="no">{listed.trim_end_matches(", cropped")}</span> },
    }
}

#[component]
pub fn AboutPage() -> View {
    let pictures = list(gallery().map(|picture| {
        view! {
            <li class="row">
                <img src=assets::url(&format!("gallery/{}-small.webp", picture.id)) alt="" loading="lazy" />
                <span class="row-text"><strong>{pictures::title(&picture)}</strong><small><span translate="no">{picture.author}</span>" · "{licence(picture.licence)}</small></span>
            </li>
        }
    }));
    let notices = [
        (t!("about-word-notices"), "words/notices.txt"),
        (t!("words-german-notices"), "words/notices-de.txt"),
        (t!("words-turkish-notices"), "words/notices-tr.txt"),
        (t!("about-font-licence"), "fonts/licence.txt"),
    ];
    let notices = list(notices.map(|(label, file)| {
        view! { <Button label icon=crate::ui::icons::DOWNLOAD look=Look::Quiet href=assets::path(file) download=true /> }
    }));
    view! {
        <Page title=t!("about") lead=t!("about-lead") class="narrow">
            <Panel title=t!("about-privacy")>{html("prose", t!("about-privacy-html"))}</Panel>
            <Panel title=t!("about-credits")>
                {html("prose", t!("about-credits-html"))}
                {html("prose", t!("words-credits-html"))}
                <div class="result-links">{notices}</div>
            </Panel>
            <Panel title=t!("about-pictures")><p class="hint">{t!("about-cropped")}</p><ul class="rows credits">{pictures}</ul></Panel>
        </Page>
    }
}
