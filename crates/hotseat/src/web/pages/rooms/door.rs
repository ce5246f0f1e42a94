//! A player's way into a room: its code, a name, and a seat.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{Path, Query, State},
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use hotseat_rules::shows::{ClaimState, Ignored};
use maud::{Markup, html};
use serde::Deserialize;

use super::{
    entrance::{Wanted, live_page, window},
    team_name,
};
use crate::{
    address,
    app::{App, Error, claim_seat, explain, seat_key},
    error_code::ErrorCode,
    live::Room,
    locale::{MessageKey, key, t},
    model::id::RoomId,
    web::{
        Uncompressed,
        extract::{
            client::Client,
            guest::{Guest, RemoteKey},
            outside::Asker,
            visitor::Visitor,
        },
        pages::{
            layout,
            parts::{choices, code_form, named_field, notice},
        },
        problem::Problem,
    },
};

#[derive(Deserialize)]
pub(super) struct Code {
    code: Option<String>,
}

pub(super) async fn by_code(
    State(app): State<Arc<App>>,
    Client(from): Client,
    visitor: Visitor,
    Query(Code { code }): Query<Code>,
) -> Result<Response, Problem> {
    let locale = visitor.locale;
    let refusal = match &code {
        Some(code) => match app.find_room(code, from).await {
            Ok(id) => return Ok(address::Room(id).redirect().into_response()),
            Err(error) => Some(Problem::for_form(error)?),
        },
        None => None,
    };
    let title = t!(locale, "together-title");
    let content = html! {
        .card.narrow.stack {
            h1 { (title) }
            (code_form(locale, code.as_deref()))
            @if let Some(refusal) = &refusal { (notice(&refusal.message(locale))) }
        }
    };
    Ok((
        refusal.map_or(StatusCode::OK, |refusal| refusal.status),
        Extension(Uncompressed),
        layout::page(&visitor, &title, &content),
    )
        .into_response())
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Joining {
    name: String,
    team: Option<u8>,
    /// Whether they had a seat under this name, and want it back.
    claim: bool,
}

pub(super) async fn phone(
    State(app): State<Arc<App>>,
    guest: Guest,
    asker: Asker,
    Path(id): Path<RoomId>,
    Query(form): Query<Joining>,
) -> Result<Response, Problem> {
    seat_or_door(&app, &guest, &asker, &*app.current_room(id).await?, &form).await
}

async fn seat_or_door(
    app: &App,
    guest: &Guest,
    asker: &Asker,
    room: &Room,
    form: &Joining,
) -> Result<Response, Problem> {
    let id = room.stored.id;
    let key = seat_key(&guest.token, id);
    let is_let_in = {
        let show = room.show();
        let is_waiting = show.claim_of(key).is_some_and(|claim| claim.state == ClaimState::Waiting);
        show.seat_of(key).is_ok() || is_waiting
    };
    let page = match is_let_in {
        true => {
            let window =
                window(app, guest, room, Wanted::Phone, &RemoteKey::default(), asker).await?;
            live_page(&guest.visitor, room, &window)
        }
        false => door(&guest.visitor, room, form, None),
    };
    Ok((guest.cookie(), Extension(Uncompressed), page).into_response())
}

/// Answers with the room itself, which has the same address, and so spares each phone a request.
pub(super) async fn join(
    State(app): State<Arc<App>>,
    guest: Guest,
    asker: Asker,
    Path(id): Path<RoomId>,
    Form(form): Form<Joining>,
) -> Result<Response, Problem> {
    let room = app.room(id).await?;
    let done = match form.claim {
        true => claim_seat(&room, &guest.token, &form.name).await,
        false => app.join(&room, &guest.token, (&form.name, form.team), guest.visitor.locale).await,
    };
    let Err(error) = done else { return seat_or_door(&app, &guest, &asker, &room, &form).await };
    let status = Problem::for_form(error.clone())?.status;
    let page = door(&guest.visitor, &room, &form, Some(&error));
    Ok((status, guest.cookie(), page).into_response())
}

/// The page for joining a room. If the room takes nobody, it says so before asking for anything.
fn door(visitor: &Visitor, room: &Room, form: &Joining, refusal: Option<&Error>) -> Markup {
    let locale = visitor.locale;
    let show = room.show();
    let options = show.options();
    let reason = refusal.map(|error| explain(locale, error.code()));
    let refused = reason.as_deref().map(|reason| (&*form.name, reason));
    let name = named_field(
        locale,
        key!("join-name"),
        visitor.player().map(|player| &*player.name),
        refused,
        true,
    );
    let is_name_taken =
        refusal.is_some_and(|error| error.code() == ErrorCode::Show(Ignored::NameTaken));
    let claim = |class: &str, label: MessageKey| {
        html! { button class={ "button " (class) } name="claim" value="true" { (t!(locale, label)) } }
    };
    let shut = |why: MessageKey| {
        html! {
            (notice(&t!(locale, why)))
            .actions { a.button href=(address::Join) { (t!(locale, "door-another")) } a.button.quiet href=(address::Home) { (t!(locale, "go-home")) } }
        }
    };
    let any_team = (String::new(), t!(locale, "team-any"), form.team.is_none());
    let teams = (0..options.teams)
        .map(|team| (team.to_string(), team_name(locale, team), form.team == Some(team)));
    let content = html! {
        form.card.narrow.stack #door method="post" {
            h1 { bdi { (room.stored.title) } }
            @if show.is_over() {
                (shut(key!("door-over")))
            } @else if show.free_seats() == 0 {
                (shut(key!("error-room_full")))
            } @else if show.results().is_locked() || form.claim {
                @if show.results().is_locked() { p.lead #locked { (t!(locale, "error-room_locked")) } }
                p { (t!(locale, "claim-text")) }
                @if form.claim { (name) } @else { (named_field(locale, key!("join-name"), None, None, false)) }
                .actions {
                    (claim("large", key!("claim-ask")))
                    @if !show.results().is_locked() { a.button.quiet href=(address::Room(room.stored.id)) { (t!(locale, "back")) } }
                }
            } @else {
                @if options.generated_names {
                    p { (t!(locale, "join-generated")) }
                    @if let Some(reason) = &reason { (notice(reason)) }
                } @else {
                    (name)
                }
                @if options.teams > 0 { (choices(&t!(locale, "team"), "team", [any_team].into_iter().chain(teams))) }
                .actions {
                    button.button.large { (t!(locale, "join")) }
                    @if options.generated_names && show.results().standings().len() > 0 {
                        a.button.quiet href="?claim=true" { (t!(locale, "claim-offer")) }
                    } @else if is_name_taken && options.has_host() {
                        (claim("quiet", key!("claim-own-name")))
                    }
                }
            }
        }
    };
    layout::page(visitor, &room.stored.title, &content)
}

pub(super) async fn rematch(
    State(app): State<Arc<App>>,
    guest: Guest,
    Path(id): Path<RoomId>,
) -> Result<Redirect, Problem> {
    let next =
        app.rematch(&*app.current_room(id).await?, &guest.token, guest.visitor.locale).await?;
    Ok(address::Room(next).redirect())
}
