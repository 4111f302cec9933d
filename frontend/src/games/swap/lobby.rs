//! The swap puzzle's own page: the mode, the top scores, and the choice of a picture.

use markup::prelude::*;
use shared::pictures::RELAXED_SIZES;

use super::{CARD, MODE, MODES, SIZE, chosen_cut, chosen_mode, chosen_size, is_relaxed, stars, start};
use crate::{
    panels::{SavedGames, TopScores},
    pictures::{self, ChosenPicture, PicturePicker},
    session::{GuideButton, NAME_ASKED, NameForm},
    store::account,
    text::t,
    ui::{Button, Choice, Dialog, Live, Look, Page, Panel, live, nothing, when},
};

/// Those of [`RELAXED_SIZES`].
const SIZE_NAMES: [&str; 6] = ["6", "12", "24", "48", "100", "200"];

#[component]
pub fn Lobby() -> View {
    let mode = Signal::derive(|| MODES.iter().position(|&mode| mode == MODE.get()).unwrap_or(0));
    let picture = RwSignal::new(None::<String>);
    // The name is asked for once, and offered again with each new photo. A relaxed game needs none.
    let added = move |id| if is_relaxed() { start(Some(id)) } else { picture.set(Some(id)) };
    let choose = move |id| {
        if account::name().is_empty() && !NAME_ASKED.is_on() { added(id) } else { start(Some(id)) }
    };
    let hints = [t!("swap-classic-hint"), t!("swap-survival-hint"), t!("swap-relaxed-hint")];
    view! {
        <Page title=t!("swap-title") lead=t!("swap-lead")>
            <div class="lobby pictured">
                <div class="lobby-side">
                    <Panel>
                        <ChosenPicture cut=chosen_cut on_play=choose />
                        <Choice
                            label=t!("mode")
                            options=vec![t!("swap-classic"), t!("swap-survival"), t!("swap-relaxed")]
                            chosen=mode
                            on_choose=|index: usize| MODE.set(MODES[index])
                        />
                        {when(is_relaxed, sizes)}
                        <div class="row">
                            <p class="hint row-text">{live(move || hints[mode.get()].into())}</p>
                            <GuideButton card=&CARD look=Look::Icon />
                        </div>
                    </Panel>
                    <SavedGames card=&CARD />
                    <div>{when(|| !is_relaxed(), || top_scores(live(|| format!("table={}", chosen_mode())), 5))}</div>
                </div>
                <PicturePicker on_choose=choose on_added=added cut=chosen_cut stars=stars::earned() />
            </div>
            {when(move || picture.read().is_some(), move || ask_for_name(picture))}
        </Page>
    }
}

fn sizes() -> View {
    let chosen = Signal::derive(|| RELAXED_SIZES.iter().position(|&size| size == chosen_size()).unwrap_or(0));
    let choose = |index: usize| SIZE.set(SIZE_NAMES[index]);
    view! { <div class="swap-sizes"><Choice label=t!("swap-about-pieces") options=SIZE_NAMES.into() chosen on_choose=choose /></div> }
}

fn ask_for_name(picture: RwSignal<Option<String>>) -> View {
    let begin = move || start(picture.get());
    let skip = move || {
        NAME_ASKED.set("on");
        account::switch_to(String::new());
        begin();
    };
    let chosen = picture.get().and_then(|id| pictures::find(&id));
    view! {
        <Dialog title=t!("who-is-playing") on_close=move || picture.set(None)>
            {chosen.map_or_else(nothing, |chosen| pictures::image(chosen.thumbnail_url, "picture-preview"))}
            <NameForm label=t!("your-name") hint=t!("swap-name-hint") submit=t!("start") on_done=begin autofocus=true>
                <Button label=t!("skip") on_press=skip />
            </NameForm>
        </Dialog>
    }
}

/// The highest score and the best runs of a table.
pub(super) fn top_scores(table_query: Live, rows: usize) -> View {
    let query = live(move || format!("{}&rows=runs", table_query.get()));
    view! { <TopScores card=&CARD title=t!("swap-top-scores") query rows brief=true /> }
}
