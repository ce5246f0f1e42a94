//! What lets a phone put Hotseat on its home screen.

use axum::{Json, extract::Query, http::header, response::IntoResponse};
use serde::Deserialize;
use serde_json::json;

use super::{assets, extract::visitor::Visitor};
use crate::{
    address,
    locale::{Locale, key, t},
    theme::Theme,
};

/// The manifest's address. It holds the visitor's settings, since a browser fetches the manifest without cookies.
pub(super) fn url(visitor: &Visitor) -> String {
    format!("/manifest.webmanifest?language={}&theme={}", visitor.locale.tag(), visitor.theme)
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    #[serde(rename = "language")]
    locale: Locale,
    theme: String,
}

pub(super) async fn show(Query(Settings { locale, theme }): Query<Settings>) -> impl IntoResponse {
    let ground = format!("#{:x}", theme.parse::<Theme>().unwrap_or_default().ground);
    // The seat stays well inside the square, which a launcher may therefore cut to any shape.
    let icons = [192, 512].into_iter().flat_map(|side| {
        ["any", "maskable"].map(|purpose| {
            let src = assets::url(&format!("icon-{side}"));
            let sizes = format!("{side}x{side}");
            json!({"src": src, "sizes": sizes, "type": "image/png", "purpose": purpose})
        })
    });
    let shortcuts = [
        (key!("daily-five-title"), address::Today::ROUTE),
        (key!("game-practice"), address::Practice::ROUTE),
        (key!("join"), address::Join::ROUTE),
    ]
    .map(|(name, url)| json!({"name": t!(locale, name), "url": url}));
    let manifest = json!({
        "id": address::Home::ROUTE,
        "name": "Hotseat",
        "short_name": "Hotseat",
        "description": t!(locale, "home-title"),
        "lang": locale.tag(),
        "start_url": address::Home::ROUTE,
        "display": "standalone",
        "background_color": ground,
        "theme_color": ground,
        "icons": Vec::from_iter(icons),
        "shortcuts": shortcuts,
    });
    ([(header::CONTENT_TYPE, "application/manifest+json")], Json(manifest))
}
