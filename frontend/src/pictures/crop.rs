//! The crop screen. It only chooses the square; the server cuts it.

use leptos::{html, prelude::*};
use shared::{
    api::{NewPicture, Picture, Upload},
    game::Refusal,
    names::{MAX_PICTURE_NAME, tidy},
    pictures::frame::{Frame, MAX_ZOOM},
};
use web_sys::{Element, KeyboardEvent, PointerEvent, WheelEvent};

use super::{change_own, text};
use crate::{
    platform::{
        self,
        events::{listen, spawn, watch},
        http, json,
    },
    ui::{
        Button, Dialog, Field, Form, Look, flag, icon, icons, live, nothing,
        pinch::{Gesture, Pointers},
    },
};

/// How far an arrow key moves the picture, in sides of the square.
const KEY_STEP: f64 = 0.05;
const KEY_ZOOM: f64 = 1.15;

#[component]
pub fn CropDialog(
    upload: Upload,
    name: String,
    side: u8,
    on_close: Callback<()>,
    on_added: Callback<(String,)>,
) -> impl IntoView {
    let frame = RwSignal::new(Frame::new(&upload));
    let (name, problem, busy) = (RwSignal::new(name), RwSignal::new(String::new()), RwSignal::new(false));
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
        let name = Some(tidy(&name.get(), MAX_PICTURE_NAME)?);
        let body =
            json::text(&NewPicture { upload: upload.id.clone(), name, crop: Some(frame.get().crop()) });
        busy.set(true);
        spawn(async move {
            match http::reply::<Picture>(http::send("POST", "/api/pictures", Some(body)).await) {
                Ok(picture) => {
                    change_own(|own| {
                        // A request whose reply was lost has made it already.
                        own.retain(|other| other.id != picture.id);
                        own.insert(0, picture.clone());
                    });
                    on_close.run(());
                    on_added.run((picture.id,));
                }
                Err(failure) => problem.set(failure.message),
            }
            busy.set(false);
        });
        Ok(())
    };
    let warning = upload.warning.map_or_else(nothing, |warning| {
        view! { <p class="notice">{icon(icons::ALERT)}{warning}</p> }.into_any()
    });
    let button = view! { <Button label=text::USE icon=icons::CHECK look=Look::Primary disabled=flag(move || busy.get()) /> };
    view! {
        <Dialog title=text::CROP class="crop" on_close>
            <div class="crop-area" tabindex="0" autofocus role="application" aria-label=text::CROP_AREA node_ref=area>
                <div class="crop-square"><img src=upload.url alt="" draggable="false" /></div>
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

/// Lets the pointers, the wheel and the keys on the crop area move the frame.
fn steer(area: Element, frame: RwSignal<Frame>) {
    let pointers = StoredValue::new(Pointers::default());
    let surface = StoredValue::new_local(area.clone());
    let follow = move |gesture: Gesture| {
        let side = surface.get_value().first_element_child().map_or(1, |square| square.client_width().max(1));
        let in_sides = |pixels: [f64; 2]| pixels.map(|pixels| pixels / f64::from(side));
        frame.set(frame.get().moved(in_sides(gesture.shift), gesture.factor, in_sides(gesture.centre)));
    };
    listen(&area, "pointerdown", move |event: PointerEvent| {
        _ = surface.get_value().set_pointer_capture(event.pointer_id());
        pointers.write_value().down(&event, &surface.get_value());
    });
    listen(&area, "pointermove", move |event: PointerEvent| {
        let gesture = pointers.write_value().moved(&event, &surface.get_value());
        _ = gesture.map(follow);
    });
    listen(&area, "lostpointercapture", move |event: PointerEvent| pointers.write_value().up(&event));
    listen(&area, "wheel", move |event: WheelEvent| {
        event.prevent_default();
        follow(Gesture::of_wheel(&event, &surface.get_value()));
    });
    listen(&area, "keydown", move |event: KeyboardEvent| {
        let now = frame.get();
        let nudge = |shift, factor| now.moved(shift, factor, [0.0; 2]);
        frame.set(match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" => nudge([-KEY_STEP, 0.0], 1.0),
            "ArrowRight" => nudge([KEY_STEP, 0.0], 1.0),
            "ArrowUp" => nudge([0.0, -KEY_STEP], 1.0),
            "ArrowDown" => nudge([0.0, KEY_STEP], 1.0),
            "+" | "=" => nudge([0.0; 2], KEY_ZOOM),
            "-" => nudge([0.0; 2], 1.0 / KEY_ZOOM),
            "r" | "R" => now.turned(),
            _ => return,
        });
        event.prevent_default();
    });
}
