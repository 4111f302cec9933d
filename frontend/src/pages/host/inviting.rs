//! How others reach this server, or how to open it up.

use markup::prelude::*;
use shared::{
    api::HostStatus,
    route::{Route, is_only_for_this_machine},
};

use crate::{
    platform::site,
    text::t,
    together::{qr_code_of, select},
    ui::{self, Button, Panel, icons, keyed, when},
};

pub fn panel(status: HostStatus) -> View {
    let mut addresses = status.addresses;
    // Behind a proxy, the server does not know the address by which this browser came.
    let own = site::absolute("");
    if !addresses.contains(&own) && !status.has_public_url {
        addresses.insert(0, own);
    }
    addresses.retain(|address| !is_only_for_this_machine(address));
    let content = match (addresses.is_empty(), status.has_public_url) {
        (true, true) => view! { <p>{t!("host-public-url-is-local")}</p> },
        (true, _) if status.loopback_only => closed(),
        (true, _) => view! { <p>{t!("host-no-network")}</p> },
        (false, has_public_url) => codes(addresses, has_public_url),
    };
    view! { <Panel title=t!("host-invite")>{content}</Panel> }
}

fn closed() -> View {
    view! {
        <p>{t!("host-closed")}</p>
        <code class="host-command" translate="no">"puzzlebox --host 0.0.0.0"</code>
        <p class="hint">{t!("host-closed-then")}</p>
    }
}

fn codes(addresses: Vec<String>, has_public_url: bool) -> View {
    let (chosen, options) = (RwSignal::new(0_usize), addresses.clone());
    let code = move |index: u32| {
        let address = addresses.get(index as usize).cloned().unwrap_or_default();
        view! {
            <div class="invite">
                {qr_code_of(&format!("{address}/"))}
                <a class="host-address" translate="no" href=format!("{address}/")>{address.clone()}</a>
            </div>
        }
    };
    let choice = match options.len() {
        1 => ui::nothing(),
        _ => select(
            t!("host-other-address"),
            options,
            chosen.into(),
            Callback::new(move |index| chosen.set(index)),
        ),
    };
    view! {
        {keyed(move || Some(chosen.get() as u32), code)}
        <p class="hint">{t!("host-invite-lead")}</p>
        {choice}
        {when(move || !has_public_url && is_only_for_this_machine(&site::origin()), || view! { <p class="hint">{t!("host-address-fails")}</p> })}
        <Button label=t!("room-open") icon=icons::RACE href=Route::Rooms(None) />
    }
}
