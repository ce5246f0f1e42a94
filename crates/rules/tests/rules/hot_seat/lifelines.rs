//! Lifelines that are the room itself.

use hotseat_rules::{
    Refusal,
    games::millionaire::Lifeline,
    shows::{
        Act, Command, Ignored, Seat, Step, Viewer,
        rounds::hot_seat::{ChairMove, Friend},
    },
};
use serde_json::json;

use super::{chair, in_the_chair, right, sit, try_sitting};
use crate::room::Room;

/// What 50:50 will take from the first rung: every room has the same deal.
fn to_be_removed() -> Vec<usize> {
    let mut room = in_the_chair(2);
    sit(&mut room, ChairMove::Fifty);
    room.question().removed
}

fn time_left(room: &Room) -> Option<u64> {
    room.status().clock.map(|(left, _)| left)
}

#[test]
fn each_lifeline_is_used_once_in_a_climb_and_helps_with_one_question() {
    let mut room = in_the_chair(2);
    let lifelines = [ChairMove::Fifty, ChairMove::Friend(None), ChairMove::Audience];
    for (used, action) in lifelines.into_iter().enumerate() {
        assert_eq!(chair(&room).lifelines, Lifeline::ALL[used..]);
        sit(&mut room, action);
    }
    let right = right(&room);
    sit(&mut room, ChairMove::Choose(right));
    (0..3).for_each(|_| room.next());
    assert_eq!((room.question().number, room.question().removed), ((2, 4), vec![]));
    assert_eq!((chair(&room).audience, chair(&room).friend), (None, None));
    for action in lifelines {
        assert_eq!(try_sitting(&mut room, action), Err(Refusal::LifelineUsed.into()));
    }
}

#[test]
fn fifty_takes_two_wrong_options_from_everyone_and_a_choice_of_one_with_them() {
    let (removed, right) = (to_be_removed(), right(&in_the_chair(2)));
    assert!(removed.len() == 2 && !removed.contains(&right));
    for (choice, kept) in [(removed[0], None), (right, Some(right))] {
        let mut room = in_the_chair(2);
        sit(&mut room, ChairMove::Choose(choice));
        sit(&mut room, ChairMove::Fifty);
        assert_eq!((room.own(1).chosen, time_left(&room)), (kept, None));
        let refused = Err(Refusal::OptionRemoved.into());
        assert_eq!(try_sitting(&mut room, ChairMove::Choose(removed[1])), refused);
        assert_eq!(room.send(0, json!({"answer": removed[1]})), refused);
    }
}

#[test]
fn the_audience_is_the_rooms_real_vote_and_is_taken_again_after_fifty() {
    let mut room = in_the_chair(4);
    let right = right(&room);
    room.answer(0, (right + 1) % 4);
    sit(&mut room, ChairMove::Audience);
    room.answer(2, right);
    assert_eq!(chair(&room).audience, None);
    room.answer(3, right);
    let votes = chair(&room).audience.unwrap();
    assert_eq!((votes[right], votes[(right + 1) % 4]), (67, 33));

    sit(&mut room, ChairMove::Fifty);
    assert!(chair(&room).is_voting && room.own(0).may_answer);
    room.answer(0, right);
    room.wait(15_250);
    assert_eq!(chair(&room).audience.unwrap()[right], 100);
    sit(&mut room, ChairMove::WalkAway);
    assert_eq!(room.own(0).points, Some(0), "the first answer is the one that scores");
}

#[test]
fn a_vote_lasts_fifteen_seconds_and_those_who_miss_it_cannot_copy_the_chart() {
    let mut room = in_the_chair(3);
    sit(&mut room, ChairMove::Audience);
    room.answer(0, 2);
    assert_eq!((time_left(&room), room.answered()), (Some(15_000), (1, 2)));
    assert_eq!([0, 1, 2].map(|seat| room.own(seat).may_answer), [false, false, true]);
    assert_eq!(try_sitting(&mut room, ChairMove::WalkAway), Err(Ignored::TooEarly));
    room.wait(15_250);
    assert_eq!((chair(&room).audience, time_left(&room)), (Some([0, 0, 100, 0]), None));
    assert_eq!(room.send(2, json!({"answer": 2})), Err(Ignored::TooLate));

    sit(&mut room, ChairMove::Choose(2));
    sit(&mut room, ChairMove::Final);
    assert_eq!(chair(&room).final_choice, Some(2));
}

