//! The list of pictures to choose from.

use markup::prelude::*;
use shared::{
    api::ShapedPicture,
    pictures::{Cut, Shape},
};

use super::{AddPicture, are_welcome, choose, editing::EditPicture, from_gallery, image, offered};
use crate::{
    text::t,
    ui::{self, Button, Look, dynamic, icons, keyed, list, nothing},
};

#[component]
pub fn PicturePicker(
    /// Gets the id of the picture that was chosen, or added.
    #[prop(into)]
    on_choose: Callback<(String,)>,
    /// Gets the id of a picture that was added, in place of `on_choose`.
    #[prop(optional, into)]
    on_added: Option<Callback<(String,)>>,
    /// The grid that is drawn over a picture while it is cropped. Tracked.
    cut: fn(Shape) -> Cut,
    /// Pictures with stars that were earned on them. The most are shown.
    #[prop(optional)]
    stars: Option<Memo<Vec<(String, u8)>>>,
) -> View {
    let editing = RwSignal::new(None::<ShapedPicture>);
    let tile = move |picture: ShapedPicture, editable: bool| {
        let (id, name, thumbnail) = (picture.id.clone(), picture.name.clone(), picture.thumbnail_url.clone());
        let starred = id.clone();
        let earned = move || {
            stars?.read().iter().filter(|(id, _)| *id == starred).map(|&(_, stars)| stars.into()).max()
        };
        let choose = move |_| {
            choose(&id);
            on_choose.run((id.clone(),));
        };
        let edit = if editable {
            let edit = move || editing.set(Some(picture.clone()));
            view! { <Button label=t!("picture-edit", name = name.as_str()) icon=icons::PENCIL look=Look::Icon on_press=edit /> }
        } else {
            nothing()
        };
        view! {
            <li>
                <button class="picture-tile" on:click=choose>
                    {image(thumbnail, "")}
                    <span dir="auto">{name}</span>
                </button>
                {keyed(earned, |earned| ui::stars(earned as u8))}
                {edit}
            </li>
        }
    };
    let group = move |title: &'static str, pictures: Vec<ShapedPicture>, editable| {
        if pictures.is_empty() {
            return nothing();
        }
        let tiles = list(pictures.into_iter().map(|picture| tile(picture, editable)));
        view! { <h2>{title}</h2><ul class="picture-tiles">{tiles}</ul> }
    };
    let editor = move || match editing.get() {
        Some(picture) => {
            view! { <EditPicture picture on_close=Callback::new(move |()| editing.set(None)) /> }
        }
        None => nothing(),
    };
    view! {
        <div class="picker">
            {ui::when(are_welcome, move || view! { <AddPicture on_added=on_added.unwrap_or(on_choose) cut /> })}
            {dynamic(move || group(t!("picture-own"), offered(), true))}
            {group(t!("picture-gallery"), from_gallery().collect(), false)}
            {dynamic(editor)}
        </div>
    }
}
