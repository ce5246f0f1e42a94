use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode},
};
use hotseat_rules::{Kind, Outcome, View, games::AnyMove};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::extract::{Bearer, Body};
use crate::{
    app::{Actor, App, Position},
    error_code::ErrorCode,
    language::Language,
    model::{id::PlayId, source::Source},
    web::{
        extract::{
            params::{PackChoice, Report},
            visitor::preferred_locale,
        },
        problem::Problem,
    },
};

#[derive(Serialize, ToSchema)]
pub(super) struct Play {
    #[schema(value_type = uuid::Uuid)]
    id: PlayId,
    game: Kind,
    language: Language,
    /// Of a daily deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Date)]
    day: Option<Date>,
    /// What the next move must carry.
    seq: u32,
    time_left_ms: Option<u64>,
    view: View,
    outcome: Option<Outcome>,
}

fn reply(position: &Position) -> Json<Play> {
    Json(Play {
        id: position.id,
        game: position.kind,
        language: position.language(),
        day: position.source.day(),
        seq: position.seq(),
        time_left_ms: position.time_left().map(|left| left.as_millis() as u64),
        view: position.view(),
        outcome: position.outcome(),
    })
}

/// An option that we don't know is refused, since ignoring it would deal another game than meant.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewPlay {
    #[schema(value_type = Kind)]
    game: String,
    language: Option<Language>,
    #[serde(default)]
    subjects: Vec<String>,
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    pack: PackChoice,
    #[serde(default)]
    daily: bool,
    /// With `daily`: a past day.
    #[schema(value_type = Option<String>, format = Date)]
    day: Option<Date>,
}

/// Start a play, and its clock
#[utoipa::path(
    post,
    path = "/api/plays",
    operation_id = "start_play",
    request_body = NewPlay,
    responses((status = 201, description = "The play", body = Play)),
    security(("player" = [])),
)]
pub(super) async fn start(
    State(app): State<Arc<App>>,
    Bearer(player): Bearer,
    headers: HeaderMap,
    Body(new): Body<NewPlay>,
) -> Result<(StatusCode, Json<Play>), Problem> {
    let kind = Kind::from_name(&new.game).ok_or_else(|| {
        Problem::refused(ErrorCode::UnknownGame).because(Kind::ALL.map(Kind::name).join(", "))
    })?;
    let language = new.language.unwrap_or_else(|| preferred_locale(&headers).language());
    let (source, _) = new.pack.source(&app, Actor::default(), kind, language).await?;
    let source = app.narrow(kind, source, &new.subjects).await?;
    let position = match new.daily {
        false if new.day.is_none() => app.start(&player, kind, &source).await?,
        true if source == Source::built_in(source.language) => {
            app.play_daily(&player, None, kind, source.language, new.day).await?
        }
        _ => return Err(Problem::refused(ErrorCode::NoDailyDeal)),
    };
    Ok((StatusCode::CREATED, reply(&position)))
}

/// One of your plays
#[utoipa::path(
    get,
    path = "/api/plays/{id}",
    operation_id = "show_play",
    params(("id" = uuid::Uuid, Path)),
    responses((status = 200, description = "The play", body = Play)),
    security(("player" = [])),
)]
pub(super) async fn show(
    State(app): State<Arc<App>>,
    Bearer(player): Bearer,
    id: PlayId,
) -> Result<Json<Play>, Problem> {
    Ok(reply(&app.position(&player, id).await?))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewMove {
    seq: u32,
    #[serde(rename = "move")]
    #[schema(value_type = AnyMove)]
    action: Value,
}

/// Make a move
#[utoipa::path(
    post,
    path = "/api/plays/{id}/moves",
    operation_id = "make_move",
    params(("id" = uuid::Uuid, Path)),
    request_body = NewMove,
    responses((status = 200, description = "The play, after the move", body = Play)),
    security(("player" = [])),
)]
pub(super) async fn make_move(
    State(app): State<Arc<App>>,
    Bearer(player): Bearer,
    id: PlayId,
    Body(new): Body<NewMove>,
) -> Result<Json<Play>, Problem> {
    Ok(reply(&*app.make_move(&player, id, new.seq, new.action).await?))
}

/// Report one of a play's questions
#[utoipa::path(
    post,
    path = "/api/plays/{id}/reports",
    operation_id = "report_question",
    params(("id" = uuid::Uuid, Path)),
    request_body = Report,
    responses((status = 204, description = "It is reported")),
    security(("player" = [])),
)]
pub(super) async fn report(
    State(app): State<Arc<App>>,
    Bearer(player): Bearer,
    id: PlayId,
    Body(report): Body<Report>,
) -> Result<StatusCode, Problem> {
    app.report(&player, id, report.number, report.reason).await?;
    Ok(StatusCode::NO_CONTENT)
}
