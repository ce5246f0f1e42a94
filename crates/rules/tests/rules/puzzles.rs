use std::collections::{BTreeSet, HashSet};

use hotseat_rules::{
    Deal, Kind, Refusal, Rejection,
    games::{code, number, tiles, word},
};
use hotseat_solvers::number::{self as arithmetic, Variant};
use serde_json::{Value, json};

use crate::support::{Table, deal, deal_amended, perfect_game};

/// The score after one move, or why it was refused.
fn after(deal: &Deal, action: Value) -> Result<Option<u32>, Refusal> {
    let mut table = Table::of(deal.clone());
    match table.attempt(action) {
        Ok(()) => Ok(table.score()),
        Err(Rejection::Refused(refusal)) => Err(refusal),
        Err(Rejection::Stale) => panic!("stale"),
    }
}

pub fn number_deal(variant: Variant) -> Deal {
    let tiles = [1, 3, 3, 6, 25, 100];
    let solution = arithmetic::solve(318, &tiles).unwrap();
    Deal::Number(number::Deal {
        variant,
        puzzle: arithmetic::Deal { target: 318, tiles, solution },
    })
}

#[test]
fn a_word_loses_ten_for_each_letter_short_of_the_longest() {
    let deal = Deal::Word(word::Deal {
        language: "ru".into(),
        letters: "ребенокжщъ".chars().collect(),
        words: "еж берн ребенок".into(),
        best: vec!["ребёнок".into()],
    });
    for (typed, expected) in [
        (" РЕБЁНОК ", Ok(Some(100))),
        ("ребе\u{308}нок", Ok(Some(100))),
        ("берн", Ok(Some(70))),
        ("ёж", Ok(Some(50))),
        ("ребенокжщъ", Ok(Some(0))),
        ("", Ok(Some(0))),
        ("око", Err(Refusal::NotOnRack)),
        ("еж берн", Err(Refusal::NotOnRack)),
    ] {
        assert_eq!(after(&deal, json!({"word": typed})), expected, "{typed}");
    }
}

#[test]
fn a_word_padded_beyond_all_reason_is_refused() {
    let deal = deal(Kind::Word, 0);
    assert_eq!(after(&deal, json!({"word": " ".repeat(200)})), Ok(Some(0)));
    assert_eq!(after(&deal, json!({"word": " ".repeat(201)})), Err(Refusal::NotOnRack));
}

#[test]
fn an_added_word_counts_and_a_blocked_one_neither_counts_nor_is_shown() {
    let plain = deal_amended(&word::Amendments::default(), 0);
    let backwards: String = plain.best[0].chars().rev().collect();
    let short = plain.words.split(' ').find(|word| word.len() == 3).unwrap();
    let amendments = word::Amendments {
        added: [backwards.clone(), "qqq".into()].into(),
        blocked: [short.to_owned()].into(),
    };
    let amended = deal_amended(&amendments, 0);
    assert!(amended.letters == plain.letters && !amended.words.contains("qqq"));
    let score = |word| after(&Deal::Word(amended.clone()), json!({"word": word}));
    assert_eq!([score(&*backwards), score(short)], [Ok(Some(100)), Ok(Some(0))]);

    let blocked = BTreeSet::from([plain.best[0].clone()]);
    let amended = deal_amended(&word::Amendments { blocked, ..amendments }, 0);
    assert!(!amended.best.contains(&plain.best[0]));
}

#[test]
fn a_rack_is_not_dealt_if_an_added_word_would_beat_the_one_that_is_shown() {
    let plain = deal_amended(&word::Amendments::default(), 0);
    let added = [String::from_iter(&plain.letters)].into();
    let amended = deal_amended(&word::Amendments { added, ..Default::default() }, 0);
    assert_ne!(amended.letters, plain.letters);
}

