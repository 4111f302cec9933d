//! From a photo to a link: choose the photo, then the puzzle and a message. Each step has an address.

use std::sync::LazyLock;

use markup::prelude::*;
use shared::{
    api::{Gift, NewGift, ShapedPicture},
    names::tidy_lines,
    pictures::Shape,
    route::Route,
    together::MAX_MESSAGE,
};

use super::list;
use crate::{
    games::GAMES,
    pictures::{self, PicturePicker},
    platform::{self, router},
    session::Card,
    store::account,
    text::{Complaint, t},
    together::{
        controls::{OwnName, select},
        group_choice, mode_name,
        requests::{Errand, take_part},
    },
    ui::{Button, Choice, Form, Look, Page, Panel, dynamic, icons, keyed, live, when},
};

/// The pieces that are drawn over a photo while it is cropped.
const USUAL_PIECES: u32 = 12;

/// The message outlasts a step back to choose another photo.
static MESSAGE: LazyLock<ArcRwSignal<String>> = LazyLock::new(ArcRwSignal::default);

pub fn sending_page() -> View {
    let chosen = live(|| router::query("picture").unwrap_or_default());
    let found = crate::ui::flag(move || pictures::find(&chosen.get()).is_some());
    dynamic(move || match found.get().then(|| chosen.get()).and_then(|id| untrack(|| pictures::find(&id))) {
        Some(picture) => untrack(|| details(picture)),
        None => untrack(photos),
    })
}

/// The first step's address, with the group that the photo is for, if it is for one.
fn first_step() -> String {
    let group = untrack(|| router::query("group")).map(|id| format!("?group={id}"));
    Route::Gifts(None).to_string() + &group.unwrap_or_default()
}

fn photos() -> View {
    let choose = |id: String| {
        let address = first_step();
        router::go(&format!("{address}{}picture={id}", if address.contains('?') { '&' } else { '?' }));
    };
    view! {
        <Page title=t!("gifts-title") lead=t!("gift-lead") class="together">
            <div class="lobby gift-lobby">
                <PicturePicker on_choose=choose cut=|shape: Shape| shape.cut(USUAL_PIECES) />
                <div class="lobby-side">{list::own()}</div>
            </div>
        </Page>
    }
}

/// Of each game that has a picture, its mode without points if it has one.
fn puzzles() -> Vec<&'static Card> {
    GAMES.iter().filter(|card| card.rules.pictured).map(|&card| card.companion.unwrap_or(card)).collect()
}

fn message_field() -> View {
    let length = || MESSAGE.read().trim().chars().count();
    let count = live(move || format!("{} / {MAX_MESSAGE}", length()));
    let class =
        live(move || if length() > MAX_MESSAGE { "gift-count too-long" } else { "gift-count" }.into());
    view! {
        <label class="field gift-message">
            <span>{t!("gift-message")}</span>
            <textarea rows="3" dir="auto" prop:value=live(|| MESSAGE.get()) on:input=|event| MESSAGE.set(event_target_value(&event))></textarea>
            <small class=class aria-hidden="true">{count}</small>
        </label>
    }
}

fn details(picture: ShapedPicture) -> View {
    // The smallest relaxed size is for small children.
    let usual_size = |card: &Card| usize::from(!card.is_timed());
    let (puzzle, size) = (RwSignal::new(0), RwSignal::new(usual_size(puzzles()[0])));
    let group = RwSignal::new(router::query("group").unwrap_or_default());
    let (name, (errand, problem), shape, id) = (OwnName::new(), Errand::of_form(), picture.shape, picture.id);

    let choose_puzzle = move |index: usize| {
        puzzle.set(index);
        size.set(usual_size(puzzles()[index]));
    };
    let sizes = move |index: u32| {
        let card = puzzles()[index as usize];
        let options =
            (card.shared_settings)(shape).iter().map(|settings| mode_name(card, settings)).collect();
        select(t!("gift-size"), options, size.into(), Callback::new(move |index| size.set(index)))
    };
    let submit = move || -> Result<(), Complaint> {
        let card = puzzles()[puzzle.get()];
        let gift = NewGift {
            picture: id.clone(),
            game: card.rules.name.into(),
            settings: (card.shared_settings)(shape).into_iter().nth(size.get()),
            message: tidy_lines(&MESSAGE.get(), MAX_MESSAGE)?,
            name: Some(name.take_if_given()?),
            group: group.get().parse().ok(),
        };
        errand.run(async move {
            let Gift { id, .. } = take_part("/api/gifts", &gift).await?;
            MESSAGE.set(String::new());
            router::replace(&Route::Gifts(Some(id)).to_string());
            Ok(())
        });
        Ok(())
    };
    let groups = move || {
        group_choice(t!("gift-for"), t!("gift-for-anybody"), live(move || group.get()), move |id| {
            group.set(id.into())
        })
    };
    platform::focus_soon("main");
    let button =
        view! { <Button label=t!("gift-make") icon=icons::LINK look=Look::Primary disabled=errand.busy() /> };
    view! {
        <Page title=t!("gifts-title") back=first_step() class="narrow together">
            <Panel>
                {pictures::image(picture.thumbnail_url, "picture-preview")}
                <Form on_submit=submit problem buttons=button>
                    <Choice label=t!("game") options=puzzles().iter().map(|card| (card.title)()).collect() chosen=puzzle on_choose=choose_puzzle />
                    {keyed(move || Some(puzzle.get() as u32), sizes)}
                    {message_field()}
                    {name.field_if_missing()}
                    {when(account::has_company, groups)}
                    <p class="hint">{t!("gift-revealed")}</p>
                </Form>
            </Panel>
        </Page>
    }
}
