//! Finding a player, to rename, seat or remove.

use axum::{
    extract::Query,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use hotseat_rules::shows::{Command, Seat, Viewer, rounds::Topic};
use maud::{Markup, html};
use serde::Deserialize;

use super::RoomHost;
use crate::{
    locale::{key, t},
    web::{
        pages::{
            parts::{confirmation, notice, search_form},
            rooms::team_name,
        },
        problem::Problem,
    },
};

const SHOWN: usize = 100;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Search {
    search: String,
}

pub(super) async fn show(host: RoomHost, Query(search): Query<Search>) -> Markup {
    screen(&host, &search, None)
}

#[derive(Deserialize)]
pub(super) struct Change {
    seat: Seat,
    #[serde(default)]
    name: String,
    #[serde(default)]
    remove: bool,
    #[serde(default)]
    chair: bool,
}

pub(super) async fn change(
    host: RoomHost,
    Query(search): Query<Search>,
    Form(change): Form<Change>,
) -> Result<Response, Problem> {
    let command = match change {
        Change { seat, remove: true, .. } => Command::Remove(seat),
        Change { seat, chair: true, .. } => Command::Seat(seat),
        Change { seat, name, .. } => Command::Rename { seat, name },
    };
    let Err(error) = host.hosted.press(None, command).await else {
        return Ok(Redirect::to(&host.visitor.address).into_response());
    };
    let refusal = Problem::for_form(error)?;
    Ok((refusal.status, screen(&host, &search, Some(refusal.message(host.visitor.locale))))
        .into_response())
}

fn screen(host: &RoomHost, Search { search }: &Search, refusal: Option<String>) -> Markup {
    let locale = host.visitor.locale;
    let show = host.hosted.room().show();
    let is_chair_free =
        matches!(show.view(Viewer::Host, 0).topic(), Topic::HotSeat(topic) if topic.is_chair_free);
    let wanted = search.trim().to_lowercase();
    let found = show
        .results()
        .arrivals()
        .filter(|(_, player)| player.name.to_lowercase().contains(&wanted));
    let content = html! {
        section.card.stack {
            h2 { (t!(locale, "players-count", count = show.results().standings().len())) }
            (search_form(locale, key!("find-player"), search, host.key.strip_prefix("?key=").map(|key| ("key", key))))
            @if let Some(refusal) = refusal { (notice(&refusal)) }
            @if found.clone().count() > SHOWN { p.muted { (t!(locale, "roster-more", count = SHOWN)) } }
            ul.rows {
                @for (Seat(number), player) in found.take(SHOWN) {
                    li id={ "seat-" (number) } {
                        form.toolbar.grow method="post" {
                            input type="hidden" name="seat" value=(number);
                            input.grow type="text" name="name" value=(player.name) dir="auto" aria-label=(player.name);
                            button.button.quiet.small { (t!(locale, "host-rename")) }
                            @if let Some(team) = player.team { span.label { (team_name(locale, team)) } }
                            @if is_chair_free { button.button.quiet.small name="chair" value="true" { (t!(locale, "host-seat")) } }
                            button.button.quiet.small type="button" data-opens={ "remove-" (number) } { (t!(locale, "host-remove")) }
                        }
                        (confirmation(&format!("remove-{number}"), &player.name, &t!(locale, "host-remove-text"), &t!(locale, "cancel"), &html! {
                            input type="hidden" name="seat" value=(number);
                            button.button formmethod="post" name="remove" value="true" { (t!(locale, "host-remove")) }
                        }))
                    }
                }
            }
        }
    };
    host.page(key!("players"), &content)
}
