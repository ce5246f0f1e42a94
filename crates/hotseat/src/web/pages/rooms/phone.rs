//! A player's phone.

use hotseat_rules::shows::{
    ClaimState, MOST_DUELLISTS, Own, QuestionScene, Scene, Seat, SeatKey, Tally,
};
use maud::{Markup, PreEscaped, html};

use super::{Drawn, Now, Viewer, chair, claims, duel, podium, question, standings, team_name};
use crate::{
    language::t,
    web::pages::{
        games,
        parts::{Cue, Icon, Sends, mute_button},
    },
};

const ROWS: usize = 5;

pub(super) fn draw(viewer: &Viewer, now: Now, key: SeatKey) -> Drawn {
    let Now { language, show, status } = now;
    let Some(number) = show.present_seat(key) else {
        return Drawn::new("", Cue::Quiet, unseated(viewer, now, key));
    };
    let seat = &show.seats()[number];
    let own = show.own(number);
    let mut drawn = Drawn::new("", Cue::Quiet, html! {});
    let body = if show.is_in_puzzle() {
        puzzle(now, number, &mut drawn)
    } else if own.in_chair || show.options().duel {
        scene(viewer, now, own)
    } else {
        let shared = viewer
            .room
            .rendered
            .get(show.turn(), (language.code(), own), || scene(viewer, now, own).into_string());
        PreEscaped(String::from(&*shared))
    };
    // A hall of phones stays quiet, but for the one that rings. A duel has no big screen to sound.
    drawn.cue = match () {
        () if own.is_rung_up => Cue::Ring,
        () if show.is_over() && seat.rank == 1 && seat.score > 0 => Cue::Win,
        () if show.options().duel && status.is_open => Cue::Question,
        () => Cue::Quiet,
    };
    let tally = show.is_over().then(|| show.tally(number)).filter(|tally| tally.asked > 0);
    drawn.content = html! {
        (bar(now, seat))
        @if let Some(Tally { right, asked, .. }) = tally { p.state #tally { (t!(language, "own-tally", right = right, count = asked)) } }
        (body)
    };
    drawn
}

fn unseated(viewer: &Viewer, now: Now, key: SeatKey) -> Markup {
    let why = match now.show.claim_of(key) {
        Some(claim) if claim.state == ClaimState::Waiting => return claims::waiting(now, claim),
        Some(claim) if claim.state == ClaimState::Refused => "claim-refused",
        _ if now.show.seat_of(key).is_some() => "removed",
        _ => "seat-moved",
    };
    html! {
        .studio.stacked {
            h1.announcement { (t!(now.language, why)) }
            a.button href={ "/rooms/" (viewer.room.stored.id) } { (t!(now.language, "removed-return")) }
        }
    }
}

fn bar(now: Now, seat: &Seat) -> Markup {
    let language = now.language;
    html! {
        .bar {
            .title {
                h1 { bdi { (seat.name) } }
                p.label #standing {
                    @match seat.score {
                        0 => (t!(language, "points", count = 0)),
                        score => (t!(language, "own-standing", count = score, rank = seat.rank)),
                    }
                    @if let Some(team) = seat.team { " · " (team_name(language, team)) }
                }
            }
            @if now.show.options().duel && !now.status.is_open {
                (mute_button(language))
            }
            (now.clock())
        }
    }
}

fn scene(viewer: &Viewer, now: Now, own: Own) -> Markup {
    let (language, is_duel) = (now.language, now.show.options().duel);
    match now.show.scene() {
        Scene::Lobby if is_duel => duel::lobby(viewer, now),
        Scene::Lobby => waiting(&t!(language, "lobby-in"), &t!(language, "lobby-in-text")),
        Scene::Intro => now.intro(),
        Scene::Question(scene) => asking(now, &scene, own),
        Scene::Puzzle(..) => html! {},
        Scene::Farewell { contestant, ending, prize } => {
            chair::farewell(now, contestant.as_deref(), ending, prize.as_deref())
        }
        Scene::Standings => standings::table(now, ROWS),
        Scene::Podium => html! {
            (podium::draw(now))
            .actions {
                @if is_duel {
                    form method="post" action=(viewer.address("rematch")) {
                        button.button { (t!(language, if now.status.rematch { "rematch-join" } else { "rematch" })) }
                    }
                }
                a.button.quiet href="/" { (t!(language, "go-home")) }
            }
            @if is_duel { (duel::by_puzzle(now)) }
        },
    }
}

