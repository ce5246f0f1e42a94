//! Answering a show's questions.

use hotseat_rules::shows::{Act, Event, Ignored, Options, Own, Pace, Seat, Step, Viewer};
use serde_json::json;

use super::quiz;
use crate::{
    room::{READING, RIGHT, Room, round_of},
    support::bank,
};

#[test]
fn a_right_answer_is_worth_ten_and_up_to_ten_for_the_time_left_or_a_flat_twenty() {
    for (options, expected) in [
        (Options::default(), [20, 15, 10, 0]),
        (Options { pace: Pace::Long, ..Options::default() }, [20, 18, 15, 0]),
        (Options { flat_scoring: true, ..Options::default() }, [20, 20, 20, 0]),
        (Options { pace: Pace::NoClock, ..Options::default() }, [20, 20, 20, 0]),
    ] {
        let mut room = quiz(options, 4);
        assert_eq!(room.send(0, json!({"answer": RIGHT})), Err(Ignored::TooEarly));
        for (seat, wait, option) in
            [(0, READING, RIGHT), (1, 10_000, RIGHT), (2, 10_000, RIGHT), (3, 0, 1)]
        {
            assert_eq!((room.scores(), room.question().reveal), (vec![0; 4], None));
            room.wait(wait);
            room.answer(seat, option);
        }
        assert_eq!(room.scores(), expected);
        assert_eq!(room.chart(), [3, 1, 0, 0]);
    }
}

#[test]
fn answers_are_locked_while_a_question_is_read_and_a_long_one_is_read_for_longer() {
    for (letters, reading) in [(10, 3_000), (100, 4_500), (1_000, 10_000)] {
        let mut questions = bank([1, 0, 0]);
        questions[0].text = "я".repeat(letters);
        let mut room = Room::playing(Options::default(), vec![round_of(questions)], 1);
        room.wait(reading - 1);
        assert_eq!(room.status().reading_left, 1);
        assert_eq!(room.send(0, json!({"answer": RIGHT})), Err(Ignored::TooEarly));
        room.wait(1);
        room.answer(0, RIGHT);
        assert_eq!(room.scores(), [20], "reading costs no points");
    }
}

#[test]
fn a_second_answer_is_ignored_and_a_late_one_is_told_so() {
    let mut room = quiz(Options::default(), 3);
    room.wait(READING);
    room.answer(0, 1);
    assert_eq!(room.send(0, json!({"answer": RIGHT})), Err(Ignored::Stale));
    room.wait(20_100);
    assert_eq!(room.send(1, json!({"answer": RIGHT})), Err(Ignored::TooLate));
    // Made in time on another server, it reaches the log before the round closes.
    room.show
        .apply(Event(room.now - 101, Act::Play(2, Step(0), 0, json!({"answer": RIGHT}))))
        .unwrap();
    room.wait(150);
    assert_eq!(
        (room.scores(), room.send(1, json!({"answer": RIGHT}))),
        (vec![0, 0, 10], Err(Ignored::TooLate))
    );
}

#[test]
fn a_move_in_a_closed_question_is_a_repeat_if_the_player_answered_it_and_late_if_not() {
    let resend = |room: &mut Room, step| {
        [0, 1]
            .map(|seat| room.act(Act::Play(seat, Step(step), 0, json!({"answer": 1}))).unwrap_err())
    };
    let mut room = quiz(Options::default(), 2);
    room.wait(READING);
    room.answer(0, RIGHT);
    room.next();
    assert_eq!(resend(&mut room, 0), [Ignored::Stale, Ignored::TooLate]);
    room.next();
    room.wait(READING);
    room.answer(1, RIGHT);
    assert_eq!(resend(&mut room, 0), [Ignored::Stale, Ignored::TooLate]);
    assert_eq!(resend(&mut room, 99), [Ignored::Stale; 2]);
}

#[test]
fn an_unfit_move_is_refused_and_the_player_can_still_answer() {
    let mut room = quiz(Options::default(), 1);
    room.wait(READING);
    for (action, reason) in [
        (json!({"answer": 4}), "no_such_option"),
        (json!({"answer": true}), "unknown_move"),
        (json!({"chair": "final"}), "unknown_move"),
    ] {
        assert_eq!(room.send(0, action).map_err(Ignored::code), Err(reason));
    }
    room.answer(0, 3);
}

#[test]
fn a_question_may_have_more_options_than_four() {
    let mut questions = bank([1, 0, 0]);
    questions[0].key =
        crate::support::choice(&["right", "wrong 1", "wrong 2", "wrong 3", "wrong 4"]);
    let mut room = Room::playing(Options::default(), vec![round_of(questions)], 1);
    room.wait(READING);
    room.answer(0, 4);
    assert_eq!(room.chart(), [0, 0, 0, 0, 1]);
}

#[test]
fn a_player_sees_their_own_answer_at_once_and_its_points_when_the_question_closes() {
    let own = |chosen: Option<usize>, may_answer, points: Option<i32>| Own {
        has_answered: chosen.is_some(),
        is_right: points.is_some() && chosen == Some(RIGHT),
        is_late: false,
        chosen,
        may_answer,
        points,
        is_alike: true,
    };
    let mut room = quiz(Options::default(), 2);
    room.wait(READING);
    room.answer(0, RIGHT);
    assert_eq!(room.own(0), own(Some(RIGHT), false, None));
    assert_eq!(room.own(1), own(None, true, None));
    room.next();
    assert_eq!(room.own(0), own(Some(RIGHT), false, Some(20)));
    assert_eq!(room.own(1), own(None, false, Some(0)));
}

#[test]
fn everyone_sees_who_has_answered_and_the_last_answer_closes_the_question() {
    let mut room = quiz(Options::default(), 3);
    room.wait(READING);
    room.answer(2, RIGHT);
    assert_eq!((room.answered(), room.status().is_open), ((1, 3), true));
    assert_eq!(
        [0, 1, 2].map(|seat| room.view(Viewer::Audience).awaits(Seat(seat))),
        [true, true, false]
    );
    room.answer(0, RIGHT);
    assert_eq!(room.show.open_step(), Some(Step(0)));
    room.answer(1, RIGHT);
    assert_eq!((room.show.open_step(), room.status().is_open), (None, false));
}

#[test]
fn a_host_who_plays_is_shown_no_answer() {
    for host_plays in [false, true] {
        let mut room = quiz(Options { host_plays, ..Options::default() }, 1);
        assert_eq!(room.asked_of(Viewer::Host).unwrap().key.is_none(), host_plays);
        room.next();
        assert_eq!(room.asked_of(Viewer::Host).unwrap().key, None, "the reveal has it now");
    }
}

#[test]
fn nobody_but_the_host_is_given_the_key() {
    let room = quiz(Options::default(), 1);
    for viewer in [Viewer::Audience, Viewer::Stage, Viewer::Player(Seat(0))] {
        let asked = room.asked_of(viewer).unwrap();
        assert_eq!((asked.key, asked.reveal), (None, None));
    }
}
