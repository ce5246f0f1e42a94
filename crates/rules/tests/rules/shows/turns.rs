//! Two sides that take turns, with Code breaker as their game.

use hotseat_rules::{
    Kind, Refusal,
    shows::{
        Act, Command, Ignored, Options, Pace, Scene, Seat, Viewer, WAITS_FOR_THE_ABSENT,
        rounds::{RoundDeal, RoundView, turns},
    },
};
use serde_json::{Value, json};

use crate::{
    room::Room,
    support::{deal, perfect_game},
};

pub fn round() -> RoundDeal {
    turns::Deal { kind: Kind::Code, deal: deal(Kind::Code, 3).two_sided().unwrap() }.into()
}

fn playing(players: usize) -> Room {
    Room::playing(Options::default(), vec![round(), round()], players)
}

fn right() -> Value {
    perfect_game(&deal(Kind::Code, 3)).0.remove(0)
}

fn wrong() -> Value {
    json!({"guess": [1, 1, 1, 1]})
}

fn view(room: &Room, viewer: Viewer) -> turns::View {
    let Scene::Round(RoundView::Turns(view)) = room.view(viewer).scene() else {
        panic!("another scene")
    };
    *view
}

/// The number of a player's next move, if such a round is on and their side has the turn.
pub fn seq(room: &Room, seat: usize) -> Option<u32> {
    match room.view(Viewer::Player(Seat(seat))).scene() {
        Scene::Round(RoundView::Turns(view)) => view.seq,
        _ => None,
    }
}

fn send_as(room: &mut Room, seat: usize, seq: u32, action: Value) -> Result<(), Ignored> {
    room.act(Act::Play(seat as u64, room.status().step, seq, action))
}

fn make(room: &mut Room, seat: usize, action: Value) {
    send_as(room, seat, seq(room, seat).unwrap(), action).unwrap();
}

/// The seats that may move.
fn movers(room: &Room) -> Vec<usize> {
    let seats = 0..room.results().players().len();
    seats.filter(|&seat| room.view(Viewer::Audience).awaits(Seat(seat))).collect()
}

#[test]
fn the_leader_scores_by_the_try_and_every_member_of_the_side_gets_the_points() {
    for (misses, points) in [(0, 20), (3, 20), (4, 15), (5, 10)] {
        let mut room = playing(3);
        for _ in 0..misses {
            make(&mut room, 0, wrong());
        }
        make(&mut room, 2, right());
        assert_eq!(room.scores(), [points, 0, points]);
        assert!(!room.status().is_open);
    }
}

#[test]
fn after_six_misses_the_follower_has_one_try_on_a_clock_of_its_own() {
    for (guess, points) in [(right(), 10), (wrong(), 0)] {
        let mut room = playing(2);
        for _ in 0..6 {
            room.wait(1_000);
            make(&mut room, 0, wrong());
        }
        assert_eq!((movers(&room), room.status().clock), (vec![1], Some((15_000, 15_000))));
        make(&mut room, 1, guess);
        assert_eq!((room.scores(), room.status().is_open), (vec![0, points], false));
    }
}

#[test]
fn only_the_side_that_has_the_turn_moves_and_a_latecomer_watches() {
    let mut room = playing(2);
    room.join(2, "late").unwrap();
    let first = seq(&room, 0).unwrap();
    for seat in [1, 2] {
        assert_eq!(seq(&room, seat), None);
        assert_eq!(send_as(&mut room, seat, first, right()), Err(Refusal::NotYourTurn.into()));
    }
    assert_eq!(send_as(&mut room, 0, first, json!({"guess": []})), Err(Refusal::NotACode.into()));
    make(&mut room, 0, right());
    assert_eq!(room.scores(), [20, 0, 0]);
}

#[test]
fn a_move_is_stale_once_a_team_mate_has_moved_or_its_turn_has_passed() {
    let mut room = playing(3);
    let first = seq(&room, 0).unwrap();
    make(&mut room, 0, wrong());
    assert_eq!(send_as(&mut room, 2, first, right()), Err(Ignored::Stale));
    let second = seq(&room, 0).unwrap();
    room.next();
    assert_eq!(send_as(&mut room, 0, second, right()), Err(Ignored::Stale));
}

#[test]
fn everyone_sees_each_move_and_the_hosts_next_outlasts_it_but_not_the_turn() {
    let mut room = playing(2);
    let (turn, revision) = (room.show.turn(), room.show.revision());
    make(&mut room, 0, wrong());
    assert!(room.show.revision() > revision);
    for viewer in [Viewer::Audience, Viewer::Host, Viewer::Player(Seat(1))] {
        let board = json!(view(&room, viewer).board);
        assert_eq!(board["guesses"][0]["symbols"], wrong()["guess"]);
        assert!(board["ending"].is_null());
    }
    let next = Act::Host { turn, command: Command::Next };
    assert_eq!((room.act(next.clone()), room.act(next)), (Ok(()), Err(Ignored::Stale)));
    assert_eq!(movers(&room), [1]);
}

#[test]
fn each_turn_times_out_at_the_shows_pace() {
    for (pace, times) in [(Pace::Normal, 1), (Pace::Long, 2)] {
        let mut room = Room::playing(Options { pace, ..Options::default() }, vec![round()], 2);
        let stays: Vec<_> = room.run_by_itself().iter().map(|(_, stay)| stay / 1_000).collect();
        assert_eq!(stays, [60 * times, 15 * times]);
        assert!(!json!(view(&room, Viewer::Audience).board)["ending"].is_null());
    }
}

#[test]
fn teams_stay_together_and_the_lead_passes_with_the_round() {
    let mut room = Room::in_lobby(Options { teams: 2, ..Options::default() }, vec![round(); 2], 0);
    for (key, team) in [(0, 0), (1, 0), (2, 1)] {
        room.act(Act::Join { key, name: format!("p{key}"), team: Some(team) }).unwrap();
    }
    room.next();
    room.next();
    assert_eq!(movers(&room), [0, 1]);
    make(&mut room, 1, right());
    while !room.status().is_open {
        room.next();
    }
    assert_eq!(movers(&room), [2]);
}

#[test]
fn a_side_with_nobody_in_it_loses_its_turn_at_once() {
    let mut room = playing(2);
    room.command(Command::Remove(Seat(0)));
    assert_eq!(movers(&room), [1]);

    let mut alone = playing(1);
    make(&mut alone, 0, json!("give_up"));
    while !alone.status().is_open {
        alone.next();
    }
    assert_eq!((movers(&alone), alone.status().clock), (vec![0], Some((15_000, 15_000))));
}

#[test]
fn a_duel_does_not_wait_long_for_an_absent_sides_turn() {
    let mut room = Room::in_lobby(Options { duel: true, ..Options::default() }, vec![round()], 2);
    room.send(0, json!("start")).unwrap();
    room.wait(5_000);
    room.act(Act::Away(0)).unwrap();
    room.wait(WAITS_FOR_THE_ABSENT);
    assert_eq!(movers(&room), [1]);
}

#[test]
fn a_game_that_the_host_ends_is_in_the_results_only_if_somebody_has_moved() {
    for moves in [0, 1] {
        let mut room = playing(2);
        for _ in 0..moves {
            make(&mut room, 0, wrong());
        }
        room.command(Command::End);
        assert_eq!((room.show.is_over(), room.steps().len()), (true, moves));
    }
}
