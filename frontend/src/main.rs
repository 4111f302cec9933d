//! Puzzlebox's single-page app. Its modules are floors, listed from the top: each imports only from those below it.

mod app;

mod pages;

mod games;

mod panels;

mod session;

mod pictures;

mod store;

mod ui;

mod text;

mod platform;

use leptos::prelude::*;

fn main() {
    // The page's own script then shows a message in place of the app.
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        _ = web_sys::Event::new("puzzlebox:failed").and_then(|event| window().dispatch_event(&event));
    }));
    mount_to_body(app::App);
    if let Some(shell) = platform::find("#shell") {
        shell.remove();
    }
}
