//! Puzzlebox's single-page app.

mod about;
mod browser;
mod challenge;
mod daily;
mod frame;
mod games;
mod home;
mod mines;
mod pictures;
mod profile;
mod replay;
mod saves;
mod scores;
mod session;
mod settings;
mod slide;
mod statistics;
mod swap;
mod ui;
mod words;

use leptos::prelude::*;

fn main() {
    // The page's own script then shows a message in place of the app.
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        _ = web_sys::Event::new("puzzlebox:failed").and_then(|event| window().dispatch_event(&event));
    }));
    mount_to_body(frame::App);
    if let Some(shell) = browser::find("#shell") {
        shell.remove();
    }
}
