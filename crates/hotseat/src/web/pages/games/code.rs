//! The screens of Code breaker.

use hotseat_rules::{
    Kind, Outcome,
    games::{
        FULL_MARKS,
        code::{self as rules, Guess, Move, SCORES, TRIES, View},
    },
};
use hotseat_solvers::code::{Code, GuessReview, PLACES, Pegs, SYMBOLS};
use maud::{Markup, html};

use super::{Finale, Guide, Screens, emblem, puzzle};
use crate::{
    app::Position,
    language::Language,
    locale::{Locale, key, t},
    web::pages::parts::{Icon, Stage},
};

/// The symbols' SVG paths: spade, club, heart, diamond, star and smiley, filled, on a square of 24.
const SHAPES: [&str; SYMBOLS as usize] = [
    "M12 2C9 6.5 3 9.5 3 14a4.3 4.3 0 0 0 8 2.2c0 2.5-1 4.3-2.8 5.8h7.6c-1.8-1.5-2.8-3.3-2.8-5.8a4.3 4.3 0 0 0 8-2.2c0-4.5-6-7.5-9-12",
    "M8.3 9.7a4.6 4.6 0 1 1 7.4 0 4.6 4.6 0 1 1-2.7 6.3c0 2.7 1 4.5 2.8 6H8.2c1.8-1.5 2.8-3.3 2.8-6a4.6 4.6 0 1 1-2.7-6.3",
    "M12 21.5C9 17 2 13.5 2 8.2A5.2 5.2 0 0 1 12 6.2a5.2 5.2 0 0 1 10 2c0 5.3-7 8.8-10 13.3",
    "M12 1.5Q15.5 7.5 20.5 12 15.5 16.5 12 22.5 8.5 16.5 3.5 12 8.5 7.5 12 1.5",
    "M12 1.5l3 7.1 7.7.7-5.8 5 1.7 7.6-6.6-4-6.6 4 1.7-7.6-5.8-5L9 8.6z",
    "M12 2a10 10 0 1 0 .01 0zM8.5 7.5a1.6 1.8 0 1 0 .01 0zM15.5 7.5a1.6 1.8 0 1 0 .01 0zM6.3 13.5a5.9 5.9 0 0 0 11.4 0q-5.7 2.5-11.4 0z",
];

pub fn guide(locale: Locale) -> Guide {
    let at_full = SCORES.iter().filter(|&&score| score == FULL_MARKS).count();
    Guide {
        pitch: t!(locale, "code-pitch"),
        picture: emblem(Icon::Code),
        rules: vec![
            t!(
                locale,
                "code-rule-guess",
                seconds = rules::TIME.as_secs(),
                tries = TRIES,
                places = PLACES,
                symbols = SYMBOLS
            ),
            t!(locale, "code-rule-pegs"),
            t!(locale, "code-rule-confirm"),
            t!(
                locale,
                "code-rule-score",
                full = FULL_MARKS,
                tries = at_full,
                next = SCORES[at_full],
                last = SCORES[TRIES - 1]
            ),
        ],
        keys: t!(locale, "code-keys", symbols = SYMBOLS),
    }
}

impl Screens for View {
    fn stage(&self, locale: Locale, position: &Position) -> Option<Stage> {
        let board = self.board(locale, position.language())?;
        Some(puzzle::stage(locale, position, Kind::Code, rules::TIME, board))
    }

    fn finale(&self, locale: Locale, _: Language, outcome: &Outcome) -> Finale {
        let headline = if outcome.score > 0 { key!("code-broken") } else { key!("code-unbroken") };
        let finale = puzzle::finale(locale, outcome, headline);
        let Some(ending) = &self.ending else { return finale };
        Finale {
            solution: Some(puzzle::comparison(
                locale,
                [(key!("code-secret"), row(locale, ending.secret))],
            )),
            lesson: (!ending.review.is_empty()).then(|| {
                html! {
                    h2 { (t!(locale, "code-review")) }
                    ol.recaps { @for guess in &ending.review { (review(locale, guess)) } }
                }
            }),
            ..finale
        }
    }

