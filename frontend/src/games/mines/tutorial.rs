//! A few pages that teach the game, and lead into one.

use std::fmt::Write;

use markup::prelude::*;
use shared::{
    mines::{Face, Preset, Settings, explanation::Mark},
    route::Route,
};

use super::{
    CARD, FLAG_FIRST, NO_GUESS,
    board::{face_class, highlight::Highlight},
    flag_first_switch, mode, start,
};
use crate::{
    platform::{router, settings::Setting},
    text::t,
    ui::{self, Button, Dialog, Look, icons, live},
};

const SEEN: Setting = Setting::switch("mines-tutorial-seen", false);

enum Picture {
    /// Rows of digits and of `?` covered, `F` flagged, `S` ticked, `M` red, `a` a circled 1.
    Board(&'static str),
    ModeButton,
    HintAndFinish,
}

const PICTURES: [Picture; 5] = [
    Picture::Board("0001?? 0112?? 01????"),
    Picture::Board("0001?? 0a12?? 01M???"),
    Picture::ModeButton,
    Picture::Board("0001?? 01a2?? 01FS??"),
    Picture::HintAndFinish,
];

/// The title and the text that go with each picture.
fn lessons() -> [(&'static str, &'static str); PICTURES.len()] {
    [
        (t!("mines-lesson-goal"), t!("mines-lesson-goal-text")),
        (t!("mines-lesson-numbers"), t!("mines-lesson-numbers-text")),
        (t!("mines-lesson-tools"), t!("mines-lesson-tools-text")),
        (t!("mines-lesson-chords"), t!("mines-lesson-chords-text")),
        (t!("mines-lesson-hints"), t!("mines-lesson-hints-text")),
    ]
}

/// `play` follows the last page.
pub fn at_first_visit(play: fn()) -> View {
    ui::when(|| !SEEN.is_on(), move || tutorial(|| (), play))
}

/// Opened from a game, it leads back to that game.
pub fn on_request() -> View {
    match router::previous().and_then(|address| address.parse().ok()) {
        Some(Route::Play("mines", _)) => tutorial(|| router::back_or(&CARD.path()), || ()),
        _ => tutorial(|| router::replace(&CARD.path()), start_easy_game),
    }
}

pub fn start_easy_game() {
    start(Settings::of(Preset::EASY, untrack(|| NO_GUESS.is_on())));
}

fn tutorial(after_closing: fn(), play: fn()) -> View {
    let page = RwSignal::new(0);
    let last = PICTURES.len() as u32 - 1;
    let close = move || {
        SEEN.set("on");
        after_closing();
    };
    let next = move || {
        if page.get_untracked() < last {
            return page.update(|page| *page += 1);
        }
        close();
        play();
    };
    let back = move || page.update(|page| *page = page.saturating_sub(1));
    let content = |page: u32| {
        let ((title, lesson), picture) = (lessons()[page as usize], &PICTURES[page as usize]);
        view! {
            <div class="mines-picture" aria-hidden="true" inert>{draw(picture)}</div>
            <h3>{title}</h3>
            <p>{lesson}</p>
            {if matches!(picture, Picture::ModeButton) { flag_first_switch() } else { ui::nothing() }}
        }
    };
    view! {
        <Dialog title=t!("mines-tutorial") on_close=close>
            <div class="mines-lesson" aria-live="polite">{ui::keyed(move || Some(page.get()), content)}</div>
            <p class="mines-steps hint">{live(move || t!("mines-lesson-page", page = page.get() + 1, pages = last + 1))}</p>
            <div class="buttons">
                <Button label=t!("skip") look=Look::Quiet on_press=close />
                <Button label=t!("back") on_press=back disabled=ui::flag(move || page.get() == 0) />
                <Button
                    label=live(move || if page.get() == last { t!("mines-done") } else { t!("mines-next") }.into())
                    look=Look::Primary
                    on_press=next
                    autofocus=true
                />
            </div>
        </Dialog>
    }
}

fn draw(picture: &Picture) -> View {
    let button = |label, icon| view! { <Button label icon look=Look::Tool /> };
    match picture {
        Picture::Board(rows) => view! { <div class="minefield" inner_html=sketch(rows)></div> },
        Picture::ModeButton => mode::button(ui::flag(|| FLAG_FIRST.is_on()), false, (|| ()).into()),
        Picture::HintAndFinish => {
            ui::list([button(t!("hint"), icons::BULB), button(t!("mines-finish"), icons::CHECK)])
        }
    }
}

fn sketch(rows: &str) -> String {
    let mut markup = String::new();
    for row in rows.split(' ') {
        markup.push_str("<div>");
        for symbol in row.bytes() {
            let (face, highlight) = match symbol {
                b'?' => (Face::Covered, Highlight::None),
                b'F' => (Face::Flag, Highlight::None),
                b'S' => (Face::Covered, Highlight::Mark(Mark::Ticked)),
                b'M' => (Face::Covered, Highlight::Mark(Mark::Red)),
                b'a' => (Face::Number(1), Highlight::Mark(Mark::Circled)),
                digit => (Face::Number(digit - b'0'), Highlight::None),
            };
            let digit =
                if let Face::Number(number @ 1..) = face { number.to_string() } else { String::new() };
            _ = write!(markup, r#"<div class="{}{}">{digit}</div>"#, face_class(face), highlight.class());
        }
        markup.push_str("</div>");
    }
    markup
}
