//! What skipping, voiding and ending the show pay.

use hotseat_rules::shows::{Command, Ignored, Options, Step, rounds::hot_seat::ChairMove};

use super::{chair, right};
use crate::room::{Room, SPARES, hot_seat, questions};

/// A contestant with no phone is at this rung.
fn at_rung(rung: usize) -> Room {
    let mut room = Room::playing(Options::default(), vec![hot_seat(), questions(1)], 0);
    for _ in 1..rung {
        answer(&mut room, true);
        room.next();
    }
    room
}

fn choose(room: &mut Room, rightly: bool) {
    room.command(Command::Chair(ChairMove::Choose((right(room) + usize::from(!rightly)) % 4)));
}

fn answer(room: &mut Room, rightly: bool) {
    choose(room, rightly);
    room.command(Command::Chair(ChairMove::Final));
    room.wait(3_000);
}

fn void(room: &mut Room, step: usize, void: bool) {
    room.command(Command::Void { step: Step(step), void });
}

fn prize_at_the_end(mut room: Room) -> Option<String> {
    room.command(Command::End);
    let [(_, prize)] = room.prizes()[..] else { panic!("{:?}", room.prizes()) };
    prize.map(String::from)
}

#[test]
fn a_skipped_rung_is_asked_again_with_its_lifelines_until_the_spares_run_out() {
    let mut room = at_rung(1);
    let mut asked = vec![room.question().prompt.text];
    for _ in 0..SPARES {
        room.command(Command::Chair(ChairMove::Fifty));
        room.command(Command::Skip);
        assert_eq!((&*room.screen(), chair(&room).lifelines.len()), ("question 1 of 4", 3));
        assert!(!asked.contains(&room.question().prompt.text));
        asked.push(room.question().prompt.text);
    }
    assert_eq!(room.attempt(Command::Skip), Err(Ignored::NoSpareQuestion));
    room.command(Command::Chair(ChairMove::WalkAway));
    assert_eq!(prize_at_the_end(room), None);
}

#[test]
fn a_voided_rung_is_asked_again_whether_at_its_reveal_or_at_the_farewell() {
    for (rightly, at_the_farewell) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut room = at_rung(4);
        answer(&mut room, rightly);
        if at_the_farewell {
            room.next();
        }
        void(&mut room, 4, true);
        room.next();
        assert_eq!((&*room.screen(), room.prizes()), ("question 4 of 4", vec![]));
        answer(&mut room, true);
        assert_eq!(prize_at_the_end(room).as_deref(), Some("a day off"));
    }
}

#[test]
fn a_miss_that_is_voided_too_late_or_with_no_spare_pays_as_walking_away() {
    let mut room = at_rung(4);
    answer(&mut room, false);
    (0..2).for_each(|_| room.next());
    for (is_void, prize) in [(true, "a cake"), (false, "a book")] {
        void(&mut room, 4, is_void);
        assert_eq!(room.prizes()[0].1, Some(prize));
    }

    let mut room = at_rung(4);
    (0..SPARES).for_each(|_| room.command(Command::Skip));
    answer(&mut room, false);
    void(&mut room, 4 + SPARES, true);
    room.next();
    assert_eq!(room.screen(), "farewell");
    assert_eq!(prize_at_the_end(room).as_deref(), Some("a cake"));
}

#[test]
fn ending_the_show_in_mid_climb_pays_as_walking_away_unless_the_answer_was_final() {
    assert_eq!(prize_at_the_end(at_rung(2)).as_deref(), Some("a pen"));

    let mut touched = at_rung(4);
    choose(&mut touched, true);
    assert_eq!(prize_at_the_end(touched).as_deref(), Some("a cake"));

    let mut revealed = at_rung(3);
    answer(&mut revealed, true);
    assert_eq!(prize_at_the_end(revealed).as_deref(), Some("a cake"));

    let mut decided = at_rung(4);
    choose(&mut decided, false);
    decided.command(Command::Chair(ChairMove::Final));
    assert_eq!(prize_at_the_end(decided).as_deref(), Some("a book"));
}

#[test]
fn a_skipped_opening_is_asked_again_so_that_somebody_wins_the_chair() {
    let mut room = Room::playing(Options::default(), vec![hot_seat()], 2);
    let first = room.question().prompt.text;
    room.command(Command::Skip);
    assert!(room.is_opening() && room.question().prompt.text != first);
}

#[test]
fn the_results_count_a_contestant_with_no_phone() {
    let result =
        |room: &Room| room.steps().pop().map(|r| (r.asked, r.right, crate::room::counts(&r)));
    let mut room = at_rung(1);
    let mut choices = vec![0; 4];
    choices[right(&room)] = 1;
    answer(&mut room, true);
    assert_eq!(result(&room), Some((1, 1, choices)));
}
