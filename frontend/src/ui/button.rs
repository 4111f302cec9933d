//! The one button, which is a link when it has somewhere to go.

use markup::prelude::*;

use super::{icon as draw, icons::Icon, live, nothing};
use crate::platform::{router, site};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    /// The thing to do next, in the game's colour.
    Primary,
    Quiet,
    Danger,
    /// Only the icon shows; the label is spoken and is the tooltip.
    Icon,
    /// The icon above a small label, for the actions under a board.
    Tool,
}

impl Look {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "button",
            Self::Primary => "button primary",
            Self::Quiet => "button quiet",
            Self::Danger => "button danger",
            Self::Icon => "button quiet only-icon",
            Self::Tool => "button tool",
        }
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] look: Look,
    /// Without this or `href`, the button submits its form. With both, a plain press runs this.
    #[prop(optional, into)]
    on_press: Option<Callback<()>>,
    #[prop(optional, into)] href: Option<String>,
    /// The link is a file to save, not a page.
    #[prop(optional)]
    download: bool,
    /// A disabled button keeps the focus, so that a keyboard player does not lose their place.
    #[prop(optional)]
    disabled: Option<Memo<bool>>,
    /// Makes it a toggle.
    #[prop(optional)]
    pressed: Option<Memo<bool>>,
    /// Takes the focus when its dialog opens.
    #[prop(optional)]
    autofocus: bool,
) -> View {
    let label = live(move || label.get().to_string());
    let title = (look == Look::Icon).then_some(label);
    let content = view! { {icon.map_or_else(nothing, draw)} <span>{label}</span> };
    if let Some(href) = href {
        let press = move |event: web_sys::MouseEvent| {
            if let Some(on_press) = on_press.filter(|_| router::is_plain_click(&event)) {
                event.prevent_default();
                on_press.run(());
            }
        };
        return view! { <a class=look.class() href=site::href(href) title=title download=download.then_some("") autofocus=autofocus on:click=press>{content}</a> };
    }
    let state = |flag: Option<Memo<bool>>| flag.map(|flag| live(move || flag.get().to_string()));
    let press = move |event: web_sys::MouseEvent| match on_press {
        _ if disabled.is_some_and(|disabled| disabled.get_untracked()) => event.prevent_default(),
        Some(on_press) => on_press.run(()),
        None => {}
    };
    view! {
        <button
            class=look.class()
            type=if on_press.is_some() { "button" } else { "submit" }
            title=title
            aria-disabled=state(disabled)
            aria-pressed=state(pressed)
            autofocus=autofocus
            on:click=press
        >
            {content}
        </button>
    }
}
