//! A player's own page: what they have played, and how it is going.

mod calendar;
mod charts;

use std::{cmp::Reverse, sync::Arc};

use axum::extract::State;
use maud::{Markup, html};

use super::history;
use crate::{
    address,
    app::{App, GameProgress, Progress},
    locale::{Locale, t},
    store::AnswerTotal,
    web::{
        extract::visitor::Visitor,
        pages::{
            games, layout,
            parts::{Icon, subject_name},
            solo::{practice, today},
        },
        problem::Problem,
    },
};

const RECENT: usize = 5;

pub async fn show(State(app): State<Arc<App>>, visitor: Visitor) -> Result<Markup, Problem> {
    let Some(player) = visitor.player() else { return Ok(nothing_yet(&visitor)) };
    let locale = visitor.locale;
    let today = app.today();
    let (Progress { games, levels, subjects, days, streak, learnt }, due) = tokio::try_join!(
        app.progress(player, calendar::first_day(today)),
        app.due_packs(visitor.actor(), player),
    )?;
    if games.is_empty() && days.is_empty() && learnt == 0 {
        return Ok(nothing_yet(&visitor));
    }
    let (recent, _) = history::list(&app, &visitor, player, (None, None), RECENT).await?;
    let played: u32 = games.iter().map(|game| game.played).sum();
    let title = t!(locale, "progress-title");
    let content = html! {
        .toolbar { h1.grow { (title) " · " bdi { (player.name) } } (today::flame(locale, streak)) }
        (practice::teaser(locale, &due))
        .halves {
            section.card.stack {
                h2 { (t!(locale, "progress-days")) }
                (calendar::calendar(locale, today, &days))
                dl.places.counts {
                    div { dt { (t!(locale, "progress-played")) } dd #played { (locale.number(played)) } }
                    div { dt { (t!(locale, "progress-longest")) } dd #longest { (streak.longest) } }
                    div {
                        dt { a href=(address::Practice) { (t!(locale, "progress-learnt")) } }
                        dd #learnt { (locale.number(learnt as u64)) }
                    }
                }
            }
            section.card.stack {
                h2 { (t!(locale, "progress-recent")) }
                (recent)
                .actions { a.button.quiet.small href=(history::address(None, None)) { (t!(locale, "history-all")) } }
            }
        }
        .halves.thirds { @for game in &games { (game_card(locale, game)) } }
        @if !levels.is_empty() {
            .with-sidebar {
                section.card.stack #by-subject {
                    h2 { (t!(locale, "progress-subjects")) }
                    (charts::bars(locale, by_subject(locale, subjects)))
                }
                section.card.stack #by-level {
                    h2 { (t!(locale, "progress-levels")) }
                    (charts::bars(locale, levels.iter().map(|&[level, asked, known]| {
                        (t!(locale, format!("level-{level}")), asked, known)
                    })))
                }
            }
        }
    };
    Ok(layout::styled_page(&visitor, "progress", &title, &content))
}

pub fn nothing_yet(visitor: &Visitor) -> Markup {
    let locale = visitor.locale;
    let title = t!(locale, "progress-title");
    let content = html! {
        .card.narrow.stack.centred {
            h1 { (title) }
            p { (t!(locale, "progress-empty")) }
            .actions {
                a.button href=(address::Today) { (t!(locale, "daily-five-title")) }
                a.button.quiet href=(address::Home) { (t!(locale, "go-home")) }
            }
        }
    };
    layout::page(visitor, &title, &content)
}

fn game_card(locale: Locale, GameProgress { played, best, trend }: &GameProgress) -> Markup {
    let title = games::title(locale, best.kind);
    html! {
        section.card.stack.game id={ "game-" (best.kind.name()) } {
            h2 { (title) }
            (charts::trend(locale, best.kind, trend))
            p.toolbar {
                a.best.grow href=(address::PlayReview(best.play)) {
                    (Icon::Trophy) (t!(locale, "progress-best", result = games::result(locale, &best.outcome)))
                }
                a.label href=(history::address(Some(best.kind), None)) {
                    (t!(locale, "progress-games", count = *played)) span.unseen { ": " (title) }
                }
            }
        }
    }
}

/// Each subject's name, and how many were asked and known, strongest first.
fn by_subject(locale: Locale, mut subjects: Vec<AnswerTotal>) -> Vec<(String, u32, u32)> {
    subjects.sort_by_key(|total| Reverse(charts::percent(total.known, total.asked)));
    let named = |AnswerTotal { built_in, subject, asked, known }| {
        (subject_name(locale, &subject, built_in), asked, known)
    };
    subjects.into_iter().map(named).collect()
}
