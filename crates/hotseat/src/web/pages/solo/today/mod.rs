//! A daily's page, for today or a past day.

pub mod share;

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Path, Query, State},
    http::request::Parts,
    response::{AppendHeaders, IntoResponse, Response},
};
use axum_extra::extract::Form;
use jiff::{ToSpan, civil::Date};
use maud::{Markup, html};
use serde::Deserialize;

use super::{
    entrant,
    entrant::{Entrant, NameForm, Refused},
};
use crate::{
    address,
    app::{App, BOARD_ROWS, Board, BoardKey, DayPlayed, Error, Position, Streak},
    language::Language,
    locale::{Locale, key, t},
    model::{
        daily::Daily,
        source::{Attempt, Source},
    },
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

/// The daily, the day and the language in the address, where it has them.
pub struct Asked {
    daily: Daily,
    day: Option<Date>,
    language: Option<Language>,
}

impl FromRequestParts<Site> for Asked {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Choice {
            game: Option<Daily>,
            language: Option<Language>,
        }
        let day = Option::<Path<Date>>::from_request_parts(parts, site).await;
        let choice = Query::<Choice>::try_from_uri(&parts.uri).map_err(|_| Problem::NOT_FOUND)?;
        let day = day.map_err(|_| Error::NO_SUCH_DAY)?.map(|Path(day)| day);
        Ok(Self { daily: choice.game.unwrap_or(Daily::MAIN), day, language: choice.language })
    }
}

pub fn address(daily: Daily, language: Language, day: Option<Date>) -> String {
    let page = day.map_or(address::Today.to_string(), |day| address::Day(day).to_string());
    format!("{page}?language={}{}", language.code(), game_in_query('&', daily))
}

/// The main daily's addresses don't name it.
fn game_in_query(separator: char, daily: Daily) -> String {
    if daily == Daily::MAIN {
        String::new()
    } else {
        format!("{separator}game={}", daily.game().name())
    }
}

pub async fn show(
    State(app): State<Arc<App>>,
    guest: Guest,
    outside: Outside,
    asked: Asked,
) -> Result<impl IntoResponse, Problem> {
    Ok((guest.cookie(), screen(&app, &guest.visitor, &outside, &asked, None).await?))
}

/// Starts the day's five. The device is known by its guest cookie, which stays when its names are forgotten.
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
    let language = asked.language.unwrap_or(visitor.language());
    let game = app
        .play_daily(&entrant.player, Some(&guest.token), asked.daily.game(), language, asked.day)
        .await;
    Ok((AppendHeaders(guest.cookie()), entrant.go_to(jar, game)).into_response())
}

async fn screen(
    app: &App,
    visitor: &Visitor,
    outside: &Outside,
    asked: &Asked,
    refused: Option<&Refused>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let language = asked.language.unwrap_or(visitor.language());
    let daily = asked.daily;
    let day = app.playable_day(asked.day)?;
    let today = app.today();
    let source = Source::daily(language, day);
    let ranking =
        app.board(BoardKey::main(daily.game(), &source), BOARD_ROWS, visitor.player()).await?;
    let earlier = (1..=DAYS_LISTED).map(|back| day - back.days());
    let earlier: Vec<_> = earlier.filter(|&day| app.playable_day(Some(day)).is_ok()).collect();
    let (game, streak, played) = match visitor.player() {
        Some(player) => tokio::try_join!(
            app.play_of_occasion(player, daily.game(), &source),
            app.streak(player),
            app.days_played(player, daily, language, (day - DAYS_LISTED.days(), day)),
        )?,
        None => Default::default(),
    };
    let progress = game.as_ref().and_then(five::view);
    // Without its date, so that a page left open overnight starts the new day's.
    let started_day = asked.day.or(game.is_some().then_some(day));
    let is_late = game.as_ref().map_or(day < today, |game| game.source.attempt == Attempt::Late);
    let todays_title = daily.message(locale, "title");
    let title = if day == today { todays_title.clone() } else { daily.title_of(locale, day) };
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
                p.lead { @if is_late { (t!(locale, "today-late")) } @else { (daily.message(locale, "pitch")) } }
                nav.tabs aria-label=(t!(locale, "questions-language")) {
                    @for choice in Language::all() {
                        (tab(&address(daily, choice, asked.day), &choice.name(), choice == language))
                    }
                }
                (five::scores(locale, daily.game(), progress.as_deref()))
                @match game.as_ref().filter(|game| game.outcome().is_some()) {
                    Some(game) => {
                        (share::result_box(locale, outside, game, streak))
                        @if day == today { p.muted { (daily.message(locale, "tomorrow")) } }
                        .actions { a.button.quiet href=(address::PlayReview(game.id)) { (t!(locale, "review-title")) } }
                    }
                    None => form.stack #start method="post" action=(address(daily, language, started_day)) {
                        (entrant::who(visitor, refused))
                        .actions {
                            button.button.large autofocus[visitor.player().is_some()] { (t!(locale, if game.is_some() { "continue-game" } else { "start-game" })) }
                            a.button.quiet href={ (address::RulesOf(daily.game())) (source.query()) } { (t!(locale, "rules-title")) }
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
                        @if day != today { li { a.grow href=(address(daily, language, None)) { (todays_title) } } }
                        @for &day in &earlier { (past_day(locale, daily, language, day, &played)) }
                    }
                }
            }
        }
    };
    // A chat's robot names no language, and the link was meant for people who read this one.
    let readers = language.locale();
    let preview = Preview {
        title: format!("{} · {}", daily.message(readers, "title"), readers.date(day)),
        description: daily.message(readers, "pitch"),
        origin: &outside.origin,
    };
    Ok(layout::shared(visitor, &title, &preview, &content))
}

/// The day's board. An empty one promises a place only while there is one to be had.
pub fn day_board(locale: Locale, ranking: &Board, is_open: bool) -> Markup {
    match is_open || !ranking.rows.is_empty() {
        true => board(locale, ranking, false),
        false => html! { p.empty { (t!(locale, "today-nobody")) } },
    }
}

fn past_day(
    locale: Locale,
    daily: Daily,
    language: Language,
    day: Date,
    played: &[DayPlayed],
) -> Markup {
    html! {
        li {
            a.grow href=(address(daily, language, Some(day))) { (locale.day(day)) }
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

/// The card of today's five, for the home page.
pub fn teaser(locale: Locale, daily: Daily, game: Option<&Position>, streak: Streak) -> Markup {
    let score = game.and_then(Position::outcome).map(|outcome| outcome.score);
    html! {
        section.card.teaser.today {
            .emblem.badge { (Icon::Calendar) }
            div {
                h2 { (daily.message(locale, "title")) }
                p.muted {
                    @match score {
                        Some(score) => (t!(locale, "today-scored", count = score)),
                        None => (daily.message(locale, "teaser")),
                    }
                }
                @if daily == Daily::MAIN { (flame(locale, streak)) }
            }
            a.button.quiet[score.is_some()] href={ (address::Today) (game_in_query('?', daily)) } {
                (t!(locale, match (game, score) {
                    (_, Some(_)) => key!("see-result"),
                    (Some(_), _) => key!("continue-game"),
                    _ => key!("play"),
                }))
                span.unseen { ": " (daily.message(locale, "title")) }
            }
        }
    }
}
