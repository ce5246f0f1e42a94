//! Who is about to play: the name on the device, or one typed into the start form.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use maud::{Markup, html};
use serde::Deserialize;

use crate::{
    address,
    app::{App, Device, Error, Position},
    locale::{key, t},
    model::token::Token,
    store::{Origin, Player},
    web::{
        cookies::Cookies,
        extract::visitor::Visitor,
        pages::{parts::name_field, player::players},
        problem::Problem,
    },
};

pub struct Entrant {
    pub player: Player,
    device: Device,
    other_tokens: Vec<Token>,
}

/// A name that was not taken, to show on the form again.
pub struct Refused {
    pub status: StatusCode,
    typed: String,
    reason: String,
}

impl Entrant {
    pub async fn admit(
        app: &App,
        visitor: &Visitor,
        name: Option<String>,
    ) -> Result<Result<Self, Refused>, Problem> {
        let device = visitor.device_or_new();
        let other_tokens = visitor.other_tokens.clone();
        if let (None, Some(player)) = (&name, visitor.player()) {
            return Ok(Ok(Self { player: player.clone(), device, other_tokens }));
        }
        let typed = name.unwrap_or_default();
        Ok(match app.sign_in(&device, &typed, Origin::Page).await {
            Ok(player) => Ok(Self { player, device, other_tokens }),
            Err(error) => {
                let refusal = Problem::for_form(error)?;
                let reason = refusal.message(visitor.locale);
                Err(Refused { status: refusal.status, typed, reason })
            }
        })
    }

    /// Leads to the game. Even if none could be dealt, the name has been made, and is remembered.
    pub fn go_to(&self, jar: Cookies, game: Result<Position, Error>) -> Response {
        let next = game.map(|position| address::Play(position.id).redirect());
        (jar.remember(Some(&self.device.token), &self.other_tokens), next.map_err(Problem::from))
            .into_response()
    }
}

/// The part of a start form that says who plays, or asks.
pub fn who(visitor: &Visitor, refused: Option<&Refused>) -> Markup {
    let locale = visitor.locale;
    let names = players::address(&visitor.address);
    html! {
        @if let Some(player) = visitor.player().filter(|_| refused.is_none()) {
            p {
                (t!(locale, "playing-as")) " " strong { bdi { (player.name) } } " · "
                a href=(names) { (t!(locale, "change-player")) }
            }
        } @else {
            (name_field(locale, key!("your-name"), refused.map(|name| (&*name.typed, &*name.reason)), true))
            @if visitor.device.is_some() {
                a.label href=(names) { (t!(locale, "other-names")) }
            } @else {
                a.label href=(address::Comeback) { (t!(locale, "comeback-ask")) }
            }
        }
    }
}

#[derive(Deserialize)]
pub struct NameForm {
    pub name: Option<String>,
}
