//! The sliding puzzle in play.

use markup::prelude::*;
use shared::{game::Game, slide::Slide};

use super::{
    NUMBERS,
    board::board,
    coach,
    countdown::countdown,
    hand::Hand,
    help::Kind,
    lobby::{note_on_screen, top_scores},
    options::options,
    win::win,
    wording,
};
use crate::{
    platform::events::on_keys,
    session::{GameScreen, Playing, readout},
    text::{format, t},
    ui::{
        self, Button, Look, flag,
        icons::{self, Icon},
        live, when,
    },
};

const UNDO: Icon = "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11";
const DIGITS: Icon = "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15";
const REDO: Icon = "m15 5 5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13";

pub(super) fn moves(game: Playing<Slide>) -> View {
    readout(t!("moves"), live(move || format::number(game.with(Slide::moves))))
}

pub(super) fn screen(game: Playing<Slide>) -> View {
    if !game.is_race() {
        note_on_screen(&game.id());
    }
    let hand = Hand::new(game);
    let (peeking, showing_options) = (hand.peek, RwSignal::new(false));
    game.pause_while(move || showing_options.get());
    let peek = move || if hand.can_play() && !game.is_gift() { peeking.toggle() } else { peeking.end() };
    let teaching = RwSignal::new(false);
    let teach = move || {
        if teaching.get_untracked() {
            teaching.set(false);
        } else if hand.can_play() && !game.is_race() {
            peeking.end();
            hand.help.stop();
            game.with_help(move || teaching.set(true));
        }
    };
    let ask = move |kind| {
        if hand.can_play() && !game.is_race() {
            peeking.end();
            teaching.set(false);
            hand.help.toggle(kind);
        }
    };
    let stop = move || {
        peeking.end();
        teaching.set(false);
        hand.help.stop();
    };
    let open_options = move || {
        stop();
        showing_options.set(true);
    };
    on_keys(move |key, event| {
        match key.to_ascii_lowercase().as_str() {
            "ctrl+z" if event.shift_key() => hand.redo(),
            "z" | "ctrl+z" => hand.undo(),
            "y" | "ctrl+y" => hand.redo(),
            "t" => teach(),
            "h" => ask(Kind::Hint),
            "s" => ask(Kind::Show),
            "v" => peek(),
            "n" => NUMBERS.toggle(),
            "o" if !game.is_race() => open_options(),
            "b" if hand.can_play() => ui::announce(&game.with_untracked(|game| wording::rows(game.board()))),
            "escape" if !game.is_over() => stop(),
            _ => return hand.slide_by_key(key, event.shift_key()),
        }
        true
    });

    let readouts = vec![moves(game), readout(t!("time"), live(move || format::clock(game.time())))];
    let message = live(move || {
        hand.coach.get().or_else(|| hand.help.message()).unwrap_or_else(|| {
            game.with(|game| match game.shuffle() {
                None => t!("slide-look").into(),
                _ if game.is_over() => t!("slide-whole").into(),
                _ if hand.stuck.get() => t!("slide-stuck").into(),
                _ if game.moves() == 0 => t!("slide-begin").into(),
                _ => t!(
                    "slide-in-place",
                    placed = game.board().placed(),
                    tiles = game.board().tiles().len() - 1
                ),
            })
        })
    });

    let unless = move |can: fn(&Slide) -> bool| flag(move || !game.with(can));
    let idle = unless(Slide::clock_runs);
    let [hinting, showing] = [Kind::Hint, Kind::Show].map(|kind| flag(move || hand.help.is_giving(kind)));
    let show_label = move || if showing.get() { t!("slide-stop") } else { t!("slide-show") };
    let help = || {
        view! {
            <Button label=t!("hint") icon=icons::BULB look=Look::Tool on_press=move || ask(Kind::Hint) disabled=idle pressed=hinting />
            <span class=live(move || if showing.get() { "slide-showing" } else { "" }.into())>
                <Button label=show_label icon=icons::PLAY look=Look::Tool on_press=move || ask(Kind::Show) disabled=idle />
            </span>
        }
    };
    let peek_button = || {
        view! { <Button label=t!("peek") icon=icons::EYE look=Look::Tool on_press=peek disabled=idle pressed=peeking.showing() /> }
    };
    // Of the options, a race has the numbers alone.
    let options_button = match game.is_race() {
        true => {
            view! { <Button label=t!("slide-numbers-short") icon=DIGITS look=Look::Tool on_press=|| NUMBERS.toggle() pressed=flag(|| NUMBERS.is_on()) /> }
        }
        false => {
            view! { <Button label=t!("slide-options") icon=icons::SETTINGS look=Look::Tool on_press=open_options /> }
        }
    };
    let actions = view! {
        <Button label=t!("slide-undo") icon=UNDO look=Look::Tool on_press=move || hand.undo() disabled=unless(Slide::can_undo) />
        <Button label=t!("slide-redo") icon=REDO look=Look::Tool on_press=move || hand.redo() disabled=unless(Slide::can_redo) />
        {game.unless_racing(help)}
        {game.unless_gift(peek_button)}
        {options_button}
    };
    let teach_button = || {
        let (pressed, disabled) =
            (flag(move || teaching.get()), flag(move || idle.get() || game.is_paused()));
        view! { <Button label=t!("slide-teach") icon=icons::CAP on_press=teach pressed disabled /> }
    };
    let teacher = move || view! { <div class="slide-coach">{ui::later(move || coach::teacher(hand))}</div> };
    let scores = || top_scores(live(move || game.with(Slide::size).to_string()));
    let side = game.unless_gift(|| view! { {hand.face.whole("picture-model")}{game.unless_racing(scores)} });
    view! {
        <GameScreen session=*game readouts actions=actions message line=game.unless_racing(teach_button) side=side result=game.unless_racing(|| win(hand)) face=hand.face>
            {board(hand)}
            {when(move || teaching.get() && !game.is_over(), teacher)}
            {countdown(hand)}
            {peeking.view(hand.face)}
        </GameScreen>
        {when(move || showing_options.get(), move || options(game, showing_options))}
    }
}
