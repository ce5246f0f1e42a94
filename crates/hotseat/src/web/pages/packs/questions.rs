//! The list of a pack's cards, with what can be done to each.

use hotseat_rules::QuestionId;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::card;
use crate::{
    app::{App, Error, Owned, new_number},
    language::{Language, t},
    web::pages::parts::{Icon, Paged, action, search_form},
};

pub(super) const A_PAGE: usize = 30;

/// The part of the list that is on show.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Listing {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub search: String,
    pub page: u32,
    /// Has just been deleted, and can be brought back.
    pub deleted: Option<QuestionId>,
    pub saved: Option<QuestionId>,
}

impl Listing {
    pub(super) fn address(&self, pack: &Owned) -> String {
        format!("/packs/{}?{}", pack.id, serde_html_form::to_string(self).unwrap_or_default())
    }

    pub(super) fn at(&self, page: u32) -> Self {
        Self { search: self.search.clone(), page, deleted: None, saved: None }
    }

    pub(super) async fn render(
        &self,
        app: &App,
        language: Language,
        pack: &Owned,
    ) -> Result<Markup, Error> {
        let search = self.search.trim();
        let read = |skip, most| app.cards(pack, search, skip, most);
        let items = Paged::read(self.page, A_PAGE, read).await?;
        let tool = |icon: Icon, label: &str, name: &str, value: String, id: QuestionId| {
            let label = t!(language, label);
            html! { button.round id={ (name) "-" (id) } name=(name) value=(value) aria-label=(label) title=(label) { (icon) } }
        };
        Ok(html! {
            .toolbar {
                h2.grow { (t!(language, "questions-count", count = pack.items)) }
                a.button.small href={ "/packs/" (pack.id) "/questions/" (new_number()) } { (t!(language, "card-add")) }
            }
            (search_form(language, "cards-search", search, None))
            @if let Some(id) = self.deleted {
                .undo #undo role="status" { (t!(language, "card-deleted")) (action(&t!(language, "undo"), "restore", id)) }
            }
            @if items.rows.is_empty() { p.empty { (t!(language, if search.is_empty() { "cards-none" } else { "nothing-found" })) } }
            ol.rows.cards {
                @for (index, item) in (items.page as usize * A_PAGE..).zip(&items.rows) {
                    @let id = item.id;
                    li id={ "card-" (id) } tabindex="-1" data-focus[self.saved == Some(id)] {
                        (card::sheet(language, pack.language, &item.card))
                        form.tools method="post" {
                            @if search.is_empty() {
                                span.label.grow { (language.number(index as u64 + 1)) }
                                @if index > 0 { (tool(Icon::Up, "move-up", "up", format!("{id} {}", index - 1), id)) }
                                @if index + 1 < pack.items { (tool(Icon::Down, "card-down", "down", format!("{id} {}", index + 1), id)) }
                            }
                            (tool(Icon::Copy, "card-duplicate", "duplicate", format!("{id} {}", new_number()), id))
                            (tool(Icon::Bin, "delete", "delete", id.to_string(), id))
                            a.button.quiet.small href={ "/packs/" (pack.id) "/questions/" (id) } { (t!(language, "edit")) }
                        }
                    }
                }
            }
            (items.pager(language, |page| self.at(page).address(pack)))
        })
    }
}
