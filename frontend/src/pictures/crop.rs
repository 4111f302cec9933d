//! The crop screen. It only chooses the part; the server cuts it.

use std::sync::LazyLock;

use leptos::html;
use markup::prelude::*;
use shared::{
    api::{NewShapedPicture, ShapedPicture, Upload},
    names::{MAX_PICTURE_NAME, tidy_or_cause},
    pictures::{Cut, MAX_ZOOM, Shape, Viewfinder},
};

use super::{
    changes::{self, carry_out},
    image,
    shapes::shapes,
    steering::steer,
    upload::Uploaded,
};
use crate::{
    platform::{
        self,
        events::{on_leave, watch},
        http::Failure,
    },
    text::{Complaint, for_code, t},
    ui::{self, Button, Dialog, Field, Form, Look, flag, grid, icon, icons, live, nothing},
};

/// The draft whose dialog was closed, or whose page was left, so that the slip can be undone.
pub static UNSAVED: LazyLock<ArcRwSignal<Option<Draft>>> = LazyLock::new(ArcRwSignal::default);

/// A picture that has been uploaded and not yet saved.
#[derive(Clone)]
pub struct Draft {
    upload: Upload,
    warning_code: Option<String>,
    frame: Viewfinder,
    pub name: String,
}

impl Draft {
    pub fn new(Uploaded { upload, warning_code }: Uploaded, name: String) -> Self {
        Self { frame: Viewfinder::whole(&upload), upload, warning_code, name }
    }
}

#[component]
pub fn CropDialog(
    draft: Draft,
    cut: fn(Shape) -> Cut,
    on_close: Callback<()>,
    on_added: Callback<(String,)>,
) -> View {
    let Draft { upload, warning_code, frame, name } = draft.clone();
    let (frame, name) = (RwSignal::new(frame), RwSignal::new(name));
    let (problem, busy) = (RwSignal::new(String::new()), RwSignal::new(false));
    let (opened, is_saved) = (StoredValue::new(draft), StoredValue::new(false));
    let draft = move || Draft { frame: frame.get(), name: name.get(), ..opened.get_value() };
    let area = NodeRef::<html::Div>::new();
    watch(move || _ = area.get().map(|area| steer(area.into(), frame)));
    watch(move || {
        let (Some(area), crop, [width, height]) = (area.get(), frame.get().area(), frame.get().bounds())
        else {
            return;
        };
        let numbers = [
            ("--x", crop.x),
            ("--y", crop.y),
            ("--crop-width", crop.width),
            ("--crop-height", crop.height),
            ("--turns", crop.quarter_turns.into()),
            ("--turned-width", width as u32),
            ("--turned-height", height as u32),
            ("--width", upload.width),
            ("--height", upload.height),
        ];
        let cut = cut(frame.get().shape());
        grid::set_lines(&area, [cut.columns(), cut.rows()]);
        for (property, number) in numbers {
            platform::set_style(&area, property, &number.to_string());
        }
    });
    let slide = move |event| {
        let zoom =
            event_target_value(&event).parse::<u32>().map_or(1.0, |percent| f64::from(percent) / 100.0);
        frame.update(|frame| *frame = frame.moved([0.0; 2], zoom / frame.zoom(), [0.0; 2]));
    };
    let submit = move || -> Result<(), Complaint> {
        let (draft, name) = (draft(), tidy_or_cause(&name.get(), MAX_PICTURE_NAME)?);
        let new = NewShapedPicture { upload: upload.id.clone(), name, crop: draft.frame.area() };
        let in_dialog = move |saved: Result<ShapedPicture, Failure>| match saved {
            Ok(picture) => {
                is_saved.set_value(true);
                super::choose(&picture.id);
                on_close.run(());
                on_added.run((picture.id,));
            }
            Err(failure) => problem.set(failure.text()),
        };
        // Whoever has closed the dialog is not taken into a game.
        let after_close = move |saved: Result<ShapedPicture, Failure>| match saved {
            Ok(picture) => ui::notify(&t!("picture-saved", name = picture.name)),
            Err(failure) => {
                ui::notify(&t!("picture-not-saved", reason = failure.text()));
                UNSAVED.set(Some(draft));
            }
        };
        carry_out(busy, changes::add(new), in_dialog, after_close);
        Ok(())
    };
    on_leave(move || match busy.try_get_untracked() {
        Some(true) => ui::notify(t!("picture-still-saving")),
        Some(false) if !is_saved.get_value() => UNSAVED.set(Some(untrack(draft))),
        _ => {}
    });
    let status = live(move || if busy.get() { t!("picture-saving") } else { "" }.into());
    let warning = warning_code.map_or_else(nothing, |code| {
        view! { <p class="notice">{icon(icons::ALERT)}{for_code("warning-", &code, &[])}</p> }
    });
    let button = view! { <Button label=t!("picture-use") icon=icons::CHECK look=Look::Primary disabled=flag(move || busy.get()) /> };
    view! {
        <Dialog title=t!("picture-crop") class="crop" on_close>
            <div class="crop-area" tabindex="0" autofocus role="application" aria-label=t!("picture-crop-area") node_ref=area>
                <div class="crop-frame cut-lines">{image(upload.url, "")}</div>
                <p class="crop-status" role="status">{status}</p>
            </div>
            <Form on_submit=submit problem buttons=button>
                {shapes(frame)}
                <div class="crop-tools">
                    {icon(icons::ZOOM_IN)}
                    <input
                        type="range"
                        aria-label=t!("zoom")
                        min="100"
                        max=((MAX_ZOOM * 100.0) as u32).to_string()
                        step="5"
                        prop:value=live(move || platform::decimal(frame.get().zoom() * 100.0, 0))
                        on:input=slide
                    />
                    <Button label=t!("picture-turn") icon=icons::TURN look=Look::Icon on_press=move || frame.set(frame.get().turned()) />
                </div>
                {warning}
                <Field label=t!("picture-name") value=name />
            </Form>
        </Dialog>
    }
}
