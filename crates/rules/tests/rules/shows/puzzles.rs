//! Puzzles that a whole room plays at once.

use hotseat_rules::{
    Deal, Kind, Refusal, View,
    games::word,
    shows::{
        Act, Command, Ignored, Options, Pace, Posed, Seat, Step, Viewer,
        rounds::{RoundDeal, puzzle},
    },
};
use serde_json::json;

use crate::{
    room::{Room, hot_seat, puzzle, questions},
    support::{deal, perfect_game},
};

/// With the moves that solve it.
fn playing(kind: Kind, players: usize) -> (Room, Vec<serde_json::Value>) {
    (Room::playing(Options::default(), vec![puzzle(kind)], players), perfect_game(&deal(kind, 3)).0)
}

#[test]
fn everyone_plays_a_puzzle_on_one_deal_and_learns_nothing_until_it_closes() {
    for kind in [Kind::Word, Kind::Number, Kind::Code, Kind::Tiles, Kind::YesNo] {
        let (mut room, moves) = playing(kind, 2);
        assert_eq!(room.puzzle(0), room.puzzle(1));
        for action in moves {
            let view = serde_json::to_value(room.puzzle(0).unwrap().1).unwrap();
            assert!(
                view["ending"].is_null()
                    && view["reveal"].is_null()
                    && view["score"].as_u64().unwrap_or(0) == 0
            );
            room.send(0, action).unwrap();
        }
        assert_eq!(
            (room.puzzle(0), room.screen(), room.scores()),
            (None, kind.name().to_owned(), vec![0, 0])
        );
        room.wait(183_000);
        assert_eq!(room.scores(), [100, 0]);
        assert!(room.screen().ends_with("solved"));
    }
}

#[test]
fn a_puzzle_has_its_own_clock_and_two_seconds_more_for_what_is_on_the_board() {
    let (mut room, moves) = playing(Kind::Number, 2);
    assert_eq!((room.status().clock, room.status().reading_left), (Some((120_000, 120_000)), 0));
    room.wait(122_000);
    room.send(0, moves[0].clone()).unwrap();
    room.wait(1);
    assert_eq!(room.send(1, moves[0].clone()), Err(Ignored::TooLate));
    room.wait(249);
    assert_eq!(room.scores(), [100, 0]);
    assert_eq!(room.puzzle(0).unwrap().2.unwrap().score, 100);
}

#[test]
fn cutting_a_puzzle_short_waits_for_the_boards_unless_the_host_insists() {
    let (mut room, _) = playing(Kind::Number, 1);
    room.wait(10_000);
    room.command(Command::Pause(true));
    room.next();
    assert_eq!((room.status().is_open, room.show.due()), (true, Some(12_250)));
    room.next();
    assert!(!room.status().is_open);

    let (mut room, _) = playing(Kind::Code, 1);
    room.next();
    assert!(!room.status().is_open, "a half-filled row is not handed in");
}

#[test]
fn a_half_done_yes_or_no_keeps_its_points_and_then_all_its_statements_are_shown() {
    let (mut room, moves) = playing(Kind::YesNo, 2);
    for action in &moves[..3] {
        [0, 1].into_iter().for_each(|seat| room.send(seat, action.clone()).unwrap());
    }
    room.command(Command::Remove(Seat(1)));
    assert_eq!(room.results().posed(Step(0)), None);
    room.next();
    assert_eq!((room.scores()[0], room.steps()[0].answered), (30, 1));
    assert_eq!(
        room.results().posed(Step(0)),
        Some(&Posed::Puzzle(Kind::YesNo, deal(Kind::YesNo, 3)))
    );
    assert_eq!(room.send(0, moves[3].clone()), Err(Ignored::TooLate));
}

#[test]
fn a_repeated_move_in_a_puzzle_counts_once_and_an_unfit_one_is_explained() {
    let (mut room, _) = playing(Kind::Code, 1);
    let guess = Act::Play(0, Step(0), 0, json!({"guess": [1, 1, 2, 2]}));
    assert_eq!([room.act(guess.clone()), room.act(guess)], [Ok(()), Err(Ignored::Stale)]);
    assert_eq!(room.send(0, json!({"guess": [1]})), Err(Ignored::Refused(Refusal::NotACode)));
}

#[test]
fn the_host_can_accept_a_word_that_came_in_as_the_round_was_cut_short() {
    let mut room = Room::playing(
        Options { pace: Pace::NoClock, ..Options::default() },
        vec![puzzle(Kind::Word)],
        2,
    );
    let Some((_, View::Word(view), _)) = room.puzzle(0) else { panic!("another puzzle") };
    let word = String::from_iter(view.letters);
    room.next();
    room.wait(1_500);
    room.send(0, json!({"word": word})).unwrap();
    room.wait(1_000);
    assert_eq!(
        (room.scores(), room.puzzle_view(Viewer::Host).unwrap().refused_words),
        (vec![0, 0], vec![word.clone()])
    );
    room.command(Command::Accept(word.clone()));
    assert_eq!(
        (room.scores(), room.puzzle_view(Viewer::Host).unwrap().refused_words),
        (vec![100, 0], vec![])
    );
    assert_eq!(room.puzzle_view(Viewer::Host).unwrap().accepted_words, [&*word]);
    room.command(Command::Reject(word.clone()));
    assert_eq!(
        (room.scores(), room.puzzle_view(Viewer::Host).unwrap().refused_words),
        (vec![0, 0], vec![word])
    );
}

#[test]
fn refused_words_are_listed_once_and_longest_first_and_one_accepted_scores_for_all_who_gave_it() {
    let deal = Deal::Word(word::Deal {
        language: "en".into(),
        letters: "threadsxyz".chars().collect(),
        words: "threads hard".into(),
        best: vec!["threads".into()],
    });
    let round = puzzle::Deal { kind: Kind::Word, deal }.into();
    let mut room = Room::playing(Options::default(), vec![round], 6);
    for (seat, word) in ["zed", "hard", "trads", "zed", "", "dax"].into_iter().enumerate() {
        assert_eq!(room.puzzle_view(Viewer::Host).unwrap().refused_words, [""; 0]);
        room.send(seat, json!({"word": word})).unwrap();
    }
    assert_eq!(room.puzzle_view(Viewer::Host).unwrap().refused_words, ["trads", "dax", "zed"]);
    room.command(Command::Accept("zed".into()));
    assert_eq!(room.scores(), [60, 70, 0, 60, 0, 0]);
    assert_eq!(room.puzzle(0).unwrap().2.unwrap().score, 60);
}

#[test]
fn a_step_names_what_it_asks_so_that_later_rounds_can_leave_it_out() {
    let asked = |round: RoundDeal| round.question_ids();
    assert_eq!(asked(questions(3)), [1, 2, 3].map(hotseat_rules::QuestionId));
    let counts = [hot_seat(), puzzle(Kind::YesNo), puzzle(Kind::Code)].map(|r| asked(r).len());
    assert_eq!(counts, [5, 10, 0]);
}

#[test]
fn a_puzzle_is_played_in_the_rooms_time_at_the_usual_pace_and_without_its_pauses() {
    let options = Options { pace: Pace::Long, ..Options::default() };
    let mut room = Room::playing(options, vec![puzzle(Kind::Code)], 1);
    room.wait(30_000);
    room.command(Command::Pause(true));
    room.wait(600_000);
    room.command(Command::Pause(false));
    room.wait(100_000);
    room.send(0, json!("give_up")).unwrap();
    assert_eq!(room.puzzle(0).unwrap().2.unwrap().seconds, 65);
}
