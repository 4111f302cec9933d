//! What a room plays: the game, its settings, a picture, the rounds and their time limit.

use markup::prelude::*;
use shared::{
    api::{Room, RoomChoices},
    pictures::Shape,
    random::Seed,
    record::{Id, Origin, Record},
    route::Route,
    together::{MAX_ROUNDS, USUAL_ROUNDS},
};

use super::Sitting;
use crate::{
    games::{self, GAMES},
    pictures::{self, PicturePicker},
    platform::{http, router},
    session::Card,
    text::{Complaint, format, t},
    together::{
        controls::{OwnName, select},
        mode_name,
        requests::{Errand, take_part},
    },
    ui::{
        Button, Choice, Dialog, Form, Look, Page, Panel, Toggle, dynamic, flag, icon, icons, keyed, live,
        when,
    },
};

const MINUTES: [u32; 6] = [1, 2, 5, 10, 20, 60];
const USUAL_MINUTES: u32 = 5;

/// Each is a place in its list, but for the picture's id, which is empty for another in each round.
#[derive(Clone, Copy)]
struct Draft {
    game: RwSignal<usize>,
    edition: RwSignal<usize>,
    mode: RwSignal<usize>,
    picture: RwSignal<String>,
    rounds: RwSignal<usize>,
    minutes: RwSignal<usize>,
}

impl Draft {
    /// As a room has it, or else the usual choices.
    fn of(room: Option<&Room>) -> Self {
        let card = room.and_then(|room| games::find(&room.game));
        let minutes = room.map_or(USUAL_MINUTES, |room| room.seconds / 60);
        let draft = Self {
            game: RwSignal::new(0),
            edition: RwSignal::new(0),
            mode: RwSignal::new(0),
            picture: RwSignal::default(),
            rounds: RwSignal::new(room.map_or(USUAL_ROUNDS, |room| room.rounds) as usize - 1),
            minutes: RwSignal::new(MINUTES.iter().position(|&own| own >= minutes).unwrap_or(0)),
        };
        draft.choose_game(card.map_or(0, games::place));
        if let Some((card, room)) = card.zip(room) {
            draft
                .edition
                .set(card.editions().iter().position(|own| own.rules.name == room.game).unwrap_or(0));
            let is_its = |(own, settings): &(&Card, String)| {
                mode_name(own, settings) == mode_name(card, &room.settings)
            };
            draft.mode.set(draft.modes().iter().position(is_its).unwrap_or(0));
        }
        draft
    }

    fn choose_game(self, place: usize) {
        let chosen = untrack(|| GAMES[place].chosen());
        self.game.set(place);
        self.edition
            .set(chosen.editions().iter().position(|own| own.rules.name == chosen.rules.name).unwrap_or(0));
        self.mode.set(0);
    }

    /// Tracked, as are all that follow.
    fn card(self) -> &'static Card {
        let game = GAMES[self.game.get()];
        game.editions().get(self.edition.get()).unwrap_or(game)
    }

    fn modes(self) -> Vec<(&'static Card, String)> {
        let shape = pictures::find(&self.picture.read()).map_or(Shape::SQUARE, |picture| picture.shape);
        let cards = [self.card()].into_iter().chain(self.card().companion);
        cards
            .flat_map(|card| (card.shared_settings)(shape).into_iter().map(move |settings| (card, settings)))
            .collect()
    }

    fn mode(self) -> (&'static Card, String) {
        self.modes().into_iter().nth(self.mode.get()).unwrap_or((self.card(), String::new()))
    }

    fn has_its_own_limit(self) -> bool {
        let (card, settings) = self.mode();
        let (id, game, version) = (Id::from_bytes([0; 16]), card.rules.name.into(), card.rules.version);
        let blank = Record {
            id,
            game,
            version,
            settings,
            seed: Seed(0),
            origin: Origin::Fresh,
            picture: None,
            events: Vec::new(),
            clock: 0,
        };
        (card.rules.resume)(&blank).is_ok_and(|play| play.time_limit().is_some())
    }

    fn choices(self) -> RoomChoices {
        let (card, settings) = self.mode();
        RoomChoices {
            game: Some(card.rules.name.into()),
            settings: Some(settings),
            picture: Some(self.picture.get()),
            rounds: Some(self.rounds.get() as u32 + 1),
            seconds: Some(60 * MINUTES[self.minutes.get()]),
            ..RoomChoices::default()
        }
    }
}

fn select_into(label: &'static str, options: Vec<String>, place: RwSignal<usize>) -> View {
    select(label, options, place.into(), Callback::new(move |index| place.set(index)))
}