#[test]
fn the_chart_rounds_each_share_so_that_equal_votes_are_equal() {
    for (votes, chart) in [
        (&[0, 1, 2][..], [33, 33, 33, 0]),
        (&[0, 1, 1], [33, 67, 0, 0]),
        (&[0, 1, 2, 2, 3, 3, 3], [14, 14, 29, 43]),
        (&[0, 1, 1, 2, 2, 2, 2], [14, 29, 57, 0]),
    ] {
        let mut room = in_the_chair(votes.len() + 1);
        let voters = (0..).filter(|&seat| seat != 1);
        voters.zip(votes).for_each(|(seat, &option)| room.answer(seat, option));
        sit(&mut room, ChairMove::Audience);
        assert_eq!(chair(&room).audience, Some(chart));
        assert!(!chair(&room).audience_stands_in);
    }
}

#[test]
fn a_removed_players_vote_does_not_count() {
    let mut room = in_the_chair(4);
    sit(&mut room, ChairMove::Audience);
    room.answer(0, 0);
    room.answer(2, 3);
    room.command(Command::Remove(Seat(0)));
    assert_eq!(room.answered(), (1, 2));
    room.answer(3, 3);
    assert_eq!(chair(&room).audience, Some([0, 0, 0, 100]));
}

#[test]
fn an_answer_from_before_fifty_that_comes_again_is_not_taken_for_a_vote() {
    let mut room = in_the_chair(4);
    let (right, turn) = (right(&room), room.show.turn());
    let answer = |seat| Act::Play(seat, Step(1), turn, json!({"answer": right}));
    room.act(answer(0)).unwrap();
    sit(&mut room, ChairMove::Fifty);
    sit(&mut room, ChairMove::Audience);
    assert_eq!(room.answered(), (0, 3));
    assert_eq!([room.act(answer(0)), room.act(answer(2))], [Err(Ignored::Stale), Ok(())]);
}

#[test]
fn an_answer_made_just_before_a_lifeline_counts_though_it_is_stored_after() {
    let mut room = in_the_chair(3);
    room.wait(1_000);
    sit(&mut room, ChairMove::Friend(None));
    room.now -= 1;
    assert_eq!(room.send(0, json!({"answer": 0})), Ok(()));
}

#[test]
fn the_friend_that_the_contestant_picks_is_rung_and_advises() {
    let mut room = in_the_chair(3);
    room.answer(2, 0);
    sit(&mut room, ChairMove::Friend(Some(Seat(2))));
    assert_eq!(
        [0, 2].map(|seat| room.ladder(Viewer::Player(Seat(seat))).unwrap().is_rung_up),
        [false, true]
    );
    assert_eq!(room.send(1, json!({"chair": "fifty"})), Err(Ignored::TooEarly));
    room.answer(2, 3);
    assert!(matches!(chair(&room).friend, Some(Friend::Says { name, option: 3 }) if name == "p2"));
}

#[test]
fn after_fifty_the_friend_is_rung_again_only_if_their_advice_was_removed() {
    let right = right(&in_the_chair(2));
    let says = |option| Some(Friend::Says { name: "p2".into(), option });
    let advised = |option| {
        let mut room = in_the_chair(3);
        sit(&mut room, ChairMove::Friend(Some(Seat(2))));
        room.answer(2, option);
        sit(&mut room, ChairMove::Fifty);
        room
    };
    assert_eq!(chair(&advised(right)).friend, says(right));

    let mut room = advised(to_be_removed()[0]);
    assert_eq!(chair(&room).friend, Some(Friend::Ringing("p2".into())));
    assert_eq!(
        (room.ladder(Viewer::Player(Seat(2))).unwrap().is_rung_up, time_left(&room)),
        (true, Some(30_000))
    );
    room.answer(2, right);
    assert_eq!((chair(&room).friend, time_left(&room)), (says(right), None));
}

