//! The status and code of each way in which a picture is refused.

use axum::http::StatusCode;
use pictures::{Error as Picture, Format, LinkError as Link};

use crate::error::Error;

const UNSUPPORTED: StatusCode = StatusCode::UNSUPPORTED_MEDIA_TYPE;
const TOO_LARGE: StatusCode = StatusCode::PAYLOAD_TOO_LARGE;
const INVALID: StatusCode = StatusCode::UNPROCESSABLE_ENTITY;

impl From<Picture> for Error {
    fn from(error: Picture) -> Self {
        let message = error.to_string();
        let (status, code) = match &error {
            Picture::Busy => {
                return Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message).retry_after(3);
            }
            Picture::Empty => (INVALID, "empty"),
            &Picture::JPEG_XL => (UNSUPPORTED, "needs_browser"),
            Picture::NotAPicture | Picture::OtherKind(_) => (UNSUPPORTED, "not_a_picture"),
            Picture::Unsupported(Format::Tiff | Format::Heic) => (UNSUPPORTED, "unsupported"),
            // A browser may well draw a rare kind of a common format.
            Picture::NeedsBrowser(_) | Picture::Unsupported(_) => (UNSUPPORTED, "needs_browser"),
            Picture::CutShort(_) => (INVALID, "cut_short"),
            Picture::Damaged(_) | Picture::Crashed => (INVALID, "damaged"),
            Picture::TooManyBytes { .. } | Picture::TooManyPixels { .. } => (TOO_LARGE, "too_large"),
            Picture::OverBudget { .. } => (TOO_LARGE, "over_budget"),
            Picture::BadCrop { .. } => (INVALID, "bad_crop"),
            Picture::Link(error) => of_link(error),
        };
        with_details(Self::new(status, code, message), &error)
    }
}

/// Adds what the app needs, besides the code, to say as much as the message does.
fn with_details(reply: Error, error: &Picture) -> Error {
    match error {
        Picture::OtherKind(_) => reply.with_reason("other_kind").with_value("kind", error.kind_of_file()),
        Picture::NeedsBrowser(format)
        | Picture::Unsupported(format)
        | Picture::CutShort(format)
        | Picture::Damaged(format) => reply.with_value("format", format),
        Picture::Link(Link::NeedsBrowser(format)) => {
            reply.with_reason("link_needs_browser").with_value("format", format)
        }
        Picture::Crashed => reply.with_reason("unreadable"),
        Picture::TooManyBytes { limit } => {
            reply.with_reason("too_many_bytes").with_value("megabytes", limit >> 20)
        }
        Picture::TooManyPixels { width, height } => {
            reply.with_reason("too_many_pixels").with_value("width", width).with_value("height", height)
        }
        Picture::Link(Link::Scheme) => reply.with_reason("link_scheme"),
        Picture::Link(Link::UnknownHost) => reply.with_reason("link_unknown_host"),
        Picture::Link(Link::Status(429)) => reply.with_reason("link_limited"),
        Picture::Link(Link::Status(status)) => reply.with_reason("link_status").with_value("status", status),
        Picture::Link(Link::OverBudget) => reply.with_reason("link_over_budget"),
        _ => reply,
    }
}

/// Never a 5xx: the other site's failure is not this server's, and asking again at once would not help.
fn of_link(error: &Link) -> (StatusCode, &'static str) {
    match error {
        Link::Invalid | Link::Scheme => (INVALID, "bad_link"),
        Link::Private => (INVALID, "link_private"),
        Link::UnknownHost | Link::Unreachable => (INVALID, "link_unreachable"),
        Link::Certificate => (INVALID, "link_certificate"),
        Link::NotFound => (INVALID, "link_not_found"),
        Link::Forbidden => (INVALID, "link_forbidden"),
        Link::TooSlow => (INVALID, "link_too_slow"),
        Link::Redirects => (INVALID, "link_redirects"),
        Link::Status(_) | Link::Interrupted => (INVALID, "link_failed"),
        Link::Page => (INVALID, "link_is_page"),
        Link::NeedsBrowser(_) => (UNSUPPORTED, "needs_browser"),
        Link::OverBudget => (TOO_LARGE, "over_budget"),
    }
}
