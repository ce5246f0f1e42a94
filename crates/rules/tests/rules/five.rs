use std::time::Duration;

use hotseat_rules::{Deal, Kind, PATIENCE, Refusal, Rejection, games::set};
use serde_json::json;

use crate::support::{Table, deal, perfect_game};

/// Which of the puzzles the view holds.
fn shown(table: &Table) -> Vec<bool> {
    let view = table.json();
    view["puzzles"].as_array().unwrap().iter().map(|puzzle| !puzzle["view"].is_null()).collect()
}

#[test]
fn a_puzzle_is_hidden_until_opened_and_then_has_its_whole_clock() {
    let mut table = Table::new(Kind::Five, 1);
    table.wait_ms(3_600_000);
    assert_eq!(table.play.time_left(table.now), None);
    table.make(json!({"open": "number"}));
    assert_eq!(table.play.time_left(table.now), Some(Duration::from_secs(120)));
    assert_eq!(shown(&table), [false, true, false, false, false]);
    assert_eq!(table.play.questions().1, 0);
}

#[test]
fn puzzles_are_played_one_at_a_time_and_once_each() {
    let refused = |refusal| Err(Rejection::Refused(refusal));
    let mut table = Table::new(Kind::Five, 1);
    assert_eq!(table.attempt(json!({"word": ""})), refused(Refusal::NoPuzzleOpen));
    assert_eq!(table.attempt(json!({"open": "sixty"})), refused(Refusal::UnknownMove));
    table.make(json!({"open": "word"}));
    assert_eq!(table.attempt(json!({"open": "code"})), refused(Refusal::PuzzleUnderWay));
    table.make(json!("give_up"));
    table.make(json!({"open": "code"}));
    table.wait_ms(90_000);
    for played in ["word", "code"] {
        assert_eq!(table.attempt(json!({"open": played})), refused(Refusal::PuzzlePlayed));
    }
}

#[test]
fn the_total_counts_only_after_the_fifth_even_if_time_ends_it() {
    let deal = deal(Kind::Five, 1);
    let mut moves = perfect_game(&deal).0;
    moves.pop();
    let mut table = Table::of(deal);
    moves.into_iter().for_each(|action| table.make(action));
    assert_eq!((table.play.outcome(), &table.json()["total"]), (None, &json!(400)));

    let mut dropped = table.clone();
    dropped.make(json!("abandon"));
    assert!(dropped.play.outcome().unwrap().dropped);
    table.wait_ms(92_000);
    let outcome = table.play.outcome().unwrap();
    assert_eq!((outcome.score, outcome.seconds, outcome.dropped), (400, 90, false));
}

#[test]
fn a_set_left_for_thirty_days_is_dropped() {
    let mut table = Table::new(Kind::Five, 1);
    table.make(json!({"open": "code"}));
    table.wait_ms(90_000 + 30 * 86_400_000 - 1);
    assert_eq!(table.play.outcome(), None);
    table.wait_ms(1);
    assert!(table.play.outcome().unwrap().dropped);
}

#[test]
fn each_puzzles_time_is_counted_from_its_opening() {
    let mut table = Table::new(Kind::Five, 0);
    for (kind, seconds) in [("code", 90), ("word", 90), ("tiles", 180)] {
        table.wait_ms(100_000);
        table.make(json!({"open": kind}));
        table.wait_ms(7_000);
        assert_eq!(table.play.time_left(table.now), Some(Duration::from_secs(seconds - 7)));
        table.make(json!("give_up"));
    }
    assert_eq!(table.play.due_in(table.now), Some(PATIENCE));
    table.make(json!("abandon"));
    assert_eq!(table.play.outcome().unwrap().seconds, 21);
}

#[test]
fn the_last_puzzle_stays_on_show_and_the_end_shows_all_that_were_played() {
    let mut table = Table::new(Kind::Five, 0);
    for action in [
        json!({"open": "word"}),
        json!("give_up"),
        json!({"open": "yes-no"}),
        json!({"answer": true}),
    ] {
        table.make(action);
    }
    table.wait_ms(70_000);
    assert_eq!(shown(&table), [false, false, false, false, true]);
    assert_eq!((table.play.questions().1, table.play.marks().len()), (2, 1));
    table.make(json!("abandon"));
    assert_eq!(shown(&table), [true, false, false, false, true]);
}

#[test]
fn a_set_plays_the_games_that_its_deal_names() {
    let games = vec![Kind::Sixty, Kind::Tiles4, Kind::YesNo];
    let puzzles: Vec<_> = games.iter().map(|&kind| deal(kind, 1)).collect();
    let mut table = Table::of(Deal::Five(set::Deal { games, puzzles: puzzles.clone() }));
    assert_eq!(
        table.attempt(json!({"open": "word"})),
        Err(Rejection::Refused(Refusal::UnknownMove))
    );
    let mut total = 0;
    for (name, puzzle) in ["sixty", "tiles-4x4", "yes-no"].into_iter().zip(&puzzles).rev() {
        table.make(json!({"open": name}));
        let (moves, score) = perfect_game(puzzle);
        moves.into_iter().for_each(|action| table.make(action));
        total += score;
    }
    assert_eq!(table.score(), Some(total));
    let asked = [puzzles[2].question_ids(), puzzles[0].question_ids()].concat();
    assert_eq!(table.play.questions(), (asked.clone(), asked.len()));
}

#[test]
fn a_set_that_was_stored_without_its_games_names_is_the_five() {
    let dealt = deal(Kind::Five, 1);
    let mut stored = json!(dealt);
    stored["five"].as_object_mut().unwrap().remove("games").unwrap();
    assert_eq!(serde_json::from_value::<Deal>(stored).unwrap(), dealt);
}
