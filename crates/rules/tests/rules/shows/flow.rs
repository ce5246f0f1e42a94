//! How a show goes from screen to screen.

use hotseat_rules::{
    Kind,
    shows::{Act, Command, Ignored, Options, Scene, Seat, Step, Viewer, rounds::Topic},
};

use super::quiz;
use crate::room::{READING, RIGHT, Room, puzzle, questions};

#[test]
fn a_host_leads_through_the_rounds_with_standings_between_and_a_podium_at_the_end() {
    let mut room = Room::in_lobby(Options::default(), vec![questions(2), questions(1)], 1);
    for (screen, round) in [
        ("lobby", 1),
        ("intro", 1),
        ("question 1 of 2", 1),
        ("reveal 1 of 2", 1),
        ("question 2 of 2", 1),
        ("reveal 2 of 2", 1),
        ("standings", 1),
        ("intro", 2),
        ("question 1 of 1", 2),
        ("reveal 1 of 1", 2),
    ] {
        assert_eq!((&*room.screen(), room.status().round), (screen, (round, 2)));
        assert_eq!(room.show.due().is_some(), screen.starts_with("question"), "{screen}");
        assert!(!room.show.is_over());
        room.next();
    }
    assert_eq!((room.scene(), room.show.is_over()), (Scene::Podium, true));
}

#[test]
fn an_automatic_show_stays_on_each_screen_long_enough_to_read_it() {
    let options = Options { automatic: true, ..Options::default() };
    let mut room = Room::in_lobby(options, vec![questions(1), puzzle(Kind::Code)], 1);
    assert_eq!(room.show.due(), None);
    room.next();
    let expected = [
        ("intro", 5_000),
        ("question 1 of 1", 23_250),
        ("reveal 1 of 1", 8_000),
        ("standings", 8_000),
        ("intro", 5_000),
        ("code", 90_250),
        ("code solved", 14_000),
    ];
    assert_eq!(room.run_by_itself(), expected.map(|(screen, stay)| (screen.to_owned(), stay)));
    assert!(room.show.is_over());
}

#[test]
fn a_double_next_moves_on_once_and_a_skipped_or_voided_question_scores_nothing() {
    let mut room = quiz(Options::default(), 2);
    room.wait(READING);
    room.answer(0, RIGHT);
    room.command(Command::Skip);
    room.wait(READING);
    room.answer(1, RIGHT);
    let next = Act::Host { turn: room.show.turn(), command: Command::Next };
    assert_eq!([room.act(next.clone()), room.act(next)], [Ok(()), Err(Ignored::Stale)]);
    for (void, scores) in [(false, [0, 20]), (true, [0, 0]), (false, [0, 20])] {
        room.command(Command::Void { step: Step(1), void });
        assert_eq!(room.scores(), scores);
    }
}

#[test]
fn skipping_an_announced_round_leaves_all_of_it_out_and_nothing_else_can_be_skipped() {
    let mut room = Room::in_lobby(Options::default(), vec![questions(3), puzzle(Kind::Code)], 1);
    room.next();
    room.command(Command::Skip);
    assert_eq!(room.scene(), Scene::Standings);
    assert_eq!(room.attempt(Command::Skip), Err(Ignored::Stale));
    assert_eq!(room.view(Viewer::Audience).next_topic().unwrap(), Topic::Puzzle(Kind::Code));
    room.next();
    assert_eq!(room.view(Viewer::Audience).topic(), Topic::Puzzle(Kind::Code));
    assert_eq!(room.steps(), []);
}

#[test]
fn ending_early_goes_to_the_podium_and_nothing_moves_on_from_there() {
    let mut room = quiz(Options::default(), 2);
    room.wait(READING);
    room.answer(0, RIGHT);
    room.command(Command::End);
    assert_eq!((room.scene(), room.scores()), (Scene::Podium, vec![20, 0]));
    for command in [Command::Next, Command::Skip, Command::MoreTime, Command::End] {
        assert_eq!(room.attempt(command), Err(Ignored::Stale));
    }
}

#[test]
fn a_room_with_no_players_waits_for_its_clock_and_has_no_standings() {
    let mut room = Room::playing(Options::default(), vec![questions(1), questions(1)], 1);
    room.command(Command::Remove(Seat(0)));
    assert!(room.status().is_open);
    room.next();
    room.next();
    assert_eq!((room.scene(), room.status().round), (Scene::Intro, (2, 2)));
}

#[test]
fn the_turn_rises_when_everyones_screen_changes_and_not_with_an_answer() {
    let mut room = quiz(Options::default(), 2);
    let turn = room.show.turn();
    room.wait(READING);
    room.answer(0, RIGHT);
    assert_eq!((room.show.turn(), room.show.turned_at()), (turn, Some(0)));
    room.command(Command::Pause(true));
    assert_eq!((room.show.turn(), room.show.turned_at()), (turn + 1, Some(READING)));
}
