//! The list of a pack's cards, with what can be done to each.

use hotseat_rules::QuestionId;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::card;
use crate::{
    address,
    app::{App, Error, Owned, new_number},
    locale::{Locale, MessageKey, key, t},
    store::StoredItem,
    web::pages::parts::{Icon, Paged, search_form},
};

pub(super) const A_PAGE: usize = 30;

/// The part of the list that is on show.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Listing {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub search: String,
    pub page: u32,
    pub reports_page: u32,
    /// The ids of the cards that were deleted on this page, with spaces between. They keep their places, with a way
    /// to undo that, so that no other card slides under the finger.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub deleted: String,
    pub saved: Option<QuestionId>,
}

impl Listing {
    pub(super) fn address(&self, pack: &Owned) -> String {
        format!(
            "{}?{}",
            address::Pack(pack.id.into()),
            serde_html_form::to_string(self).unwrap_or_default()
        )
    }

    pub(super) fn at(&self, page: u32) -> Self {
        Self { page, deleted: String::new(), saved: None, ..self.clone() }
    }

    pub(super) fn note_deleted(&mut self, id: QuestionId) {
        let earlier = self.deleted_ids().filter(|&other| other != id);
        let ids = Vec::from_iter([id].into_iter().chain(earlier).map(|id| id.to_string()));
        self.deleted = ids.join(" ");
    }

    /// The ids of the cards deleted on this page, the latest first.
    fn deleted_ids(&self) -> impl Iterator<Item = QuestionId> {
        self.deleted.split(' ').filter_map(|id| id.parse().ok()).take(A_PAGE)
    }

    async fn read(&self, app: &App, pack: &Owned) -> Result<Paged<StoredItem>, Error> {
        let mut deleted = Vec::new();
        for id in Vec::from_iter(self.deleted_ids()) {
            deleted.extend(app.deleted_card(pack, id).await?);
        }
        let read = |skip, most| app.cards(pack, self.search.trim(), skip, most);
        if deleted.is_empty() {
            return Paged::read(self.page, A_PAGE, read).await;
        }
        let mut items = Paged::read_even_if_empty(self.page, A_PAGE, read).await?;
        items.rows.extend(deleted);
        items.rows.sort_by_key(|item| (item.position, item.id));
        Ok(items)
    }

    pub(super) async fn render(
        &self,
        app: &App,
        locale: Locale,
        pack: &Owned,
        hidden: &[QuestionId],
    ) -> Result<Markup, Error> {
        let search = self.search.trim();
        let items = self.read(app, pack).await?;
        let deleted = app.count_deleted_cards(pack).await?;
        let mut indexes = items.page as usize * A_PAGE..;
        Ok(html! {
            .toolbar {
                h2.grow { (t!(locale, "questions-count", count = pack.items)) }
                a.button.small href=(address::Question(pack.id, QuestionId(new_number()))) { (t!(locale, "card-add")) }
            }
            (search_form(locale, key!("cards-search"), search, None))
            @if items.rows.is_empty() {
                p.empty { (t!(locale, if search.is_empty() { "cards-none" } else { "nothing-found" })) }
            }
            ol.rows.cards {
                @for item in &items.rows {
                    @let id = item.id;
                    li.deleted[item.deleted_at.is_some()] id={ "card-" (id) } tabindex="-1"
                        data-focus[self.saved == Some(id)] {
                        (card::sheet(locale, pack.language, &item.card))
                        @if hidden.contains(&id) { p.reason { (t!(locale, "card-hidden")) } }
                        form.tools id={ "tools-" (id) } method="post" data-stays {
                            @match item.deleted_at {
                                Some(_) => (undo(locale, id, self.deleted_ids().next() == Some(id))),
                                None => (tools(locale, pack, id, indexes.next().filter(|_| search.is_empty()))),
                            }
                        }
                    }
                }
            }
            (items.pager(locale, |page| self.at(page).address(pack)))
            @if deleted > 0 {
                a #deleted href=(address::DeletedQuestions(pack.id)) { (t!(locale, "deleted-count", count = deleted)) }
            }
        })
    }
}

/// A card's row of buttons. One that a search has found has no `index`, and can't be moved.
fn tools(locale: Locale, pack: &Owned, id: QuestionId, index: Option<usize>) -> Markup {
    // One with no value is disabled rather than left out, so that the others keep their places.
    let tool = |icon: Icon, label: MessageKey, name: &str, value: Option<String>| {
        let label = t!(locale, label);
        html! {
            button.round id={ (name) "-" (id) } name=(name) value=[&value] disabled[value.is_none()]
                aria-label=(label) title=(label) { (icon) }
        }
    };
    let to = |index: Option<usize>| {
        index.filter(|&index| index < pack.items).map(|index| format!("{id} {index}"))
    };
    html! {
        @if let Some(index) = index {
            span.label.grow { (locale.number(index as u64 + 1)) }
            (tool(Icon::Up, key!("move-up"), "up", to(index.checked_sub(1))))
            (tool(Icon::Down, key!("card-down"), "down", to(Some(index + 1))))
        }
        (tool(Icon::Copy, key!("card-duplicate"), "duplicate", Some(format!("{id} {}", new_number()))))
        (tool(Icon::Bin, key!("delete"), "delete", Some(id.to_string())))
        a.button.quiet.small href=(address::Question(pack.id, id)) { (t!(locale, "edit")) }
    }
}

/// The button that brings a card back, at the other end of the row from the bin.
fn undo(locale: Locale, id: QuestionId, is_latest: bool) -> Markup {
    html! {
        button.button.small id={ "restore-" (id) } name="restore" value=(id) { (t!(locale, "undo")) }
        span.label.grow id={ "deleted-" (id) } tabindex="-1" data-focus[is_latest] { (t!(locale, "card-deleted")) }
    }
}
