//! A question's clock, and what pauses, more time and outages do to it.

use hotseat_rules::shows::{Act, Command, Ignored, Options, Pace};
use serde_json::json;

use super::quiz;
use crate::room::{READING, RIGHT, Room};

fn reopen(room: &mut Room) {
    room.act(Act::Reopen { turn: room.show.turn(), since: None }).unwrap();
}

#[test]
fn a_question_has_twenty_seconds_after_its_reading_or_forty_or_no_clock() {
    for (pace, time) in
        [(Pace::Normal, Some(23_000)), (Pace::Long, Some(43_000)), (Pace::NoClock, None)]
    {
        let mut room = quiz(Options { pace, ..Options::default() }, 1);
        room.wait(5_000);
        assert_eq!(room.status().clock, time.map(|time| (time - 5_000, time)));
        assert_eq!(room.show.due(), time.map(|time| time + 250));
    }
}

#[test]
fn a_pause_stops_the_clock_and_an_answer_that_arrives_in_it_counts_as_made_when_it_began() {
    let mut room = quiz(Options::default(), 2);
    room.wait(READING + 2_000);
    room.command(Command::Pause(true));
    room.answer(0, RIGHT);
    room.wait(60_000);
    room.command(Command::Pause(true));
    assert_eq!((room.status().is_paused, room.status().clock), (true, Some((18_000, 23_000))));
    room.command(Command::Pause(false));
    assert_eq!((room.status().is_paused, room.status().clock), (false, Some((18_000, 23_000))));

    room.wait(8_000);
    room.command(Command::Pause(true));
    room.wait(60_000);
    room.answer(1, RIGHT);
    assert!(room.status().is_open);
    room.command(Command::Pause(false));
    assert_eq!(room.scores(), [19, 15]);
}

#[test]
fn more_time_is_fifteen_seconds_even_if_the_clock_has_just_run_out() {
    for (waited, left) in [(13_000, 25_000), (23_100, 15_000)] {
        let mut room = quiz(Options::default(), 1);
        room.wait(waited);
        room.command(Command::MoreTime);
        assert_eq!(room.status().clock, Some((left, 38_000)));
    }
}

#[test]
fn a_pause_more_time_and_an_outage_cost_no_points() {
    let mut room = quiz(Options::default(), 3);
    room.wait(READING + 2_000);
    room.command(Command::Pause(true));
    room.wait(600_000);
    room.command(Command::Pause(false));
    room.answer(0, RIGHT);
    room.now += 600_000;
    assert!(room.show.needs_reopening(room.now, room.now));
    reopen(&mut room);
    room.answer(1, RIGHT);
    room.command(Command::MoreTime);
    assert_eq!(room.status().clock.unwrap().0, 33_000);
    room.wait(30_000);
    room.answer(2, RIGHT);
    assert_eq!(room.scores(), [19, 19, 10]);
}

#[test]
fn after_a_moments_outage_only_an_open_question_with_under_five_seconds_left_is_reopened() {
    let mut room = quiz(Options { automatic: true, ..Options::default() }, 1);
    let due = room.show.due().unwrap();
    assert_eq!(
        [5_000, 4_999].map(|left| room.show.needs_reopening(due - left - 1_999, due - left)),
        [false, true]
    );
    room.next();
    assert!(!room.show.needs_reopening(0, 600_000));
}

#[test]
fn a_reopened_question_has_at_least_ten_seconds_and_is_reopened_once() {
    let mut room = quiz(Options::default(), 2);
    room.wait(READING + 19_000);
    room.answer(0, RIGHT);
    room.now += 600_000;
    let turn = room.show.turn();
    reopen(&mut room);
    assert_eq!((room.status().clock.unwrap().0, room.show.turn()), (10_000, turn + 1));
    assert_eq!(room.act(Act::Reopen { turn, since: None }), Err(Ignored::Stale));
    assert_eq!(room.act(Act::Due { turn }), Err(Ignored::Stale));
}

#[test]
fn an_answer_made_in_an_outage_counts_though_the_reopening_is_stored_first() {
    let mut room = quiz(Options::default(), 4);
    room.wait(READING + 10_000);
    room.answer(0, RIGHT);
    room.now += 600_000;
    reopen(&mut room);
    room.now = READING - 1;
    assert_eq!(room.send(1, json!({"answer": RIGHT})), Err(Ignored::TooEarly));
    for (seat, took) in [(1, 2_000), (2, 19_000), (3, 300_000)] {
        room.now = READING + took;
        room.answer(seat, RIGHT);
    }
    assert_eq!(room.scores(), [15, 19, 15, 15]);
}

#[test]
fn an_outage_that_ends_before_the_clock_does_is_given_back_once() {
    let mut room = quiz(Options { pace: Pace::Long, ..Options::default() }, 2);
    room.wait(READING + 5_000);
    let since = Some(room.now);
    room.now += 20_000;
    // It waited for the database, and was stored before the reopening.
    room.answer(0, RIGHT);
    assert!(room.show.needs_reopening(room.now - 2_000, room.now));
    for _each_server in 0..2 {
        room.act(Act::Reopen { turn: room.show.turn(), since }).unwrap();
        assert_eq!(room.status().clock.unwrap().0, 35_000);
    }
}
