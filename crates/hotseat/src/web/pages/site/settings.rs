use std::sync::Arc;

use axum::{
    Form,
    extract::{Query, State},
    response::{AppendHeaders, IntoResponse},
};
use maud::{Markup, html};
use serde::Deserialize;

use super::themes;
use crate::{
    app::App,
    language::Language,
    locale::{Locale, t},
    web::{
        cookies,
        cookies::Cookies,
        extract::visitor::Visitor,
        pages::{
            go_back, layout,
            parts::{language_picker, locale_picker},
        },
        problem::Problem,
    },
};

pub async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Query(trying): Query<themes::Choice>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let title = t!(locale, "settings-title");
    let content = html! {
        h1 { (title) }
        .with-sidebar {
            (themes::picker(&visitor, &trying, app.themes().await?))
            section.card.stack {
                h2 { (t!(locale, "languages-title")) }
                (locale_picker(&visitor))
                (language_picker(locale, visitor.language(), &visitor.address))
                h2 { (t!(locale, "preferences-title")) }
                @for name in ["waiting", "no-keys"] {
                    label.switch { input type="checkbox" name=(name) data-prefers; (t!(locale, format!("prefers-{name}"))) }
                }
                .actions { a.button.quiet href="/players" { (t!(locale, "players-title")) } }
            }
        }
    };
    Ok(layout::page(&visitor, &title, &content))
}

#[derive(Deserialize)]
pub struct LanguageForm {
    interface: Option<Locale>,
    questions: Option<Language>,
    back: Option<String>,
}

pub async fn choose_language(
    State(jar): State<Cookies>,
    visitor: Visitor,
    Form(form): Form<LanguageForm>,
) -> impl IntoResponse {
    let interface = form.interface.map(|locale| jar.set(cookies::LOCALE, locale.tag()));
    // Questions in the interface's own language go back to following it.
    let questions = form.questions.map(|language| match language == visitor.locale.language() {
        true => jar.clear(cookies::LANGUAGE),
        false => jar.set(cookies::LANGUAGE, language.code()),
    });
    (AppendHeaders(interface.into_iter().chain(questions)), go_back(form.back.as_deref()))
}
