//! The screens of Longest word.

use hotseat_rules::{
    Kind, Outcome,
    games::{
        FULL_MARKS,
        word::{self as rules, Kept, Move, View},
    },
};
use hotseat_words::{Dictionary, MIN_BEST_LETTERS, MIN_WORD_LETTERS, RACK_LETTERS};
use maud::{Markup, html};

use super::{Finale, Guide, Screens, emblem, puzzle};
use crate::{
    app::Position,
    language::Language,
    locale::{Locale, key, t},
    model::built_in::Pack,
    web::pages::parts::{Icon, Stage},
};

const OTHER_WORDS_SHOWN: usize = 8;

pub fn guide(locale: Locale, language: Language) -> Guide {
    let cyrillic = !Pack::of(language).dictionary.keyboard().is_empty();
    Guide {
        pitch: t!(locale, "word-pitch"),
        picture: emblem(Icon::Word),
        rules: [
            t!(locale, "word-rule-build", seconds = rules::TIME.as_secs(), letters = RACK_LETTERS),
            t!(locale, "word-rule-score", full = FULL_MARKS, costs = rules::LETTER_COSTS),
            t!(locale, "word-rule-fair", least = MIN_BEST_LETTERS),
            t!(locale, "word-rule-check", checks = rules::CHECKS),
            puzzle::hand_in_rule(locale),
        ]
        .into_iter()
        .chain(cyrillic.then(|| t!(locale, "word-rule-cyrillic")))
        .collect(),
        keys: t!(locale, "word-keys"),
    }
}

impl Screens for View {
    fn stage(&self, locale: Locale, position: &Position) -> Option<Stage> {
        let board = self.board(locale, position.language())?;
        Some(puzzle::stage(locale, position, Kind::Word, rules::TIME, board))
    }

    fn finale(&self, locale: Locale, language: Language, outcome: &Outcome) -> Finale {
        let Some(ending) = &self.ending else {
            return puzzle::finale(locale, outcome, key!("no-answer"));
        };
        let headline = match outcome.score {
            FULL_MARKS => key!("word-longest"),
            // A show's host may have accepted it.
            _ if ending.in_dictionary || outcome.score > 0 => key!("word-good"),
            _ if ending.word.is_empty() => key!("no-answer"),
            _ => key!("word-unknown"),
        };
        let spelled = |word: &str| html! { strong.spelled lang=(language.code()) { (word) } };
        let yours = (!ending.word.is_empty()).then(|| (key!("word-yours"), spelled(&ending.word)));
        // A player who found the longest word learns more from another one.
        let fold = |word: &str| Pack::of(language).dictionary.fold(word);
        let mut best = ending.best.iter().filter(|word| fold(word) != ending.word);
        let label = if outcome.score == FULL_MARKS { key!("word-also") } else { key!("word-best") };
        let first = best.next().map(|word| (label, spelled(word)));
        let others: Vec<_> = best.take(OTHER_WORDS_SHOWN).collect();
        Finale {
            solution: Some(html! {
                (puzzle::comparison(locale, yours.into_iter().chain(first)))
                @for word in ending.refused.iter().filter(|word| word.chars().count() >= MIN_WORD_LETTERS) {
                    .check {
                        p { (t!(locale, "word-missing", word = word.to_uppercase())) }
                        (report_button(locale, language, word))
                    }
                }
            }),
            lesson: Some(html! {
                h2 { (t!(locale, "word-letters")) }
                p.rack lang=(language.code()) { @for letter in &self.letters { span.tile { (letter) } } }
                @if !others.is_empty() {
                    h3 { (t!(locale, "word-others")) }
                    ul.details lang=(language.code()) { @for word in others { li { (word) } } }
                }
            }),
            ..puzzle::finale(locale, outcome, headline)
        }
    }

