//! Choosing a theme, on the settings page.

use axum::{
    Form,
    extract::State,
    response::{AppendHeaders, IntoResponse, Redirect},
};
use maud::{Markup, html};
use serde::Deserialize;

use crate::{
    address,
    locale::t,
    theme::{BUILT_IN, Colour, Theme, parse_colour},
    web::{
        assets, cookies, cookies::Cookies, extract::visitor::Visitor, pages::parts::good_news,
        problem::Problem,
    },
};

/// The picker's form. In an address it is a theme to preview.
#[derive(Deserialize)]
pub struct Choice {
    /// A listed theme's colours. Anything else means the three that follow.
    theme: Option<String>,
    ground: Option<String>,
    accent: Option<String>,
    on_accent: Option<String>,
    saved: Option<Saved>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Saved {
    Unchanged,
    Nudged,
}

impl Choice {
    fn theme(&self) -> Option<Theme> {
        self.theme.as_ref().and_then(|colours| colours.parse().ok()).or_else(|| self.own())
    }

    fn own(&self) -> Option<Theme> {
        let colour = |field: &Option<String>| parse_colour(field.as_deref()?);
        Some(Theme {
            ground: colour(&self.ground)?,
            accent: colour(&self.accent)?,
            on_accent: colour(&self.on_accent)?,
        })
    }
}

pub async fn choose(
    State(jar): State<Cookies>,
    Form(choice): Form<Choice>,
) -> Result<impl IntoResponse, Problem> {
    let wanted = choice.theme().ok_or(Problem::BAD_REQUEST)?;
    let theme = wanted.nudged();
    let saved = if theme == wanted { "unchanged" } else { "nudged" };
    let next = &format!("{}?saved={saved}", address::Settings);
    let own = choice.own().map(|own| jar.set(cookies::OWN_THEME, &own.to_string()));
    let cookies = own.into_iter().chain([jar.set(cookies::THEME, &theme.to_string())]);
    Ok((AppendHeaders(cookies), Redirect::to(next)))
}

pub fn picker(visitor: &Visitor, trying: &Choice, loaded: Vec<(String, Theme)>) -> Markup {
    let locale = visitor.locale;
    let wanted = trying.theme().unwrap_or(visitor.theme);
    let shown = wanted.nudged();
    let built_in = BUILT_IN.map(|(name, theme)| (t!(locale, format!("theme-{name}")), theme));
    let listed: Vec<_> = built_in.into_iter().chain(loaded).collect();
    let is_own = |colours: &Theme| listed.iter().all(|(_, theme)| theme != colours);
    let own =
        [trying.own(), Some(visitor.theme), visitor.own_theme].into_iter().flatten().find(is_own);
    let pickers = own.unwrap_or(wanted);
    let colour = |name: &str, value: Colour| {
        html! {
            label {
                input id=(name) type="color" name=(name) value=(hex(value));
                (t!(locale, format!("colour-{name}")))
            }
        }
    };
    html! {
        form.card.stack #themes method="post" action=(address::ThemeSetting) {
            h2 #themes-title { (t!(locale, "themes-title")) }
            .themes role="radiogroup" aria-labelledby="themes-title" {
                @for (name, theme) in &listed {
                    label {
                        input type="radio" name="theme" value=(theme) data-colours=(theme) checked[*theme == wanted];
                        span { (swatch(*theme)) bdi { (name) } }
                    }
                }
                label {
                    input #own-theme type="radio" name="theme" value="own" checked[is_own(&wanted)];
                    span { (t!(locale, "theme-own")) }
                }
            }
            .colours data-own[own.is_some()] {
                (colour("ground", pickers.ground))
                (colour("accent", pickers.accent))
                (colour("on_accent", pickers.on_accent))
            }
            .stack #preview aria-live="polite" {
                link rel="stylesheet" href=(assets::theme_url("preview", shown));
                .preview {
                    strong { (t!(locale, "preview-label")) }
                    span.button { (t!(locale, "preview-button")) }
                }
                @if trying.saved.is_some() { (good_news(&t!(locale, "theme-saved"))) }
                @if shown != wanted || trying.saved == Some(Saved::Nudged) {
                    p { (t!(locale, "theme-nudged")) }
                }
            }
            .actions { button.button #use-theme { (t!(locale, "theme-confirm")) } }
        }
    }
}

pub fn swatch(theme: Theme) -> Markup {
    html! {
        svg viewBox="0 0 60 30" aria-hidden="true" {
            rect width="60" height="30" rx="5" fill=(hex(theme.ground)) {}
            rect x="13" y="8" width="34" height="14" rx="4" fill=(hex(theme.accent)) {}
            rect x="21" y="13.5" width="18" height="3" rx="1.5" fill=(hex(theme.on_accent)) {}
        }
    }
}

fn hex(colour: Colour) -> String {
    format!("#{colour:x}")
}