#[test]
fn the_tv_variant_deals_round_tiles_and_the_standard_one_any() {
    let dealt = |kind, place| -> BTreeSet<_> {
        let tile = |seed| Table::new(kind, seed).json()["tiles"][place].as_u64().unwrap();
        (0..24).map(tile).collect()
    };
    assert_eq!(dealt(Kind::NumberTv, 4), [10, 15, 20].into());
    assert_eq!(dealt(Kind::NumberTv, 5), [25, 50, 75, 100].into());
    assert!(dealt(Kind::Number, 5).iter().all(|tile| (100..1_000).contains(tile)));
}

#[test]
fn only_the_exact_target_scores_except_on_tv() {
    for (expression, standard, tv) in [
        ("(100+6)*3", 100, 100),
        ("(100+6)/(1/3)", 100, 100),
        ("(1-3)*(6-25)", 0, 0),
        ("100*3+25-3+1", 0, 70),
        ("100*3+25-1", 0, 50),
        ("100*3+25+3", 0, 50),
        ("100*3+25+3+1", 0, 0),
        ("100*3+25-1/3", 0, 50),
    ] {
        let score = |variant| after(&number_deal(variant), json!({"expression": expression}));
        assert_eq!([Variant::Standard, Variant::Tv].map(score), [Ok(Some(standard)), Ok(Some(tv))]);
    }
}

#[test]
fn a_bad_expression_is_refused_with_its_reason() {
    for (expression, refusal) in [
        (" ", Refusal::ExpressionEmpty),
        ("100+", Refusal::ExpressionMalformed),
        ("(100+6", Refusal::UnbalancedBrackets),
        (&"1+".repeat(200), Refusal::ExpressionTooLong),
        (&format!("{}1{}", "(".repeat(20), ")".repeat(20)), Refusal::ExpressionTooDeep),
        ("318", Refusal::NotATile),
        ("99999999999999999999999", Refusal::NotATile),
        ("3*3*3", Refusal::TileReused),
        ("100/(3-3)", Refusal::DivisionByZero),
    ] {
        let result = after(&number_deal(Variant::Standard), json!({"expression": expression}));
        assert_eq!(result, Err(refusal), "{expression}");
    }
}

#[test]
fn the_simplest_solution_is_shown_beside_the_players_own() {
    let mut table = Table::of(number_deal(Variant::Standard));
    table.make(json!({"expression": "100*3+25-6-1"}));
    let ending = &table.json()["ending"];
    assert_eq!(ending["yours"]["expression"], "100 * 3 + 25 - 6 - 1");
    assert_eq!(ending["solution"]["expression"], "(100 + 6) * 3");
}

#[test]
fn a_hidden_row_is_four_of_six_symbols_with_repeats_allowed() {
    let row = |seed| match deal(Kind::Code, seed) {
        Deal::Code(deal) => deal.secret.symbols(),
        _ => panic!("another game"),
    };
    let rows: Vec<[u8; 4]> = (0..30).map(row).collect();
    assert_eq!(BTreeSet::from_iter(rows.concat()), (1..=6).collect());
    assert!(rows.into_iter().any(|row| HashSet::from(row).len() < 4));
}

#[test]
fn a_code_scores_by_the_try_that_finds_it() {
    let deal = Deal::Code(code::Deal { secret: "3632".parse().unwrap() });
    for (misses, score) in [(0, 100), (3, 100), (4, 80), (5, 60)] {
        let mut table = Table::of(deal.clone());
        (0..misses).for_each(|_| table.make(json!({"guess": [3, 3, 2, 1]})));
        assert_eq!(table.json()["ending"], json!(null));
        table.make(json!({"guess": [3, 6, 3, 2]}));
        assert_eq!(table.score(), Some(score));
    }

    let mut table = Table::of(deal.clone());
    (0..6).for_each(|_| table.make(json!({"guess": [3, 3, 2, 1]})));
    let view = table.json();
    assert_eq!(view["guesses"][0], json!({"symbols": [3, 3, 2, 1], "black": 1, "white": 2}));
    assert_eq!((table.score(), &view["ending"]["secret"]), (Some(0), &json!([3, 6, 3, 2])));
    assert_eq!(view["ending"]["review"][0]["possible_before"], 1296);
    for guess in [json!([1, 2, 3]), json!([1, 2, 3, 7])] {
        assert_eq!(after(&deal, json!({"guess": guess})), Err(Refusal::NotACode));
    }
}

