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
    address,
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
                (pickers(&visitor))
                h2 { (t!(locale, "preferences-title")) }
                @for name in ["waiting", "no-keys"] {
                    label.switch { input type="checkbox" name=(name) data-prefers; (t!(locale, format!("prefers-{name}"))) }
                }
                .actions { a.button.quiet href=(address::Players) { (t!(locale, "players-title")) } }
            }
        }
    };
    Ok(layout::page(&visitor, &title, &content))
}

fn pickers(visitor: &Visitor) -> Markup {
    html! {
        (locale_picker(visitor))
        (language_picker(visitor.locale, visitor.language(), &visitor.address))
    }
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

#[cfg(test)]
mod tests {
    use axum::http::{HeaderMap, HeaderValue, header::ACCEPT_LANGUAGE};
    use scraper::{Html, Selector};

    use super::*;

    /// Esperanto is in `tests/languages`.
    #[test]
    fn a_folder_with_a_few_messages_is_a_language_of_the_interface() {
        let headers =
            HeaderMap::from_iter([(ACCEPT_LANGUAGE, HeaderValue::from_static("eo, ru;q=0.5"))]);
        let visitor = Visitor::anonymous(&headers);
        let page = layout::page(&visitor, "", &pickers(&visitor));
        let page = Html::parse_document(&page.into_string());
        let texts = |selector: &str| -> Vec<String> {
            let selector = Selector::parse(selector).expect("a selector");
            page.select(&selector).map(|element| element.text().collect()).collect()
        };
        assert_eq!(texts("html[lang=eo] [href='/settings']"), ["Agordoj"]);
        assert_eq!(texts("#language-menu [aria-current]"), ["Esperanto"]);
        assert_eq!(texts("#interface-eo[aria-pressed=true]"), ["Esperanto"]);
        assert_eq!(texts("#interface-mk-Latn"), ["mk-Latn"]);
        assert_eq!(texts("[name=questions][aria-pressed=true]"), ["English"]);
        assert_eq!(texts("#questions-eo"), [""; 0]);
    }
}
