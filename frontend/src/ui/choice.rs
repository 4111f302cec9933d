//! Choosing one of a few, and switching something on or off.

use std::sync::atomic::{AtomicU32, Ordering};

use markup::prelude::*;

use super::{flag, list};
use crate::platform::settings::Setting;

static GROUPS: AtomicU32 = AtomicU32::new(0);

/// A row of options, made of radio buttons so that the arrow keys work.
#[component]
pub fn Choice(
    /// Spoken, not shown.
    label: &'static str,
    options: Vec<&'static str>,
    /// The tag of each option's language, where that is not the app's.
    #[prop(optional)]
    languages: Vec<&'static str>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> View {
    let group = format!("choice-{}", GROUPS.fetch_add(1, Ordering::Relaxed));
    let option = |(index, text): (usize, &'static str)| {
        let checked = flag(move || chosen.get() == index);
        view! {
            <label>
                <input type="radio" name=group.clone() prop:checked=checked on:change=move |_| on_choose.run((index,)) />
                <span lang=languages.get(index).copied()>{text}</span>
            </label>
        }
    };
    let options = list(options.into_iter().enumerate().map(option));
    view! { <div class="choice" role="radiogroup" aria-label=label>{options}</div> }
}

/// A [`Toggle`] for a setting.
#[component]
pub fn Switch(label: &'static str, hint: &'static str, setting: Setting) -> View {
    view! { <Toggle label hint checked=flag(move || setting.is_on()) on_toggle=move || setting.toggle() /> }
}

#[component]
pub fn Toggle(
    label: &'static str,
    hint: &'static str,
    checked: Memo<bool>,
    #[prop(into)] on_toggle: Callback<()>,
) -> View {
    view! {
        <label class="row switch">
            <span class="row-text"><strong>{label}</strong><small>{hint}</small></span>
            <input type="checkbox" role="switch" prop:checked=checked on:change=move |_| on_toggle.run(()) />
        </label>
    }
}
