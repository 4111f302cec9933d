//! Solving for speed: plain tiles, one shuffle after another, and a clock that starts at the first move.
//!
//! These solves are no saved games, so their times cannot reach the tables or the statistics.

use markup::prelude::*;
use shared::{
    game::{Game, Millis, Resources},
    play::Play,
    record::{Id, Origin},
    route::Route,
    slide::{
        GAP, Size, Slide,
        series::{Series, Solve, from_first_move},
    },
};
use web_sys::PointerEvent;

use crate::{
    games::slide::{
        CARD, board::board, hand::Hand, lobby::PICTURE_LIST, options::sizes, screen::moves, size_name,
    },
    platform::{
        self,
        events::{every, listen, on_keys, watch},
        router,
        settings::Setting,
    },
    session::{BareScreen, Playing, Session, readout},
    store::coaching,
    text::{format, t},
    ui::{self, Button, Dialog, Look, Switch, dynamic, flag, grid, icons, list, live, when},
};

const SIZE: Setting = Setting::new("slide-speed-size", "4");
const HOVER: Setting = Setting::switch("slide-speed-hover", true);
const TICK_MILLIS: u32 = 50;

fn series_kind(size: Size) -> String {
    format!("series-{size}")
}

pub fn speed() -> View {
    let size = Memo::new(|_| SIZE.get().parse::<Size>().unwrap_or_default());
    let (shuffle, showing_options) = (Trigger::new(), RwSignal::new(false));
    on_keys(move |key, event| {
        let is_ours = key == " " && platform::closest(event, "a, button:not([data-tile])").is_none();
        if is_ours && !event.repeat() {
            shuffle.notify();
        }
        is_ours
    });
    let options = move || {
        let choose = move |size: Size| {
            SIZE.set(&size.to_string());
            showing_options.set(false);
        };
        platform::events::on_leave(|| platform::focus_soon(".slide-board"));
        view! {
            <Dialog title=t!("slide-options-title") on_close=move || showing_options.set(false)>
                <Switch label=t!("speed-hover") hint=t!("speed-hover-hint") setting=HOVER />
                {sizes(size.into(), Callback::new(choose))}
                <p class="hint">{t!("speed-about")}</p>
            </Dialog>
        }
    };
    ui::set_title(t!("slide-speed"));
    let screen = dynamic(move || {
        shuffle.track();
        let size = size.get();
        untrack(|| solve(size, shuffle, showing_options))
    });
    view! { <h1 class="spoken">{t!("slide-speed")}</h1>{screen}{when(move || showing_options.get(), options)} }
}

fn solve(size: Size, shuffle: Trigger, showing_options: RwSignal<bool>) -> View {
    let (id, seed) = (Id::from_bytes(platform::random_bytes()), platform::random_seed());
    let play = Play::<Slide>::start(id, &size, seed, Origin::Fresh, None);
    let game = Playing::<Slide>::new(Session::unsaved(&CARD, Box::new(play)));
    _ = game.deal(&Resources::default());
    let hand = Hand::new(game);
    on_keys(move |key, event| hand.slide_by_key(key, event.shift_key()));
    follow_hover(hand, size);
    let (time, solved) = keep_time(game, size);

    let rate =
        move || Solve::new(time.get(), game.with(Slide::moves)).tiles_a_second().map(format::two_decimals);
    let readouts = vec![
        moves(game),
        readout(t!("time"), live(move || format::hundredths(time.get()))),
        readout(t!("speed-rate"), live(move || format::or_dash(rate()))),
    ];
    let message = live(move || match (solved.get(), game.with(Slide::moves)) {
        (true, _) => t!("speed-solved", time = format::hundredths(time.get())),
        (false, 0) if HOVER.is_on() && platform::matches_media("(hover: hover)") => {
            format!("{} {}", t!("speed-point"), t!("speed-ready"))
        }
        (false, 0) => t!("speed-ready").into(),
        _ => String::new(),
    });
    let last = Memo::new(|_| coaching::last_solve().map(|record| record.id));
    let review = move || _ = last.get_untracked().map(|id| router::go(&Route::Review(id).to_string()));
    let cannot_review = flag(move || last.get().is_none() || (game.with(Slide::moves) > 0 && !solved.get()));
    let actions = view! {
        <Button label=t!("slide-options") icon=icons::SETTINGS look=Look::Tool on_press=move || showing_options.set(true) />
        <Button label=t!("speed-shuffle") icon=icons::SHUFFLE look=Look::Primary on_press=move || shuffle.notify() />
        <Button label=t!("review") icon=icons::CAP look=Look::Tool on_press=review disabled=cannot_review />
    };
    platform::focus_soon(".slide-board");
    view! {
        <BareScreen
            card=&CARD
            class="slide-speed"
            back=view! { <Button label=t!("game-leave") icon=icons::BACK look=Look::Icon href=PICTURE_LIST /> }
            title=t!("slide-speed")
            subtitle=format::details(&[size_name(size), t!("game-unranked")])
            readouts
            message
            line=dynamic(move || averages(coaching::get(&series_kind(size)).unwrap_or_default()))
            actions
            inert=flag(|| false)
        >
            {board(hand)}
        </BareScreen>
    }
}

