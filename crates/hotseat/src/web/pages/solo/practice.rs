//! The screen before a round of practice.

use std::sync::Arc;

use axum::{
    extract::{Query, State},
    response::Redirect,
};
use hotseat_rules::Kind;
use maud::{Markup, html};

use super::{start, start::Questions};
use crate::{
    address,
    app::{App, Due, Error},
    language::Language,
    locale::{Locale, key, t},
    model::source::Source,
    store::Backlog,
    web::{
        extract::visitor::Visitor,
        pages::{
            games, layout,
            parts::{Icon, tab},
            player::players,
        },
        problem::Problem,
    },
};

pub fn address(source: &Source) -> String {
    format!("{}{}", address::Practice, source.query())
}

pub async fn show(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Query(from): Query<Questions>,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let (source, pack) = from.source(&app, &visitor, Kind::Practice).await?;
    let (backlog, unfinished, mut others) = match visitor.player() {
        Some(player) => tokio::try_join!(
            app.backlog(player, &source),
            app.unfinished(player, Kind::Practice, &source),
            app.due_packs(visitor.actor(), player),
        )?,
        None => Default::default(),
    };
    others.retain(|other| other.source.pack_name() != source.pack_name());
    let title = games::title(locale, Kind::Practice);
    let guide = games::guide(locale, Kind::Practice, source.language);
    let Backlog { due, waiting, next, learnt } = backlog;
    let content = html! {
        .start {
            section.card.stack {
                h1.display { (title) }
                p.lead { (guide.pitch) }
                @match &pack {
                    Some(pack) => h2 { bdi { (pack) } },
                    None => nav.tabs aria-label=(t!(locale, "questions-language")) {
                        @for choice in Language::all() {
                            (tab(&address(&Source::built_in(choice)), &choice.name(), choice == source.language))
                        }
                    },
                }
                dl.places.counts #backlog {
                    @for (name, count) in [(key!("practice-due"), due), (key!("practice-waiting"), waiting),
                        (key!("practice-learnt"), learnt)] {
                        div { dt { (t!(locale, name)) } dd { (locale.number(count as u64)) } }
                    }
                }
                @if due > 0 || !unfinished.is_empty() {
                    form.actions #start method="post" action=(address(&source)) {
                        button.button.large autofocus {
                            (t!(locale, if unfinished.is_empty() { "practice-start" } else { "continue-game" }))
                        }
                    }
                } @else {
                    p #nothing-due {
                        @match next {
                            Some(day) => (t!(locale, "practice-next", day = locale.day(day))),
                            None => (t!(locale, if pack.is_some() { "practice-rest-text" } else { "practice-empty" })),
                        }
                    }
                    .actions {
                        @match source.pack {
                            Some(pack) => {
                                @if visitor.player().is_some() {
                                    form #rest method="post" action=(address(&source)) { button.button { (t!(locale, "practice-rest")) } }
                                } @else {
                                    a.button href=(players::address(&address(&source))) {
                                        (t!(locale, "practice-rest"))
                                    }
                                }
                                a.button.quiet href=(address::Pack(pack.key)) { (t!(locale, "back-to-pack")) }
                            }
                            None => a.button href=(start::address(Kind::Sixty, &source)) {
                                (games::title(locale, Kind::Sixty))
                            },
                        }
                    }
                }
                @if !others.is_empty() {
                    ul.rows #also-due {
                        @for other in &others {
                            li {
                                a.grow href=(address(&other.source)) { (pack_name(other)) }
                                span.label { (t!(locale, "practice-teaser", count = other.questions)) }
                            }
                        }
                    }
                }
                @for rule in &guide.rules { p.muted { (rule) } }
                p.muted.keys { (guide.keys) }
            }
            .picture { (guide.picture) }
        }
    };
    Ok(layout::page(&visitor, &title, &content))
}

pub async fn start(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    Query(from): Query<Questions>,
) -> Result<Redirect, Problem> {
    let (source, _) = from.source(&app, &visitor, Kind::Practice).await?;
    let round = match visitor.player() {
        Some(player) => app.resume_or_start(player, Kind::Practice, &source).await,
        None => Err(Error::NOTHING_TO_PRACTISE),
    };
    Ok(Redirect::to(&match round {
        Ok(round) => address::Play(round.id).to_string(),
        // The page says so, and what to do instead.
        Err(Error::Refused(_)) => address(&source),
        Err(error) => return Err(error.into()),
    }))
}

/// The card that offers practice, for the home page and a player's own, while something is due.
pub fn teaser(locale: Locale, packs: &[Due]) -> Markup {
    let count: usize = packs.iter().map(|pack| pack.questions).sum();
    html! {
        @if let Some(fullest) = packs.first() {
            section.card.teaser #practice {
                .emblem.badge { (Icon::Restart) }
                div {
                    h2 { (games::title(locale, Kind::Practice)) }
                    p.muted { (t!(locale, "practice-teaser", count = count)) }
                }
                a.button.quiet href=(address(&fullest.source)) { (t!(locale, "practice-start")) }
            }
        }
    }
}

fn pack_name(Due { source, title, .. }: &Due) -> Markup {
    html! { @match title { Some(title) => bdi { (title) }, None => (source.language.name()) } }
}
