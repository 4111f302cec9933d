//! Serves the app under the path of `PUBLIC_URL`. Routes and handlers see addresses without it.

use axum::{
    Router,
    extract::{Request, State},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Redirect, Response},
};

use crate::error::Error;

pub fn under(base: &str, routes: Router) -> Router {
    if base.is_empty() {
        return routes;
    }
    Router::new().fallback_service(routes).layer(from_fn_with_state(base.to_owned(), take_off))
}

async fn take_off(State(base): State<String>, mut request: Request, next: Next) -> Response {
    let address = request.uri().path_and_query().map_or("/", |address| address.as_str());
    match address.strip_prefix(&base) {
        // The service worker looks after what is below the slash.
        Some(query) if query.is_empty() || query.starts_with('?') => {
            Redirect::temporary(&format!("{base}/{query}")).into_response()
        }
        Some(rest)
            if rest.starts_with('/')
                && let Ok(uri) = rest.parse() =>
        {
            *request.uri_mut() = uri;
            next.run(request).await
        }
        _ if matches!(request.uri().path(), "/healthz" | "/healthz/writes") => next.run(request).await,
        _ => Error::not_found(format!("Puzzlebox is under {base}/. A proxy must pass that path on."))
            .into_response(),
    }
}
