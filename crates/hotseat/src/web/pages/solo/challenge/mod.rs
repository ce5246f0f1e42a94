//! A challenge's link: the invitation, and afterwards the results.

mod invitation;
mod side_by_side;

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Query, State},
    http::request::Parts,
    response::{AppendHeaders, IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use hotseat_rules::Kind;
use maud::{Markup, html};
use serde::Deserialize;

use self::{
    invitation::invitation,
    side_by_side::{Side, side_by_side},
};
use super::entrant::{Entrant, NameForm};
use crate::{
    address,
    app::{App, Challenge, Error, Position},
    locale::{Locale, t},
    model::id::PlayId,
    store::{ChallengeNews, Player, Standing},
    web::{
        Site,
        cookies::Cookies,
        extract::{guest::Guest, outside::Outside, params::id_in_path, visitor::Visitor},
        pages::{
            games, layout,
            layout::Preview,
            parts::{Icon, board, link_box, tab},
        },
        problem::Problem,
    },
};

impl FromRequestParts<Site> for Challenge {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Problem> {
        let key = id_in_path(parts, "key").await.ok_or(Error::NO_SUCH_LINK)?;
        Ok(site.app.find_challenge(key).await?.ok_or(Error::NO_SUCH_LINK)?)
    }
}

/// Makes a challenge of a finished game.
pub fn button(locale: Locale, play: PlayId) -> Markup {
    html! {
        button.button.quiet #challenge formmethod="post" formaction=(address::PlayChallenge(play)) {
            (t!(locale, "challenge-make"))
        }
    }
}

pub async fn make(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    id: PlayId,
) -> Result<Redirect, Problem> {
    let player = visitor.player().ok_or(Error::NO_SUCH_PLAY)?;
    Ok(address::Challenge(app.make_challenge(visitor.actor(), player, id).await?).redirect())
}

#[derive(Deserialize)]
pub struct Beside {
    /// The friend whose game the challenger looks at: their place among the friends, from 0.
    friend: Option<usize>,
}

pub async fn show(
    State(app): State<Arc<App>>,
    guest: Guest,
    outside: Outside,
    challenge: Challenge,
    Query(Beside { friend }): Query<Beside>,
) -> Result<Response, Problem> {
    let visitor = &guest.visitor;
    let own = match visitor.player() {
        Some(player) => app.open_challenge(player, &challenge).await?.map(|game| (player, game)),
        None => None,
    };
    let content = match own {
        Some((player, game)) if game.outcome().is_some() => {
            results(&app, visitor.locale, &outside, &challenge, (player, &game), friend).await?
        }
        own => invitation(visitor, &challenge, own.is_some(), None),
    };
    Ok((guest.cookie(), page(visitor, &outside, &challenge, &content)).into_response())
}

pub async fn accept(
    State(app): State<Arc<App>>,
    State(jar): State<Cookies>,
    guest: Guest,
    outside: Outside,
    challenge: Challenge,
    Form(form): Form<NameForm>,
) -> Result<Response, Problem> {
    let visitor = &guest.visitor;
    let entrant = match Entrant::admit(&app, visitor, form.name).await? {
        Ok(entrant) => entrant,
        Err(refused) => {
            let content = invitation(visitor, &challenge, false, Some(&refused));
            let page = page(visitor, &outside, &challenge, &content);
            return Ok((refused.status, page).into_response());
        }
    };
    let game = app.accept_challenge(&entrant.player, &guest.token, &challenge).await;
    Ok((AppendHeaders(guest.cookie()), entrant.go_to(jar, game)).into_response())
}

/// The card for the final screen of a game that answered a challenge.
pub async fn comparison(
    app: &App,
    locale: Locale,
    player: &Player,
    game: &Position,
) -> Result<Option<Markup>, Problem> {
    let Some(challenge) = app.challenge_answered(game).await? else { return Ok(None) };
    versus(app, locale, &challenge, (player, game), None).await
}

