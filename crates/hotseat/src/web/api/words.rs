use std::sync::Arc;

use axum::{extract::State, http::StatusCode};

use super::extract::{Bearer, Body};
use crate::{
    app::App,
    web::{extract::params::WordReport, problem::Problem},
};

/// Report a word that the dictionary lacks
#[utoipa::path(
    post,
    path = "/api/words/reports",
    operation_id = "report_word",
    request_body = WordReport,
    responses((status = 204, description = "It is reported, unless the dictionary has it")),
    security(("player" = [])),
)]
pub(super) async fn report(
    State(app): State<Arc<App>>,
    _: Bearer,
    Body(report): Body<WordReport>,
) -> Result<StatusCode, Problem> {
    app.report_word(report.language, &report.word).await?;
    Ok(StatusCode::NO_CONTENT)
}
