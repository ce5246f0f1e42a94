//! The list of games, and what each needs of a pack.

use hotseat_rules::{Inventory, Kind, Lack, Level, Play, shows::rounds::RoundDeal};

use crate::support::deal;

#[test]
fn a_game_is_found_by_its_name() {
    for kind in Kind::WITH_PRACTICE {
        assert_eq!(Kind::from_name(kind.name()), Some(kind));
    }
    assert_eq!(Kind::from_name("chess"), None);
}

#[test]
fn a_game_says_whether_it_asks_questions() {
    for kind in Kind::ALL {
        let asked = Play::start(deal(kind, 0)).questions().0;
        assert_eq!(kind.asks_questions(), !asked.is_empty(), "{kind:?}");
    }
}

#[test]
fn a_pack_is_told_what_it_lacks_for_each_game() {
    let inventory = Inventory { questions: 1, with_four_options: [5, 3, 9], statements: 9 };
    for (kind, lacks) in [
        (Kind::MillionairePure, vec![Lack::WithFourOptions(Level::Medium, 2)]),
        (Kind::Five, vec![Lack::Statements(1)]),
        (Kind::Sixty, vec![]),
        (Kind::Word, vec![]),
    ] {
        assert_eq!(inventory.lacks(kind), lacks);
    }
    assert_eq!(Inventory::default().lacks(Kind::Sixty), [Lack::AnyQuestion]);
    assert_eq!(Inventory { statements: 10, ..inventory }.lacks(Kind::YesNo), []);
}

#[test]
fn a_game_that_has_a_form_in_rooms_makes_a_round() {
    for kind in Kind::ALL {
        let round = RoundDeal::of_game(kind, deal(kind, 0));
        assert_eq!(round.is_some(), kind.round_form().is_some(), "{kind:?}");
    }
}

#[test]
fn only_one_puzzle_of_a_set_takes_from_a_pack() {
    for kind in Kind::ALL {
        assert!(kind.puzzles().iter().filter(|puzzle| puzzle.asks_questions()).count() <= 1);
    }
}
