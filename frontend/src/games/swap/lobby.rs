//! The swap puzzle's own page: the mode, the top scores, and the choice of a picture.

use leptos::prelude::*;
use shared::swap::Mode;

use super::{CARD, MODE, chosen_mode, start};
use crate::{
    panels::{SavedGames, TopScores},
    pictures::PicturePicker,
    session::{GuideButton, NAME_ASKED, NameForm},
    store::account,
    text::t,
    ui::{Button, Choice, Dialog, Live, Look, Page, Panel, live, when},
};

const MODES: [Mode; 2] = [Mode::Classic, Mode::Survival];

#[component]
pub fn Lobby() -> impl IntoView {
    let mode = Signal::derive(|| usize::from(chosen_mode() == Mode::Survival));
    let picture = RwSignal::new(None::<String>);
    // The name is asked for once, and offered again with each new photo.
    let choose = move |id| {
        if account::name().is_empty() && !NAME_ASKED.is_on() {
            picture.set(Some(id))
        } else {
            start(Some(id))
        }
    };
    let ask_for_name = move || {
        let begin = move || start(picture.get());
        let skip = move || {
            NAME_ASKED.set("on");
            account::switch_to(String::new());
            begin();
        };
        view! {
            <Dialog title=t!("who-is-playing") on_close=move || picture.set(None)>
                <NameForm label=t!("your-name") hint=t!("swap-name-hint") submit=t!("start") on_done=begin autofocus=true>
                    <Button label=t!("skip") on_press=skip />
                </NameForm>
            </Dialog>
        }
        .into_any()
    };
    view! {
        <Page title=t!("swap-title") lead=t!("swap-lead")>
            <div class="lobby">
                <div class="lobby-side">
                    <Panel>
                        <Choice
                            label=t!("mode")
                            options=CARD.modes[..MODES.len()].iter().map(|mode| (mode.label)()).collect()
                            chosen=mode
                            on_choose=|index: usize| MODE.set(&MODES[index].to_string())
                        />
                        <div class="row">
                            <p class="hint row-text">{live(move || [t!("swap-classic-hint"), t!("swap-survival-hint")][mode.get()].into())}</p>
                            <GuideButton card=&CARD look=Look::Icon />
                        </div>
                    </Panel>
                    <SavedGames card=&CARD />
                    {top_scores(live(|| chosen_mode().to_string()), 5)}
                </div>
                <PicturePicker on_choose=choose on_added=move |id| picture.set(Some(id)) side=Mode::Classic.levels()[0] />
            </div>
            {when(move || picture.read().is_some(), ask_for_name)}
        </Page>
    }
    .into_any()
}

/// The highest score and the best runs of a mode, whose name is also its table's.
pub(super) fn top_scores(mode: Live, rows: usize) -> AnyView {
    let query = live(move || format!("table={}&rows=runs", mode.get()));
    view! { <TopScores card=&CARD title=t!("swap-top-scores") query rows brief=true /> }.into_any()
}
