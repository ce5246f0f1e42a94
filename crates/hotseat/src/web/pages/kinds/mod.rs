//! Each kind of question's screens, and the dispatch to them.

pub(super) mod choice;
pub(super) mod statement;

use hotseat_content::{Key, Prompt, QuestionKind, Response, Reveal, Summary};
use maud::Markup;

use super::parts::{Asking, Column, columns};
use crate::locale::{Locale, t};

/// How one kind of question is answered and shown. Its responses are always of that kind.
pub(super) trait KindScreens {
    /// What the player answers with, below the question. Once there is a reveal, it shows that.
    fn input(&self, asking: &Asking) -> Markup;

    /// A response in words.
    fn describe(&self, locale: Locale, options: &[String], response: &Response) -> String;

    /// The right answer, to be read aloud.
    fn announce(&self, locale: Locale, prompt: &Prompt, reveal: &Reveal) -> String {
        self.describe(locale, &prompt.options, &reveal.right)
    }

    /// How a room answered, for the big screen. Unless a kind draws its own, each line is a column.
    fn chart(&self, locale: Locale, reveal: &Reveal, summary: &Summary) -> Markup {
        let column = |(option, (response, count)): (usize, &(Response, usize))| Column {
            option,
            height: *count,
            figure: locale.number(*count as u64),
            is_right: *response == reveal.right,
        };
        columns(
            "chart",
            &t!(locale, "chart"),
            &Vec::from_iter(summary.iter().enumerate().map(column)),
        )
    }

    /// The responses that a pack's maker sees under the question.
    fn listed(&self, key: &Key) -> Vec<Response> {
        vec![key.right()]
    }
}

pub(super) fn screens(kind: QuestionKind) -> &'static dyn KindScreens {
    match kind {
        QuestionKind::Choice => &choice::Screens,
        QuestionKind::Statement => &statement::Screens,
    }
}

/// A response to this key's question, in words.
pub(super) fn describe(locale: Locale, key: &Key, response: &Response) -> String {
    screens(key.kind()).describe(locale, key.options(), response)
}
