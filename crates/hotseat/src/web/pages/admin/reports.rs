use std::sync::Arc;

use axum::{
    extract::{Query, State},
    response::Redirect,
};
use axum_extra::extract::Form;
use hotseat_rules::QuestionId;
use maud::{Markup, html};
use serde::Deserialize;

use super::{Signed, page};
use crate::{
    address,
    app::App,
    locale::t,
    web::{
        extract::params::PageNumber,
        pages::{packs::card, parts::Paged, solo::report},
        problem::Problem,
    },
};

const A_PAGE: usize = 30;

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Signed(visitor, administrator): Signed,
    Query(at): Query<PageNumber>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let mut reports = app.reports(administrator).await?;
    reports.sort_by_key(|reported| reported.flagged.hidden);
    let reports = Paged::of(reports, at.page, A_PAGE);
    let words = app.reported_words(administrator).await?.len();
    let content = html! {
        @if words > 0 {
            p { a #reported-words href=(address::AdminWords) { (t!(locale, "admin-words-reported", count = words)) } }
        }
        h2 { (t!(locale, "reports-title")) }
        @if reports.rows.is_empty() { p.empty { (t!(locale, "reports-none")) } }
        ul.rows.cards {
            @for reported in &reports.rows {
                @let flagged = &reported.flagged;
                li {
                    (report::summary(locale, reported))
                    @if let Some(since) = reported.since { p.since { (t!(locale, format!("reported-{since}"))) } }
                    @for later in &reported.later_cards { (card::sheet(locale, reported.language, later)) }
                    form.tools method="post" {
                        span.label.grow { bdi { (reported.pack_title) } " · " (flagged.question) }
                        input type="hidden" name="pack" value=(flagged.pack);
                        input type="hidden" name="question" value=(flagged.question);
                        button.button.quiet.small name="hidden" value="false" {
                            (t!(locale, if flagged.hidden { "reports-show" } else { "reports-dismiss" }))
                        }
                        @if !flagged.hidden { button.button.small name="hidden" value="true" { (t!(locale, "reports-hide")) } }
                    }
                }
            }
        }
        (reports.pager(locale, PageNumber::address))
    };
    Ok(page(&visitor, "reports", &content))
}

#[derive(Deserialize)]
pub(super) struct Verdict {
    pack: String,
    question: QuestionId,
    hidden: bool,
}

pub(super) async fn settle(
    State(app): State<Arc<App>>,
    Signed(visitor, administrator): Signed,
    Form(verdict): Form<Verdict>,
) -> Result<Redirect, Problem> {
    app.settle(administrator, &verdict.pack, verdict.question, verdict.hidden).await?;
    Ok(Redirect::to(&visitor.address))
}
