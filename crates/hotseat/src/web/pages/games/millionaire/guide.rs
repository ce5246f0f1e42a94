use std::time::Duration;

use hotseat_rules::{
    PATIENCE,
    games::millionaire::{self as rules, Mode, OPTIONS, RUNGS, RUNGS_A_LEVEL},
};

use super::ladder::ladder;
use crate::{
    language::Language,
    locale::{Locale, t},
    model::built_in::Pack,
    web::pages::{games::Guide, parts::letter},
};

const EXAMPLE_THINKING: Duration = Duration::from_secs(12);

pub fn guide(locale: Locale, mode: Mode, language: Language) -> Guide {
    let prizes = Pack::of(language).ladder;
    let seconds = rules::QUESTION_TIME.as_secs();
    let [easy, medium, hard] = rules::FRIEND_ODDS;
    let climbing = [
        t!(
            locale,
            "millionaire-rule-questions",
            count = RUNGS,
            options = OPTIONS,
            step = RUNGS_A_LEVEL,
            top = prizes.prize(RUNGS)
        ),
        t!(
            locale,
            "millionaire-rule-safe",
            first = prizes.prize(RUNGS_A_LEVEL),
            second = prizes.prize(2 * RUNGS_A_LEVEL),
        ),
        t!(locale, "millionaire-rule-walk", days = PATIENCE.as_secs() / 86_400),
    ];
    let (pitch, own_rules) = match mode {
        Mode::Classic => (
            t!(locale, "millionaire-pitch", seconds = seconds),
            vec![
                t!(
                    locale,
                    "millionaire-rule-clock",
                    seconds = seconds,
                    base = rules::BASE_POINTS,
                    after = EXAMPLE_THINKING.as_secs(),
                    adds = rules::points_after(EXAMPLE_THINKING),
                ),
                t!(locale, "millionaire-rule-fifty"),
                t!(locale, "millionaire-rule-friend", easy = easy, medium = medium, hard = hard),
                t!(
                    locale,
                    "millionaire-rule-audience",
                    sure = rules::AUDIENCE_SURE_SHARE,
                    one_in = rules::AUDIENCE_WRONG_ONE_IN,
                ),
                t!(locale, "millionaire-rule-records"),
            ],
        ),
        Mode::Pure => (t!(locale, "pure-pitch"), vec![t!(locale, "pure-rule")]),
    };
    Guide {
        pitch,
        picture: ladder(locale, &prizes, None),
        rules: climbing.into_iter().chain(own_rules).collect(),
        keys: t!(
            locale,
            if mode == Mode::Pure { "pure-keys" } else { "millionaire-keys" },
            letter = letter(OPTIONS - 1).to_string(),
            options = OPTIONS,
        ),
    }
}
