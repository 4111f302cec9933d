//! Puzzlebox's single-page app. Its modules are floors, listed from the top: each imports only from those below it.

mod app;

mod pages;

mod coach;
mod together;

mod replay;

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
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        tell_page("puzzlebox:failed");
    }));
    wasm_bindgen_futures::spawn_local(async {
        if !text::language::start().await {
            return tell_page("puzzlebox:failed");
        }
        // Two tasks and not one, so that the page is never held up for long.
        mount_to_body(|| app::start().into_any());
        platform::events::sleep(0).await;
        mount_to_body(|| app::App().into_any());
        if let Some(shell) = platform::find("#shell") {
            shell.remove();
        }
        tell_page("puzzlebox:started");
    });
}

/// The page's own scripts start the service worker, or show a message in place of the app.
fn tell_page(news: &str) {
    _ = web_sys::Event::new(news).and_then(|event| window().dispatch_event(&event));
}
