//! Why a file or a link did not become a picture, in a player's words.

use crate::{Format, limits::MIB};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("That file is empty. Choose a picture.")]
    Empty,
    #[error("That is not a picture. Use a JPEG, PNG, WebP, GIF, HEIC, TIFF or BMP file.")]
    NotAPicture,
    /// Says what the file is instead: "a PDF document".
    #[error("{}", other_kind(.0))]
    OtherKind(&'static str),
    #[error("The server does not read {0} pictures. Add the file in the app, or save it as a JPEG or PNG.")]
    NeedsBrowser(Format),
    #[error("This kind of {0} file cannot be read. Save it as an ordinary JPEG or PNG and add that.")]
    Unsupported(Format),
    #[error("That {0} file is cut short: its end is missing. Download or export it again.")]
    CutShort(Format),
    #[error("That {0} file is damaged and cannot be read. Download or export it again.")]
    Damaged(Format),
    #[error("That file is too large: the limit is {} MB.", .limit / MIB)]
    TooManyBytes { limit: usize },
    #[error(
        "That picture is too large at {width} × {height} pixels: the limit is 120 megapixels, and 65,535 pixels a side."
    )]
    TooManyPixels { width: u32, height: u32 },
    #[error(
        "That picture, at {width} × {height} pixels, is too large for the server's memory. Scale it down and add it again."
    )]
    OverBudget { width: u32, height: u32 },
    #[error("The crop must be a square inside the picture, which is {width} × {height} pixels.")]
    BadCrop { width: u32, height: u32 },
    #[error("The server is busy with other pictures. Try again in a few seconds.")]
    Busy,
    #[error("That picture could not be read. Save it as a JPEG or PNG and add that.")]
    Crashed,
    #[error(transparent)]
    Link(#[from] LinkError),
}

/// What [`Error::OtherKind`] can say.
pub(crate) mod kind {
    pub const JPEG_XL: &str = "a JPEG XL file";
    pub const JPEG_2000: &str = "a JPEG 2000 file";
    pub const PDF: &str = "a PDF document";
    pub const PHOTOSHOP: &str = "a Photoshop document";
    pub const RAW: &str = "a camera's raw file";
    pub const VIDEO: &str = "a video";
    pub const ZIP: &str = "a ZIP archive or an office document";
}

impl Error {
    /// The one other kind of file that some browsers can draw.
    pub const JPEG_XL: Self = Self::OtherKind(kind::JPEG_XL);

    /// What the file is instead of a picture, as a code.
    pub fn kind_of_file(&self) -> &'static str {
        match self {
            Self::OtherKind(kind::JPEG_XL) => "jpeg_xl",
            Self::OtherKind(kind::JPEG_2000) => "jpeg_2000",
            Self::OtherKind(kind::PDF) => "pdf",
            Self::OtherKind(kind::PHOTOSHOP) => "photoshop",
            Self::OtherKind(kind::RAW) => "raw",
            Self::OtherKind(kind::VIDEO) => "video",
            Self::OtherKind(kind::ZIP) => "zip",
            _ => "other",
        }
    }
}

fn other_kind(kind: &str) -> String {
    match kind {
        kind::JPEG_XL => "The server does not read JPEG XL pictures. Add it as a file in the app, or save it as a JPEG or PNG.".into(),
        _ => format!("That is {kind}, not a picture that can be used here. Save it as a JPEG or PNG and add that."),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("That is not a web address. Paste a link such as https://example.com/photo.jpg.")]
    Invalid,
    #[error("Only http, https and data links can be used. For a file on your device, choose the file.")]
    Scheme,
    #[error("That link leads to a private address, which this server does not fetch from.")]
    Private,
    #[error("No site with that name was found. Check the link's spelling.")]
    UnknownHost,
    #[error("That site could not be reached. Check the link, or try again later.")]
    Unreachable,
    #[error("That site's security certificate is not valid, so nothing was fetched from it.")]
    Certificate,
    #[error("The picture was not found at that link. It may have been moved or removed.")]
    NotFound,
    #[error("That site has forbidden fetching the picture. Save it to your device and add the file.")]
    Forbidden,
    #[error("{}", bad_status(*.0))]
    Status(u16),
    #[error("That site is too slow to send the picture. Save it to your device and add the file.")]
    TooSlow,
    #[error("That link redirects too many times. Open it and copy the address where it ends.")]
    Redirects,
    #[error("The download was cut short by the other site. Try again.")]
    Interrupted,
    #[error(
        "That link is a web page, not a picture. Right-click or long-press the picture, choose “Copy image address”, and paste that."
    )]
    Page,
    #[error("That link is an {0} picture, which only your browser can read. Save it and add the file.")]
    NeedsBrowser(Format),
    #[error("That picture is too large for the server's memory. Save it and add the file.")]
    OverBudget,
}

fn bad_status(status: u16) -> String {
    match status {
        // Some sites answer every server so, and waiting does not help.
        429 => "That site is limiting downloads: it answered “too many requests” (HTTP 429). Save the picture to your device and add the file.".into(),
        _ => format!("That site answered with an error (HTTP {status}). Try again later."),
    }
}
