//! A round of questions.

use hotseat_rules::shows::{
    Pace,
    rounds::{
        asking::{RIGHT_POINTS, SPEED_POINTS},
        questions::{Topic, View},
    },
};
use maud::{Markup, html};

use super::{Billing, RoundScreens, asking};
use crate::{
    locale::{Locale, t},
    web::pages::{
        parts::{Sends, subject_name},
        rooms::{
            Drawn, Now,
            controls::{Controls, Skip},
        },
    },
};

impl Billing for Topic {
    fn title(&self, locale: Locale) -> String {
        match &self.subject {
            Some(subject) => subject_name(locale, subject, self.pack.is_none()),
            None => self.pack.clone().unwrap_or_else(|| t!(locale, "round-mixed")),
        }
    }

    fn pitch(&self, now: Now) -> String {
        t!(now.locale, "round-questions-pitch")
    }

    fn worth(&self, now: Now) -> Option<String> {
        let options = now.view.options();
        Some(match options.flat_scoring || options.pace == Pace::NoClock {
            true => t!(now.locale, "round-flat", points = RIGHT_POINTS + SPEED_POINTS),
            false => t!(now.locale, "round-speed", points = RIGHT_POINTS, more = SPEED_POINTS),
        })
    }
}

impl RoundScreens for View {
    fn heading(&self, now: Now) -> String {
        asking::heading(now, self)
    }

    fn screen(&self, now: Now) -> Drawn {
        asking::screen(now, self, None)
    }

    fn phone(&self, now: Now) -> Drawn {
        asking::phone(now, self, &self.heading(now), None)
    }

    fn remote(&self, now: Now) -> Markup {
        html! { (asking::options(now, self, None, Sends::Nothing)) (asking::prompter(now, self, None)) }
    }

    fn controls(&self, now: Now) -> Controls {
        Controls::usual(now, Skip::Question)
    }
}
