//! The about page: the privacy promise, the credits and the licences.

use leptos::prelude::*;
use shared::pictures::gallery;

use crate::{
    platform::assets,
    ui::{Button, Look, Page, Panel, html, list},
};

mod text {
    pub const TITLE: &str = "About";
    pub const LEAD: &str = "Puzzlebox is free software under the MIT licence. Anyone can run their own.";
    pub const PRIVACY: &str = "The privacy promise";
    pub const CREDITS: &str = "Credits and licences";
    pub const PICTURES: &str = "Gallery pictures";
    pub const CROPPED: &str = "All are cropped square and resized.";
    pub const NOTICES: [(&str, &str); 2] =
        [("Word list notices", "words/notices.txt"), ("Typeface licence", "fonts/licence.txt")];
}

#[component]
pub fn AboutPage() -> impl IntoView {
    let pictures = list(gallery().map(|picture| {
        view! {
            <li class="row">
                <img src=assets::url(&format!("gallery/{}-small.webp", picture.id)) alt="" loading="lazy" />
                <span class="row-text"><strong>{picture.name}</strong><small>{format!("{} · {}", picture.author, picture.licence)}</small></span>
            </li>
        }
        .into_any()
    }));
    let notices = list(text::NOTICES.map(|(label, file)| {
        view! { <Button label icon=crate::ui::icons::DOWNLOAD look=Look::Quiet href=assets::url(file) download=true /> }.into_any()
    }));
    view! {
        <Page title=text::TITLE lead=text::LEAD class="narrow">
            <Panel title=text::PRIVACY>{html("prose", include_str!("privacy.html"))}</Panel>
            <Panel title=text::CREDITS>
                {html("prose", include_str!("credits.html"))}
                <div class="result-links">{notices}</div>
            </Panel>
            <Panel title=text::PICTURES><p class="hint">{text::CROPPED}</p><ul class="rows credits">{pictures}</ul></Panel>
        </Page>
    }
    .into_any()
}