fn picture_button(draft: Draft, picking: RwSignal<bool>) -> View {
    let content = dynamic(move || match pictures::find(&draft.picture.read()) {
        Some(picture) => {
            view! { {pictures::image(picture.thumbnail_url, "")}<span class="row-text"><small>{t!("room-picture")}</small><strong dir="auto">{picture.name}</strong></span> }
        }
        None => {
            view! { {icon(icons::PICTURE)}<span class="row-text"><small>{t!("room-picture")}</small><strong>{t!("room-any-picture")}</strong></span> }
        }
    });
    view! { <div class="row"><button class="row-link" type="button" on:click=move |_| picking.set(true)>{content}<span class="room-change">{t!("room-choose-picture")}</span></button></div> }
}

/// It has forms of its own, so it stands outside the room's.
fn picture_dialog(draft: Draft, picking: RwSignal<bool>) -> View {
    let choose = move |id: String| {
        draft.picture.set(id);
        picking.set(false);
    };
    view! {
        <Dialog title=t!("room-picture") class="wide" on_close=move || picking.set(false)>
            <Button label=t!("room-any-picture") icon=icons::SHUFFLE on_press=move || choose(String::new()) />
            <PicturePicker on_choose=choose cut=|shape: Shape| shape.cut(16) />
        </Dialog>
    }
}

fn form(
    draft: Draft,
    label: &'static str,
    problem: RwSignal<String>,
    submit: Callback<(), Result<(), Complaint>>,
    more: View,
) -> View {
    let picking = RwSignal::new(false);
    let editions = move |game: u32| {
        let editions = GAMES[game as usize].editions().iter().filter_map(|card| card.edition);
        let (options, languages): (Vec<_>, Vec<_>) =
            editions.map(|edition| (edition.name, edition.tag)).unzip();
        view! { <Choice label=t!("words-language") options languages chosen=draft.edition on_choose=move |index| draft.edition.set(index) /> }
    };
    let names =
        live(move || draft.modes().iter().map(|(card, settings)| mode_name(card, settings) + "\n").collect());
    let modes = dynamic(move || {
        select_into(t!("mode"), names.get().lines().map(str::to_owned).collect(), draft.mode)
    });
    let limit = move || {
        select_into(
            t!("room-time-limit"),
            MINUTES.map(|minutes| t!("room-minutes", minutes = minutes)).into(),
            draft.minutes,
        )
    };
    view! {
        <div data-game=live(move || draft.card().rules.game().into())>
            <Form on_submit=submit problem buttons=view! { <Button label look=Look::Primary /> }>
                <Choice label=t!("game") options=games::short_titles() chosen=draft.game on_choose=move |place| draft.choose_game(place) />
                {keyed(move || draft.card().edition.map(|_| draft.game.get() as u32), editions)}
                {modes}
                {when(move || draft.card().rules.pictured, move || picture_button(draft, picking))}
                <div class="room-numbers">
                    {select_into(t!("room-rounds"), (1..=MAX_ROUNDS).map(format::number).collect(), draft.rounds)}
                    {when(move || !draft.has_its_own_limit(), limit)}
                </div>
                {more}
            </Form>
            {when(move || picking.get(), move || picture_dialog(draft, picking))}
        </div>
    }
}

/// The form that opens a room.
pub fn open() -> View {
    let (draft, name, watching, (errand, problem)) =
        (Draft::of(None), OwnName::new(), RwSignal::new(false), Errand::of_form());
    let submit = move || -> Result<(), Complaint> {
        let choices =
            RoomChoices { name: Some(name.take()?), racing: Some(!watching.get()), ..draft.choices() };
        errand.run(async move {
            let Room { code, .. } = take_part("/api/rooms", &choices).await?;
            router::go(&Route::Rooms(Some(code)).to_string());
            Ok(())
        });
        Ok(())
    };
    let toggle = move || watching.update(|watching| *watching = !*watching);
    let more = view! {
        {name.field_if_missing()}
        <Toggle label=t!("room-projector") hint=t!("room-projector-hint") checked=flag(move || watching.get()) on_toggle=toggle />
    };
    form(draft, t!("room-create"), problem, submit.into(), more)
}

/// The screen on which the leader chooses anew for the same people.
pub fn change(sitting: Sitting) -> View {
    let draft = Draft::of(sitting.room.get().as_deref());
    let (errand, problem) = sitting.errand.lend_to_form();
    let submit = move || -> Result<(), Complaint> {
        let choices = draft.choices();
        errand.run(async move {
            sitting.take_reply(http::exchange("PATCH", &sitting.path(""), &choices).await?);
            sitting.choosing.set(false);
            Ok(())
        });
        Ok(())
    };
    let note = view! { <p class="hint">{t!("room-change-note")}</p> };
    view! {
        <Page title=t!("room-change-game") back=Route::Rooms(None) class="narrow together">
            <Panel>{form(draft, t!("save"), problem, submit.into(), note)}</Panel>
            <Button label=t!("cancel") on_press=move || sitting.choosing.set(false) />
        </Page>
    }
}
