//! Today's five, and those of past days.

pub mod share;

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Path, Query, State},
    http::request::Parts,
    response::{AppendHeaders, IntoResponse, Response},
};
use axum_extra::extract::Form;
use hotseat_rules::Kind;
use jiff::{ToSpan, civil::Date};
use maud::{Markup, html};
use serde::Deserialize;

use super::{
    entrant,
    entrant::{Entrant, NameForm, Refused},
};
use crate::{
    app::{App, BOARD_ROWS, Board, BoardKey, DayPlayed, Error, Position, Streak},
    language::Language,
    locale::{Locale, t},
    model::source::{Attempt, Source},
    web::{
        Site,
        cookies::Cookies,
        extract::{guest::Guest, outside::Outside, visitor::Visitor},
        pages::{
            games::five,
            layout,
            layout::Preview,
            parts::{Icon, board, tab},
        },
        problem::Problem,
    },
};

/// How many earlier days a day's page lists. Each leads on to the ones before it.
const DAYS_LISTED: i32 = 6;

/// The day and the language in the address, where it has them.
pub struct Asked {
    day: Option<Date>,
    language: Option<Language>,
}

impl FromRequestParts<Site> for Asked {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Choice {
            language: Option<Language>,
        }
        let day = Option::<Path<Date>>::from_request_parts(parts, site).await;
        let choice = Query::<Choice>::try_from_uri(&parts.uri).map_err(|_| Problem::NOT_FOUND)?;
        let day = day.map_err(|_| Error::NO_SUCH_DAY)?.map(|Path(day)| day);
        Ok(Self { day, language: choice.language })
    }
}

pub fn address(language: Language, day: Option<Date>) -> String {
    let day = day.map(|day| format!("/{day}")).unwrap_or_default();
    format!("/today{day}?language={}", language.code())
}

pub async fn show(
    State(app): State<Arc<App>>,
    guest: Guest,
    outside: Outside,
    asked: Asked,
) -> Result<impl IntoResponse, Problem> {
    Ok((guest.cookie(), screen(&app, &guest.visitor, &outside, &asked, None).await?))
}

/// The device is known by its guest cookie, which stays when its names are forgotten.
pub async fn start(
    State(app): State<Arc<App>>,
    State(jar): State<Cookies>,
    guest: Guest,
    outside: Outside,
    asked: Asked,
    Form(form): Form<NameForm>,
) -> Result<Response, Problem> {
    let visitor = &guest.visitor;
    let entrant = match Entrant::admit(&app, visitor, form.name).await? {
        Ok(entrant) => entrant,
        Err(refused) => {
            let page = screen(&app, visitor, &outside, &asked, Some(&refused)).await?;
            return Ok((refused.status, page).into_response());
        }
    };
    let (language, device) = (asked.language.unwrap_or(visitor.language()), Some(&guest.token));
    let game = app.play_daily(&entrant.player, device, Kind::Five, language, asked.day).await;
    Ok((AppendHeaders(guest.cookie()), entrant.go_to(jar, game)).into_response())
}

