//! The screen before a game.

use std::sync::Arc;

use axum::{
    extract::{Query, State},
    response::{IntoResponse, Response},
};
use axum_extra::extract::Form;
use hotseat_rules::Kind;
use maud::{Markup, html};
use serde::Deserialize;

use super::{
    entrant,
    entrant::{Entrant, Refused},
};
use crate::{
    address,
    app::{App, Error, Position},
    locale::{Locale, t},
    model::{id::PlayId, source::Source},
    web::{
        cookies::Cookies,
        extract::{
            params::{Game, PackChoice},
            visitor::Visitor,
        },
        pages::{
            games, layout,
            parts::{language_picker, named_subjects, subject_name},
        },
        problem::Problem,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Questions {
    pack: PackChoice,
}

impl Questions {
    /// The source that was asked for, with the pack's title.
    pub async fn source(
        &self,
        app: &App,
        visitor: &Visitor,
        kind: Kind,
    ) -> Result<(Source, Option<String>), Error> {
        self.pack.source(app, visitor.actor(), kind, visitor.language()).await
    }
}

pub fn address(kind: Kind, source: &Source) -> String {
    format!("{}{}", address::Game(kind), source.query())
}

/// Makes a form deal a new game, even beside an unfinished one.
pub fn anew() -> Markup {
    html! { input type="hidden" name="offered" value=(PlayId::fresh()); }
}

pub async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Game(kind): Game,
    Query(from): Query<Questions>,
) -> Result<Markup, Problem> {
    screen(&app, &visitor, kind, &from, None).await
}

#[derive(Deserialize)]
pub struct StartForm {
    name: Option<String>,
    /// The unfinished game to go on with.
    resume: Option<PlayId>,
    /// The id from [`anew`]. Without it, an unfinished game on the same subjects is resumed.
    #[serde(default)]
    offered: Option<PlayId>,
    /// The unfinished game that the new one replaces.
    abandon: Option<PlayId>,
    #[serde(default)]
    subject: Vec<String>,
}

pub async fn start(
    State(app): State<Arc<App>>,
    State(jar): State<Cookies>,
    visitor: Visitor,
    Game(kind): Game,
    Query(from): Query<Questions>,
    Form(form): Form<StartForm>,
) -> Result<Response, Problem> {
    if let Some(play) = form.resume {
        return Ok(address::Play(play).redirect().into_response());
    }
    let (source, _) = from.source(&app, &visitor, kind).await?;
    let source = app.narrow(kind, source, &form.subject).await?;
    let entrant = match Entrant::admit(&app, &visitor, form.name).await? {
        Ok(entrant) => entrant,
        Err(refused) => {
            let page = screen(&app, &visitor, kind, &from, Some(&refused)).await?;
            return Ok((refused.status, page).into_response());
        }
    };
    if let Some(old) = form.abandon {
        app.abandon(&entrant.player, old).await?;
    }
    Ok(entrant.go_to(jar, app.start_anew(&entrant.player, kind, &source, form.offered).await))
}

async fn screen(
    app: &App,
    visitor: &Visitor,
    kind: Kind,
    from: &Questions,
    refused: Option<&Refused>,
) -> Result<Markup, Problem> {
    let (source, pack) = from.source(app, visitor, kind).await?;
    let player = visitor.player().filter(|_| refused.is_none());
    let unfinished = match player {
        Some(player) => app.unfinished(player, kind, &source).await?,
        None => Vec::new(),
    };
    let locale = visitor.locale;
    let title = games::title(locale, kind);
    let guide = games::guide(locale, kind, source.language);
    let action = address(kind, &source);
    let picker = subject_picker(locale, app.subjects(kind, &source).await?, pack.is_none());
    let rules = html! {
        a.button.quiet href={ (address::RulesOf(kind)) (source.query()) } { (t!(locale, "rules-title")) }
    };
    let content = html! {
        .start {
            section.card.stack {
                h1.display { (title) }
                p.lead { (guide.pitch) }
                (games::variant_tabs(locale, kind, |kind| address(kind, &source)))
                @if let Some(pack) = &pack {
                    h2 { bdi { (pack) } }
                } @else if kind.asks_questions() || kind.needs().words {
                    (language_picker(locale, source.language, &address::Game(kind).to_string()))
                }
                @if let Some((latest, older)) = unfinished.split_first() {
                    form.stack #start method="post" action=(action) {
                        (entrant::who(visitor, refused))
                        p.muted { (describe(app, locale, latest)) }
                        .actions {
                            button.button.large name="resume" value=(latest.id) autofocus {
                                (t!(locale, "continue-game"))
                            }
                            (rules)
                        }
                    }
                    @if !older.is_empty() { (older_games(app, locale, &action, older)) }
                    form.stack #another method="post" action=(action) {
                        (anew())
                        (picker)
                        .actions { button.button.quiet { (t!(locale, "new-game")) } }
                    }
                } @else {
                    form.stack #start method="post" action=(action) {
                        (entrant::who(visitor, refused))
                        (picker)
                        .actions {
                            button.button.large autofocus[player.is_some()] { (t!(locale, "start-game")) }
                            (rules)
                        }
                    }
                }
                p.muted.keys { (guide.keys) }
            }
            .picture { (guide.picture) }
        }
    };
    Ok(layout::page(visitor, &title, &content))
}

fn older_games(app: &App, locale: Locale, action: &str, games: &[Position]) -> Markup {
    html! {
        form #older method="post" action=(action) {
            ul.rows {
                @for game in games {
                    li {
                        span.muted.grow id={ "game-" (game.id) } { (describe(app, locale, game)) }
                        button.button.quiet.small name="resume" value=(game.id) aria-describedby={ "game-" (game.id) } {
                            (t!(locale, "continue-game"))
                        }
                    }
                }
            }
        }
    }
}

/// When an unfinished game began, and on which subjects.
fn describe(app: &App, locale: Locale, game: &Position) -> Markup {
    let day = locale.day(app.date(game.started_at));
    let time = app.time_of_day(game.started_at).strftime("%H:%M").to_string();
    html! {
        (t!(locale, "unfinished-game", day = day, time = time))
        @for subject in &game.source.subjects {
            " · " bdi { (subject_name(locale, subject, game.source.pack.is_none())) }
        }
    }
}

fn subject_picker(locale: Locale, subjects: Vec<String>, built_in: bool) -> Markup {
    let subjects = named_subjects(locale, subjects, built_in);
    html! {
        @if subjects.len() > 1 {
            details.subjects #subjects data-keep {
                summary { (t!(locale, "subjects-pick")) }
                p.muted { (t!(locale, "subjects-unranked")) }
                .tabs {
                    @for (name, subject) in subjects {
                        label { input type="checkbox" name="subject" value=(subject) data-keep; span.tab { (name) } }
                    }
                }
            }
        }
    }
}
