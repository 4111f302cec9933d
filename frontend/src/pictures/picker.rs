//! The list of pictures to choose from.

use leptos::prelude::*;
use shared::api::Picture;

use super::{adding::AddPicture, editing::EditPicture, from_gallery, image, own};
use crate::{
    text::t,
    ui::{Button, Look, dynamic, icons, list, nothing},
};

#[component]
pub fn PicturePicker(
    /// Gets the id of the picture that was chosen, or added.
    #[prop(into)]
    on_choose: Callback<(String,)>,
    /// Gets the id of a picture that was added, in place of `on_choose`.
    #[prop(optional, into)]
    on_added: Option<Callback<(String,)>>,
    /// The side of the grid that is drawn over a picture while it is cropped.
    #[prop(into)]
    side: Signal<u8>,
) -> impl IntoView {
    let editing = RwSignal::new(None::<Picture>);
    let tile = move |picture: Picture, editable: bool| {
        let (id, name, thumbnail) = (picture.id.clone(), picture.name.clone(), picture.thumbnail_url.clone());
        let edit = if editable {
            let edit = move || editing.set(Some(picture.clone()));
            view! { <Button label=t!("picture-edit", name = name.as_str()) icon=icons::PENCIL look=Look::Icon on_press=edit /> }
                .into_any()
        } else {
            nothing()
        };
        view! {
            <li>
                <button class="picture-tile" on:click=move |_| on_choose.run((id.clone(),))>
                    {image(thumbnail, "")}
                    <span dir="auto">{name}</span>
                </button>
                {edit}
            </li>
        }
        .into_any()
    };
    let group = move |title: &'static str, pictures: Vec<Picture>, editable| {
        if pictures.is_empty() {
            return nothing();
        }
        let tiles = list(pictures.into_iter().map(|picture| tile(picture, editable)));
        view! { <h2>{title}</h2><ul class="picture-tiles">{tiles}</ul> }.into_any()
    };
    let editor = move || match editing.get() {
        Some(picture) => {
            view! { <EditPicture picture on_close=Callback::new(move |()| editing.set(None)) /> }.into_any()
        }
        None => nothing(),
    };
    view! {
        <div class="picker">
            <AddPicture on_added=on_added.unwrap_or(on_choose) side />
            {dynamic(move || group(t!("picture-own"), own(), true))}
            {group(t!("picture-gallery"), from_gallery().collect(), false)}
            {dynamic(editor)}
        </div>
    }
    .into_any()
}
