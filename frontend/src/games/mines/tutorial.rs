//! Four pages that teach the game.

use std::fmt::Write;

use leptos::prelude::*;
use shared::mines::Face;

use super::{
    CARD,
    board::{face_class, marks::Mark},
    flag_first_switch, text,
};
use crate::{
    platform::{router, settings::Setting},
    ui::{self, Button, Dialog, Look, live},
};

const SEEN: Setting = Setting::switch("mines-tutorial-seen", false);

/// A board for each page: `?` covered, `F` flagged, `S` safe, `M` a mine, `a` and `b` a circled 1 and 2.
const SKETCHES: [&str; 4] =
    ["0001?? 0112?? 01????", "0001?? 0a12?? 01M???", "0001?? 01a2?? 01FS??", "?MSM?? 1aba2? 00001?"];
const FLAG_PAGE: u32 = 2;

pub fn at_first_visit() -> AnyView {
    ui::when(|| !SEEN.is_on(), || tutorial(|| ()))
}

pub fn on_request() -> AnyView {
    tutorial(|| router::replace(&CARD.path()))
}

fn tutorial(then: fn()) -> AnyView {
    let page = RwSignal::new(0);
    let last = SKETCHES.len() as u32 - 1;
    let close = move || {
        SEEN.set("on");
        then();
    };
    let next = move || if page.get_untracked() == last { close() } else { page.update(|page| *page += 1) };
    let back = move || page.update(|page| *page = page.saturating_sub(1));
    let content = |page: u32| {
        let (title, lesson) = text::LESSONS[page as usize];
        view! {
            <div class="minefield" aria-hidden="true" inner_html=sketch(SKETCHES[page as usize])></div>
            <h3>{title}</h3>
            <p>{lesson}</p>
            {if page == FLAG_PAGE { flag_first_switch() } else { ui::nothing() }}
        }
        .into_any()
    };
    view! {
        <Dialog title=text::TUTORIAL on_close=close>
            <div class="mines-lesson" aria-live="polite">{ui::keyed(move || Some(page.get()), content)}</div>
            <p class="mines-steps hint">{live(move || text::page(page.get() + 1, last + 1))}</p>
            <div class="buttons">
                <Button label=text::SKIP look=Look::Quiet on_press=close />
                <Button label=text::PREVIOUS on_press=back disabled=ui::flag(move || page.get() == 0) />
                <Button
                    label=live(move || if page.get() == last { text::DONE } else { text::NEXT }.into())
                    look=Look::Primary
                    on_press=next
                    autofocus=true
                />
            </div>
        </Dialog>
    }
    .into_any()
}

fn sketch(rows: &str) -> String {
    let mut markup = String::new();
    for row in rows.split(' ') {
        markup.push_str("<div>");
        for symbol in row.bytes() {
            let (face, mark) = match symbol {
                b'?' => (Face::Covered, Mark::None),
                b'F' => (Face::Flag, Mark::None),
                b'S' => (Face::Covered, Mark::Safe),
                b'M' => (Face::Covered, Mark::Mine),
                b'a' => (Face::Number(1), Mark::Circled),
                b'b' => (Face::Number(2), Mark::Circled),
                digit => (Face::Number(digit - b'0'), Mark::None),
            };
            let digit =
                if let Face::Number(number @ 1..) = face { number.to_string() } else { String::new() };
            _ = write!(markup, r#"<div class="{}{}">{digit}</div>"#, face_class(face), mark.class());
        }
        markup.push_str("</div>");
    }
    markup
}