    fn board(&self, locale: Locale, _: Language) -> Option<Markup> {
        if self.ending.is_some() {
            return None;
        }
        let content = html! {
            ol.guesses #guesses data-made=(self.guesses.len()) {
                // A steal is a try of its own.
                @for number in 0..TRIES.max(self.guesses.len() + 1) {
                    li.guess id={ "guess-" (number) } aria-hidden=[(number > self.guesses.len()).then_some("true")] {
                        @if let Some(guess) = self.guesses.get(number) {
                            (tried(locale, guess))
                        } @else {
                            @for _ in 0..PLACES {
                                button.slot type="button" disabled { span.unseen { (t!(locale, "code-empty")) } }
                            }
                            (pegs(locale, None))
                        }
                    }
                }
            }
            p.unseen #last-pegs aria-live="polite" {
                @if let Some(last) = self.guesses.last() { (self.guesses.len()) ". " (describe(locale, last.pegs)) }
            }
            .keypad.symbols #symbols {
                @for number in 1..=SYMBOLS {
                    button.tile type="button" data-symbol=(number) aria-keyshortcuts=(number)
                        data-key={ "Digit" (number) " Numpad" (number) } {
                        (symbol(locale, number))
                        kbd aria-hidden="true" data-cap=(number) {}
                    }
                }
            }
            (puzzle::controls(locale, key!("confirm"), &Move::GiveUp))
        };
        Some(content)
    }

    fn watched_board(&self, locale: Locale, _: Language) -> Option<Markup> {
        Some(html! {
            ol.guesses #guesses {
                @for (number, guess) in self.guesses.iter().enumerate() {
                    li.guess id={ "guess-" (number) } { (tried(locale, guess)) }
                }
            }
        })
    }
}

fn tried(locale: Locale, guess: &Guess) -> Markup {
    html! {
        @for number in guess.symbols.symbols() { span.slot { (symbol(locale, number)) } }
        (pegs(locale, Some(guess.pegs)))
    }
}

fn review(locale: Locale, review: &GuessReview) -> Markup {
    // With one code left every guess has the same worst case, yet only that code is best.
    let was_best = review.pegs.is_win()
        || (review.worst_case <= review.best_worst_case && review.possible_before > 1);
    html! {
        li.recap {
            .tried { (row(locale, review.guess)) (pegs(locale, Some(review.pegs))) }
            @if review.pegs.is_win() {
                p { (t!(locale, "code-found", count = review.possible_before)) }
            } @else {
                p { (t!(locale, "code-left", before = review.possible_before, after = review.possible_after)) }
                @if was_best {
                    p.muted { (t!(locale, "code-was-best")) }
                } @else if review.possible_before == 1 {
                    p.muted { (t!(locale, "code-only")) " " (row(locale, review.best_guess)) }
                } @else {
                    p.muted {
                        (t!(locale, "code-better")) " " (row(locale, review.best_guess)) " "
                        (t!(locale, "code-worst", best = review.best_worst_case, yours = review.worst_case))
                    }
                }
            }
        }
    }
}

fn row(locale: Locale, code: Code) -> Markup {
    html! { span.code { @for number in code.symbols() { (symbol(locale, number)) } } }
}

fn symbol(locale: Locale, number: u8) -> Markup {
    html! {
        svg.symbol viewBox="0 0 24 24" role="img" aria-label=(t!(locale, format!("symbol-{number}"))) {
            path d=(SHAPES[usize::from(number) - 1]) {}
        }
    }
}

fn pegs(locale: Locale, pegs: Option<Pegs>) -> Markup {
    let Pegs { black, white } = pegs.unwrap_or(Pegs { black: 0, white: 0 });
    html! {
        span.pegs role=[pegs.map(|_| "img")] aria-label=[pegs.map(|pegs| describe(locale, pegs))] {
            @for peg in 0..PLACES as u8 { i.black[peg < black].white[(black..black + white).contains(&peg)] {} }
        }
    }
}

fn describe(locale: Locale, pegs: Pegs) -> String {
    t!(locale, "code-pegs", black = pegs.black, white = pegs.white)
}
