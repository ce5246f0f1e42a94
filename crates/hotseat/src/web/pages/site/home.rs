use std::sync::Arc;

use axum::extract::State;
use futures_util::future::try_join_all;
use hotseat_rules::{
    Kind,
    games::millionaire::{Ladder, RUNGS},
};
use maud::{Markup, html};

use super::records;
use crate::{
    address,
    app::{App, Board, BoardKey, Position},
    locale::{Locale, MessageKey, key, t},
    model::{built_in::Pack, daily::Daily, source::Source},
    web::{
        extract::visitor::Visitor,
        pages::{
            games,
            games::five,
            layout,
            parts::{board, code_form},
            solo::{challenge, practice, today},
        },
        problem::Problem,
    },
};

const ROWS: u8 = 3;
/// The games that have a card of their own. Any other game is listed with the puzzles.
const WITH_A_CARD: [Kind; 3] = [Kind::Millionaire, Kind::Five, Kind::Sixty];

pub async fn show(State(app): State<Arc<App>>, visitor: Visitor) -> Result<Markup, Problem> {
    let Visitor { locale, .. } = visitor;
    let questions = visitor.language();
    let top = |kind| {
        app.board(BoardKey::main(kind, &Source::built_in(questions)), ROWS, visitor.player())
    };
    let unfinished = async |kind| match visitor.player() {
        Some(player) => app.unfinished(player, kind, &Source::built_in(questions)).await,
        None => Ok(Vec::new()),
    };
    let (millionaires, sixties, classic, pure, sixty, set) = tokio::try_join!(
        top(Kind::Millionaire),
        top(Kind::Sixty),
        unfinished(Kind::Millionaire),
        unfinished(Kind::MillionairePure),
        unfinished(Kind::Sixty),
        unfinished(Kind::Five),
    )?;
    let todays = Source::daily(questions, app.today());
    let (dailies, streak, due, news) = match visitor.player() {
        Some(player) => tokio::try_join!(
            try_join_all(Daily::ALL.iter().map(|daily| app.play_of_occasion(
                player,
                daily.game(),
                &todays
            ))),
            app.streak(player),
            app.due_packs(visitor.actor(), player),
            app.challenge_news(player),
        )?,
        None => Default::default(),
    };
    let progress = set.first().and_then(five::view);
    let pitch = |kind| games::guide(locale, kind, questions).pitch;
    let others = Kind::families()
        .filter(|kind| !WITH_A_CARD.contains(kind) && !Kind::Five.puzzles().contains(kind))
        .map(|kind| (kind, games::guide(locale, kind, questions).picture));
    let singles = games::links(locale, five::emblems(Kind::Five).chain(others));
    let content = html! {
        .halves.returns {
            @for news in &news { (challenge::teaser(locale, news)) }
            @for (place, &daily) in Daily::ALL.iter().enumerate() {
                (today::teaser(locale, daily, dailies.get(place).and_then(Option::as_ref), streak))
            }
            (practice::teaser(locale, &due))
        }
        .home {
            section.card.stack.together {
                h2 { (t!(locale, "together-title")) }
                p.muted.grow { (t!(locale, "together-text")) }
                (code_form(locale, None))
                a.button.quiet href=(address::Host) { (t!(locale, "host-title")) }
            }
            section.card.hero {
                .stack {
                    p.label { (games::title(locale, Kind::Millionaire)) }
                    h1.display {
                        span { (t!(locale, "hero-questions")) } " "
                        span { (t!(locale, "hero-prize", sum = Pack::of(questions).ladder.prize(RUNGS))) }
                    }
                    p.lead { (pitch(Kind::Millionaire)) }
                    .actions {
                        (way_in(locale, Kind::Millionaire, classic.first(), key!("start-game")))
                        a.button.quiet href=(address(Kind::MillionairePure, pure.first())) {
                            (t!(locale, if pure.is_empty() { "start-pure" } else { "continue-pure" }))
                        }
                    }
                }
                .pyramid aria-hidden="true" {
                    @for rung in (1..=RUNGS).rev() { i.safe[Ladder::is_safe(rung)] {} }
                }
            }
            section.card.stack.set {
                header { h2 { (games::title(locale, Kind::Five)) } (five::total(Kind::Five, progress.as_deref())) }
                (five::scores(locale, Kind::Five, progress.as_deref()))
                (way_in(locale, Kind::Five, set.first(), key!("start-five")))
            }
            section.card.teaser {
                (games::sixty::picture())
                div {
                    h2 { (games::title(locale, Kind::Sixty)) }
                    @match &sixties.you {
                        Some(you) => p.muted { (t!(locale, "your-best", score = you.best.outcome().score)) },
                        None => p.muted { (pitch(Kind::Sixty)) },
                    }
                }
                (way_in(locale, Kind::Sixty, sixty.first(), key!("play")))
            }
            section.card.stack.singles { h2 { (t!(locale, "five-alone")) } (singles) }
            section.card.stack.lists { (list(locale, &millionaires)) (list(locale, &sixties)) }
        }
    };
    Ok(layout::page(&visitor, &t!(locale, "home-title"), &content))
}

/// A game's start screen or, if the player has one under way, that game.
fn address(kind: Kind, unfinished: Option<&Position>) -> String {
    match unfinished {
        Some(position) => address::Play(position.id).to_string(),
        None => address::Game(kind).to_string(),
    }
}

fn way_in(locale: Locale, kind: Kind, unfinished: Option<&Position>, label: MessageKey) -> Markup {
    html! {
        a.button href=(address(kind, unfinished)) {
            (t!(locale, unfinished.map_or(label, |_| key!("continue-game"))))
            span.unseen { ": " (games::title(locale, kind)) }
        }
    }
}

fn list(locale: Locale, records: &Board) -> Markup {
    let heading = t!(locale, "records-of", game = games::title(locale, records.key.kind));
    html! {
        .list {
            h2 { a href=(records::address(records.key)) { (heading) } }
            (board(locale, records, true))
        }
    }
}
