//! The themes that the administrator loads.

use std::sync::Arc;

use axum::{body::Body, extract::State, response::Redirect};
use axum_extra::extract::Form;
use hotseat_formats::decode;
use maud::{Markup, html};
use serde::Deserialize;

use super::{Signed, page, some_of};
use crate::{
    address,
    app::App,
    error_code::ErrorCode,
    limits,
    locale::{key, t},
    web::{
        extract::params::read_file,
        pages::{
            parts::{Upload, action, good_news, notice},
            site::themes::swatch,
        },
        problem::Problem,
    },
};

pub(super) async fn themes(State(app): State<Arc<App>>, signed: Signed) -> Result<Markup, Problem> {
    themes_screen(&app, &signed, &html! {}).await
}

pub(super) async fn load_themes(
    State(app): State<Arc<App>>,
    signed: Signed,
    body: Body,
) -> Result<Markup, Problem> {
    let locale = signed.0.locale;
    let file = app
        .load_themes(
            signed.1,
            &decode(&read_file(body, limits::LIST_BYTES, ErrorCode::ListSize).await?),
        )
        .await?;
    let nudged: Vec<_> = file
        .themes
        .iter()
        .filter(|(_, theme)| theme.nudged() != *theme)
        .map(|(name, _)| name.as_str())
        .collect();
    let news = html! {
        (good_news(&t!(locale, "admin-themes-loaded", count = file.themes.len())))
        @if !nudged.is_empty() { p { (some_of(&nudged)) ": " (t!(locale, "theme-nudged")) } }
        @if !file.bad_lines.is_empty() { (notice(&t!(locale, "admin-themes-bad-lines", lines = some_of(&file.bad_lines)))) }
    };
    themes_screen(&app, &signed, &news).await
}

#[derive(Deserialize)]
pub(super) struct ThemeChange {
    remove: String,
}

pub(super) async fn remove_theme(
    State(app): State<Arc<App>>,
    Signed(_, administrator): Signed,
    Form(change): Form<ThemeChange>,
) -> Result<Redirect, Problem> {
    app.remove_theme(administrator, &change.remove).await?;
    Ok(address::AdminThemes.redirect())
}

async fn themes_screen(
    app: &App,
    Signed(visitor, _): &Signed,
    news: &Markup,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let content = html! {
        h2 { (t!(locale, "admin-themes")) }
        p.muted { (t!(locale, "admin-themes-text")) " " code { "#10261B$#9BE28F$#0B1A12" } }
        (Upload { label: key!("admin-themes-file"), address: address::AdminThemes::ROUTE,
            most_bytes: limits::LIST_BYTES, too_large: ErrorCode::ListSize }.render(locale))
        (news)
        ul.rows.swatches {
            @for (name, theme) in app.themes().await? {
                li { (swatch(theme)) bdi.grow { (name) } (action(&t!(locale, "delete"), "remove", &name)) }
            }
        }
    };
    Ok(page(visitor, "themes", &content))
}