#[test]
fn only_the_friend_who_is_rung_can_answer_the_call() {
    let mut room = in_the_chair(3);
    sit(&mut room, ChairMove::Friend(Some(Seat(2))));
    room.answer(0, 0);
    assert_eq!(chair(&room).friend, Some(Friend::Ringing("p2".into())));
}

#[test]
fn with_too_few_people_or_no_reply_the_solo_lifelines_stand_in() {
    let mut room = in_the_chair(2);
    sit(&mut room, ChairMove::Audience);
    assert!(chair(&room).audience.unwrap()[right(&room)] >= 75);
    sit(&mut room, ChairMove::Friend(Some(Seat(0))));
    room.wait(30_250);
    assert!(matches!(chair(&room).friend, Some(Friend::StandIn { unanswered: Some(_), .. })));
    assert_eq!(room.show.due(), None);
}

#[test]
fn the_solo_friend_stands_in_for_the_contestant_and_for_someone_who_is_not_there() {
    for seat in [None, Some(1), Some(9)] {
        let mut room = in_the_chair(3);
        sit(&mut room, ChairMove::Friend(seat.map(Seat)));
        assert!(matches!(chair(&room).friend, Some(Friend::StandIn { unanswered: None, .. })));
    }
}

#[test]
fn the_solo_audience_stands_in_for_a_room_that_does_not_vote() {
    let mut room = in_the_chair(3);
    sit(&mut room, ChairMove::Audience);
    room.next();
    assert!(chair(&room).audience.unwrap()[right(&room)] >= 75);
    assert!(chair(&room).audience_stands_in && !room.own(0).may_answer);
}

#[test]
fn the_stand_in_audience_does_not_cost_the_only_onlooker_their_answer() {
    let mut room = in_the_chair(2);
    sit(&mut room, ChairMove::Audience);
    assert_eq!(room.send(0, json!({"answer": right(&room)})), Ok(()));
}

#[test]
fn a_final_answer_after_the_stand_in_audience_still_waits_for_the_only_onlooker() {
    let mut room = in_the_chair(2);
    let right = right(&room);
    for action in [ChairMove::Audience, ChairMove::Choose(right), ChairMove::Final] {
        sit(&mut room, action);
    }
    assert!(room.own(0).may_answer);
    room.answer(0, right);
    assert_eq!(chair(&room).final_choice, Some(right));
}

#[test]
fn only_the_host_ends_a_pause() {
    let mut room = in_the_chair(2);
    let right = right(&room);
    room.command(Command::Pause(true));
    for action in
        [ChairMove::Fifty, ChairMove::Audience, ChairMove::Choose(right), ChairMove::Final]
    {
        sit(&mut room, action);
        assert!(room.status().is_paused, "{action:?}");
    }
    room.answer(0, right);
    room.wait(60_000);
    assert!(room.status().is_open && room.status().is_paused);
    room.command(Command::Pause(false));
    assert_eq!(chair(&room).final_choice, Some(right));
}

#[test]
fn a_second_vote_is_told_apart_from_the_answer_that_scores() {
    let mut room = in_the_chair(3);
    let right = right(&room);
    let wrong = (right + 1) % 4;
    room.answer(0, wrong);
    sit(&mut room, ChairMove::Fifty);
    sit(&mut room, ChairMove::Audience);
    [0, 2].into_iter().for_each(|seat| room.answer(seat, right));
    sit(&mut room, ChairMove::WalkAway);
    let told =
        |seat| (room.own(seat).chosen, room.ladder(Viewer::Player(Seat(seat))).unwrap().other_vote);
    assert_eq!([0, 2].map(told), [(Some(wrong), Some(right)), (Some(right), None)]);
}
