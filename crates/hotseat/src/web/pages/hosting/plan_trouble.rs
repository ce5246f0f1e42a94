//! Why a plan was refused, in words, and where on its form.

use hotseat_rules::{
    Kind,
    games::{millionaire::RUNGS_A_LEVEL, yes_no::STATEMENTS},
};

use crate::{
    app::{Error, explain},
    locale::{Locale, key, t},
    model::plan::{Fault, Plan, RoundFault, RoundKind},
};

/// A field of the planner's form. Those of a round have its index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Title,
    Rounds,
    From(usize),
    Count(usize),
    Prizes(usize),
    /// The options, or none at all.
    Other,
}

pub(super) struct Trouble {
    pub field: Field,
    pub text: String,
}

impl Trouble {
    pub(super) fn new(locale: Locale, plan: &Plan, error: &Error) -> Self {
        let usual = explain(locale, error.code());
        let (index, fault) = match *error {
            Error::Plan(Fault::InRound(index, fault)) => (index, fault),
            Error::Plan(Fault::Title) => return Self { field: Field::Title, text: usual },
            Error::Plan(Fault::Rounds) => return Self { field: Field::Rounds, text: usual },
            _ => return Self { field: Field::Other, text: usual },
        };
        let (field, label) = match fault {
            RoundFault::PackGone | RoundFault::TooFewQuestions => {
                (Field::From(index), key!("plan-from"))
            }
            RoundFault::Only(_) | RoundFault::Count => (Field::Count(index), key!("plan-count")),
            RoundFault::Prizes => (Field::Prizes(index), key!("plan-prizes")),
        };
        let reason = match (fault, plan.rounds[index].game) {
            (RoundFault::Only(count), _) => t!(locale, "plan-only", count = count),
            (RoundFault::TooFewQuestions, RoundKind::Questions) => t!(locale, "plan-none-left"),
            (RoundFault::TooFewQuestions, RoundKind::Puzzle(Kind::YesNo)) => {
                t!(locale, "plan-needs-statements", count = STATEMENTS)
            }
            (RoundFault::TooFewQuestions, RoundKind::HotSeat) => {
                t!(locale, "plan-needs-rungs", count = RUNGS_A_LEVEL)
            }
            _ => usual,
        };
        let label = t!(locale, label);
        let text = t!(locale, "plan-fault", number = index + 1, field = label, reason = reason);
        Self { field, text }
    }
}
