//! The contestant's climb, and the room that plays along.

mod lifelines;
mod opening;
mod prizes;

use hotseat_rules::{
    Refusal,
    shows::{
        Act, Command, Ignored, Options, Step, Viewer,
        rounds::hot_seat::{ChairMove, Ending, Ladder, View},
    },
};
use serde_json::json;

use crate::room::{READING, RIGHT, Room, hot_seat, questions};

/// The first rung is open and read, and seat 1, the fastest to be right, has the chair.
fn in_the_chair(players: usize) -> Room {
    let mut room = Room::playing(Options::default(), vec![hot_seat()], players);
    room.wait(READING);
    for seat in 0..players {
        room.answer(seat, if seat == 0 { 1 } else { RIGHT });
        room.wait(100);
    }
    room.next();
    room.wait(READING);
    room
}

fn chair(room: &Room) -> Ladder {
    room.ladder(Viewer::Audience).unwrap()
}

fn right(room: &Room) -> usize {
    room.question().prompt.options.iter().position(|option| option == "right").unwrap()
}

fn try_sitting(room: &mut Room, action: ChairMove) -> Result<(), Ignored> {
    room.send(1, json!({"chair": action}))
}

fn sit(room: &mut Room, action: ChairMove) {
    try_sitting(room, action).unwrap();
}

#[test]
fn the_contestant_has_no_clock_even_in_an_automatic_show() {
    let mut room =
        Room::playing(Options { automatic: true, ..Options::default() }, vec![hot_seat()], 1);
    room.wait(86_400_000);
    assert_eq!((room.status().clock, room.show.due(), room.status().is_open), (None, None, true));
    for action in [ChairMove::Choose(right(&room)), ChairMove::Final] {
        room.send(0, json!({"chair": action})).unwrap();
    }
    let screens = [("question 1 of 4".to_owned(), 3_000), ("reveal 1 of 4".to_owned(), 8_000)];
    assert_eq!(room.run_by_itself(), screens);
    assert_eq!((&*room.screen(), room.scores()), ("question 2 of 4", vec![20]));
}

#[test]
fn a_choice_can_be_changed_until_it_is_final() {
    let mut room = in_the_chair(2);
    assert_eq!(try_sitting(&mut room, ChairMove::Final), Err(Refusal::AnswerFirst.into()));
    assert_eq!(room.attempt(Command::Next), Err(Refusal::AnswerFirst.into()));
    assert_eq!(try_sitting(&mut room, ChairMove::Choose(4)), Err(Refusal::NoSuchOption.into()));
    sit(&mut room, ChairMove::Choose(0));
    assert_eq!(try_sitting(&mut room, ChairMove::Choose(0)), Err(Ignored::Stale));
    sit(&mut room, ChairMove::Choose(3));
    assert_eq!((room.own(1).chosen, chair(&room).is_final), (Some(3), false));
    sit(&mut room, ChairMove::Final);
    assert!(chair(&room).is_final);
    assert_eq!(try_sitting(&mut room, ChairMove::Choose(1)), Err(Ignored::Stale));
}

#[test]
fn a_move_from_the_chair_that_answers_an_older_screen_is_stale() {
    let mut room = in_the_chair(2);
    let choose =
        Act::Play(1, Step(1), room.show.turn(), json!({"chair": {"choose": right(&room)}}));
    sit(&mut room, ChairMove::Fifty);
    assert_eq!(room.act(choose), Err(Ignored::Stale));
}

#[test]
fn the_room_answers_for_its_own_points_before_the_contestants_choice_is_shown() {
    let mut room = in_the_chair(3);
    let (right, before) = (right(&room), room.scores());
    assert_eq!(room.chair_topic().contestant.unwrap(), "p1");
    assert!(room.send(0, json!({"chair": "fifty"})).is_err());
    sit(&mut room, ChairMove::Choose(right));
    sit(&mut room, ChairMove::Final);
    room.answer(0, right);
    assert_eq!((chair(&room).final_choice, room.own(2).chosen), (None, None));
    room.answer(2, (right + 1) % 4);
    assert_eq!((chair(&room).final_choice, room.question().reveal), (Some(right), None));
    room.wait(3_000);
    assert_eq!(room.scores(), [before[0] + 20, before[1] + 20, before[2]]);
}

#[test]
fn the_room_has_ten_seconds_to_answer_however_quick_the_contestant_is() {
    let mut room = in_the_chair(3);
    let (right, before) = (right(&room), room.scores());
    room.wait(1_000);
    sit(&mut room, ChairMove::Choose((right + 1) % 4));
    sit(&mut room, ChairMove::Final);
    room.wait(9_000);
    room.answer(0, right);
    assert_eq!((room.answered(), chair(&room).final_choice), ((1, 2), None));
    room.wait(250);
    assert_eq!(room.send(2, json!({"answer": right})), Err(Ignored::TooLate));
    assert_eq!(try_sitting(&mut room, ChairMove::Final), Err(Ignored::Stale));
    room.wait(3_000);
    assert_eq!(room.scores(), [before[0] + 20, before[1], before[2]]);
    assert_eq!(room.question().reveal.unwrap().0.chosen.unwrap().option(), Some((right + 1) % 4));
}

#[test]
fn a_host_who_plays_sees_the_choice_only_of_a_contestant_with_no_phone() {
    for (host_plays, players, seen) in [(false, 1, Some(2)), (true, 1, None), (true, 0, Some(2))] {
        let options = Options { host_plays, ..Options::default() };
        let mut room = Room::playing(options, vec![hot_seat()], players);
        room.command(Command::Chair(ChairMove::Choose(2)));
        assert_eq!(room.ladder(Viewer::Host).unwrap().choice, seen);
    }
}

#[test]
fn with_no_phones_the_host_enters_the_answers_and_the_hosts_own_prizes_are_paid() {
    for (rights, last, ending, prize) in [
        (1, Some(false), Ending::Missed, None),
        (3, Some(false), Ending::Missed, Some("a book")),
        (3, None, Ending::WalkedAway, Some("a cake")),
        (3, Some(true), Ending::Won, Some("a day off")),
    ] {
        let mut room = Room::playing(Options::default(), vec![hot_seat()], 0);
        for rightly in std::iter::repeat_n(Some(true), rights).chain([last]) {
            let moves = match rightly {
                Some(rightly) => vec![
                    ChairMove::Choose((right(&room) + usize::from(!rightly)) % 4),
                    ChairMove::Final,
                ],
                None => vec![ChairMove::WalkAway],
            };
            moves.into_iter().for_each(|action| room.command(Command::Chair(action)));
            room.wait(3_000);
            room.next();
        }
        assert_eq!(
            room.hot_seat(Viewer::Audience).unwrap(),
            View::Farewell { contestant: None, ending, prize: prize.map(String::from) }
        );
    }
}

#[test]
fn after_a_farewell_the_show_goes_on_and_the_next_climb_starts_afresh() {
    let options = Options { automatic: true, ..Options::default() };
    let mut room = Room::playing(options, vec![questions(1), hot_seat(), hot_seat()], 1);
    room.run_by_itself();
    for action in [ChairMove::Fifty, ChairMove::WalkAway] {
        room.send(0, json!({"chair": action})).unwrap();
    }
    let screens: Vec<_> = room.run_by_itself().into_iter().map(|(screen, _)| screen).collect();
    assert_eq!(screens, ["reveal 1 of 4", "farewell", "standings", "intro"]);
    assert_eq!((room.status().round, room.question().number), ((3, 3), (1, 4)));
    assert_eq!(chair(&room).lifelines.len(), 3);
}
