//! Where a finished game stands among others, for its final screen.

use maud::{Markup, html};

use super::{challenge, today};
use crate::{
    app::{App, BoardKey, Period, Position},
    locale::{Locale, t},
    model::{
        daily::Daily,
        source::{Attempt, Occasion},
    },
    store::Player,
    web::{
        extract::outside::Asker,
        pages::{
            parts::{Icon, board, place},
            site::records,
        },
        problem::Problem,
    },
};

const ROWS: u8 = 5;

#[derive(Default)]
pub struct Placing {
    /// The summary that stands under the score.
    pub summary: Markup,
    /// The cards of their own that stand before the lesson, and after it.
    pub before_lesson: Option<Markup>,
    pub after_lesson: Option<Markup>,
}

impl Placing {
    pub async fn of(
        app: &App,
        locale: Locale,
        asker: &Asker,
        player: &Player,
        game: &Position,
    ) -> Result<Self, Problem> {
        Ok(match game.source.occasion {
            None if !game.kind.is_contest() => Self::default(),
            None => Self::in_the_records(app, locale, player, game).await?,
            Some(Occasion::Daily(day)) => {
                let daily = Daily::of(game.kind).unwrap_or(Daily::MAIN);
                let key = BoardKey::main(game.kind, &game.source);
                let (ranking, streak) =
                    tokio::try_join!(app.board(key, ROWS, Some(player)), app.streak(player))?;
                let summary = html! {
                    @match (game.source.attempt, &ranking.you) {
                        (Attempt::Another, _) => p.muted #unranked { (daily.message(locale, "another")) },
                        (Attempt::Late, _) => p.muted #unranked { (t!(locale, "today-late")) },
                        (_, Some(you)) => p.best #place { (Icon::Trophy) (t!(locale, "today-place", rank = you.rank)) },
                        (_, None) => {}
                    }
                    (today::flame(locale, streak))
                    (today::share::result_box(locale, &asker.outside(), game, streak))
                };
                let heading =
                    (today::address(daily, game.language(), Some(day)), t!(locale, "today-board"));
                let card =
                    standings(heading, &today::day_board(locale, &ranking, day == app.today()));
                let comparison = challenge::comparison(app, locale, player, game).await?;
                let cards = html! { (comparison.unwrap_or_default()) (card) };
                Self { summary, before_lesson: Some(cards), after_lesson: None }
            }
            Some(Occasion::Challenge(_)) => Self {
                summary: html! { p.muted { (t!(locale, "challenge-unranked")) } },
                before_lesson: challenge::comparison(app, locale, player, game).await?,
                after_lesson: None,
            },
        })
    }

    async fn in_the_records(
        app: &App,
        locale: Locale,
        player: &Player,
        game: &Position,
    ) -> Result<Self, Problem> {
        let key = BoardKey::main(game.kind, &game.source);
        let (all_time, today, week) = tokio::try_join!(
            app.board(key, ROWS, Some(player)),
            app.standing(BoardKey { period: Period::Today, ..key }, player),
            app.standing(BoardKey { period: Period::Week, ..key }, player),
        )?;
        let best = all_time.you.as_ref().map(|you| &you.best).filter(|best| best.play == game.id);
        let ranked = game.source.is_ranked();
        let places = Period::ALL.into_iter().zip([&today, &week, &all_time.you]).filter(|_| ranked);
        let summary = html! {
            @if best.is_some_and(|best| best.outcome().score > 0) {
                p.best { (Icon::Trophy) (t!(locale, "personal-best")) }
            }
            @if !ranked {
                p.muted { (t!(locale, "subjects-unranked")) }
            } @else if all_time.you.is_some() {
                h2.label { (t!(locale, if best.is_some() { "your-place" } else { "your-place-by-best" })) }
            }
            dl.places {
                @for (period, standing) in places {
                    @if let Some(standing) = standing {
                        div {
                            dt { (records::period_name(locale, period)) }
                            dd { (place(locale, standing)) }
                        }
                    }
                }
            }
        };
        let heading = (records::address(key), t!(locale, "records-title"));
        let card = standings(heading, &board(locale, &all_time, false));
        Ok(Self { summary, before_lesson: None, after_lesson: Some(card) })
    }
}

fn standings((address, title): (String, String), board: &Markup) -> Markup {
    html! { section.card.stack { h2 { a href=(address) { (title) } } (board) } }
}
