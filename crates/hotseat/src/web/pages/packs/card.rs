//! A card as its maker sees it, and the form that edits it.

use hotseat_content::{Key, Level, Question, Statement};
use hotseat_formats::{Draft, Reason};
use maud::{Markup, html};
use serde::Deserialize;

use crate::{
    address,
    language::Language,
    locale::{Locale, key, t},
    model::id::PictureId,
    web::pages::{
        kinds::{self, choice, statement},
        parts::{Icon, choices},
    },
};

/// A card as it is read, with its right answer marked.
pub fn sheet(locale: Locale, language: Language, card: &Question) -> Markup {
    let answer = |text: &str, right: bool| {
        html! {
            li.verdict.right[right] {
                @if right { (Icon::Right) span.unseen { (t!(locale, "mark-right")) ": " } }
                span { (text) }
            }
        }
    };
    html! {
        .sheet {
            @if let Some(picture) = card.picture {
                img src=(address::Picture(picture.to_string())) alt=(t!(locale, "picture")) loading="lazy";
            }
            p.asked lang=(language.code()) { (card.text) }
            ul.verdicts {
                @for response in kinds::screens(card.key.kind()).listed(&card.key) {
                    (answer(&kinds::describe(locale, &card.key, &response), card.grade(Some(&response)).is_right()))
                }
            }
            @if let Some(explanation) = &card.explanation { p.muted lang=(language.code()) { (explanation) } }
            p.label {
                (t!(locale, "level-number", number = u8::from(card.level)))
                @if !card.subject.is_empty() { " · " bdi { (card.subject) } }
                @if card.is_pinned() { " · " (t!(locale, "pinned")) }
            }
        }
    }
}

/// What the form sends. It holds a question and a statement at once, so that changing one's mind
/// about which it is loses nothing.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct CardForm {
    text: String,
    is_statement: bool,
    option: Vec<String>,
    answer: Option<usize>,
    truth: Option<bool>,
    level: Option<u8>,
    subject: String,
    explanation: String,
    pub picture: Option<PictureId>,
    /// The revision that was edited, and the one that it becomes.
    pub edited: i64,
    pub revision: i64,
    /// Where the card is to stand, and where it stood, counted from 1.
    pub position: Option<usize>,
    pub stood: Option<usize>,
    /// Whether to go on to a new card.
    pub another: bool,
}

impl CardForm {
    pub(super) fn of(draft: Draft) -> Self {
        let truth = draft.key.and_then(|key| key.truth());
        Self {
            text: draft.text,
            is_statement: truth.is_some(),
            option: draft.options,
            answer: draft.answer,
            truth,
            level: draft.level,
            subject: draft.subject.unwrap_or_default(),
            explanation: draft.explanation.unwrap_or_default(),
            ..Self::default()
        }
    }

    pub(super) fn draft(&self) -> Result<Draft, Reason> {
        let key = match self.is_statement {
            true => Some(Key::Statement(Statement(self.truth.ok_or(Reason::NoAnswer)?))),
            false => None,
        };
        Ok(Draft {
            text: self.text.clone(),
            options: self.option.clone(),
            answer: self.answer,
            key,
            level: self.level,
            subject: Some(self.subject.clone()),
            explanation: Some(self.explanation.clone()),
        })
    }

    pub(super) fn fields(&self, locale: Locale, subjects: &[String]) -> Markup {
        let kinds =
            [(false, key!("kind-choice")), (true, key!("kind-statement"))].map(|(value, label)| {
                (value.to_string(), t!(locale, label), self.is_statement == value)
            });
        let levels = Level::ALL.map(u8::from).map(|level| {
            (
                level.to_string(),
                t!(locale, format!("level-{level}")),
                self.level.unwrap_or(1) == level,
            )
        });
        html! {
            (choices(&t!(locale, "kind"), "is_statement", kinds))
            label.field { (t!(locale, "card-text")) textarea #text name="text" rows="2" required dir="auto" { "\n" (self.text) } }
            (choice::editor(locale, &self.option, self.answer))
            (statement::editor(locale, self.truth))
            (choices(&t!(locale, "level"), "level", levels))
            label.field {
                (t!(locale, "card-subject"))
                input type="text" name="subject" value=(self.subject) list="subjects" dir="auto";
            }
            datalist #subjects { @for subject in subjects { option value=(subject) {} } }
            label.field {
                (t!(locale, "card-explanation"))
                textarea name="explanation" rows="2" dir="auto" { "\n" (self.explanation) }
            }
        }
    }
}

/// The form's picture field. The script shows the picture that the hidden field names.
pub(super) fn chosen_picture(locale: Locale, picture: Option<PictureId>) -> Markup {
    let remove = t!(locale, "picture-remove");
    html! {
        .chosen-picture #picture hidden[picture.is_none()] {
            input type="hidden" name="picture" value=[picture];
            img src=[picture.map(|picture| address::Picture(picture.to_string()).to_string())] alt=(t!(locale, "picture"));
            button.round #remove-picture type="button" aria-label=(remove) title=(remove) { (Icon::Wrong) }
        }
    }
}
