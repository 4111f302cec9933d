//! The headers that every reply gets.

use axum::http::{
    HeaderMap, HeaderValue,
    header::{CACHE_CONTROL, STRICT_TRANSPORT_SECURITY},
};

use crate::random;

const SECURITY_HEADERS: [(&str, &str); 7] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob: data:; \
         font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
         frame-ancestors 'none'; form-action 'self'",
    ),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=()"),
];

/// For a picture that chat apps show in a link's preview.
pub(crate) const EMBEDDABLE: (&str, &str) = ("cross-origin-resource-policy", "cross-origin");

pub fn add(headers: &mut HeaderMap, id: HeaderValue, https: bool) {
    headers.reserve(SECURITY_HEADERS.len() + 4);
    headers.insert("x-request-id", id);
    for (name, value) in SECURITY_HEADERS {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    if https {
        headers.insert(STRICT_TRANSPORT_SECURITY, HeaderValue::from_static("max-age=31536000"));
    }
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("private, no-store"));
}

/// The proxy's id where there is one, so that its log and ours can be read together.
pub fn request_id(headers: &HeaderMap) -> HeaderValue {
    let plain = |id: &&HeaderValue| {
        (8..=64).contains(&id.len())
            && id.as_bytes().iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'-')
    };
    headers.get("x-request-id").filter(plain).cloned().unwrap_or_else(|| {
        let id = format!("{:016x}", u64::from_le_bytes(random::bytes()));
        HeaderValue::try_from(id).expect("hexadecimal digits are a header value")
    })
}
