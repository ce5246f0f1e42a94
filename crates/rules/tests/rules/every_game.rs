//! The properties that hold for every game.

use std::{collections::HashMap, mem::discriminant, sync::LazyLock, time::Duration};

use hotseat_rules::{Deal, Entry, Kind, PATIENCE, Play, Refusal, Rejection, View, games::AnyMove};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::support::{Table, deal, perfect_game, with_other_secrets};

/// Moves of any game, fit or not.
fn any_move() -> impl Strategy<Value = Value> {
    prop_oneof![
        (0..6).prop_map(|option| json!({"answer": option})),
        select(vec!["fifty", "friend", "audience", "oracle"]).prop_map(|l| json!({"lifeline": l})),
        select(vec![json!("next"), json!("walk_away"), json!(null), json!({"answer": -1})]),
        select(vec![json!("give_up"), json!("abandon"), json!({"answer": true})]),
        any_kind().prop_map(|kind| json!({"open": kind})),
        "[aeтоЁ ]{0,3}".prop_map(|word| json!({"word": word})),
        "[aeto1-9+]{0,3}".prop_map(|answer| json!({"keep": answer})),
        "[1-9+*/() -]{0,5}".prop_map(|expression| json!({"expression": expression})),
        prop::collection::vec(0..8, 3..6).prop_map(|symbols| json!({"guess": symbols})),
        prop::collection::vec(0..10, 0..3).prop_map(|tiles| json!({"slide": tiles})),
    ]
}

/// A move that is right in another deal of this game: well formed, and most likely wrong here.
fn borrowed_move(like: &Deal, index: Index) -> Value {
    static DEALS: LazyLock<Vec<Deal>> = LazyLock::new(|| {
        (0..4).flat_map(|seed| Kind::WITH_PRACTICE.map(|kind| deal(kind, seed))).collect()
    });
    let alike = DEALS.iter().filter(|other| discriminant(*other) == discriminant(like));
    index.get(&Vec::from_iter(alike.flat_map(|other| perfect_game(other).0))).clone()
}

#[derive(Clone, Debug)]
enum Choice {
    Perfect,
    Stray(Value),
    Borrowed(Index),
}

/// A wait in milliseconds, then a move.
type Step = (u64, Choice);

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    let wait = prop_oneof![30 => 0..2_500u64, 1 => 0..200_000u64];
    let choice = prop_oneof![
        14 => Just(Choice::Perfect),
        5 => any_move().prop_map(Choice::Stray),
        2 => any::<Index>().prop_map(Choice::Borrowed),
    ];
    prop::collection::vec((wait, choice), 0..50)
}

/// Plays the steps, hands each attempt to `check`, and returns the table and the log.
fn run(
    deal: &Deal,
    steps: Vec<Step>,
    mut check: impl FnMut(&Play, &Play, &Result<Entry, Rejection>),
) -> (Table, Vec<Entry>) {
    let mut perfect = perfect_game(deal).0.into_iter();
    let mut table = Table::of(deal.clone());
    let mut log = Vec::new();
    for (wait, choice) in steps {
        table.now += Duration::from_millis(wait);
        log.extend(std::iter::from_fn(|| table.play.expire(table.now)));
        let action = match choice {
            Choice::Perfect => perfect.next(),
            Choice::Stray(action) => Some(action),
            Choice::Borrowed(index) => Some(borrowed_move(deal, index)),
        };
        let Some(action) = action else { break };
        let before = table.play.clone();
        let result = table.play.play(before.seq(), action, table.now);
        check(&before, &table.play, &result);
        log.extend(result);
    }
    (table, log)
}