/// The card of a challenge with news, for the challenger's home page, until they have seen the results.
pub fn teaser(locale: Locale, news: &ChallengeNews) -> Markup {
    let game = Kind::from_name(&news.game).map(|kind| games::title(locale, kind));
    let title = html! { (t!(locale, "challenge-name")) @if let Some(game) = game { " · " (game) } };
    html! {
        section.card.teaser.challenge-news {
            .emblem.badge { (Icon::Trophy) }
            div {
                h2 { (title) }
                p.muted {
                    @match news.results {
                        1 => (t!(locale, "challenge-answered", name = news.name.as_str())),
                        count => (t!(locale, "challenge-answers", count = count)),
                    }
                }
            }
            a.button href=(address::Challenge(news.key)) { (t!(locale, "see-result")) span.unseen { ": " (title) } }
        }
    }
}

fn page(visitor: &Visitor, outside: &Outside, challenge: &Challenge, content: &Markup) -> Markup {
    // A chat's robot names no language, and the link was meant for people who read this one.
    let locale = challenge.source.language.locale();
    let preview = Preview {
        title: headline(locale, challenge),
        description: dare(locale, challenge),
        origin: &outside.origin,
    };
    layout::shared(visitor, &headline(visitor.locale, challenge), &preview, content)
}

fn headline(locale: Locale, challenge: &Challenge) -> String {
    let game = games::title(locale, challenge.kind);
    t!(locale, "challenge-title", name = challenge.name.as_str(), game = game)
}

fn dare(locale: Locale, challenge: &Challenge) -> String {
    t!(locale, "challenge-dare", result = games::result(locale, &challenge.outcome))
}

async fn results(
    app: &App,
    locale: Locale,
    outside: &Outside,
    challenge: &Challenge,
    own: (&Player, &Position),
    friend: Option<usize>,
) -> Result<Markup, Problem> {
    let field = app.see_field(challenge, own.1).await?;
    let friend = friend.or(field.newcomer).unwrap_or(0);
    let versus = versus(app, locale, challenge, own, field.friends.get(friend)).await?;
    let link = address::Challenge(challenge.key);
    let invite = html! {
        section.card.stack {
            h2 { (t!(locale, "challenge-make")) }
            p { (t!(locale, "challenge-send")) }
            (link_box(locale, outside, &link.to_string()))
        }
    };
    Ok(html! {
        h1 { (t!(locale, "challenge-name")) " · " (games::title(locale, challenge.kind)) }
        .with-sidebar {
            .stack {
                @if challenge.was_made_of(own.1) && field.friends.len() > 1 {
                    nav.tabs aria-label=(t!(locale, "challenge-friends")) {
                        @for (row, standing) in field.friends.iter().enumerate() {
                            (tab(&format!("{link}?friend={row}"), &standing.best.name, row == friend))
                        }
                    }
                }
                (versus.as_ref().unwrap_or(&invite))
            }
            .stack {
                section.card.stack {
                    h2 { (t!(locale, "challenge-friends")) }
                    @if !field.board.rows.is_empty() { (board(locale, &field.board, false)) }
                    @if field.friends.is_empty() { p.empty { (t!(locale, "challenge-nobody")) } }
                    .actions { a.button.quiet href=(address::PlayReview(own.1.id)) { (t!(locale, "review-title")) } }
                }
                @if versus.is_some() { (invite) }
            }
        }
    })
}

async fn versus(
    app: &App,
    locale: Locale,
    challenge: &Challenge,
    (player, own): (&Player, &Position),
    friend: Option<&Standing>,
) -> Result<Option<Markup>, Problem> {
    Ok(app.rival(challenge, own, friend).await?.map(|(name, game)| {
        let sides = [Side { name: &player.name, game: own }, Side { name: &name, game: &game }];
        side_by_side(locale, &sides)
    }))
}
