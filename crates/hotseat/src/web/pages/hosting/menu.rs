//! "Host a show".

use std::sync::Arc;

use axum::{
    extract::{Query, State},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use jiff::Timestamp;
use maud::{Markup, html};
use serde::Deserialize;

use super::{
    plan_screen::{Origin, Planner},
    planner_address,
};
use crate::{
    address,
    app::{App, Error},
    locale::{MessageKey, key, t},
    model::{
        id::{PlanId, RoomId},
        plan::Plan,
    },
    store::{PackState, StoredRoom},
    web::{
        extract::guest::Guest,
        pages::{
            layout,
            parts::{Icon, Paged, language_picker},
        },
        problem::Problem,
    },
};

const SHOWS_A_PAGE: usize = 20;
const DUELS_A_PAGE: usize = 5;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Paging {
    page: u32,
    duels: u32,
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    guest: Guest,
    Query(paging): Query<Paging>,
) -> Result<Response, Problem> {
    let visitor = &guest.visitor;
    let host = guest.host();
    let locale = visitor.locale;
    let plans = app.plans(&host).await?;
    let read = |skip, most| app.past_rooms(&host, skip, most);
    let past = Paged::read(paging.page, SHOWS_A_PAGE, read).await?;
    let read = |skip, most| app.past_duels(&host, skip, most);
    let duels = Paged::read(paging.duels, DUELS_A_PAGE, read).await?;
    let opened = |room: &StoredRoom| {
        let at = Timestamp::from_millisecond(room.created_at).unwrap_or_default();
        html! { span.label { (locale.date(app.date(at))) ", " (app.time_of_day(at).strftime("%H:%M")) } }
    };
    let may_host = app.is_trusted(host.actor).await?;
    let (mut packs, published) = app.packs(host.actor).await?;
    packs.extend(published);
    packs.retain(|pack| pack.state == PackState::Ready && pack.items > 0);
    let title = t!(locale, "host-title");
    let start = |show: &str, label: MessageKey, name: &str, class: &str| -> Markup {
        html! {
            form method="post" {
                input type="hidden" name="room" value=(RoomId::fresh());
                button class={ "button " (class) } name="show" value=(show) { (t!(locale, label)) span.unseen { ": " (name) } }
            }
        }
    };
    let content = html! {
        h1 { (title) }
        .shows {
            @for (show, icon) in [("night", Icon::Audience), ("hot-seat", Icon::Seat), ("duel", Icon::Five)] {
                @let name = t!(locale, format!("show-{show}"));
                section.card.stack {
                    .emblem.badge { (icon) }
                    h2 { (name) }
                    p.grow { (t!(locale, format!("show-{show}-pitch"))) }
                    @if may_host || show == "duel" { (start(show, key!("host-open"), &name, "")) } @else { p.muted {
                        (t!(locale, "error-not_trusted")) } }
                }
            }
        }
        (language_picker(locale, visitor.language(), &visitor.address))
        @if !duels.rows.is_empty() {
            section.card.stack #duels {
                h2 { (t!(locale, "duels-title")) }
                ul.rows { @for room in &duels.rows { li { a.grow href=(address::Room(room.id)) { bdi { (room.title) } } (opened(room)) } } }
                (duels.pager(locale, |page| format!("{}?duels={page}#duels", address::Host)))
            }
        }
        @if may_host {
            .halves {
                section.card.stack {
                    h2 { (t!(locale, "plans-title")) }
                    ul.rows {
                        @for (id, plan) in &plans {
                            li { a.grow href=(address::Plan(*id)) { bdi { (plan.title) } } (start(&id.to_string(),
                                key!("host-open"), &plan.title, "small")) }
                        }
                        @for pack in &packs {
                            li {
                                a.grow href=(planner_address(pack.id)) { bdi { (pack.title) } }
                                span.label { (t!(locale, "questions-count", count = pack.items)) }
                            }
                        }
                    }
                    .actions { a.button.quiet href=(address::Plan(PlanId::fresh())) { (t!(locale, "plans-new")) } }
                }
                section.card.stack #past {
                    h2 { (t!(locale, "past-title")) }
                    @if past.rows.is_empty() { p.empty { (t!(locale, "past-none")) } }
                    ul.rows {
                        @for room in &past.rows {
                            li {
                                a.grow href=(address::RoomResults(room.id)) { bdi { (room.title) } }
                                (opened(room))
                                @if room.code.is_some() { a.label href=(address::BigScreen(room.id)) { (t!(locale, "screen-title")) } }
                            }
                        }
                    }
                    (past.pager(locale, |page| format!("{}?page={page}#past", address::Host)))
                }
            }
        }
    };
    Ok((guest.cookie(), layout::styled_page(visitor, "hosting", &title, &content)).into_response())
}

#[derive(Deserialize)]
pub(super) struct Start {
    room: RoomId,
    /// The show to start: a ready-made show's name, or a saved plan's id.
    show: String,
}

pub(super) async fn start(
    State(app): State<Arc<App>>,
    guest: Guest,
    Form(start): Form<Start>,
) -> Result<Response, Problem> {
    let locale = guest.visitor.locale;
    let language = guest.visitor.language();
    let host = guest.host();
    let plan = match &*start.show {
        "night" => Plan::evening(locale, language),
        "hot-seat" => Plan::hot_seat(locale, language),
        "duel" => Plan::duel(locale, language),
        saved => {
            let id = saved.parse().map_err(|_| Problem::NOT_FOUND)?;
            app.plan(&host, id).await?.ok_or(Problem::NOT_FOUND)?
        }
    };
    match app.open_room(&host, start.room, &plan).await {
        // Its pack may have changed since it was saved. The planner is where it can be mended.
        Err(fault @ Error::Plan(_)) if !plan.options.duel => {
            let id = start.show.parse().unwrap_or_else(|_| PlanId::fresh());
            let planner = Planner { id, pack: None, plan: &plan, origin: Origin::Server };
            return planner.page(&app, &guest, Some(fault)).await;
        }
        opened => opened?,
    }
    let next = if plan.options.duel {
        address::Room(start.room).to_string()
    } else {
        address::BigScreen(start.room).to_string()
    };
    Ok((guest.cookie(), Redirect::to(&next)).into_response())
}