fn any_kind() -> impl Strategy<Value = Kind> {
    select(Kind::WITH_PRACTICE.to_vec())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24 * Kind::ALL.len() as u32,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn replay_from_storage_equals_live_play(kind in any_kind(), seed: u64, steps in any_steps()) {
        let deal = deal(kind, seed);
        let (live, log) = run(&deal, steps, |_, _, _| {});
        let stored = serde_json::from_str(&serde_json::to_string(&deal).unwrap()).unwrap();
        prop_assert_eq!(Play::replay(stored, log), Ok(live.play));
    }

    #[test]
    fn a_refused_move_changes_nothing(kind in any_kind(), seed: u64, steps in any_steps()) {
        run(&deal(kind, seed), steps, |before, after, result| match result {
            Ok(entry) => assert_eq!((entry.seq, after.seq()), (before.seq(), before.seq() + 1)),
            Err(_) => assert_eq!(before, after),
        });
    }

    #[test]
    fn a_repeated_move_is_stale(kind in any_kind(), seed: u64, steps in any_steps()) {
        run(&deal(kind, seed), steps, |_, after, result| {
            if let Ok(Entry { seq, at, action: Some(action) }) = result.clone() {
                assert_eq!(after.clone().play(seq, action, at), Err(Rejection::Stale));
            }
        });
    }

    #[test]
    fn a_move_at_the_deadline_is_too_late(kind in any_kind(), seed: u64) {
        let deal = deal(kind, seed);
        let first = perfect_game(&deal).0.remove(0);
        let mut play = Play::start(deal);
        let due = play.due().unwrap();
        prop_assert_eq!(play.play(0, first.clone(), due), Err(Rejection::Stale));
        prop_assert!(play.play(0, first, due - Duration::from_millis(1)).is_ok());
    }

    #[test]
    fn time_ends_every_game_for_good(
        kind in any_kind(), seed: u64, steps in any_steps(), action in any_move(),
    ) {
        let (mut table, _) = run(&deal(kind, seed), steps, |_, after, _| {
            assert_eq!(after.due().is_none(), after.outcome().is_some());
        });
        table.wait_ms(2 * PATIENCE.as_millis() as u64);
        prop_assert!(table.play.outcome().is_some());
        prop_assert_eq!(table.play.time_left(table.now), None);
        prop_assert_eq!(table.attempt(action), Err(Rejection::Refused(Refusal::GameOver)));
    }

    #[test]
    fn every_deal_can_be_won(kind in any_kind(), seed: u64) {
        let deal = deal(kind, seed);
        let (moves, score) = perfect_game(&deal);
        let mut table = Table::of(deal);
        for action in moves {
            prop_assert_eq!(table.play.outcome(), None);
            table.make(action);
        }
        prop_assert_eq!(table.play.outcome().map(|outcome| outcome.score), Some(score));
    }

    #[test]
    fn the_first_view_does_not_depend_on_the_secret(kind in any_kind(), seed: u64) {
        let original = deal(kind, seed);
        let other = with_other_secrets(&original, deal(kind, !seed));
        prop_assume!(original != other);
        prop_assert_eq!(Table::of(original).json(), Table::of(other).json());
    }
}

/// In the API's description, a schema would silently replace another of its name.
#[test]
fn each_schema_has_a_name_of_its_own() {
    let mut schemas = Vec::new();
    View::schemas(&mut schemas);
    AnyMove::schemas(&mut schemas);
    let mut seen = HashMap::new();
    for (name, schema) in schemas {
        let is_bare = ["Move", "View", "Ending"].contains(&name.as_str());
        let is_taken = seen.insert(name.clone(), schema.clone()).is_some_and(|old| old != schema);
        assert!(!is_bare && !is_taken, "rename {name} with #[schema(as = …)]");
    }
}

#[test]
fn a_clock_set_back_does_not_turn_a_game_back() {
    let mut table = Table::new(Kind::Sixty, 1);
    table.wait_ms(20_000);
    table.answer_rightly();
    table.now = Duration::from_secs(5);
    assert_eq!(table.play.time_left(table.now), Some(Duration::from_secs(40)));
    table.answer_rightly();
    assert_eq!(table.json()["answered_rightly"], 2);
}
