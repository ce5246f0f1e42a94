//! Friends with no host.

use hotseat_rules::{
    Kind,
    shows::{Act, Event, Ignored, Options, Seat, Viewer, WAITS_FOR_THE_ABSENT},
};
use serde_json::json;

use crate::room::{Room, puzzle};

fn duel() -> Room {
    let rounds = vec![puzzle(Kind::Code), puzzle(Kind::Word)];
    Room::in_lobby(Options { duel: true, ..Options::default() }, rounds, 2)
}

#[test]
fn any_of_two_to_eight_duellists_starts_a_duel_and_no_player_starts_another_show() {
    for duel in [true, false] {
        let options = Options { duel, ..Options::default() };
        let mut room = Room::in_lobby(options, vec![puzzle(Kind::Code)], 1);
        assert_eq!(room.send(0, json!("start")), Err(Ignored::TooEarly));
        let joined = (1..12).filter(|&seat| room.join(seat, &format!("p{seat}")).is_ok()).count();
        assert_eq!(
            (joined + 1, room.send(3, json!("start")).is_ok()),
            if duel { (8, true) } else { (12, false) }
        );
    }
}

#[test]
fn a_duel_starts_once_and_moves_on_by_itself_with_no_standings_between_puzzles() {
    let mut room = duel();
    assert_eq!(room.send(0, json!("give_up")), Err(Ignored::TooEarly));
    let starts = [0, 1].map(|seat| room.send(seat, json!("start")));
    assert_eq!(starts, [Ok(()), Err(Ignored::Stale)]);
    let screens: Vec<_> = room.run_by_itself().into_iter().map(|(screen, _)| screen).collect();
    assert_eq!(screens, ["intro", "code", "code solved", "intro", "word", "word solved"]);
    assert!(room.show.is_over());
}

#[test]
fn a_duel_shows_who_has_finished_and_then_both_solutions() {
    let mut room = duel();
    room.send(0, json!("start")).unwrap();
    room.wait(5_000);
    room.send(1, json!({"guess": [1, 1, 2, 2]})).unwrap();
    room.send(1, json!("give_up")).unwrap();
    assert_eq!([0, 1].map(|seat| room.view(Viewer::Audience).awaits(Seat(seat))), [true, false]);
    room.send(0, json!("give_up")).unwrap();
    let guesses = |seat| json!(room.puzzle(seat).unwrap().1)["guesses"].clone();
    assert_eq!((guesses(0), &guesses(1)[0]["symbols"]), (json!([]), &json!([1, 1, 2, 2])));
}

#[test]
fn a_rematch_is_offered_to_everyone_once() {
    let mut room = duel();
    let turn = room.show.turn();
    for is_news in [true, false] {
        assert_eq!(room.status().rematch, !is_news);
        assert_eq!(room.show.judge(&Event(0, Act::Rematch)), Ok(is_news));
        room.act(Act::Rematch).unwrap();
        assert_eq!(room.show.turn(), turn + 1);
    }
}

/// Three are in the first of two puzzles.
fn three_at_play() -> Room {
    let mut room = duel();
    room.join(2, "p2").unwrap();
    room.send(0, json!("start")).unwrap();
    room.wait(5_000);
    room
}

#[test]
fn a_duel_waits_a_moment_for_a_player_who_has_gone_and_not_at_all_in_later_puzzles() {
    let mut room = three_at_play();
    room.act(Act::Away(2)).unwrap();
    for (solved, waits) in [("code solved", WAITS_FOR_THE_ABSENT), ("word solved", 0)] {
        room.send(0, json!("give_up")).unwrap();
        assert!(room.show.due().unwrap() > room.now + 80_000);
        room.send(1, json!("give_up")).unwrap();
        assert_eq!(room.show.due().unwrap().saturating_sub(room.now), waits);
        room.wait(waits);
        assert_eq!(room.screen(), solved);
        room.wait(19_000);
    }
}

#[test]
fn a_player_who_comes_back_has_the_whole_clock_again() {
    let mut room = three_at_play();
    let due = room.show.due();
    [0, 1].into_iter().for_each(|seat| room.send(seat, json!("give_up")).unwrap());
    for (act, is_news) in [(Act::Back(2), false), (Act::Away(2), true), (Act::Away(2), false)] {
        assert_eq!(room.show.judge(&Event(room.now, act.clone())), Ok(is_news));
        room.act(act).unwrap();
    }
    room.act(Act::Back(2)).unwrap();
    assert_eq!(room.show.due(), due);
}

#[test]
fn a_duels_phones_are_drawn_again_when_someone_finishes_or_goes_but_the_turn_stays() {
    let mut room = three_at_play();
    let (turn, revision) = (room.show.turn(), room.show.revision());
    room.send(0, json!({"guess": [1, 1, 2, 2]})).unwrap();
    assert_eq!(room.show.revision(), revision);
    room.send(0, json!("give_up")).unwrap();
    room.act(Act::Away(1)).unwrap();
    assert_eq!((room.show.turn(), room.show.revision()), (turn, revision + 2));
}
