//! Who gets the chair.

use hotseat_rules::shows::{Command, Ignored, Options, Seat, rounds::hot_seat::ChairMove};

use super::{chair, in_the_chair, right};
use crate::room::{READING, RIGHT, Room, hot_seat, questions};

fn announced(players: usize) -> Room {
    let mut room = Room::in_lobby(Options::default(), vec![hot_seat()], players);
    room.next();
    room
}

#[test]
fn the_fastest_right_answer_wins_the_chair() {
    let mut room = Room::playing(Options::default(), vec![hot_seat()], 3);
    room.wait(READING);
    for (seat, option) in [(0, 1), (2, RIGHT), (1, RIGHT)] {
        assert_eq!((room.is_opening(), room.chair_topic().contestant), (true, None));
        room.answer(seat, option);
        room.wait(1);
    }
    assert_eq!(room.chair_topic().contestant.unwrap(), "p2");
    assert!(!room.in_chair(2), "they see their verdict first");
    room.next();
    assert!(room.in_chair(2) && !room.is_opening());
}

#[test]
fn if_nobody_is_right_the_fastest_answer_wins_the_chair_unless_the_host_picks() {
    let mut room = Room::playing(Options::default(), vec![hot_seat()], 3);
    room.wait(READING);
    for seat in [2, 1, 0] {
        room.answer(seat, 1);
        room.wait(1);
    }
    assert_eq!((room.chair_topic().contestant, room.chair_topic().is_chair_free), (None, true));
    room.next();
    assert_eq!((room.in_chair(2), room.chair_topic().is_chair_free), (true, false));
}

#[test]
fn whoever_has_had_the_chair_gives_way_and_each_climb_is_kept_with_its_prize() {
    let mut room = Room::playing(Options::default(), vec![hot_seat(), hot_seat()], 2);
    let open_and_walk_away = |room: &mut Room, rungs| {
        room.wait(READING);
        (0..2).for_each(|seat| room.answer(seat, RIGHT));
        room.next();
        for _ in 0..rungs {
            room.command(Command::Chair(ChairMove::Choose(right(room))));
            (0..3).for_each(|_| room.next());
        }
        room.command(Command::Chair(ChairMove::WalkAway));
        room.next();
    };
    open_and_walk_away(&mut room, 1);
    (0..3).for_each(|_| room.next());
    open_and_walk_away(&mut room, 0);
    room.command(Command::End);
    assert_eq!(room.prizes(), [(Some(0), Some("a pen")), (Some(1), None)]);
}

#[test]
fn the_host_can_give_the_chair_to_someone_else() {
    let mut room = Room::playing(Options::default(), vec![hot_seat()], 2);
    room.wait(READING);
    room.answer(0, RIGHT);
    room.next();
    room.command(Command::Seat(Seat(1)));
    room.next();
    assert_eq!([0, 1].map(|seat| room.in_chair(seat)), [false, true]);
}

#[test]
fn a_lone_player_or_the_hosts_early_pick_needs_no_opening_question() {
    let (lone, mut picked) = (announced(1), announced(3));
    picked.command(Command::Seat(Seat(2)));
    for (mut room, contestant) in [(lone, "p0"), (picked, "p2")] {
        room.next();
        assert_eq!((chair(&room).prizes.len(), room.question().number), (4, (1, 4)));
        assert_eq!(room.chair_topic().contestant.unwrap(), contestant);
    }
}

#[test]
fn the_chair_is_given_only_to_someone_present_and_only_before_the_climb() {
    let lobby = Room::in_lobby(Options::default(), vec![hot_seat()], 2);
    let quiz = Room::playing(Options::default(), vec![questions(1)], 2);
    for (mut room, seat) in [(announced(2), 2), (lobby, 0), (quiz, 0), (in_the_chair(2), 0)] {
        assert_eq!(room.attempt(Command::Seat(Seat(seat))), Err(Ignored::Stale));
    }
}

#[test]
fn the_chair_is_not_played_from_during_the_opening_question() {
    let mut room = Room::playing(Options::default(), vec![hot_seat()], 2);
    assert_eq!(room.attempt(Command::Chair(ChairMove::Choose(0))), Err(Ignored::Stale));
}

#[test]
fn the_chair_is_emptied_by_removing_the_contestant_and_nobody_else() {
    let mut room = in_the_chair(3);
    room.command(Command::Remove(Seat(0)));
    assert_eq!(room.chair_topic().contestant.unwrap(), "p1");
    room.command(Command::Remove(Seat(1)));
    assert_eq!(room.chair_topic().contestant, None);
}

#[test]
fn the_next_right_answer_takes_the_chair_of_a_winner_who_is_removed() {
    let mut room = Room::playing(Options::default(), vec![hot_seat()], 3);
    room.wait(READING);
    [RIGHT, RIGHT + 1, RIGHT]
        .into_iter()
        .enumerate()
        .for_each(|(seat, option)| room.answer(seat, option));
    room.command(Command::Remove(Seat(0)));
    assert_eq!(room.chair_topic().contestant.unwrap(), "p2");
}

#[test]
fn ending_the_show_at_a_walk_away_keeps_the_prize_and_counts_no_miss() {
    let mut room = in_the_chair(2);
    let before = room.results().tally(Seat(1));
    room.command(Command::Chair(ChairMove::WalkAway));
    room.command(Command::End);
    assert_eq!(room.prizes(), [(Some(1), None)]);
    assert_eq!(room.results().tally(Seat(1)), before);
}
