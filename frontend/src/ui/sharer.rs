//! Hands the player a text to pass on, and perhaps a picture of it. They are shown as well, since a
//! browser can refuse both to share and to copy.

use markup::prelude::*;
use web_sys::{File, Url};

use super::{Button, Dialog, Look, dynamic, icon, icons, live, nothing, only_nearby, when};
use crate::{
    platform::{
        self,
        events::{on_leave, sleep, spawn},
        share_sheet::{self, Parcel},
    },
    text::t,
};

#[derive(Clone, Copy)]
pub struct Sharer {
    shared: RwSignal<String>,
    status: RwSignal<String>,
    pub picture: RwSignal<Option<File>, LocalStorage>,
}

impl Sharer {
    pub fn new() -> Self {
        Self { shared: RwSignal::default(), status: RwSignal::default(), picture: RwSignal::new_local(None) }
    }

    /// Opens the share sheet, or where that cannot be done, copies.
    pub fn show(self, shared: String) {
        self.shared.set(shared);
        self.share();
    }

    fn share(self) {
        self.status.set(String::new());
        spawn(async move {
            if !Parcel::of_text(&self.shared.get()).share().await {
                self.copy();
            }
        });
    }

    fn copy(self) {
        self.status.set(String::new());
        spawn(async move {
            // The dialog comes first, since it holds the text.
            sleep(0).await;
            let Some(shown) = platform::find(".shared-text") else { return };
            let copied = platform::copy(&shown).await;
            self.status.set(if copied { t!("share-copied") } else { t!("share-by-hand") }.into());
        });
    }

    fn picture_button(self) -> View {
        let Some(file) = self.picture.get() else { return nothing() };
        if Parcel::of_file(&file).is_welcome() {
            let share = move || {
                let parcel = self.picture.get_untracked().map(|file| Parcel::of_file(&file));
                _ = parcel.map(|parcel| spawn(async { _ = parcel.share().await }));
            };
            return view! { <Button label=t!("share-picture") icon=icons::PICTURE on_press=share /> };
        }
        let address = Url::create_object_url_with_blob(&file).unwrap_or_default();
        let link = view! { <a class="button" href=address.clone() download=file.name()>{icon(icons::PICTURE)}{t!("share-save-picture")}</a> };
        on_leave(move || _ = Url::revoke_object_url(&address));
        link
    }

    pub fn dialog(self, title: &'static str, lead: &'static str) -> View {
        let dialog = move || {
            let has_sheet = share_sheet::exists();
            let share = move || {
                view! { <Button label=t!("share-share") icon=icons::SHARE look=Look::Primary on_press=move || self.share() autofocus=true /> }
            };
            let look = if has_sheet { Look::Plain } else { Look::Primary };
            view! {
                <Dialog title on_close=move || self.shared.set(String::new())>
                    <p class="shared-text">{self.shared.get()}</p>
                    <p class="hint">{lead}</p>
                    {only_nearby()}
                    <p class="hint" role="status">{live(move || self.status.get())}</p>
                    <div class="buttons">
                        {dynamic(move || self.picture_button())}
                        <Button label=t!("share-copy") icon=icons::COPY look on_press=move || self.copy() autofocus=!has_sheet />
                        {when(move || has_sheet, share)}
                    </div>
                </Dialog>
            }
        };
        when(move || !self.shared.get().is_empty(), dialog)
    }
}
