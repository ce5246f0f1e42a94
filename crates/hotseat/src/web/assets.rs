//! Scripts, styles and fonts. A name changes with its content, so browsers may keep each for good.

use std::sync::LazyLock;

use axum::{
    Router,
    extract::Path,
    http::{HeaderMap, HeaderName, header},
    response::{IntoResponse, Response},
    routing::get,
};

use super::{Site, manifest, problem::Problem};
use crate::theme::Theme;

struct Asset {
    /// The file's name, such as `script.QX3F7ABC.js`.
    name: &'static str,
    plain: &'static [u8],
    compressed: Option<Compressed>,
}

struct Compressed {
    brotli: &'static [u8],
    gzip: &'static [u8],
}

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

const FOR_GOOD: (HeaderName, &str) = (header::CACHE_CONTROL, "public, max-age=31536000, immutable");
const CSS: &str = "text/css; charset=utf-8";

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route("/assets/{name}", get(asset))
        .route("/themes/{scope}/{colours}", get(theme))
        .route("/manifest.webmanifest", get(manifest::show))
}

/// The address of the asset whose name, without its hash and extension, is `stem`.
///
/// # Panics
/// If the build made no such asset.
pub(super) fn url(stem: &str) -> String {
    let is_named =
        |asset: &&Asset| asset.name.strip_prefix(stem).is_some_and(|rest| rest.starts_with('.'));
    ["/assets/", ASSETS.iter().find(is_named).expect("a bundled asset").name].concat()
}

/// The stylesheet that gives a theme to the whole `page`, or to the `preview` on it.
pub(super) fn theme_url(scope: &str, theme: Theme) -> String {
    // Changes when the mixing does, so that a cached stylesheet can't outlive it.
    static MIXING: LazyLock<String> = LazyLock::new(|| {
        use sha2::Digest;
        hex::encode(&sha2::Sha256::digest(Theme::default().declarations())[..3])
    });
    format!("/themes/{scope}/{theme}?{}", *MIXING)
}

async fn asset(Path(name): Path<String>, headers: HeaderMap) -> Result<Response, Problem> {
    let asset = ASSETS.iter().find(|asset| asset.name == name).ok_or(Problem::NOT_FOUND)?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => CSS,
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    };
    // `Accept-Encoding` has the grammar of `Accept-Language`.
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let accepted = accept_language::parse_with_quality(accepted.unwrap_or_default());
    let accepts =
        |encoding| accepted.iter().any(|(name, weight)| name == encoding && *weight > 0.0);
    let (encoding, body) = match &asset.compressed {
        Some(compressed) if accepts("br") => (Some("br"), compressed.brotli),
        Some(compressed) if accepts("gzip") => (Some("gzip"), compressed.gzip),
        _ => (None, asset.plain),
    };
    let headers = [FOR_GOOD, (header::CONTENT_TYPE, kind), (header::VARY, "accept-encoding")];
    Ok((headers, encoding.map(|name| [(header::CONTENT_ENCODING, name)]), body).into_response())
}

async fn theme(
    Path((scope, colours)): Path<(String, String)>,
) -> Result<impl IntoResponse, Problem> {
    let theme: Theme = colours.parse().map_err(|_| Problem::NOT_FOUND)?;
    let selector = if scope == "preview" { ".preview" } else { ":root" };
    Ok(([FOR_GOOD, (header::CONTENT_TYPE, CSS)], format!("{selector}{{{}}}", theme.declarations())))
}
