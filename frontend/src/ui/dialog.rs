//! Modal dialogs, which hold the focus and give it back, and the question that any screen can ask.

use std::sync::{Arc, LazyLock};

use leptos::html;
use markup::prelude::*;
use web_sys::{Event, MouseEvent};

use super::{Button, Look, dynamic, icons, nothing, toast};
use crate::{
    platform::{
        self,
        events::{listen, on_leave, watch},
        router,
    },
    text::t,
};

/// How long a new dialog ignores clicks, since a click that was meant for the board may still be on its way.
pub const SETTLE_MILLIS: f64 = 400.0;

/// Open for as long as it is rendered.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    /// Called for Escape, the close button and a click outside.
    #[prop(into)]
    on_close: Callback<()>,
    /// `drawer`, `wide`, or `bare` for content that brings its own heading.
    #[prop(optional)]
    class: &'static str,
    children: View,
) -> View {
    let dialog = NodeRef::<html::Dialog>::new();
    let opened = platform::steady_millis();
    let focused_before = document().active_element();
    watch(move || {
        let Some(dialog) = dialog.get() else { return };
        _ = dialog.show_modal();
        let messages_were_in = toast::move_into(&dialog);
        // The button that takes the focus may be below the fold; reading starts at the top all the same.
        dialog.set_scroll_top(0);
        listen(&dialog, "cancel", move |event: Event| {
            // A file chooser inside the dialog sends this too.
            if event.target() == event.current_target() {
                event.prevent_default();
                on_close.run(());
            }
        });
        // A browser closes a dialog by itself at the second Escape in a row.
        listen(&dialog, "close", move |_: Event| on_close.run(()));
        let pressed_outside = StoredValue::new(false);
        listen(&dialog, "pointerdown", move |event: MouseEvent| {
            let settled = class != "bare" || platform::steady_millis() - opened > SETTLE_MILLIS;
            pressed_outside.set_value(settled && event.target() == event.current_target());
        });
        listen(&dialog, "click", move |event: MouseEvent| {
            if pressed_outside.get_value() && event.target() == event.current_target() {
                on_close.run(());
            }
        });
        let focused_before = focused_before.clone();
        on_leave(move || {
            dialog.close();
            toast::move_back(&dialog, messages_were_in);
            if let Some(element) = focused_before {
                platform::focus(&element);
            }
        });
    });
    view! {
        <dialog class=format!("dialog {class}") aria-label=title.clone() node_ref=dialog>
            <div class="dialog-body">
                <header>
                    <h2>{title.clone()}</h2>
                    <Button label=t!("close") icon=icons::CLOSE look=Look::Icon on_press=on_close />
                </header>
                {children}
            </div>
        </dialog>
    }
}

#[derive(Clone)]
pub struct Question {
    pub title: &'static str,
    pub detail: String,
    /// The label of the button that agrees.
    pub yes: &'static str,
    /// Whether agreeing destroys something.
    pub dangerous: bool,
}

type Asked = (Question, Arc<dyn Fn() + Send + Sync>);

static ASKED: LazyLock<ArcRwSignal<Option<Asked>>> = LazyLock::new(|| ArcRwSignal::new(None));

/// Asks the player, and acts if they agree. The question goes when the screen does.
pub fn confirm(question: Question, action: impl Fn() + Send + Sync + 'static) {
    let owner = Owner::current().unwrap_or_default();
    ASKED.set(Some((question, Arc::new(move || owner.with(&action)))));
}

/// Tracked.
pub fn is_asking() -> bool {
    ASKED.read().is_some()
}

/// For a question that events have overtaken.
pub fn drop_question() {
    ASKED.set(None);
}

/// Where the frame shows what [`confirm`] asks.
#[component]
pub fn Questions() -> View {
    watch(|| {
        router::path();
        drop_question();
    });
    dynamic(|| {
        let Some((question, action)) = ASKED.get() else { return nothing() };
        let close = drop_question;
        let agree = move || {
            close();
            action();
        };
        let look = if question.dangerous { Look::Danger } else { Look::Primary };
        view! {
            <Dialog title=question.title on_close=close>
                <p>{question.detail}</p>
                <div class="buttons">
                    <Button label=t!("cancel") on_press=close autofocus=question.dangerous />
                    <Button label=question.yes look on_press=agree autofocus=!question.dangerous />
                </div>
            </Dialog>
        }
    })
}