    fn board(&self, locale: Locale, language: Language) -> Option<Markup> {
        if self.ending.is_some() {
            return None;
        }
        let dictionary = Pack::of(language).dictionary;
        let folded = dictionary.folded_letters().iter().map(|&(letter, _)| letter);
        let alphabet: String = dictionary.alphabet().iter().copied().chain(folded).collect();
        let hopeful = self.kept.iter().filter(|kept| kept.in_dictionary != Some(false));
        let longest = hopeful.max_by_key(|kept| kept.word.chars().count());
        let content = html! {
            .studio.stacked {
                .tray.word #tray role="group" aria-live="polite" aria-label=(t!(locale, "word-yours"))
                    data-hint=(t!(locale, "word-hint")) {}
                (puzzle::keeping(locale, longest.map(|kept| &*kept.word)))
                (check(locale, language, self))
            }
            .keypad.letters #rack lang=(language.code()) data-alphabet=(alphabet) {
                @for &letter in &self.letters { (tile(dictionary, letter)) }
            }
            (puzzle::controls(locale, key!("hand-in"), &Move::GiveUp))
        };
        Some(content)
    }

    fn poster(&self, language: Language) -> Option<Markup> {
        Some(html! {
            p.rack.poster lang=(language.code()) { @for letter in &self.letters { span.tile { (letter) } } }
        })
    }
}

/// What the dictionary said of the word that was kept last.
fn check(locale: Locale, language: Language, view: &View) -> Markup {
    let last = view.kept.last();
    let said = match last {
        None => t!(locale, "word-check-hint"),
        Some(Kept { word, in_dictionary }) => {
            let word = word.to_uppercase();
            match in_dictionary {
                Some(true) => t!(locale, "word-check-known", word = word),
                Some(false) => t!(locale, "word-check-unknown", word = word),
                None => t!(locale, "word-check-none", word = word),
            }
        }
    };
    let known = last.and_then(|kept| kept.in_dictionary);
    html! {
        .check #check {
            @if let Some(known) = known {
                span.verdict.right[known].wrong[!known] { (if known { Icon::Right } else { Icon::Wrong }) }
            }
            p #check-said aria-live="polite" aria-atomic="true" {
                (said) " " small.muted { (t!(locale, "word-checks-left", count = view.checks_left)) }
            }
            @if let Some(kept) = last.filter(|_| known == Some(false)) { (report_button(locale, language, &kept.word)) }
        }
    }
}

/// Tells the administrator of a word that the dictionary lacks. The script sends it.
fn report_button(locale: Locale, language: Language, word: &str) -> Markup {
    let report = serde_html_form::to_string([("language", language.code()), ("word", word)]);
    html! {
        button.button.quiet.small type="button" data-word-report=(report.unwrap_or_default())
            data-thanks=(t!(locale, "word-reported")) title=(t!(locale, "word-report-title")) aria-live="polite" {
            (t!(locale, "word-report"))
        }
    }
}

/// A letter, with the characters that count as it and the key that has its place.
fn tile(dictionary: &Dictionary, letter: char) -> Markup {
    let twins = dictionary.folded_letters().iter().filter(|(_, plain)| *plain == letter);
    let types: String = twins.map(|&(twin, _)| twin).chain([letter]).collect();
    let keys = dictionary.keyboard().iter().filter(|(_, typed)| *typed == letter);
    let mut codes: Vec<String> = keys.map(|(code, _)| (*code).to_owned()).collect();
    let hint = codes.iter().map(|code| key_cap(code)).min_by_key(|cap| !cap.is_ascii_alphabetic());
    if letter.is_ascii() {
        codes.push(format!("Key{}", letter.to_ascii_uppercase()));
    }
    html! {
        button.tile type="button" data-piece=(letter) data-types=(types) data-codes=(codes.join(" ")) {
            (letter)
            @if let Some(hint) = hint { kbd aria-hidden="true" data-cap=(hint) {} }
        }
    }
}

/// What a Latin keyboard has printed on a key.
fn key_cap(code: &str) -> char {
    match code {
        "BracketLeft" => '[',
        "BracketRight" => ']',
        "Semicolon" => ';',
        "Quote" => '\'',
        "Backslash" => '\\',
        "Comma" => ',',
        "Period" => '.',
        "Backquote" => '`',
        letter => letter.chars().last().unwrap_or(' '),
    }
}
