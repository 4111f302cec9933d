//! What players read while they choose, add and crop pictures.

pub const OWN: &str = "Your pictures";
pub const GALLERY: &str = "Gallery";
pub const NO_PICTURE: &str = "Numbered tiles";
pub const ADD: &str = "Add your own photo";
pub const ADD_HINT: &str = "Choose a file, drop one here, or paste it. Only you will see it.";
pub const CHOOSE_FILE: &str = "Choose a file";
pub const FROM_LINK: &str = "From a link";
pub const LINK: &str = "The picture’s address";
pub const LINK_EXAMPLE: &str = "https://example.org/photo.jpg";
pub const LINK_MISSING: &str = "Paste or type an address first.";
pub const FETCH: &str = "Fetch";
pub const CANCEL: &str = "Cancel";
pub const CLOSE: &str = "Close";

pub const ADDING: &str = "Adding your picture";
pub const UPLOADING: &str = "Uploading…";
pub const FETCHING: &str = "Fetching the picture…";
pub const PREPARING: &str = "Preparing the picture…";
pub const CONVERTING: &str = "Converting the picture…";
pub const BUSY: &str = "The server is busy. Trying again…";
pub const FAILED: &str = "That did not work";
pub const TOO_LARGE: &str = "This file is over 30 MB. Choose a smaller copy of the picture.";
pub const SCRAMBLED: &str = "This browser’s privacy settings do not let it convert the picture. Save it as a JPEG or PNG and add that.";

pub const CROP: &str = "Crop your picture";
pub const CROP_AREA: &str = "Crop area. Arrow keys move the picture, plus and minus zoom, R turns it.";
pub const ZOOM: &str = "Zoom";
pub const TURN: &str = "Turn a quarter";
pub const NAME: &str = "Picture name";
pub const DEFAULT_NAME: &str = "My picture";
pub const USE: &str = "Use this picture";

pub const EDIT_TITLE: &str = "Edit picture";
pub const SAVE: &str = "Save";
pub const DELETE: &str = "Delete";
pub const DELETE_ASK: &str = "Delete this picture?";

pub fn edit(name: &str) -> String {
    format!("Rename or delete {name}")
}

pub fn delete_detail(saves: usize) -> String {
    match saves {
        0 => "It is removed from the server and from all your devices.".into(),
        1 => {
            "One saved game uses it. That game will still open, with numbered tiles in place of the picture."
                .into()
        }
        _ => format!(
            "{saves} saved games use it. They will still open, with numbered tiles in place of the picture."
        ),
    }
}
