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

use super::{Reply, Role, Window};
use crate::{
    app::{App, Error, seat_key},
    error_code::ErrorCode,
    live::Room,
    model::id::RoomId,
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

pub(super) async fn window(
    app: &App,
    guest: &Guest,
    room: &Room,
    wanted: Wanted,
    key: &RemoteKey,
    asker: &Asker,
) -> Result<Window, Error> {
    let id = room.stored.id;
    let role = match wanted {
        Wanted::Phone => {
            let key = seat_key(&guest.token, id);
            // They may have joined a moment ago, on a server that is ahead of this one.
            let is_known = || {
                let show = room.show();
                show.seat_of(key).is_ok() || show.has_removed(key) || show.claim_of(key).is_some()
            };
            if !is_known() {
                room.poll().await;
            }
            if !is_known() {
                return Err(Error::Missing(ErrorCode::NoSeat));
            }
            Role::Phone(key)
        }
        Wanted::Screen => Role::Screen,
        Wanted::Stage => Role::Stage(app.hosted(&guest.host(), id, None).await?),
        Wanted::Remote => Role::Remote(app.hosted(&guest.host(), id, key.token().as_ref()).await?),
    };
    let asker = (wanted != Wanted::Phone || !room.show().options().has_host())
        .then(|| Box::new(asker.clone()));
    let key = if wanted == Wanted::Remote { key.query() } else { String::new() };
    let Visitor { locale, administrator, .. } = guest.visitor;
    Ok(Window { role, locale, asker, is_administrator: administrator.is_some(), key })
}

pub(super) fn live_page(visitor: &Visitor, room: &Room, window: &Window) -> Markup {
    layout::live(visitor, &room.stored.title, &window.frame(room, &Reply::default()))
}

/// The big screen's page. The same link gives the host their buttons, and anyone else none.
pub(super) async fn screen(
    State(app): State<Arc<App>>,
    guest: Guest,
    asker: Asker,
    Path(id): Path<RoomId>,
) -> Result<Markup, Problem> {
    let room = app.current_room(id).await?;
    let wanted = if guest.host().owns(&room.stored) { Wanted::Stage } else { Wanted::Screen };
    let window = window(&app, &guest, &room, wanted, &RemoteKey::default(), &asker).await?;
    Ok(live_page(&guest.visitor, &room, &window))
}

pub(super) async fn open_network(
    State(site): State<Site>,
    Extension(connection): Extension<Arc<Connection>>,
    visitor: Visitor,
) -> Result<Redirect, Problem> {
    let administrator = visitor
        .administrator
        .ok_or(Problem::new(StatusCode::FORBIDDEN, ErrorCode::AdministratorOnly))?;
    if !site.open_to_network(&connection) {
        return Err(Problem::refused(ErrorCode::NoNetwork));
    }
    site.app.note_opened(administrator, &site.reach.opened()).await?;
    Ok(Redirect::to(&visitor.address))
}

pub(super) async fn remote(
    State(app): State<Arc<App>>,
    guest: Guest,
    asker: Asker,
    Path(id): Path<RoomId>,
    Query(key): Query<RemoteKey>,
) -> Result<Markup, Problem> {
    let room = app.room(id).await?;
    let window = window(&app, &guest, &room, Wanted::Remote, &key, &asker).await?;
    Ok(live_page(&guest.visitor, &room, &window))
}

#[derive(Deserialize)]
pub(super) struct Opening {
    role: Wanted,
}

pub(super) async fn socket(
    State(site): State<Site>,
    guest: Guest,
    asker: Asker,
    Path(id): Path<RoomId>,
    Query(Opening { role }): Query<Opening>,
    Query(key): Query<RemoteKey>,
    upgrade: Upgrade,
) -> Result<Response, Problem> {
    let room = site.app.room(id).await?;
    let window = window(&site.app, &guest, &room, role, &key, &asker).await?;
    Ok(socket::accept(upgrade, room, window))
}
