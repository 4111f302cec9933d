//! The crop screen. It only chooses the square; the server cuts it.

use std::sync::LazyLock;

use leptos::{html, prelude::*};
use shared::{
    api::{NewPicture, Picture, Upload},
    game::Refusal,
    names::{MAX_PICTURE_NAME, tidy},
    pictures::frame::{Frame, MAX_ZOOM},
};

use super::{
    changes::{self, carry_out},
    image,
    steering::steer,
    text,
};
use crate::{
    platform::{
        self,
        events::{on_leave, watch},
        http::Failure,
    },
    ui::{self, Button, Dialog, Field, Form, Look, flag, icon, icons, live, nothing},
};

/// The draft whose dialog was closed, or whose page was left, so that the slip can be undone.
pub static UNSAVED: LazyLock<ArcRwSignal<Option<Draft>>> = LazyLock::new(ArcRwSignal::default);

/// A picture that has been uploaded and not yet saved.
#[derive(Clone)]
pub struct Draft {
    upload: Upload,
    frame: Frame,
    pub name: String,
}

impl Draft {
    pub fn new(upload: Upload, name: String) -> Self {
        Self { frame: Frame::new(&upload), upload, name }
    }
}

#[component]
pub fn CropDialog(
    draft: Draft,
    side: u8,
    on_close: Callback<()>,
    on_added: Callback<(String,)>,
) -> impl IntoView {
    let Draft { upload, frame, name } = draft;
    let (frame, name) = (RwSignal::new(frame), RwSignal::new(name));
    let (problem, busy) = (RwSignal::new(String::new()), RwSignal::new(false));
    let (uploaded, is_saved) = (StoredValue::new(upload.clone()), StoredValue::new(false));
    let draft = move || Draft { upload: uploaded.get_value(), frame: frame.get(), name: name.get() };
    let area = NodeRef::<html::Div>::new();
    watch(move || _ = area.get().map(|area| steer(area.into(), frame)));
    watch(move || {
        let (Some(area), crop, [width, height]) = (area.get(), frame.get().crop(), frame.get().bounds) else {
            return;
        };
        let numbers = [
            ("--x", crop.x),
            ("--y", crop.y),
            ("--size", crop.size),
            ("--turns", crop.quarter_turns.into()),
            ("--turned-width", width as u32),
            ("--turned-height", height as u32),
            ("--width", upload.width),
            ("--height", upload.height),
            ("--side", side.into()),
        ];
        for (property, number) in numbers {
            platform::set_style(&area, property, &number.to_string());
        }
    });
    let slide = move |event| {
        let zoom =
            event_target_value(&event).parse::<u32>().map_or(1.0, |percent| f64::from(percent) / 100.0);
        frame.update(|frame| *frame = frame.moved([0.0; 2], zoom / frame.zoom(), [0.0; 2]));
    };
    let submit = move || -> Result<(), Refusal> {
        let (draft, name) = (draft(), Some(tidy(&name.get(), MAX_PICTURE_NAME)?));
        let new = NewPicture { upload: upload.id.clone(), name, crop: Some(draft.frame.crop()) };
        let in_dialog = move |saved: Result<Picture, Failure>| match saved {
            Ok(picture) => {
                is_saved.set_value(true);
                on_close.run(());
                on_added.run((picture.id,));
            }
            Err(failure) => problem.set(failure.message),
        };
        // Whoever has closed the dialog is not taken into a game.
        let after_close = move |saved: Result<Picture, Failure>| match saved {
            Ok(picture) => ui::notify(&text::saved(&picture.name)),
            Err(failure) => {
                ui::notify(&text::not_saved(&failure.message));
                UNSAVED.set(Some(draft));
            }
        };
        carry_out(busy, changes::add(new), in_dialog, after_close);
        Ok(())
    };
    on_leave(move || match busy.try_get_untracked() {
        Some(true) => ui::notify(text::STILL_SAVING),
        Some(false) if !is_saved.get_value() => UNSAVED.set(Some(untrack(draft))),
        _ => {}
    });
    let status = live(move || if busy.get() { text::SAVING } else { "" }.into());
    let warning = upload.warning.map_or_else(nothing, |warning| {
        view! { <p class="notice">{icon(icons::ALERT)}{warning}</p> }.into_any()
    });
    let button = view! { <Button label=text::USE icon=icons::CHECK look=Look::Primary disabled=flag(move || busy.get()) /> };
    view! {
        <Dialog title=text::CROP class="crop" on_close>
            <div class="crop-area" tabindex="0" autofocus role="application" aria-label=text::CROP_AREA node_ref=area>
                <div class="crop-square">{image(upload.url, "")}</div>
                <p class="crop-status" role="status">{status}</p>
            </div>
            <Form on_submit=submit problem buttons=button.into_any()>
                <div class="crop-tools">
                    {icon(icons::ZOOM_IN)}
                    <input
                        type="range"
                        aria-label=text::ZOOM
                        min="100"
                        max=((MAX_ZOOM * 100.0) as u32).to_string()
                        step="5"
                        prop:value=live(move || platform::decimal(frame.get().zoom() * 100.0, 0))
                        on:input=slide
                    />
                    <Button label=text::TURN icon=icons::TURN look=Look::Icon on_press=move || frame.set(frame.get().turned()) />
                </div>
                {warning}
                <Field label=text::NAME value=name />
            </Form>
        </Dialog>
    }
    .into_any()
}
