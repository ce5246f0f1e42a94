//! Standings, and how each step went.

use hotseat_rules::{
    HandIn, Kind, Response,
    shows::{Command, Given, Options, Posed, Seat, Step, Tally},
};
use serde_json::json;

use super::quiz;
use crate::{
    room::{READING, RIGHT, Room, puzzle, questions},
    support::{bank, deal, perfect_game},
};

fn answer_in_order(room: &mut Room, options: &[usize]) {
    room.wait(READING);
    options.iter().enumerate().for_each(|(seat, &option)| room.answer(seat, option));
}

/// What a player gave in the first step, and their points for it.
fn mark(room: &Room, seat: usize) -> (Option<Given>, i32) {
    let results = room.results();
    (results.given(Step(0), Seat(seat)).cloned(), results.points(Step(0), Seat(seat)))
}

/// Each seat with its rank, best first.
fn ranks(room: &Room) -> Vec<(usize, usize)> {
    room.results().standings().map(|(number, seat)| (number.0, seat.rank)).collect()
}

#[test]
fn equal_scores_share_a_rank_and_a_latecomer_shares_the_last_with_those_who_have_none() {
    let mut room = quiz(Options::default(), 3);
    answer_in_order(&mut room, &[1, RIGHT, RIGHT]);
    room.join(3, "late").unwrap();
    assert_eq!(ranks(&room), [(1, 1), (2, 1), (0, 3), (3, 3)]);
}

#[test]
fn a_latecomer_ranks_below_everyone_who_has_points() {
    let mut room = quiz(Options::default(), 2);
    answer_in_order(&mut room, &[RIGHT, RIGHT]);
    room.join(2, "late").unwrap();
    assert_eq!(ranks(&room), [(0, 1), (1, 1), (2, 3)]);
}

#[test]
fn standings_add_up_the_rounds_and_remember_the_ranks_from_before_this_one() {
    let mut room = Room::playing(Options::default(), vec![questions(1), questions(2)], 2);
    answer_in_order(&mut room, &[RIGHT, 1]);
    (0..2).for_each(|_| room.next());
    for _ in 0..2 {
        room.next();
        answer_in_order(&mut room, &[1, RIGHT]);
    }
    let rows =
        room.results().standings().map(|(_, seat)| (seat.score, seat.rank, seat.earlier_rank));
    assert_eq!(rows.collect::<Vec<_>>(), [(40, 1, 2), (20, 2, 1)]);
}

#[test]
fn a_team_scores_its_members_mean() {
    let mut room = quiz(Options { teams: 2, ..Options::default() }, 3);
    room.wait(READING);
    [(0, RIGHT), (1, RIGHT), (2, 1)]
        .into_iter()
        .for_each(|(seat, option)| room.answer(seat, option));
    let teams: Vec<_> = room
        .results()
        .team_standings()
        .iter()
        .map(|row| (row.rank, row.team, row.members, row.mean))
        .collect();
    assert_eq!(teams, [(1, 1, 1, 20.0), (2, 0, 2, 10.0)]);
}

#[test]
fn a_latecomer_costs_their_team_nothing_and_is_tallied_only_on_what_they_were_there_for() {
    let mut room = quiz(Options { teams: 2, ..Options::default() }, 2);
    answer_in_order(&mut room, &[RIGHT, 1]);
    room.join(2, "late").unwrap();
    assert_eq!([0, 2].map(|seat| room.own(seat).is_late), [false, true]);
    room.next();
    answer_in_order(&mut room, &[RIGHT, RIGHT]);
    room.next();
    let means = room.results().team_standings().into_iter().map(|row| row.mean);
    assert_eq!(means.collect::<Vec<_>>(), [20.0 + 10.0, 20.0]);
    let tally = |asked, answered, right| Tally { asked, answered, right };
    assert_eq!(
        [1, 2].map(|seat| room.results().tally(Seat(seat))),
        [tally(2, 2, 1), tally(1, 0, 0)]
    );
    room.command(Command::Void { step: Step(1), void: true });
    assert_eq!(room.results().tally(Seat(1)), tally(1, 1, 0));
}

