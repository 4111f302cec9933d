//! The layout around every board: a slim bar, the stage, and the actions within a thumb's reach.

use leptos::html;
use markup::prelude::*;
use shared::route::Route;

use super::{Card, MENU_OPEN, MenuButton, Notices, Ranking, Session, mode_label};
use crate::{
    pictures::Face,
    platform::{
        self,
        events::{on_keys, watch},
    },
    store::account,
    text::{format, t},
    ui::{self, Button, Dialog, Live, Look, flag, icons, when},
};

/// Finds the part of the board that Tab stops at.
pub const BOARD_STOP: &str = ".game-board [tabindex='0']";

/// A labelled number in the bar.
pub fn readout(label: &'static str, value: Live) -> View {
    view! { <div class="readout"><dt>{label}</dt><dd>{value}</dd></div> }
}

/// The board is a child of a size container: fit it with `100cqw` and `100cqh`.
#[component]
pub fn GameScreen(
    session: Session,
    /// Some [`readout`]s.
    readouts: Vec<View>,
    /// Buttons with [`Look::Tool`], and at most one primary one.
    actions: View,
    /// One line above the actions that says what to do or what happened. It is spoken when it changes.
    #[prop(optional)]
    message: Option<Live>,
    /// Shown beside the board where the screen is wide.
    #[prop(optional)]
    side: Option<View>,
    /// A slim line below the message.
    #[prop(optional)]
    line: Option<View>,
    /// Where [`super::beside_board`] appears.
    #[prop(optional)]
    result: Option<View>,
    /// The picture whose shape the board has.
    #[prop(optional)]
    face: Option<Face>,
    /// Leaves P to a game that is played by typing.
    #[prop(optional)]
    typing: bool,
    children: View,
) -> View {
    let card = session.card;
    ui::set_title((card.title)());
    let can_pause = card.is_timed() && !session.is_race();
    let paused = flag(move || session.is_paused() && card.is_timed());
    let screen = NodeRef::<html::Div>::new();
    watch(move || _ = screen.get().zip(face).map(|(screen, face)| face.dress(&screen)));
    let toggle = move || if paused.get_untracked() { session.resume() } else { session.pause() };
    on_keys(move |key, _| {
        let pauses = key == "Pause" || (!typing && key.eq_ignore_ascii_case("p"));
        (pauses && can_pause).then(toggle).is_some()
    });
    let over = flag(move || session.is_over());
    watch(move || _ = over.get().then(ui::drop_question));
    let idle = flag(move || session.read(|play| !play.clock_runs()));
    let person = Some(session.name()).filter(|name| !name.is_empty() && untrack(account::is_shared));
    let person = person.map_or_else(ui::nothing, |name| view! { <bdi>{name}</bdi>" · " });
    let mode = match session.past_day() {
        Some(day) => ui::live(move || t!("daily-of", date = format::day(day))),
        None => ui::live(move || {
            session.read(|play| mode_label(card, &play.record().settings, &play.record().origin))
        }),
    };
    let ranking = Memo::new(move |_| session.ranking());
    let unranked =
        ui::live(move || if can_pause && !session.is_gift() { ranking.get().label() } else { "" }.into());
    session.pause_while(|| MENU_OPEN.get());
    // So that the first Tab goes to the board.
    platform::focus_soon(".game-board");
    let side = side.map_or_else(ui::nothing, |side| view! { <aside class="game-side">{side}</aside> });
    let way_out = match () {
        () if session.is_race() => Route::Rooms(None).into(),
        () if session.is_daily() || session.is_gift() => Route::Home.into(),
        () => format!("{}?from=game", card.path()),
    };
    let pause = move || {
        view! { <Button label=t!("pause") icon=icons::PAUSE look=Look::Icon on_press=toggle disabled=idle pressed=paused /> }
    };
    view! {
        <div class="game" node_ref=screen>
            <div class="game-bar">
                <Button label=t!("game-leave") icon=icons::BACK look=Look::Icon href=way_out />
                <div class="game-title"><h1>{(card.title)()}</h1><p><span>{person}{mode}</span><b class="game-unranked">{unranked}</b></p></div>
                <dl class="readouts">{ui::list(readouts)}</dl>
                <div class="game-tools">
                    <Notices />
                    {when(move || can_pause, pause)}
                    <GuideButton is_race=session.is_race() card look=Look::Icon on_open=move || session.pause() />
                    <MenuButton />
                </div>
            </div>
            <div class="game-stage">
                <div class="game-board" tabindex="-1" inert=paused>{children}</div>
                {when(move || paused.get(), move || cover(session, ranking))}
            </div>
            <p class="game-message" role="status">{message}</p>
            {line.map_or_else(ui::nothing, |line| view! { <div class="game-line">{line}</div> })}
            <div class="game-actions" inert=paused>{actions}</div>
            {side}
            {session.unless_racing(|| result.unwrap_or_else(ui::nothing))}
        </div>
    }
}

fn cover(session: Session, ranking: Memo<Ranking>) -> View {
    platform::focus_soon(".game-cover button");
    platform::events::on_leave(|| platform::focus_soon(BOARD_STOP));
    let race = session.tables().into_iter().find(|table| table.race);
    let warning = ui::live(move || {
        match race {
            Some(race) if !race.allows_pauses_of(session.paused_millis()) => t!("game-paused-too-long"),
            Some(_) if ranking.get() == Ranking::Ranked => t!("game-paused-race"),
            _ => "",
        }
        .into()
    });
    view! {
        <div class="game-cover state">
            {ui::icon(icons::PAUSE)}
            <h2>{t!("game-paused")}</h2>
            <p>{t!("game-paused-detail")}" "{warning}</p>
            <Button label=t!("game-resume") icon=icons::PLAY look=Look::Primary on_press=move || session.resume() />
        </div>
    }
}

/// Opens a game's how-to-play.
#[component]
pub fn GuideButton(
    card: &'static Card,
    #[prop(optional)] look: Look,
    #[prop(optional, into)] on_open: Option<Callback<()>>,
    #[prop(optional)] is_race: bool,
) -> View {
    let open = RwSignal::new(false);
    let show = move || {
        if let Some(on_open) = on_open {
            on_open.run(());
        }
        open.set(true);
    };
    let guide = move || {
        let note = || view! { <p class="notice">{ui::icon(icons::INFO)}{t!("game-guide-in-room")}</p> };
        view! {
            <Dialog title=t!("game-how-to-play") on_close=move || open.set(false)>
                {if is_race { note() } else { ui::nothing() }}
                {ui::html("prose", (card.guide)())}
            </Dialog>
        }
    };
    view! {
        <Button label=t!("game-how-to-play") icon=icons::HELP look on_press=show />
        {when(move || open.get(), guide)}
    }
}
