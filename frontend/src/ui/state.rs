//! What stands in for content that is on its way, missing or out of reach.

use markup::prelude::*;

use super::{Button, dynamic, icon, icons, icons::Icon};
use crate::{
    platform::{
        events::{spawn, watch},
        http::{self, Failure},
    },
    text::t,
};

pub fn loading() -> View {
    view! { <div class="state" role="status"><span class="spinner"></span><p>{t!("state-loading")}</p></div> }
}

pub fn empty(picture: Icon, message: &str) -> View {
    view! { <div class="state">{icon(picture)}<p>{message.to_owned()}</p></div> }
}

pub fn failed(message: &str, retry: impl Into<Callback<()>>) -> View {
    view! {
        <div class="state" role="alert">
            {icon(icons::CLOUD_OFF)}
            <p>{message.to_owned()}</p>
            <Button label=t!("try-again") icon=icons::RESTART on_press=retry.into() />
        </div>
    }
}

/// The text of a reply, to be read with [`http::reply`].
pub type Fetched = Result<String, Failure>;

/// Shows what a `GET` brings, and asks again whenever a signal that `path` read changes. Waiting and
/// failure have their own views; `view` fails when it cannot read the reply.
pub fn fetched(
    path: impl Fn() -> String + 'static,
    view: impl Fn(Fetched) -> Result<View, Failure> + Send + Sync + 'static,
) -> View {
    boxed(Box::new(path), Box::new(view))
}

fn boxed(
    path: Box<dyn Fn() -> String>,
    view: Box<dyn Fn(Fetched) -> Result<View, Failure> + Send + Sync>,
) -> View {
    let reply = RwSignal::new(None::<Fetched>);
    let again = Trigger::new();
    watch(move || {
        again.track();
        let path = path();
        spawn(async move {
            let fetched = Some(http::send("GET", &path, None).await);
            if reply.get_untracked() != fetched {
                reply.set(fetched);
            }
        });
    });
    let retry = move || {
        reply.set(None);
        again.notify();
    };
    dynamic(move || match reply.get().map(|reply| untrack(|| view(reply))) {
        None => loading(),
        Some(Ok(view)) => view,
        Some(Err(failure)) if failure.is_final() => empty(icons::ALERT, &failure.text()),
        Some(Err(failure)) => failed(&failure.text(), retry),
    })
}
