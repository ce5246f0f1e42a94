//! The screens of Target number.

use hotseat_rules::{
    Kind, Outcome,
    games::{
        FULL_MARKS,
        number::{self as rules, Move, View},
    },
};
use hotseat_solvers::number::{
    DIGIT_TILES, MAX_TILES, Operator, TV_LARGE, TV_MIDDLE, Value, Variant, typeset,
};
use maud::{Markup, html};

use super::{Finale, Guide, Screens, emblem, puzzle};
use crate::{
    app::Position,
    language::Language,
    locale::{Locale, key, t},
    web::pages::parts::{Icon, Stage},
};

pub fn guide(locale: Locale, variant: Variant) -> Guide {
    let [(near, near_score), (far, far_score)] = rules::TV_MARGINS;
    let [middles @ .., last_middle] = TV_MIDDLE;
    let [larges @ .., last_large] = TV_LARGE;
    let scoring = match variant {
        Variant::Standard => {
            t!(locale, "number-rule-standard", digits = DIGIT_TILES, full = FULL_MARKS)
        }
        Variant::Tv => t!(
            locale,
            "number-rule-tv",
            digits = DIGIT_TILES,
            middles = middles.map(|tile| tile.to_string()).join(", "),
            last_middle = last_middle,
            larges = larges.map(|tile| tile.to_string()).join(", "),
            last_large = last_large,
            full = FULL_MARKS,
            near = near,
            near_score = near_score,
            far = far,
            far_score = far_score,
        ),
    };
    Guide {
        pitch: t!(locale, if variant == Variant::Tv { "number-tv-pitch" } else { "number-pitch" }),
        picture: emblem(Icon::Number),
        rules: vec![
            t!(locale, "number-rule-build", seconds = rules::TIME.as_secs(), tiles = MAX_TILES),
            scoring,
            t!(locale, "number-rule-fair"),
            puzzle::hand_in_rule(locale),
        ],
        keys: t!(locale, "number-keys"),
    }
}

impl Screens for View {
    fn stage(&self, locale: Locale, position: &Position) -> Option<Stage> {
        let board = self.board(locale, position.language())?;
        Some(puzzle::stage(locale, position, Kind::Number, rules::TIME, board))
    }

    fn finale(&self, locale: Locale, _: Language, outcome: &Outcome) -> Finale {
        let Some(ending) = &self.ending else {
            return puzzle::finale(locale, outcome, key!("no-answer"));
        };
        let [.., (near, _)] = rules::TV_MARGINS;
        let headline = match (outcome.score, &ending.yours) {
            (FULL_MARKS, _) => key!("number-exact"),
            (_, None) => key!("no-answer"),
            (0, Some(yours)) if yours.value.is_within(near, self.target) => {
                key!("number-just-missed")
            }
            (0, _) => key!("number-missed"),
            _ => key!("number-near"),
        };
        let sum = |expression: &str, value: String| html! { strong { (typeset(expression)) " = " (typeset(&value).replace('÷', "/")) } };
        let yours = ending.yours.iter().map(|yours| {
            let value = yours.value.to_string() + &approximation(locale, yours.value);
            (key!("number-yours"), sum(&yours.expression, value))
        });
        let simplest =
            (key!("number-simplest"), sum(&ending.solution.expression, self.target.to_string()));
        Finale {
            solution: Some(puzzle::comparison(locale, yours.chain([simplest]))),
            lesson: Some(html! {
                h2 { (t!(locale, "number-steps", target = self.target)) }
                p.rack { @for tile in &self.tiles { span.tile { (tile) } } }
                ol.steps {
                    @for step in &ending.solution.steps {
                        li { (step.left) " " (step.operator.typeset()) " " (step.right) " = " strong { (step.result) } }
                    }
                }
            }),
            ..puzzle::finale(locale, outcome, headline)
        }
    }

    fn board(&self, locale: Locale, _: Language) -> Option<Markup> {
        if self.ending.is_some() {
            return None;
        }
        let signs = Operator::ALL.map(Operator::typeset).into_iter().chain(['(', ')']);
        let kept = self.kept.as_ref().map(|kept| typeset(&kept.expression));
        let content = html! {
            .studio.stacked {
                .stakes {
                    p { (t!(locale, "number-target")) }
                    p.figure #target { (self.target) }
                }
                .tray.sum #tray role="group" aria-label=(t!(locale, "number-yours"))
                    data-hint=(t!(locale, "number-hint")) {}
                .toolbar {
                    output.worth #value data-undefined=(t!(locale, "error-division_by_zero"))
                        data-point=(t!(locale, "decimal-separator")) data-away=(t!(locale, "number-away")) {}
                    span.muted #remark {}
                }
                (puzzle::keeping(locale, kept.as_deref()))
            }
            .keypad.numbers #rack {
                @for tile in &self.tiles { button.tile type="button" data-piece=(tile) { (tile) } }
                @for sign in signs { button.tile.sign type="button" data-piece=(sign) data-endless { (sign) } }
            }
            (puzzle::controls(locale, key!("hand-in"), &Move::GiveUp))
        };
        Some(content)
    }

    fn poster(&self, _: Language) -> Option<Markup> {
        Some(html! {
            p.figure { (self.target) }
            p.rack.poster { @for tile in &self.tiles { span.tile { (tile) } } }
        })
    }
}

/// What follows a fraction, such as " ≈ 10.41".
fn approximation(locale: Locale, value: Value) -> String {
    if value.whole().is_some() {
        return String::new();
    }
    // Formatting alone would round a half to even, unlike the board.
    let hundredths = (100.0 * value.numerator() as f64 / value.denominator() as f64).round();
    format!(" ≈ {:.2}", hundredths / 100.0).replace('.', &t!(locale, "decimal-separator"))
}
