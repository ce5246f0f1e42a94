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
    language::{Language, t},
    model::built_in::Pack,
    web::pages::parts::{Icon, Stage},
};

const OTHER_WORDS_SHOWN: usize = 8;

pub fn guide(language: Language, words: Language) -> Guide {
    let cyrillic = !Pack::of(words).dictionary.keyboard().is_empty();
    Guide {
        pitch: t!(language, "word-pitch"),
        picture: emblem(Icon::Word),
        rules: [
            t!(
                language,
                "word-rule-build",
                seconds = rules::TIME.as_secs(),
                letters = RACK_LETTERS
            ),
            t!(language, "word-rule-score", full = FULL_MARKS, costs = rules::LETTER_COSTS),
            t!(language, "word-rule-fair", least = MIN_BEST_LETTERS),
            t!(language, "word-rule-check", checks = rules::CHECKS),
            puzzle::hand_in_rule(language),
        ]
        .into_iter()
        .chain(cyrillic.then(|| t!(language, "word-rule-cyrillic")))
        .collect(),
        keys: t!(language, "word-keys"),
    }
}

impl Screens for View {
    fn stage(&self, language: Language, position: &Position) -> Option<Stage> {
        let board = self.board(language, position.language())?;
        Some(puzzle::stage(language, position, Kind::Word, rules::TIME, board))
    }

    fn finale(&self, language: Language, questions: Language, outcome: &Outcome) -> Finale {
        let Some(ending) = &self.ending else {
            return puzzle::finale(language, outcome, "no-answer");
        };
        let headline = match outcome.score {
            FULL_MARKS => "word-longest",
            // A show's host may have accepted it.
            _ if ending.in_dictionary || outcome.score > 0 => "word-good",
            _ if ending.word.is_empty() => "no-answer",
            _ => "word-unknown",
        };
        let spelled = |word: &str| html! { strong.spelled lang=(questions.code()) { (word) } };
        let yours = (!ending.word.is_empty()).then(|| ("word-yours", spelled(&ending.word)));
        // A player who found the longest word learns more from another one.
        let fold = |word: &str| Pack::of(questions).dictionary.fold(word);
        let mut best = ending.best.iter().filter(|word| fold(word) != ending.word);
        let label = if outcome.score == FULL_MARKS { "word-also" } else { "word-best" };
        let first = best.next().map(|word| (label, spelled(word)));
        let others: Vec<_> = best.take(OTHER_WORDS_SHOWN).collect();
        Finale {
            solution: Some(html! {
                (puzzle::comparison(language, yours.into_iter().chain(first)))
                @for word in ending.refused.iter().filter(|word| word.chars().count() >= MIN_WORD_LETTERS) {
                    .check {
                        p { (t!(language, "word-missing", word = word.to_uppercase())) }
                        (report_button(language, questions, word))
                    }
                }
            }),
            lesson: Some(html! {
                h2 { (t!(language, "word-letters")) }
                p.rack lang=(questions.code()) { @for letter in &self.letters { span.tile { (letter) } } }
                @if !others.is_empty() {
                    h3 { (t!(language, "word-others")) }
                    ul.details lang=(questions.code()) { @for word in others { li { (word) } } }
                }
            }),
            ..puzzle::finale(language, outcome, headline)
        }
    }

    fn board(&self, language: Language, questions: Language) -> Option<Markup> {
        if self.ending.is_some() {
            return None;
        }
        let dictionary = Pack::of(questions).dictionary;
        let folded = dictionary.folded_letters().iter().map(|&(letter, _)| letter);
        let alphabet: String = dictionary.alphabet().iter().copied().chain(folded).collect();
        let hopeful = self.kept.iter().filter(|kept| kept.in_dictionary != Some(false));
        let longest = hopeful.max_by_key(|kept| kept.word.chars().count());
        let content = html! {
            .studio.stacked {
                .tray.word #tray role="group" aria-live="polite" aria-label=(t!(language, "word-yours"))
                    data-hint=(t!(language, "word-hint")) {}
                (puzzle::keeping(language, longest.map(|kept| &*kept.word)))
                (check(language, questions, self))
            }
            .keypad.letters #rack lang=(questions.code()) data-alphabet=(alphabet) {
                @for &letter in &self.letters { (tile(dictionary, letter)) }
            }
            (puzzle::controls(language, "hand-in", &Move::GiveUp))
        };
        Some(content)
    }

    fn poster(&self, questions: Language) -> Option<Markup> {
        Some(html! {
            p.rack.poster lang=(questions.code()) { @for letter in &self.letters { span.tile { (letter) } } }
        })
    }
}

/// What the dictionary said of the word that was kept last.
fn check(language: Language, words: Language, view: &View) -> Markup {
    let last = view.kept.last();
    let said = match last {
        None => t!(language, "word-check-hint"),
        Some(Kept { word, in_dictionary }) => {
            let message = match in_dictionary {
                Some(true) => "word-check-known",
                Some(false) => "word-check-unknown",
                None => "word-check-none",
            };
            t!(language, message, word = word.to_uppercase())
        }
    };
    let known = last.and_then(|kept| kept.in_dictionary);
    html! {
        .check #check {
            @if let Some(known) = known {
                span.verdict.right[known].wrong[!known] { (if known { Icon::Right } else { Icon::Wrong }) }
            }
            p #check-said aria-live="polite" aria-atomic="true" {
                (said) " " small.muted { (t!(language, "word-checks-left", count = view.checks_left)) }
            }
            @if let Some(kept) = last.filter(|_| known == Some(false)) { (report_button(language, words, &kept.word)) }
        }
    }
}

/// Tells the administrator of a word that the dictionary lacks. The script sends it.
fn report_button(language: Language, words: Language, word: &str) -> Markup {
    let report = serde_html_form::to_string([("language", words.code()), ("word", word)]);
    html! {
        button.button.quiet.small type="button" data-word-report=(report.unwrap_or_default())
            data-thanks=(t!(language, "word-reported")) title=(t!(language, "word-report-title")) aria-live="polite" {
            (t!(language, "word-report"))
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
