//! Kept answers, and the checks of Longest word.

use hotseat_rules::{
    Deal, Kind, Refusal, Rejection, View,
    games::{MOST_KEEPS, word},
    shows::{Command, Options, Viewer, rounds::puzzle},
};
use hotseat_solvers::number::Variant;
use serde_json::{Value, json};

use crate::{
    puzzles::number_deal,
    room::Room,
    support::{Table, deal, perfect_game},
};

fn rack() -> Deal {
    Deal::Word(word::Deal {
        language: "en".into(),
        letters: "goateesxyz".chars().collect(),
        words: "go goat goatees stage toe".into(),
        best: vec!["goatees".into()],
    })
}

fn keeping(deal: Deal, answers: &[&str]) -> Table {
    let mut table = Table::of(deal);
    for answer in answers {
        table.make(json!({"keep": answer}));
    }
    table
}

/// With the board that is handed in, if there is one, and otherwise by the clock.
fn finish(mut table: Table, last: Option<Value>) -> (Option<u32>, Value) {
    match last {
        Some(action) => table.make(action),
        None => table.wait_ms(122_000),
    }
    (table.score(), table.json()["ending"].take())
}

#[test]
fn the_best_of_the_kept_words_and_the_board_counts() {
    for (kept, board, score, word) in [
        (&["GOATEES"][..], Some("g"), 100, "goatees"),
        (&["goatees"], None, 100, "goatees"),
        (&["goat"], Some("stage"), 80, "stage"),
        (&["stage", "toe", "zygotes"], Some(""), 80, "stage"),
        (&["zygotes"], Some("g"), 0, "zygotes"),
        (&["xy", "yz", "zx", "goatees"], None, 100, "goatees"),
        (&["xy", "goat", "zx", "goatees", "xyz"], None, 70, "goat"),
    ] {
        let (got, ending) = finish(keeping(rack(), kept), board.map(|word| json!({"word": word})));
        assert_eq!((got, &ending["word"]), (Some(score), &json!(word)), "{kept:?}");
    }
    assert_eq!(finish(keeping(rack(), &["goatees"]), Some(json!("give_up"))).0, Some(0));
    let (_, ending) = finish(keeping(rack(), &["zygotes", "stage", "xy"]), None);
    assert_eq!(ending["refused"], json!(["zygotes"]));
}

#[test]
fn three_words_are_checked_and_one_that_is_kept_again_costs_no_check() {
    let mut table = keeping(rack(), &["goat", "xyz", "goat"]);
    assert_eq!(table.json()["checks_left"], 1);
    for word in ["toe", "stage", "xyz"] {
        table.make(json!({"keep": word}));
    }
    let kept = |word, known: Option<bool>| json!({"word": word, "in_dictionary": known});
    let view = table.json();
    assert_eq!(
        view["kept"],
        json!([
            kept("goat", Some(true)),
            kept("toe", Some(true)),
            kept("stage", None),
            kept("xyz", Some(false))
        ])
    );
    assert_eq!((&view["checks_left"], &view["ending"]), (&json!(0), &Value::Null));
}

#[test]
fn the_nearest_of_the_kept_expressions_and_the_board_counts() {
    for (kept, board, score, value) in [
        (&["(100+6)*3"][..], Some("6"), 100, "318"),
        (&["(100+6)*3", "25"], None, 100, "318"),
        (&["100*3+25"], Some("100*3+25-6"), 70, "319"),
        (&["100*3+25-1/3"], Some("100*3+25"), 50, "974/3"),
    ] {
        let board = board.map(|text| json!({"expression": text}));
        let (got, ending) = finish(keeping(number_deal(Variant::Tv), kept), board);
        assert_eq!((got, &ending["yours"]["value"]), (Some(score), &json!(value)), "{kept:?}");
    }
    let table = keeping(number_deal(Variant::Tv), &["(100+6)*3"]);
    assert_eq!(table.json()["kept"]["value"], "318");
    assert_eq!(finish(table, Some(json!("give_up"))).0, Some(0));
}

#[test]
fn an_unfit_answer_is_not_kept_and_nor_are_endless_ones() {
    let number = || number_deal(Variant::Standard);
    for (mut table, answer, refusal) in [
        (keeping(rack(), &[]), "g", Refusal::WordTooShort),
        (keeping(rack(), &[]), "good", Refusal::NotOnRack),
        (keeping(rack(), &["go"; MOST_KEEPS]), "go", Refusal::TooManyKeeps),
        (keeping(number(), &[]), "3+", Refusal::ExpressionMalformed),
        (keeping(number(), &["3"; MOST_KEEPS]), "3", Refusal::TooManyKeeps),
    ] {
        assert_eq!(table.attempt(json!({"keep": answer})), Err(Rejection::Refused(refusal)));
    }
}

#[test]
fn a_kept_answer_counts_in_the_set_of_five() {
    let Deal::Five(five) = deal(Kind::Five, 0) else { panic!("another game") };
    let mut table = Table::of(Deal::Five(five.clone()));
    for (puzzle, game, key) in [(0, "word", "word"), (1, "number", "expression")] {
        table.make(json!({"open": game}));
        table.make(json!({"keep": perfect_game(&five.puzzles[puzzle]).0[0][key]}));
        table.wait_ms(122_000);
    }
    assert_eq!(table.json()["total"], 200);
}

#[test]
fn in_a_room_a_kept_word_counts_at_the_close_and_only_its_player_sees_the_check() {
    let round = puzzle::Deal { kind: Kind::Word, deal: rack() }.into();
    let mut room = Room::playing(Options::default(), vec![round], 2);
    let others = |room: &Room| (room.puzzle(1), room.scene(), room.puzzle_view(Viewer::Host));
    let before = others(&room);
    for word in ["goat", "zygotes"] {
        room.send(0, json!({"keep": word})).unwrap();
    }
    assert_eq!(others(&room), before);
    room.send(1, json!({"word": "toe"})).unwrap();
    assert!(room.status().is_open);
    room.wait(93_000);
    assert_eq!(room.scores(), [70, 60]);

    assert_eq!(room.puzzle_view(Viewer::Host).unwrap().refused_words, ["zygotes"]);
    room.command(Command::Accept("zygotes".into()));
    let Some((_, View::Word(view), _)) = room.puzzle(0) else { panic!("another puzzle") };
    assert_eq!((room.scores(), view.ending.unwrap().word), (vec![100, 60], "zygotes".into()));
    room.command(Command::Reject("zygotes".into()));
    assert_eq!(room.scores(), [70, 60]);
}
