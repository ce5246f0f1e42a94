use std::sync::Arc;

use axum::{Json, extract::State, http::HeaderMap};
use hotseat_rules::{Kind, Outcome};
use serde::Serialize;
use utoipa::ToSchema;

use super::extract::Bearer;
use crate::{
    app::{Actor, App, BOARD_ROWS, BoardKey},
    store::{Origin, Standing},
    web::{
        extract::{
            params::{BoardChoice, Game},
            visitor::preferred_locale,
        },
        problem::Problem,
    },
};

#[derive(Serialize, ToSchema)]
pub(super) struct Board {
    rows: Vec<Row>,
    you: Option<Row>,
}

#[derive(Serialize, ToSchema)]
struct Row {
    rank: u32,
    name: String,
    #[serde(flatten)]
    outcome: Outcome,
}

impl From<Standing> for Row {
    fn from(Standing { rank, best }: Standing) -> Self {
        Self { rank, outcome: best.outcome(), name: best.name }
    }
}

/// A game's top 15
///
/// With a token the board is that of API players. Without one it is people's.
#[utoipa::path(
    get,
    path = "/api/boards/{game}",
    operation_id = "show_board",
    params(("game" = Kind, Path), BoardChoice),
    responses((status = 200, description = "The board", body = Board)),
    security((), ("player" = [])),
)]
pub(super) async fn show(
    State(app): State<Arc<App>>,
    bearer: Option<Bearer>,
    Game(kind): Game,
    choice: BoardChoice,
    headers: HeaderMap,
) -> Result<Json<Board>, Problem> {
    let viewer = bearer.map(|Bearer(player)| player);
    let origin = viewer.as_ref().map_or(Origin::Page, |player| player.origin);
    let (key, _) =
        choice.key(&app, Actor::default(), kind, preferred_locale(&headers).language()).await?;
    let key = BoardKey { origin, ..key };
    let board = app.board(key, BOARD_ROWS, viewer.as_ref()).await?;
    Ok(Json(Board {
        rows: board.rows.into_iter().map(Row::from).collect(),
        you: board.you.map(Row::from),
    }))
}
