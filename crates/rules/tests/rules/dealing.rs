use std::collections::HashSet;

use hotseat_rules::{History, Kind, Level, Play, QuestionId, TooFewQuestions};

use crate::support::{bank, choice, deal, deal_from, questions};

#[test]
fn millionaire_deals_five_different_questions_of_each_level_in_order() {
    let deal = deal(Kind::Millionaire, 1);
    let levels: Vec<u8> = questions(&deal).iter().map(|q| q.level.into()).collect();
    assert_eq!(levels, [1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3]);
    assert_eq!(questions(&deal).iter().map(|q| q.id).collect::<HashSet<_>>().len(), 15);
}

#[test]
fn millionaire_draws_any_question_of_the_level_for_a_rung() {
    let bank = bank([8; 3]);
    let mut drawn = HashSet::new();
    for seed in 0..100 {
        let deal = deal_from(Kind::Millionaire, &bank, &History::default(), seed).unwrap();
        drawn.extend(questions(&deal).iter().map(|question| question.id).enumerate());
    }
    assert_eq!(drawn.len(), 15 * 8);
}

#[test]
fn a_deal_names_its_questions_and_counts_only_the_first_as_shown() {
    for kind in [Kind::Millionaire, Kind::Sixty, Kind::Practice] {
        let deal = deal(kind, 1);
        let ids: Vec<_> = questions(&deal).iter().map(|question| question.id).collect();
        assert_eq!(Play::start(deal).questions(), (ids, 1));
    }
    assert_eq!(Play::start(deal(Kind::Code, 1)).questions(), (vec![], 0));
}

#[test]
fn millionaire_needs_five_questions_with_four_options_a_level() {
    let mut bank = bank([5; 3]);
    bank[14].key = choice(&["right", "wrong 1", "wrong 2"]);
    assert_eq!(deal_from(Kind::Millionaire, &bank, &History::default(), 1), Err(TooFewQuestions));
    assert_eq!(deal_from(Kind::Sixty, &[], &History::default(), 1), Err(TooFewQuestions));
}

#[test]
fn sixty_draws_levels_evenly_and_goes_on_when_one_runs_out() {
    let mut firsts = [0; 3];
    let bank = bank([2, 10, 100]);
    for seed in 0..600 {
        let deal = deal_from(Kind::Sixty, &bank, &History::default(), seed).unwrap();
        assert_eq!(questions(&deal).iter().map(|q| q.id).collect::<HashSet<_>>().len(), 60);
        firsts[questions(&deal)[0].level.index()] += 1;
    }
    assert!(firsts.iter().all(|count| (160..240).contains(count)), "{firsts:?}");
}

#[test]
fn options_are_shuffled_unless_pinned() {
    let mut bank = bank([5; 3]);
    bank[0].pin();
    let mut places = [0; 4];
    for seed in 0..200 {
        let deal = deal_from(Kind::Millionaire, &bank, &History::default(), seed).unwrap();
        for question in questions(&deal) {
            assert_eq!(question.options()[question.right_option()], "right");
            if question.is_pinned() {
                assert_eq!(question.options(), bank[0].options());
            } else {
                places[question.right_option()] += 1;
            }
        }
    }
    assert!(places.iter().all(|count| (620..780).contains(count)), "{places:?}");
}

#[test]
fn a_question_returns_only_after_all_the_others_of_its_level() {
    let bank = bank([12; 3]);
    let mut history = History::default();
    let mut shown = Vec::new();
    for game in 0..8 {
        let deal = deal_from(Kind::Millionaire, &bank, &history, game).unwrap();
        for question in &questions(&deal)[..3] {
            history.shown.insert(question.id, game as i64);
            shown.push(question.id);
        }
    }
    for round in shown.chunks(12) {
        assert_eq!(round.iter().collect::<HashSet<_>>().len(), 12, "{shown:?}");
    }
}

#[test]
fn questions_waiting_in_another_game_come_after_the_free_and_before_the_seen() {
    let history = History {
        shown: [1, 2].map(|id| (QuestionId(id), 0)).into(),
        reserved: [3, 4].map(QuestionId).into(),
        ..History::default()
    };
    let deal = deal_from(Kind::Millionaire, &bank([7, 5, 5]), &history, 1).unwrap();
    let easy = questions(&deal).into_iter().filter(|q| q.level == Level::Easy);
    let reserved: Vec<bool> = easy.map(|q| history.reserved.contains(&q.id)).collect();
    assert_eq!(reserved, [false, false, false, true, true]);
}
