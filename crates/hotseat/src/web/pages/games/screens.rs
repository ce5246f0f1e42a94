//! What each game's file provides.

use hotseat_rules::{Outcome, Reviewed};
use maud::{Markup, html};

use crate::{
    app::Position,
    language::Language,
    locale::{Locale, t},
    web::pages::parts::{Cue, Icon, Stage},
};

/// How a game's view is shown. `language` is the language of its questions or words.
pub(super) trait Screens {
    /// The screen of the game under way, or `None` once there is nothing left to show but the final screen.
    fn stage(&self, locale: Locale, position: &Position) -> Option<Stage>;

    fn finale(&self, locale: Locale, language: Language, outcome: &Outcome) -> Finale;

    /// The sections of a finished game in full, where the finale's lesson has only a part of it.
    fn review(&self, _locale: Locale, _language: Language) -> Option<Vec<Markup>> {
        None
    }

    /// A challenge's rows, below the results. With none, it shows what was handed in.
    fn lines(&self, _locale: Locale, _language: Language) -> Vec<Line> {
        Vec::new()
    }

    /// For a round of a room: what a player moves on, until the game is over.
    fn board(&self, _locale: Locale, _language: Language) -> Option<Markup> {
        None
    }

    /// For a round of turns: the board without its controls, for all who don't have the turn.
    fn watched_board(&self, _locale: Locale, _language: Language) -> Option<Markup> {
        None
    }

    /// For a puzzle of a room: the deal, for the big screen.
    fn poster(&self, _language: Language) -> Option<Markup> {
        None
    }
}

/// What a game says of itself before it is played.
pub struct Guide {
    /// One line, for the start screen.
    pub pitch: String,
    /// Usually an emblem, which the home page also shows small.
    pub picture: Markup,
    pub rules: Vec<String>,
    pub keys: String,
}

/// A game's part of its final screen.
pub struct Finale {
    pub cue: Cue,
    pub headline: String,
    /// The one big figure, and what it counts.
    pub figure: (String, String),
    pub details: Vec<String>,
    /// The answer, in a line or two.
    pub solution: Option<Markup>,
    /// What more there is to learn from the game.
    pub lesson: Option<Markup>,
}

/// A question or a puzzle, and what one player made of it.
pub struct Line {
    pub label: Markup,
    pub cell: Markup,
}

impl Line {
    /// The line for a question. `right` is `None` if no answer was given.
    pub(super) fn asked(
        locale: Locale,
        language: Language,
        text: &str,
        right: Option<bool>,
    ) -> Self {
        Self { label: html! { span lang=(language.code()) { (text) } }, cell: mark(locale, right) }
    }

    pub(super) fn of_review(locale: Locale, language: Language, review: &[Reviewed]) -> Vec<Self> {
        let line = |Reviewed { question, reveal }: &Reviewed| {
            Self::asked(
                locale,
                language,
                &question.text,
                reveal.chosen.as_ref().map(|_| reveal.is_right()),
            )
        };
        review.iter().map(line).collect()
    }
}

fn mark(locale: Locale, right: Option<bool>) -> Markup {
    let Some(right) = right else { return html! { "–" } };
    let (icon, word) = if right {
        (Icon::Right, t!(locale, "mark-right"))
    } else {
        (Icon::Wrong, t!(locale, "mark-wrong"))
    };
    html! { span.verdict.right[right].wrong[!right] { (icon) span.unseen { (word) } } }
}
