//! Who is let in as what: a phone, the big screen or the remote.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{Path, Query, State},
    http::StatusCode,
    response::{Redirect, Response},
};
use maud::Markup;
use serde::Deserialize;
use uuid::Uuid;

use super::{Reply, Role, Viewer};
use crate::{
    app::{App, Error, seat_key},
    web::{
        Site,
        extract::{
            guest::{Guest, RemoteKey},
            outside::Asker,
            visitor::Visitor,
        },
        pages::layout,
        problem::Problem,
        server::traffic::Connection,
        socket::{self, wire::Upgrade},
    },
};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Wanted {
    Phone,
    Screen,
    Stage,
    Remote,
}

pub(super) async fn viewer(
    app: &App,
    guest: &Guest,
    id: Uuid,
    wanted: Wanted,
    key: &RemoteKey,
    asker: &Asker,
) -> Result<Viewer, Error> {
    let room = app.room(id).await?;
    let role = match wanted {
        Wanted::Phone => {
            let key = seat_key(&guest.token, id);
            // They may have joined a moment ago, on a server that is ahead of this one.
            let is_known = || {
                let show = room.show();
                show.seat_of(key).is_some() || show.claim_of(key).is_some()
            };
            if !is_known() {
                room.poll().await;
            }
            if !is_known() {
                return Err(Error::Missing("no_seat"));
            }
            Role::Phone(key)
        }
        Wanted::Screen => Role::Screen,
        Wanted::Stage => Role::Stage(app.hosted(&guest.host(), id, None).await?),
        Wanted::Remote => Role::Remote(app.hosted(&guest.host(), id, key.token().as_ref()).await?),
    };
    let asker =
        (wanted != Wanted::Phone || room.show().options().duel).then(|| Box::new(asker.clone()));
    let key = if wanted == Wanted::Remote { key.query() } else { String::new() };
    let Visitor { language, administrator, .. } = guest.visitor;
    Ok(Viewer { room, role, language, asker, is_administrator: administrator.is_some(), key })
}

pub(super) fn live_page(visitor: &Visitor, viewer: &Viewer) -> Markup {
    layout::live(visitor, &viewer.room.stored.title, &viewer.frame(&Reply::default()))
}

/// The same link gives the host their buttons, and anyone else none.
pub(super) async fn screen(
    State(app): State<Arc<App>>,
    guest: Guest,
    asker: Asker,
    Path(id): Path<Uuid>,
) -> Result<Markup, Problem> {
    let wanted = if guest.host().owns(&app.current_room(id).await?.stored) {
        Wanted::Stage
    } else {
        Wanted::Screen
    };
    Ok(live_page(
        &guest.visitor,
        &viewer(&app, &guest, id, wanted, &RemoteKey::default(), &asker).await?,
    ))
}

pub(super) async fn open_network(
    State(site): State<Site>,
    Extension(connection): Extension<Arc<Connection>>,
    visitor: Visitor,
) -> Result<Redirect, Problem> {
    let administrator =
        visitor.administrator.ok_or(Problem::new(StatusCode::FORBIDDEN, "administrator_only"))?;
    if !site.open_to_network(&connection) {
        return Err(Problem::refused("no_network"));
    }
    site.app.note_opened(administrator, &site.reach.opened()).await?;
    Ok(Redirect::to(&visitor.address))
}

pub(super) async fn remote(
    State(app): State<Arc<App>>,
    guest: Guest,
    asker: Asker,
    Path(id): Path<Uuid>,
    Query(key): Query<RemoteKey>,
) -> Result<Markup, Problem> {
    Ok(live_page(&guest.visitor, &viewer(&app, &guest, id, Wanted::Remote, &key, &asker).await?))
}

#[derive(Deserialize)]
pub(super) struct Seat {
    role: Wanted,
}

pub(super) async fn socket(
    State(site): State<Site>,
    guest: Guest,
    asker: Asker,
    Path(id): Path<Uuid>,
    Query(Seat { role }): Query<Seat>,
    Query(key): Query<RemoteKey>,
    upgrade: Upgrade,
) -> Result<Response, Problem> {
    Ok(socket::accept(upgrade, viewer(&site.app, &guest, id, role, &key, &asker).await?))
}
