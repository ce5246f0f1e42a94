//! What the property suite must be told of each game. Neither match has a wildcard, so that the
//! compiler asks for a new game's arms.

use std::sync::Arc;

use hotseat_content::{Choice, Key, Statement};
use hotseat_rules::{
    Deal, Question,
    games::{millionaire::Mode, tiles, word},
};
use serde_json::{Value, json};

/// The moves of a perfect game, and the score that they reach when made at once.
pub fn perfect_game(deal: &Deal) -> (Vec<Value>, u32) {
    match deal {
        Deal::Millionaire(deal) => {
            let answers =
                deal.rounds.iter().map(|round| json!({"answer": round.question.right_option()}));
            let score = if deal.mode == Mode::Classic { 15 * 40 } else { 1_000_000 };
            (answers.flat_map(|answer| [json!("next"), answer]).skip(1).collect(), score)
        }
        Deal::Sixty(deal) => (
            deal.questions.iter().map(|q| json!({"answer": q.right_option()})).collect(),
            deal.questions.iter().map(|q| [1, 3, 5][q.level.index()]).sum(),
        ),
        Deal::Practice(deal) => {
            let answers = deal.lessons.iter().map(|l| json!({"answer": l.question.right_option()}));
            (answers.flat_map(|answer| [json!("next"), answer]).skip(1).collect(), 10)
        }
        Deal::Five(deal) => {
            let play =
                |(kind, deal)| [json!({"open": kind})].into_iter().chain(perfect_game(deal).0);
            (deal.games.iter().zip(&deal.puzzles).rev().flat_map(play).collect(), 500)
        }
        Deal::Word(deal) => (vec![json!({"word": deal.best[0]})], 100),
        Deal::Number(deal) => (vec![json!({"expression": deal.puzzle.solution.expression})], 100),
        Deal::Code(deal) => (vec![json!({"guess": deal.secret})], 100),
        Deal::Tiles(deal) => (deal.solution.chunks(7).map(|s| json!({"slide": s})).collect(), 100),
        Deal::YesNo(deal) => {
            (deal.statements.iter().map(|s| json!({"answer": s.is_true()})).collect(), 100)
        }
    }
}

/// A deal that looks like the original at the start, and has the secrets of another of its kind.
pub fn with_other_secrets(original: &Deal, other: Deal) -> Deal {
    let disguise = |shown: &Question| Question {
        key: Key::Choice(Choice {
            answer: (shown.right_option() + 1) % 4,
            ..shown.choice().unwrap().clone()
        }),
        explanation: Some("Something else.".into()),
        ..shown.clone()
    };
    match original {
        // These show nothing of their deal at the start.
        Deal::Five(_) | Deal::Code(_) => other,
        Deal::Millionaire(original) => {
            let Deal::Millionaire(mut other) = other else { unreachable!() };
            other.rounds[0].question = disguise(&original.rounds[0].question);
            Deal::Millionaire(other)
        }
        Deal::Sixty(original) => {
            let Deal::Sixty(mut other) = other else { unreachable!() };
            other.questions[0] = disguise(&original.questions[0]);
            Deal::Sixty(other)
        }
        Deal::Practice(original) => {
            let Deal::Practice(mut other) = other else { unreachable!() };
            other.lessons[0].question = disguise(&original.lessons[0].question);
            Deal::Practice(other)
        }
        Deal::Word(original) => {
            let Deal::Word(other) = other else { unreachable!() };
            Deal::Word(word::Deal { letters: original.letters.clone(), ..other })
        }
        Deal::Number(original) => {
            let Deal::Number(mut other) = other else { unreachable!() };
            other.puzzle.target = original.puzzle.target;
            other.puzzle.tiles = original.puzzle.tiles;
            Deal::Number(other)
        }
        Deal::Tiles(original) => {
            let Deal::Tiles(other) = other else { unreachable!() };
            Deal::Tiles(tiles::Deal { board: original.board, ..other })
        }
        Deal::YesNo(original) => {
            let Deal::YesNo(mut other) = other else { unreachable!() };
            let first = &mut Arc::make_mut(&mut other.statements)[0];
            first.text.clone_from(&original.statements[0].text);
            first.key = Key::Statement(Statement(!original.statements[0].is_true()));
            Deal::YesNo(other)
        }
    }
}