#[test]
fn teams_with_equal_means_share_a_rank_and_an_empty_team_has_none() {
    let mut room = quiz(Options { teams: 4, ..Options::default() }, 3);
    answer_in_order(&mut room, &[1, RIGHT, RIGHT]);
    let rows = room.results().team_standings().into_iter().map(|row| (row.team, row.rank));
    assert_eq!(rows.collect::<Vec<_>>(), [(1, 1), (2, 1), (0, 3)]);
}

#[test]
fn results_count_the_answers_to_a_question_once_it_is_closed() {
    let mut room = quiz(Options::default(), 4);
    answer_in_order(&mut room, &[RIGHT, 2, 2]);
    assert_eq!((room.steps(), mark(&room, 0)), (vec![], (None, 0)));
    room.next();
    let result = &room.steps()[0];
    assert_eq!(result.posed, &Posed::Question(bank([1, 0, 0]).remove(0)));
    assert_eq!((result.asked, result.answered, result.right, result.points), (4, 3, 1, 20));
    assert_eq!((result.percent(), crate::room::counts(result)), (25, vec![1, 0, 2, 0]));
    let marks = [0, 1, 3].map(|seat| mark(&room, seat));
    assert_eq!(
        marks,
        [
            (Some(Given::Response(Response::Choice(RIGHT))), 20),
            (Some(Given::Response(Response::Choice(2))), 0),
            (None, 0)
        ]
    );

    room.command(Command::Void { step: Step(0), void: true });
    assert!(room.steps()[0].void && room.question().void);
    assert_eq!(mark(&room, 0), (Some(Given::Response(Response::Choice(RIGHT))), 0));
}

#[test]
fn an_untouched_puzzle_is_no_answer() {
    let mut room = Room::playing(Options::default(), vec![puzzle(Kind::Code)], 1);
    room.send(0, json!("give_up")).unwrap();
    let result = &room.steps()[0];
    assert_eq!((result.asked, result.answered, result.right, mark(&room, 0)), (1, 0, 0, (None, 0)));
}

#[test]
fn a_puzzles_result_is_its_mean_and_what_each_handed_in_outlives_its_round() {
    let mut room = Room::playing(Options::default(), vec![puzzle(Kind::YesNo), questions(1)], 3);
    let (moves, _) = perfect_game(&deal(Kind::YesNo, 3));
    for (seat, count) in [10, 7, 3].into_iter().enumerate() {
        moves[..count].iter().for_each(|action| room.send(seat, action.clone()).unwrap());
    }
    (0..4).for_each(|_| room.next());
    assert_eq!(room.screen(), "question 1 of 1");
    let result = &room.steps()[0];
    assert_eq!((result.asked, result.answered, result.right, result.percent()), (3, 3, 1, 67));
    assert_eq!(mark(&room, 1), (Some(Given::HandIn(HandIn::Right { count: 7, of: 10 })), 70));
}

#[test]
fn a_latecomer_who_leaves_a_puzzle_untouched_is_not_in_their_teams_mean() {
    let options = Options { teams: 2, ..Options::default() };
    let mut room = Room::playing(options, vec![puzzle(Kind::Word)], 2);
    let (moves, _) = perfect_game(&deal(Kind::Word, 3));
    room.send(0, moves[0].clone()).unwrap();
    room.join(2, "late").unwrap();
    [2, 1].into_iter().for_each(|seat| room.send(seat, json!({"word": ""})).unwrap());
    let best = &room.results().team_standings()[0];
    assert_eq!((best.members, best.mean, room.steps()[0].asked), (2, 100.0, 2));
}

#[test]
fn ending_the_show_counts_the_answers_that_are_in_and_leaves_out_an_untouched_question() {
    for (answers, scores, closed) in [(&[RIGHT][..], [20, 0], 1), (&[], [0, 0], 0)] {
        let mut room = quiz(Options::default(), 2);
        answer_in_order(&mut room, answers);
        room.command(Command::End);
        assert_eq!((room.scores(), room.steps().len()), (scores.to_vec(), closed));
    }
}
