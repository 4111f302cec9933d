//! What players read while they choose, add and crop pictures.

pub const OWN: &str = "Your pictures";
pub const GALLERY: &str = "Gallery";
pub const NO_PICTURE: &str = "Numbered tiles";
pub const NOT_LOADED: &str = "The picture did not load. The tiles show numbers until it does.";
pub const GONE: &str = "This game’s picture was withdrawn or deleted, so the tiles show numbers.";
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
pub const TRY_AGAIN: &str = "Try again";
pub const TOO_LARGE: &str = "This file is over 30 MB. Choose a smaller copy of the picture.";
pub const SCRAMBLED: &str = "This browser’s privacy settings do not let it convert the picture. Save it as a JPEG or PNG and add that.";
pub const BAD_SVG: &str =
    "That SVG file is damaged or cut short, or has nothing in it to draw. Download or export it again.";
pub const BAD_AVIF: &str =
    "This browser cannot read that AVIF picture. Save it as a JPEG or PNG and add that.";
pub const BAD_JPEG_XL: &str =
    "This browser cannot read that JPEG XL picture. Save it as a JPEG or PNG and add that.";
pub const CUT_JPEG_XL: &str = "That JPEG XL file is cut short or damaged. Download or export it again.";

pub const CROP: &str = "Crop your picture";
pub const CROP_AREA: &str = "Crop area. Arrow keys move the picture, plus and minus zoom, R turns it.";
pub const ZOOM: &str = "Zoom";
pub const TURN: &str = "Turn a quarter";
pub const NAME: &str = "Picture name";
pub const DEFAULT_NAME: &str = "My picture";
pub const USE: &str = "Use this picture";
pub const SAVING: &str = "Saving…";
pub const STILL_SAVING: &str = "Your picture is still being saved.";
pub const RESUME: &str = "Back to cropping";

pub const EDIT_TITLE: &str = "Edit picture";
pub const SAVE: &str = "Save";
pub const DELETE: &str = "Delete";
pub const DELETE_ASK: &str = "Delete this picture?";

pub fn unsaved(name: &str) -> String {
    format!("“{}” is not saved yet.", if name.trim().is_empty() { DEFAULT_NAME } else { name })
}

pub fn saved(name: &str) -> String {
    format!("“{name}” was saved. It is under “{OWN}”.")
}

pub fn not_saved(reason: &str) -> String {
    format!("Your picture was not saved. {reason}")
}

pub fn not_changed(reason: &str) -> String {
    format!("Your picture was not changed. {reason}")
}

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
