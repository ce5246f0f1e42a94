//! A puzzle that everyone plays at once.

use std::{cmp::Reverse, time::Duration};

use hotseat_rules::{
    Deal, Kind, Outcome, Play,
    games::FULL_MARKS,
    shows::{
        Command, Given, MOST_DUELLISTS, Posed, Step,
        rounds::puzzle::{Board, Topic, View},
    },
};
use maud::{Markup, html};
use serde_json::json;

use super::{Billing, RoundScreens};
use crate::{
    locale::{Locale, MessageKey, key, t},
    web::pages::{
        games,
        parts::Cue,
        rooms::{
            Drawn, Now, button,
            controls::{Controls, Skip},
            duel,
            phone::waiting,
            remote, screen,
        },
    },
};

const WORDS_SHOWN: usize = 40;

impl Billing for Topic {
    fn title(&self, locale: Locale) -> String {
        games::title(locale, *self)
    }

    fn pitch(&self, now: Now) -> String {
        games::guide(now.locale, *self, now.language()).pitch
    }

    fn worth(&self, now: Now) -> Option<String> {
        Some(t!(now.locale, "round-puzzle", points = FULL_MARKS))
    }
}

impl RoundScreens for View {
    fn screen(&self, now: Now) -> Drawn {
        if !now.status.is_open {
            return solved(now, self.kind);
        }
        let poster = match &self.board {
            Board::Watched(view) => games::poster(now.language(), view),
            _ => None,
        };
        let content = html! {
            .studio.stacked.announcement {
                @match poster {
                    Some(poster) => (poster),
                    None => .poster { (games::guide(now.locale, self.kind, now.language()).picture) },
                }
                p.lead { (t!(now.locale, "puzzle-on-phones")) }
            }
        };
        Drawn::big(Cue::Question, content)
    }

    fn phone(&self, now: Now) -> Drawn {
        let locale = now.locale;
        let finishers =
            html! { @if now.is_hostless() && now.status.is_open { (duel::finishers(now)) } };
        Drawn::plain(match &self.board {
            Board::Playing(..) if now.status.is_paused => waiting(&t!(locale, "paused"), ""),
            Board::Playing(seq, view) => {
                let board = games::puzzle_board(locale, now.language(), view).unwrap_or_default();
                return Drawn {
                    class: "puzzle",
                    seq: Some(*seq),
                    ..Drawn::plain(html! { (finishers) (board) })
                };
            }
            Board::HandedIn | Board::Watched(_) => {
                html! { (waiting(&t!(locale, "handed-in"), &t!(locale, "handed-in-text"))) (finishers) }
            }
            Board::Closed(view, outcome) => summary(now, view, outcome),
        })
    }

    fn remote(&self, now: Now) -> Markup {
        if now.status.is_open {
            return now.intro();
        }
        html! {
            (closed(now))
            (words(now, "refused", key!("host-accept"), &self.refused_words, Command::Accept))
            (words(now, "accepted", key!("host-reject"), &self.accepted_words, Command::Reject))
        }
    }

    fn controls(&self, now: Now) -> Controls {
        Controls::usual(now, Skip::Round)
    }
}

/// The big screen, once a game is closed.
pub(super) fn solved(now: Now, kind: Kind) -> Drawn {
    let content = html! {
        .studio.solved data-puzzle=(kind.name()) {
            .stack { (solution(now, now.status.step)) }
            (answers(now, now.status.step, screen::ROWS))
        }
    };
    Drawn::big(Cue::Right, content)
}

/// The same for a small screen.
pub(super) fn closed(now: Now) -> Markup {
    html! { (answers(now, now.status.step, remote::ROWS)) (solution(now, now.status.step)) }
}

/// How a player's own puzzle went.
fn summary(now: Now, view: &hotseat_rules::View, outcome: &Outcome) -> Markup {
    let locale = now.locale;
    let finale = games::finale(locale, now.language(), view, outcome);
    let is_void = now.view.results().is_void(now.status.step);
    html! {
        section.card.stack.centred.summary {
            h2 { (t!(locale, "points-added", count = outcome.score)) }
            p.lead { @if is_void { (t!(locale, "voided")) } @else { (finale.headline) } }
            @if let Some(solution) = finale.solution { (solution) }
        }
        @if now.is_hostless() { (answers(now, now.status.step, MOST_DUELLISTS)) }
        @if let Some(lesson) = finale.lesson { section.card.stack.lesson { (lesson) } }
    }
}

/// The solution of a closed puzzle.
pub(in crate::web::pages::rooms) fn solution(now: Now, step: Step) -> Markup {
    let Some(Posed::Puzzle(_, deal)) = now.view.results().posed(step) else { return html! {} };
    // A view has only the statements that its player reached.
    if let Deal::YesNo(deal) = deal {
        return html! {
            ol.card.truths {
                @for statement in deal.statements.iter() {
                    li {
                        b { (t!(now.locale, if statement.is_true() { "yes" } else { "no" })) } " "
                        span lang=(now.language().code()) { (statement.text) }
                    }
                }
            }
        };
    }
    let mut play = Play::start(deal.clone());
    play.run_out();
    let Some(outcome) = play.outcome() else { return html! {} };
    let finale = games::finale(now.locale, now.language(), &play.view(Duration::ZERO), &outcome);
    html! { @for part in [finale.solution, finale.lesson].into_iter().flatten() { section.card.stack { (part) } } }
}

/// The best answers to a closed puzzle, side by side.
pub(in crate::web::pages::rooms) fn answers(now: Now, step: Step, rows: usize) -> Markup {
    let results = now.view.results();
    let mut players: Vec<_> = results.standings().collect();
    players.sort_by_cached_key(|&(seat, _)| {
        Reverse((results.points(step, seat), results.given(step, seat).is_some()))
    });
    html! {
        ul.standings.answers {
            @for (seat, player) in players.into_iter().take(rows) {
                li {
                    bdi { (player.name) }
                    @if let Some(Given::HandIn(hand_in)) = results.given(step, seat) {
                        span.answer { (games::hand_in(now.locale, hand_in)) }
                    }
                    strong { "+" (results.points(step, seat)) }
                }
            }
        }
    }
}

/// Words that the dictionary refused, each as a button.
fn words(
    now: Now,
    id: &str,
    title: MessageKey,
    words: &[String],
    command: fn(String) -> Command,
) -> Markup {
    html! {
        @if !words.is_empty() {
            section.field id=(id) {
                h2.label { (t!(now.locale, title)) }
                .tabs {
                    @for word in words.iter().take(WORDS_SHOWN) {
                        (button("quiet small", word, &json!(command(word.clone()))))
                    }
                }
            }
        }
    }
}
