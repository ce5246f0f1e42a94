//! A player's phone.

use hotseat_rules::shows::{Claim, ClaimState, Player, Scene, Seat, Tally};
use maud::{Markup, PreEscaped, html};

use super::{Drawn, Now, claims, duel, podium, rounds, standings, team_name};
use crate::{
    address,
    live::Memo,
    locale::{key, t},
    web::pages::parts::{Cue, mute_button},
};

const ROWS: usize = 5;

pub(super) fn draw(now: Now, seat: Seat, rendered: &Memo) -> Drawn {
    let Now { locale, view, status, .. } = now;
    let player = view.results().player(seat);
    let mut drawn = match view.own().filter(|own| own.is_alike && !now.is_hostless()) {
        Some(own) => {
            let shared = rendered
                .get(status.revision, (locale.tag(), own), || scene(now).content.into_string());
            Drawn::plain(PreEscaped(String::from(&*shared)))
        }
        None => scene(now),
    };
    // A hall of phones stays quiet, unless a round has one sound.
    if status.is_over && player.rank == 1 && player.score > 0 {
        drawn.cue = Cue::Win;
    } else if status.is_open && now.is_hostless() {
        drawn.cue = Cue::Question;
    }
    let tally = status.is_over.then(|| view.results().tally(seat)).filter(|tally| tally.asked > 0);
    drawn.content = html! {
        (bar(now, player))
        @if let Some(Tally { right, asked, .. }) = tally {
            p.state #tally { (t!(locale, "own-tally", right = right, count = asked)) }
        }
        (drawn.content)
    };
    drawn
}

pub(super) fn unseated(now: Now, claim: Option<Claim>, was_removed: bool) -> Drawn {
    let why = match claim {
        Some(claim) if claim.state == ClaimState::Waiting => {
            return Drawn::plain(claims::waiting(now, claim));
        }
        Some(claim) if claim.state == ClaimState::Refused => key!("claim-refused"),
        _ if was_removed => key!("removed"),
        _ => key!("seat-moved"),
    };
    Drawn::plain(html! {
        .studio.stacked {
            h1.announcement { (t!(now.locale, why)) }
            a.button href=(address::Room(now.room.id)) { (t!(now.locale, "removed-return")) }
        }
    })
}

pub(super) fn waiting(headline: &str, text: &str) -> Markup {
    html! { .studio.stacked.announcement role="status" { h2 { (headline) } p.muted { (text) } } }
}

fn bar(now: Now, player: &Player) -> Markup {
    let locale = now.locale;
    html! {
        .bar {
            .title {
                h1 { bdi { (player.name) } }
                p.label #standing {
                    @match player.score {
                        0 => (t!(locale, "points", count = 0)),
                        score => (t!(locale, "own-standing", count = score, rank = player.rank)),
                    }
                    @if let Some(team) = player.team { " · " (team_name(locale, team)) }
                }
            }
            @if now.is_hostless() && !now.status.is_open { (mute_button(locale)) }
            (now.clock())
        }
    }
}

fn scene(now: Now) -> Drawn {
    let locale = now.locale;
    let home = html! { a.button.quiet href=(address::Home) { (t!(locale, "go-home")) } };
    Drawn::plain(match now.view.scene() {
        Scene::Round(view) => return rounds::screens(&view).phone(now),
        Scene::Lobby if now.is_hostless() => duel::lobby(now),
        Scene::Lobby => waiting(&t!(locale, "lobby-in"), &t!(locale, "lobby-in-text")),
        Scene::Intro => now.intro(),
        Scene::Standings => standings::table(now, ROWS),
        Scene::Podium if now.is_hostless() => {
            html! { (podium::draw(now)) .actions { (duel::rematch(now)) (home) } (duel::by_puzzle(now)) }
        }
        Scene::Podium => html! { (podium::draw(now)) .actions { (home) } },
    })
}
