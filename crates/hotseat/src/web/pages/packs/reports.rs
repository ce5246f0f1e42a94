//! What players have reported in a pack, and what the administrator has hidden, for its maker.

use hotseat_rules::QuestionId;
use maud::{Markup, html};

use super::questions::Listing;
use crate::{
    address,
    app::{Owned, Reported},
    locale::{Locale, t},
    web::pages::{
        parts::{Paged, action},
        solo::report,
    },
};

const A_PAGE: usize = 10;

pub(super) fn hidden(reports: &[Reported]) -> Vec<QuestionId> {
    let flagged = reports.iter().map(|reported| &reported.flagged);
    flagged.filter(|flagged| flagged.hidden).map(|flagged| flagged.question).collect()
}

pub(super) fn list(
    locale: Locale,
    pack: &Owned,
    reports: &[Reported],
    listing: &Listing,
) -> Markup {
    let shown = Paged::of(reports, listing.reports_page, A_PAGE);
    let address = |reports_page| {
        Listing { reports_page, ..listing.at(listing.page) }.address(pack) + "#reports"
    };
    html! {
        section.card.stack #reports {
            h2 { (t!(locale, "reports-title")) }
            ul.rows {
                @for reported in &shown.rows {
                    @let flagged = &reported.flagged;
                    li {
                        (report::summary(locale, reported))
                        a.button.quiet.small href=(address::Question(pack.id, flagged.question)) {
                            (t!(locale, "edit"))
                        }
                        @if flagged.awaits_administrator {
                            p.label.grow { (t!(locale, "reports-with-administrator")) }
                        } @else if !flagged.complaints.is_empty() {
                            (action(&t!(locale, "reports-dismiss"), "dismiss", flagged.question))
                        }
                    }
                }
            }
            (shown.pager(locale, address))
        }
    }
}