async fn screen(
    app: &App,
    visitor: &Visitor,
    outside: &Outside,
    asked: &Asked,
    refused: Option<&Refused>,
) -> Result<Markup, Problem> {
    let (locale, language) = (visitor.locale, asked.language.unwrap_or(visitor.language()));
    let (day, today) = (app.playable_day(asked.day)?, app.today());
    let source = Source::daily(language, day);
    let ranking =
        app.board(BoardKey::main(Kind::Five, &source), BOARD_ROWS, visitor.player()).await?;
    let earlier = (1..=DAYS_LISTED).map(|back| day - back.days());
    let earlier: Vec<_> = earlier.filter(|&day| app.playable_day(Some(day)).is_ok()).collect();
    let (game, streak, played) = match visitor.player() {
        Some(player) => tokio::try_join!(
            app.play_of_occasion(player, Kind::Five, &source),
            app.streak(player),
            app.days_played(player, language, (day - DAYS_LISTED.days(), day)),
        )?,
        None => Default::default(),
    };
    let progress = game.as_ref().and_then(five::view);
    let is_late = game.as_ref().map_or(day < today, |game| game.source.attempt == Attempt::Late);
    let title = title(locale, day, today);
    let content = html! {
        .with-sidebar {
            section.card.stack.day.begun[game.is_some()] {
                header {
                    div {
                        p.label { (locale.date(day)) }
                        h1.display { (title) }
                    }
                    (flame(locale, streak))
                }
                p.lead { (t!(locale, if is_late { "today-late" } else { "today-pitch" })) }
                nav.tabs aria-label=(t!(locale, "questions-language")) {
                    @for choice in Language::all() {
                        (tab(&address(choice, asked.day), &choice.name(), choice == language))
                    }
                }
                (five::scores(locale, progress.as_deref()))
                @match game.as_ref().filter(|game| game.outcome().is_some()) {
                    Some(game) => {
                        (share::result_box(locale, outside, game, streak))
                        @if day == today { p.muted { (t!(locale, "today-tomorrow")) } }
                        .actions { a.button.quiet href={ "/plays/" (game.id) "/review" } { (t!(locale, "review-title")) } }
                    }
                    // Without its date, so that a page left open overnight starts the new day's.
                    None => form.stack #start method="post" action=(address(language, asked.day.or(game.is_some().then_some(day)))) {
                        (entrant::who(visitor, refused))
                        .actions {
                            button.button.large autofocus[visitor.player().is_some()] { (t!(locale, if game.is_some() { "continue-game" } else { "start-game" })) }
                            a.button.quiet href={ "/rules/five" (source.query()) } { (t!(locale, "rules-title")) }
                        }
                        @if day == today && game.is_none() { p.muted { (t!(locale, "today-rule")) } }
                    },
                }
            }
            .stack {
                section.card.stack {
                    h2 { (t!(locale, "today-board")) }
                    (day_board(locale, &ranking, day == today))
                }
                section.card.stack {
                    h2 { (t!(locale, "today-past")) }
                    ul.rows.days {
                        @if day != today { li { a.grow href=(address(language, None)) { (t!(locale, "today-title")) } } }
                        @for &day in &earlier { (past_day(locale, language, day, &played)) }
                    }
                }
            }
        }
    };
    // A chat's robot names no language, and the link was meant for people who read this one.
    let readers = language.locale();
    let preview = Preview {
        title: format!("{} · {}", t!(readers, "today-title"), readers.date(day)),
        description: t!(readers, "today-pitch"),
        origin: &outside.origin,
    };
    Ok(layout::shared(visitor, &title, &preview, &content))
}

fn title(locale: Locale, day: Date, today: Date) -> String {
    if day == today {
        t!(locale, "today-title")
    } else {
        t!(locale, "today-of", day = locale.day(day))
    }
}

/// An empty one promises a place only while there is one to be had.
pub fn day_board(locale: Locale, ranking: &Board, is_open: bool) -> Markup {
    match is_open || !ranking.rows.is_empty() {
        true => board(locale, ranking, false),
        false => html! { p.empty { (t!(locale, "today-nobody")) } },
    }
}

fn past_day(locale: Locale, language: Language, day: Date, played: &[DayPlayed]) -> Markup {
    html! {
        li {
            a.grow href=(address(language, Some(day))) { (locale.day(day)) }
            @match played.iter().find(|played| played.day == day).map(|played| played.score) {
                Some(Some(score)) => strong { (score) },
                Some(None) => span.label { (t!(locale, "today-begun")) },
                None => {}
            }
        }
    }
}

pub fn flame(locale: Locale, streak: Streak) -> Markup {
    html! {
        @if streak.current > 0 {
            p.best.streak #streak { (Icon::Flame) (t!(locale, "streak", count = streak.current)) }
        }
    }
}

/// For the home page.
pub fn teaser(locale: Locale, game: Option<&Position>, streak: Streak) -> Markup {
    let score = game.and_then(Position::outcome).map(|outcome| outcome.score);
    html! {
        section.card.teaser.today {
            .emblem.badge { (Icon::Calendar) }
            div {
                h2 { (t!(locale, "today-title")) }
                p.muted {
                    @match score {
                        Some(score) => (t!(locale, "today-scored", count = score)),
                        None => (t!(locale, "today-teaser")),
                    }
                }
                (flame(locale, streak))
            }
            a.button.quiet[score.is_some()] href="/today" {
                (t!(locale, match (game, score) {
                    (_, Some(_)) => "see-result",
                    (Some(_), _) => "continue-game",
                    _ => "play",
                }))
                span.unseen { ": " (t!(locale, "today-title")) }
            }
        }
    }
}