/// The time since the first move, and whether the board is solved. A solve is added to its series.
fn keep_time(game: Playing<Slide>, size: Size) -> (RwSignal<Millis>, Memo<bool>) {
    let (time, began) = (RwSignal::new(0), StoredValue::new(None));
    let (has_begun, solved) =
        (flag(move || game.with(Slide::moves) > 0), flag(move || game.with(Slide::is_over)));
    watch(move || began.set_value(has_begun.get().then(platform::steady_millis)));
    every(TICK_MILLIS, move || {
        if let Some(began) = began.get_value().filter(|_| !solved.get()) {
            time.set((platform::steady_millis() - began) as Millis);
        }
    });
    watch(move || {
        let record = solved.get().then(|| game.peek(|play| from_first_move(play.record())));
        if let Some((solve, record)) = record.as_ref().and_then(Solve::of).zip(record) {
            time.set(solve.millis);
            coaching::change(&series_kind(size), |series: &mut Series| series.add(solve));
            coaching::set(coaching::LAST_SOLVE, &record);
        }
    });
    (time, solved)
}

/// A mouse slides each tile that it comes over, if that can slide. On its way to the gap it starts nothing.
fn follow_hover(hand: Hand, size: Size) {
    let (lines, was_at_gap) = ([size.side() as u8; 2], StoredValue::new(false));
    listen(&window(), "pointermove", move |event: PointerEvent| {
        let board = platform::closest(&event, ".slide-board").filter(|_| event.pointer_type() == "mouse");
        let Some(place) = board.and_then(|board| grid::cell_at(grid::point(&event, &board, lines), lines))
        else {
            return;
        };
        let (tile, moves) =
            hand.game.with_untracked(|game| (game.board().tiles()[usize::from(place)], game.moves()));
        was_at_gap.update_value(|was| *was |= tile == GAP);
        if (was_at_gap.get_value() || moves > 0)
            && untrack(|| HOVER.is_on())
            && hand.direction_of(tile).is_some()
        {
            hand.press(tile);
        }
    });
}

fn averages(series: Series) -> View {
    let time = |millis: Option<Millis>| format::or_dash(millis.map(format::hundredths));
    let labels = [t!("speed-last"), t!("speed-average-of-5"), t!("speed-average-of-12")];
    let figure = |((label, latest), best): ((&'static str, Option<Millis>), Option<Millis>)| {
        view! { <div><dt>{label}</dt><dd>{time(latest)}</dd><dd><small>{t!("trend-best", value = time(best))}</small></dd></div> }
    };
    view! { <dl class="speed-averages">{list(labels.into_iter().zip(series.latest()).zip(series.bests()).map(figure))}</dl> }
}
