use hotseat_rules::{Kind, Order, Outcome};

use crate::support::{Table, deal, perfect_game};

fn merit(order: Order, winnings: u32, score: u32, seconds: u32) -> i64 {
    order.merit(&Outcome { score, winnings: Some(winnings), seconds, dropped: false })
}

#[test]
fn winnings_come_first_and_points_break_ties() {
    let merit = |winnings, points| merit(Order::Winnings, winnings, points, 0);
    assert!(merit(200, 0) > merit(100, 600));
    assert!(merit(100, 41) > merit(100, 40));
    assert!(merit(u32::MAX, u32::MAX) > merit(0, 0));
}

#[test]
fn points_alone_ignore_winnings_and_time() {
    assert_eq!(merit(Order::Points, 0, 40, 9), merit(Order::Points, 500, 40, 1));
    assert!(merit(Order::Points, 0, 41, 9) > merit(Order::Points, 500, 40, 1));
}

#[test]
fn fewer_seconds_break_ties_only() {
    let merit = |score, seconds| merit(Order::Quickest, 0, score, seconds);
    assert!(merit(100, 9) > merit(100, 10));
    assert!(merit(101, u32::MAX) > merit(100, 0));
}

#[test]
fn in_pure_and_the_puzzles_a_tie_goes_to_the_fewer_whole_seconds() {
    for kind in Kind::Five.puzzles().iter().copied().chain([Kind::MillionairePure]) {
        let deal = deal(kind, 0);
        let [ten, nearly_eleven, eleven] = [10_000, 10_999, 11_000].map(|millis| {
            let mut table = Table::of(deal.clone());
            table.wait_ms(millis);
            perfect_game(&deal).0.into_iter().for_each(|action| table.make(action));
            kind.orders()[0].merit(&table.play.outcome().unwrap())
        });
        assert!(ten == nearly_eleven && nearly_eleven > eleven, "{kind:?}");
    }
}

#[test]
fn millionaires_board_is_by_winnings_or_by_points_and_sixtys_by_points() {
    let names = |kind: Kind| Vec::from_iter(kind.orders().iter().map(|order| order.name()));
    assert_eq!(names(Kind::Millionaire), ["winnings", "points"]);
    assert_eq!(names(Kind::Sixty), ["points"]);
}

/// Merits are stored, so old and new ones must compare.
#[test]
fn a_merit_is_the_same_number_from_one_release_to_the_next() {
    assert_eq!(merit(Order::Winnings, 2, 3, 0), i64::MIN + (2 << 32) + 3);
    assert_eq!(merit(Order::Quickest, 0, 2, 3), i64::MIN + (3 << 32) - 4);
}