fn waiting(headline: &str, text: &str) -> Markup {
    html! { .studio.stacked.announcement role="status" { h2 { (headline) } p.muted { (text) } } }
}

fn asking(now: Now, scene: &QuestionScene, own: Own) -> Markup {
    let language = now.language;
    let is_choosing = own.in_chair
        && now.status.is_open
        && scene.chair.as_ref().is_some_and(|chair| !chair.is_final);
    let sends = match () {
        () if is_choosing => Sends::Choice,
        () if own.may_answer => Sends::Answer,
        () => Sends::Nothing,
    };
    let state = match &scene.chair {
        _ if now.status.is_paused => Some("paused"),
        _ if own.is_rung_up => Some("chair-rung-up"),
        Some(chair) if chair.is_voting && own.may_answer => Some("chair-vote-now"),
        _ if own.chosen.is_some() && !own.in_chair => Some("answer-in"),
        Some(_) if now.status.is_open && !own.may_answer && !own.in_chair => Some("answers-closed"),
        _ => None,
    };
    html! {
        @if let Some(chair) = scene.chair.as_ref().filter(|_| own.in_chair) { (chair::controls(now, scene, chair, true)) (chair::final_button(now, chair, own.chosen)) }
        .studio #studio aria-live="polite" {
            @if let Some((reveal, _)) = &scene.reveal {
                @let verdict = match own.chosen {
                    None if own.is_late => "lobby-late",
                    None => "no-answer",
                    Some(chosen) if chosen == reveal.right => "verdict-right",
                    Some(_) if own.other_vote == Some(reveal.right) => "verdict-vote-right",
                    Some(_) => "verdict-wrong",
                };
                @let added = html! { @if let Some(points @ 1..) = own.points { " " span.added { "+" (points) } } };
                (question::afterword(now, scene, (!own.in_chair || own.chosen.is_some()).then(|| html! { (t!(language, verdict)) (added) })))
            } @else if let Some(state) = state {
                p.state.ringing[own.is_rung_up] #state { @if own.is_rung_up { (Icon::Phone) } " " (t!(language, state)) }
            } @else if let Some(chair) = &scene.chair {
                (chair::studio(now, scene, chair))
            } @else {
                p.muted { (question::heading(now, scene)) }
            }
        }
        (question::asking(now, scene, own.chosen, sends))
    }
}

fn puzzle(now: Now, seat: usize, drawn: &mut Drawn) -> Markup {
    let (language, is_duel) = (now.language, now.show.options().duel);
    let finished = html! { @if is_duel { (duel::finishers(now)) } };
    match now.show.puzzle(seat) {
        None => {
            html! { (waiting(&t!(language, "handed-in"), &t!(language, "handed-in-text"))) (finished) }
        }
        Some((_, _, None)) if now.status.is_paused => waiting(&t!(language, "paused"), ""),
        Some((seq, view, None)) => {
            (drawn.class, drawn.seq) = ("puzzle", Some(seq));
            html! { (finished) @if let Some(board) = games::puzzle_board(language, now.written_in(), &view) { (board) } }
        }
        Some((_, view, Some(outcome))) => html! {
            @let finale = games::finale(language, now.written_in(), &view, &outcome);
            section.card.stack.centred.summary {
                h2 { (t!(language, "points-added", count = outcome.score)) }
                p.lead { @if now.show.is_void() { (t!(language, "voided")) } @else { (finale.headline) } }
                @if let Some(solution) = finale.solution { (solution) }
            }
            @if is_duel { (standings::answers(now, now.status.step, MOST_DUELLISTS)) }
            @if let Some(lesson) = finale.lesson { section.card.stack.lesson { (lesson) } }
        },
    }
}
