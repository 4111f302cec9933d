//! The layout of a screen that scrolls, and the blocks that it is filled with.

use markup::prelude::*;
use shared::{games::Listing, route::Route};

use super::{Button, Look, icons, list, nothing};
use crate::{
    platform::{router, site},
    text::{format, t},
};

/// The same in every language.
pub const APP: &str = "Puzzlebox";

pub fn set_title(title: &str) {
    document().set_title(&format::details(&[title, APP]));
}

#[component]
pub fn Page(
    #[prop(into)] title: String,
    #[prop(optional)] lead: &'static str,
    /// Where the arrow before the title leads. Otherwise to the game that the address names, or home.
    #[prop(optional, into)]
    back: Option<String>,
    /// `narrow` for text and forms.
    #[prop(optional)]
    class: &'static str,
    children: View,
) -> View {
    set_title(&title);
    let back = back
        .or_else(|| Some(Route::Game(Listing::find(&router::query("game")?)?.game()).into()))
        .unwrap_or_else(|| "/".into());
    view! {
        <div class=format!("page {class}")>
            <div class="page-head">
                <Button label=t!("back") icon=icons::BACK look=Look::Icon href=back />
                <h1>{title}</h1>
                <p>{lead}</p>
            </div>
            {children}
        </div>
    }
}

/// A raised surface with a heading.
#[component]
pub fn Panel(#[prop(optional)] title: &'static str, children: View) -> View {
    let heading = if title.is_empty() {
        nothing()
    } else {
        view! { <h2>{title}</h2> }
    };
    view! { <section class="panel">{heading}{children}</section> }
}

/// Labelled numbers, side by side.
pub fn figures(figures: Vec<(&'static str, String)>) -> View {
    let figure = |(label, value): (&'static str, String)| {
        view! { <div><dt>{label}</dt><dd>{value}</dd></div> }
    };
    view! { <dl class="figures">{list(figures.into_iter().map(figure))}</dl> }
}

/// Markup that ships with the app: prose and drawings. It takes no text that a player could write.
pub fn html(class: &'static str, markup: &'static str) -> View {
    let markup = markup.replace("href=\"/", &["href=\"", site::base(), "/"].concat());
    view! { <div class=class inner_html=markup></div> }
}
