//! Deals that were made before a word was blocked, or a question hidden.

use std::{collections::HashSet, time::Duration};

use hotseat_rules::{
    Deal, History, Kind, Play, TooFewQuestions,
    games::word::{self, Amendments},
};
use serde_json::json;

use crate::support::{Table, bank, deal, deal_amended, deal_from};

fn blocking(words: &[String]) -> Amendments {
    Amendments { blocked: words.iter().cloned().collect(), ..Amendments::default() }
}

#[test]
fn when_all_the_best_words_are_blocked_the_next_longest_take_their_place() {
    let plain = deal_amended(&Amendments::default(), 0);
    let mut amended = Deal::Word(plain.clone());
    amended.amend_words(&blocking(&plain.best)).unwrap();
    let Deal::Word(word::Deal { letters, best, .. }) = &amended else { panic!("another game") };
    assert!(*letters == plain.letters && best[0].len() < plain.best[0].len());
    for (word, score) in [(&plain.best[0], 0), (&best[0], 100)] {
        let mut table = Table::of(amended.clone());
        table.make(json!({"word": word}));
        assert_eq!(table.score(), Some(score));
    }
    let all = Vec::from_iter(plain.words.split(' ').map(String::from));
    assert_eq!(amended.amend_words(&blocking(&all)), Err(TooFewQuestions));
}

#[test]
fn a_hidden_question_gives_its_place_to_a_new_one_and_the_others_stay() {
    for kind in [Kind::Millionaire, Kind::Sixty, Kind::YesNo, Kind::Five] {
        let mut questions = bank([40; 3]);
        let mut deal = deal_from(kind, &questions, &History::default(), 1).unwrap();
        let before = deal.question_ids();
        let hidden = HashSet::from([before[1], before[2]]);
        questions.retain(|question| !hidden.contains(&question.id));
        let history =
            History { shown: before.iter().map(|&id| (id, 1)).collect(), ..History::default() };
        deal.replace_hidden(&hidden, &deal_from(kind, &questions, &history, 2).unwrap()).unwrap();

        let after = deal.question_ids();
        assert_eq!((after[0], &after[3..]), (before[0], &before[3..]), "{kind:?}");
        assert!(after[1] != after[2] && after[1..3].iter().all(|id| !before.contains(id)));
    }
}

#[test]
fn a_puzzle_that_is_redealt_as_it_opens_is_replayed_so_and_no_player_can_redeal() {
    let (five, open) = (deal(Kind::Five, 0), json!({"open": "word"}));
    let mut play = Play::start(five.clone());
    let (_, dealt) = play.opened_by(&open).unwrap();
    let other = deal(Kind::Word, 1);
    assert_ne!(*dealt, other);
    let entry = play.open_redealt(0, open, other.clone(), Duration::ZERO).unwrap();
    assert_eq!(play.opened_by(&json!({"open": "word"})), Some((Kind::Word, &other)));

    let forged = entry.action.clone().unwrap();
    assert!(Play::start(five.clone()).play(0, forged.clone(), Duration::ZERO).is_err());
    assert!(play.clone().play(1, forged, Duration::ZERO).is_err());
    assert_eq!(Play::replay(five, [entry]), Ok(play));
}
