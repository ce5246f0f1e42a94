//! Joining, names and teams.

use hotseat_rules::shows::{Act, Command, Ignored, MOST_SEATS, Options, Seat};
use serde_json::json;

use super::quiz;
use crate::room::{READING, RIGHT};

#[test]
fn latecomers_join_names_are_unique_and_a_removed_player_may_return_under_another() {
    let mut room = quiz(Options::default(), 1);
    assert_eq!(room.join(1, "Li"), Ok(()));
    assert_eq!([room.join(1, "Li"), room.join(2, "LI")], [Ok(()), Err(Ignored::NameTaken)]);
    room.command(Command::Remove(Seat(1)));
    assert_eq!(room.send(1, json!({"answer": 0})), Err(Ignored::NoSeat));
    assert_eq!([room.join(1, "Li"), room.join(1, "Lee")], [Err(Ignored::NameRemoved), Ok(())]);
    room.command(Command::Rename { seat: Seat(2), name: "Ли".into() });
    room.command(Command::Lock(true));
    assert_eq!([room.join(1, "x"), room.join(3, "x")], [Ok(()), Err(Ignored::Locked)]);
    assert_eq!(
        room.results().standings().map(|(_, seat)| &*seat.name).collect::<Vec<_>>(),
        ["p0", "Ли"]
    );
}

#[test]
fn a_rename_takes_the_new_name_and_frees_the_old_one() {
    let rename = |seat, name: &str| Command::Rename { seat: Seat(seat), name: name.into() };
    let mut room = quiz(Options::default(), 2);
    assert_eq!(room.attempt(rename(0, "P1")), Err(Ignored::NameTaken));
    assert_eq!(room.attempt(rename(2, "Ана")), Err(Ignored::NoSeat));
    room.command(rename(0, "P0"));
    room.command(rename(0, "Ана"));
    assert_eq!([room.join(2, "АНА"), room.join(2, "p0")], [Err(Ignored::NameTaken), Ok(())]);
}

#[test]
fn a_removed_players_answer_is_struck_and_nobody_waits_for_them() {
    let mut room = quiz(Options::default(), 4);
    room.wait(READING);
    room.answer(0, RIGHT);
    room.answer(1, 2);
    room.command(Command::Remove(Seat(0)));
    assert_eq!((room.answered(), room.status().players), ((1, 3), 3));
    assert_eq!(room.attempt(Command::Remove(Seat(0))), Err(Ignored::NoSeat));
    room.answer(2, 2);
    room.command(Command::Remove(Seat(3)));
    assert_eq!(room.chart(), [0, 0, 2, 0]);
}

#[test]
fn a_room_takes_players_while_it_is_unlocked_and_until_the_podium() {
    let mut room = quiz(Options::default(), 2);
    assert_eq!(room.show.free_seats(), MOST_SEATS - 2);
    for (locked, joined) in [(true, Err(Ignored::Locked)), (false, Ok(()))] {
        room.command(Command::Lock(locked));
        assert_eq!((room.results().is_locked(), room.join(2, "Li")), (locked, joined));
    }
    room.command(Command::End);
    assert_eq!(room.join(3, "Lee"), Err(Ignored::Locked));
}

#[test]
fn a_player_who_picks_no_team_of_the_room_gets_the_smallest() {
    let mut room = quiz(Options { teams: 2, ..Options::default() }, 0);
    for (key, picked, given) in [(0, Some(0), 0), (1, Some(0), 0), (2, None, 1), (3, Some(2), 1)] {
        room.act(Act::Join { key, name: format!("p{key}"), team: picked }).unwrap();
        assert_eq!(room.results().players()[key as usize].team, Some(given));
    }
    room.command(Command::Remove(Seat(3)));
    room.join(4, "p4").unwrap();
    assert_eq!(room.results().players()[4].team, Some(1));
}