#[test]
fn the_slide_that_solves_the_board_wins_and_an_impossible_one_is_refused() {
    let board = "1 2 3 4 5 6 0 7 8".parse().unwrap();
    let deal = Deal::Tiles(tiles::Deal { board, solution: vec![7, 8] });
    for (slides, expected) in [
        (vec![7], Ok(None)),
        (vec![7, 8], Ok(Some(100))),
        (vec![7, 8, 6], Ok(Some(100))),
        (vec![7, 1], Err(Refusal::ImpossibleSlide)),
        (vec![9], Err(Refusal::ImpossibleSlide)),
        (vec![0], Err(Refusal::ImpossibleSlide)),
        (vec![], Err(Refusal::ImpossibleSlide)),
        (vec![7; 5_000], Ok(None)),
        (vec![7; 5_001], Err(Refusal::TooManySlides)),
    ] {
        assert_eq!(after(&deal, json!({"slide": slides})), expected);
    }
}

#[test]
fn each_puzzle_has_its_time_and_some_allow_two_seconds_for_a_last_move() {
    for (kind, seconds, grace) in [
        (Kind::Word, 90, 2_000),
        (Kind::Number, 120, 2_000),
        (Kind::NumberTv, 120, 2_000),
        (Kind::Tiles, 180, 2_000),
        (Kind::Tiles4, 360, 2_000),
        (Kind::Tiles5, 720, 2_000),
        (Kind::Code, 90, 0),
        (Kind::YesNo, 70, 0),
    ] {
        let deal = deal(kind, 5);
        let mut table = Table::of(deal.clone());
        assert_eq!(table.play.time_left(table.now).unwrap().as_secs(), seconds);
        table.wait_ms(seconds * 1_000 + grace - 1);
        let mut too_late = table.clone();
        perfect_game(&deal).0.into_iter().for_each(|action| table.make(action));
        assert_eq!(table.score(), Some(100));
        assert!(u64::from(table.play.outcome().unwrap().seconds) <= seconds);
        too_late.wait_ms(1);
        assert_eq!(too_late.score(), Some(0));
    }
}

#[test]
fn sliding_tiles_come_in_three_sizes() {
    let cells = |kind| Table::new(kind, 5).json()["board"].as_array().unwrap().len();
    assert_eq!([Kind::Tiles, Kind::Tiles4, Kind::Tiles5].map(cells), [9, 16, 25]);
}

#[test]
fn a_puzzle_shows_its_solution_at_the_end_whether_given_up_or_timed_out() {
    for (kind, shown, dealt) in [
        (Kind::Word, "best", "/word/best"),
        (Kind::Number, "solution", "/number/puzzle/solution"),
        (Kind::Code, "secret", "/code/secret"),
        (Kind::Tiles, "solution", "/tiles/solution"),
    ] {
        let deal = deal(kind, 5);
        let (mut given_up, mut timed_out) = (Table::of(deal.clone()), Table::of(deal.clone()));
        assert_eq!(given_up.json()["ending"], json!(null));
        given_up.make(json!("give_up"));
        timed_out.wait_ms(200_000);
        for table in [given_up, timed_out] {
            assert_eq!(&table.json()["ending"][shown], json!(deal).pointer(dealt).unwrap());
            assert_eq!(table.score(), Some(0));
        }
    }
}

#[test]
fn the_clock_reads_zero_during_the_two_seconds_for_a_last_move() {
    let mut table = Table::new(Kind::Word, 0);
    table.wait_ms(90_500);
    let times = [table.play.time_left(table.now), table.play.due_in(table.now)];
    assert_eq!(times.map(|time| time.unwrap().as_millis()), [0, 1_500]);
}
