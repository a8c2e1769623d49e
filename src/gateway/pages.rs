//! The web client, from inside the binary.

use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use rust_embed::Embed;
use utoipa::openapi::path::{HttpMethod, OperationBuilder, ParameterBuilder, ParameterIn};
use utoipa::openapi::{Object, OpenApi, Required, Type};

use crate::model::{Refusal, say};

/// Every page is the same document, so that asking for one tells nothing about a room code.
const PAGES: [(&str, &str); 11] = [
    ("/", "The home page"),
    ("/r/{code}", "A player's page"),
    ("/r/{code}/screen", "The projector's page"),
    ("/r/{code}/host", "The host's page"),
    ("/r/{code}/scores", "The public scoreboard"),
    ("/r/{code}/cards", "The teams' QR cards, for a host or a scorer to print"),
    ("/play", "Where a team types its code"),
    ("/play/{teamCode}", "The same, with the code filled in"),
    ("/r/{code}/print", "A poster with the room's QR code"),
    ("/duel", "The Digit Duel lobby"),
    ("/duel/{code}", "A Digit Duel match"),
];
const ASSETS: (&str, &str) = ("/assets/{file}", "The pages' scripts, styles and fonts");
const LICENCES: (&str, &str) = ("/licenses.txt", "The licences of the packages and the font in the pages");

#[derive(Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Bundle;

/// The document names every other file by its hash, so its own hash stands for the whole client.
static DOCUMENT: LazyLock<(String, String)> = LazyLock::new(|| {
    let index = Bundle::get("index.html").expect("the build script made the bundle");
    let build = hex::encode(&index.metadata.sha256_hash()[..8]);
    (String::from_utf8_lossy(&index.data).replace("__BUILD__", &build), build)
});

pub fn build() -> &'static str {
    &DOCUMENT.1
}

pub fn routes() -> Router {
    let pages = PAGES.iter().fold(Router::new(), |router, (path, _)| router.route(path, get(page)));
    pages.route(ASSETS.0, get(asset)).route(LICENCES.0, get(licences))
}

/// People who mistype an address get the client, which helps them on. Programs get JSON.
pub async fn not_found(uri: Uri, headers: HeaderMap) -> Response {
    if !uri.path().starts_with("/api/") && accepts(&headers, header::ACCEPT, "text/html") {
        return (StatusCode::NOT_FOUND, page(headers).await).into_response();
    }
    Refusal::not_found(say!("There is no such route.")).into_response()
}

async fn page(request: HeaderMap) -> impl IntoResponse {
    // Older Safari does not count the page's own WebSocket as 'self'.
    let host = request.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let sockets =
        host.filter(|host| !host.as_str().contains([';', ',', '\''])).map(|host| format!(" ws://{host} wss://{host}"));
    let policy = format!(
        "default-src 'self'; connect-src 'self'{}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'",
        sockets.unwrap_or_default()
    );
    let fixed = [(header::CACHE_CONTROL, "no-cache"), (header::REFERRER_POLICY, "same-origin")];
    (fixed, [(header::CONTENT_SECURITY_POLICY, policy)], Html(DOCUMENT.0.as_str()))
}

/// Gzip only: browsers do not offer brotli over plain HTTP.
async fn asset(Path(file): Path<String>, request: HeaderMap) -> Result<Response, Refusal> {
    let plain =
        Bundle::get(&format!("assets/{file}")).ok_or_else(|| Refusal::not_found(say!("There is no such file.")))?;
    let headers = [
        (header::CONTENT_TYPE, plain.metadata.mimetype().to_owned()),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable".to_owned()),
        (header::VARY, "Accept-Encoding".to_owned()),
    ];
    Ok(match Bundle::get(&format!("assets/{file}.gz")).filter(|_| accepts(&request, header::ACCEPT_ENCODING, "gzip")) {
        Some(packed) => {
            (headers, [(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))], packed.data).into_response()
        }
        None => (headers, plain.data).into_response(),
    })
}

async fn licences() -> impl IntoResponse {
    let file = Bundle::get("licenses.txt").expect("the build script made the bundle");
    ([(header::CONTENT_TYPE, "text/plain; charset=utf-8"), (header::CACHE_CONTROL, "no-cache")], file.data)
}

fn accepts(request: &HeaderMap, name: header::HeaderName, wanted: &str) -> bool {
    request.get(name).and_then(|value| value.to_str().ok()).is_some_and(|value| value.contains(wanted))
}

pub fn document(api: &mut OpenApi) {
    for (path, summary) in PAGES.into_iter().chain([ASSETS, LICENCES]) {
        let mut operation =
            OperationBuilder::new().summary(Some(summary)).response("200", utoipa::openapi::Response::new(summary));
        for name in path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')) {
            let parameter = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Path).required(Required::True);
            operation = operation.parameter(parameter.schema(Some(Object::with_type(Type::String))));
        }
        api.paths.add_path_operation(path, vec![HttpMethod::Get], operation);
    }
}
