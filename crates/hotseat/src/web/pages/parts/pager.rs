//! Long lists, a page at a time.

use maud::{Markup, html};

use crate::locale::{Locale, t};

/// One page of a list.
pub struct Paged<T> {
    pub rows: Vec<T>,
    /// The page's number, counted from 0.
    pub page: u32,
    has_more: bool,
}

impl<T> Paged<T> {
    /// A page of a list that is all at hand. Past its end, this is its last page.
    pub fn of(all: impl IntoIterator<Item = T>, page: u32, size: usize) -> Self {
        let all = Vec::from_iter(all);
        let page = page.min((all.len().saturating_sub(1) / size) as u32);
        let rows = all.into_iter().skip(page as usize * size).take(size + 1).collect();
        Self::new(rows, page, size)
    }

    /// Reads a page with `read(skip, most)`. One that has lost its rows gives way to the one before, or to the first.
    pub async fn read<E, F: Future<Output = Result<Vec<T>, E>>>(
        page: u32,
        size: usize,
        read: impl Fn(usize, usize) -> F,
    ) -> Result<Self, E> {
        for page in [page, page.saturating_sub(1)] {
            let paged = Self::read_even_if_empty(page, size, &read).await?;
            if page == 0 || !paged.rows.is_empty() {
                return Ok(paged);
            }
        }
        Self::read_even_if_empty(0, size, read).await
    }

    pub async fn read_even_if_empty<E, F: Future<Output = Result<Vec<T>, E>>>(
        page: u32,
        size: usize,
        read: impl Fn(usize, usize) -> F,
    ) -> Result<Self, E> {
        Ok(Self::new(read(page as usize * size, size + 1).await?, page, size))
    }

    /// Makes a page of these rows. A row more than `size` shows that another page follows.
    fn new(mut rows: Vec<T>, page: u32, size: usize) -> Self {
        let has_more = rows.len() > size;
        rows.truncate(size);
        Self { rows, page, has_more }
    }

    /// Links to the pages before and after this one.
    pub fn pager(&self, locale: Locale, address: impl Fn(u32) -> String) -> Markup {
        let number = t!(locale, "page-number", number = self.page as usize + 1);
        let link = |page: u32, label: String| {
            html! { a.button.quiet.small href=(address(page)) { (label) } }
        };
        html! {
            @if self.page > 0 || self.has_more {
                .pager role="group" aria-label=(number) {
                    @if self.page > 0 { (link(self.page - 1, t!(locale, "page-before"))) }
                    span.muted { (number) }
                    @if self.has_more { (link(self.page + 1, t!(locale, "page-after"))) }
                }
            }
        }
    }
}
