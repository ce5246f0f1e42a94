//! Reporting a question or a word. One dialog serves every button on a page, and the script sends it.

use std::sync::Arc;

use axum::{extract::State, http::StatusCode};
use axum_extra::extract::Form;
use hotseat_content::Question;
use maud::{Markup, html};

use crate::{
    address,
    app::{App, Error, Reported},
    locale::{Locale, t},
    model::id::PlayId,
    store::Complaint,
    web::{
        extract::{
            params::{Report, WordReport},
            visitor::Visitor,
        },
        pages::{
            packs::card,
            parts::{Icon, subject_name},
        },
        problem::Problem,
    },
};

pub async fn send(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    id: PlayId,
    Form(report): Form<Report>,
) -> Result<StatusCode, Problem> {
    let player = visitor.player().ok_or(Error::NO_SUCH_PLAY)?;
    app.report(player, id, report.number, report.reason).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn send_word(
    State(app): State<Arc<App>>,
    Form(report): Form<WordReport>,
) -> Result<StatusCode, Problem> {
    app.report_word(report.language, &report.word).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The button that reports the play's question of this number.
pub fn button(locale: Locale, number: usize) -> Markup {
    let label = t!(locale, "report");
    html! {
        button.round.report type="button" data-opens="report" data-number=(number) aria-label=(label) title=(label) {
            (Icon::Flag)
        }
    }
}

pub fn dialog(locale: Locale, play: PlayId) -> Markup {
    html! {
        dialog.card #report aria-labelledby="report-title" data-sends-to=(address::PlayReports(play)) {
            h2 #report-title { (t!(locale, "report-title")) }
            form.actions method="dialog" {
                @for complaint in Complaint::ALL {
                    button.button value=(complaint.name()) { (t!(locale, format!("complaint-{}", complaint.name()))) }
                }
                button.button.quiet autofocus { (t!(locale, "cancel")) }
            }
        }
        .toast.good #reported role="status" { span { (Icon::Right) (t!(locale, "report-thanks")) } }
    }
}

/// A reported question, with what was said of it.
pub fn summary(locale: Locale, reported: &Reported) -> Markup {
    let subject = subject_name(locale, &reported.card.subject, reported.is_built_in);
    html! {
        (card::sheet(locale, reported.language, &Question { subject, ..reported.card.clone() }))
        p.reason {
            @if reported.flagged.hidden { (t!(locale, "reports-hidden")) " " }
            @for (complaint, count) in &reported.flagged.complaints {
                span { (t!(locale, format!("complaint-{}", complaint.name()))) " × " (count) } " "
            }
        }
    }
}
