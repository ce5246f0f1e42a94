//! Words that are blocked, and questions that are hidden, after they were dealt.

use hotseat::{language::Language, model::built_in::Pack};
use serde_json::{Value, json};

use crate::{
    puzzles::best_move,
    support::{Bot, Server, quiz},
};

async fn daily(bot: &Bot, game: &str) -> Value {
    bot.post("/plays", json!({"game": game, "language": "mk", "daily": true})).await.1
}

#[tokio::test]
async fn a_word_blocked_after_the_day_was_dealt_neither_scores_nor_is_shown() {
    let server = Server::start().await;
    let (first, midway, later) =
        (server.bot("A").await, server.bot("B").await, server.bot("C").await);
    let play = daily(&first, "word").await;
    let best = best_move("word", &play["view"]);
    let finished = first.make(&play, best.clone()).await;
    let begun = daily(&midway, "five").await;
    let block = [("words", best["word"].as_str().unwrap()), ("blocked", "true")];
    server.administrator().await.post("/admin/words?language=mk", &block).await;

    let alone = later.make(&daily(&later, "word").await, best.clone()).await;
    let in_set =
        midway.make(&midway.make(&begun, json!({"open": "word"})).await, best.clone()).await;
    assert_eq!(midway.reload(&in_set).await, in_set);
    for puzzle in [&alone, &in_set["view"]["puzzles"][0]] {
        assert_eq!(puzzle["view"]["letters"], play["view"]["letters"]);
        assert_eq!(puzzle["outcome"]["score"], 0);
        let shown = puzzle["view"]["ending"]["best"].as_array().unwrap();
        assert!(!shown.is_empty() && !shown.contains(&best["word"]));
    }
    assert_eq!(first.reload(&finished).await["outcome"]["score"], 100);
}

#[tokio::test]
async fn a_statement_hidden_after_the_day_was_dealt_gives_way_to_the_same_one_for_all() {
    let server = Server::start().await;
    let (first, midway) = (server.bot("A").await, server.bot("B").await);
    let hidden = daily(&first, "yes-no").await["view"]["statement"].take();
    let begun = daily(&midway, "five").await;
    let statements = Pack::of(Language::from_tag("mk").unwrap()).statements();
    let id = statements.iter().find(|statement| hidden == statement.text).unwrap().id.to_string();
    let hide = [("pack", "mk"), ("question", &id), ("hidden", "true")];
    server.administrator().await.post("/admin/reports", &hide).await;

    let later = daily(&server.bot("C").await, "yes-no").await["view"]["statement"].take();
    assert!(later.is_string() && later != hidden);
    assert_eq!(daily(&server.bot("D").await, "yes-no").await["view"]["statement"], later);
    let opened = midway.make(&begun, json!({"open": "yes-no"})).await;
    let asked = &opened["view"]["puzzles"][4]["view"]["statement"];
    assert!(asked.is_string() && *asked != hidden);
    assert_eq!(midway.reload(&opened).await, opened);
}

#[tokio::test]
async fn a_challenge_asks_no_question_that_was_hidden_since() {
    let server = Server::start().await;
    let mut maker = server.named("Ана").await;
    let pack = maker.import(quiz(2)).await.path["/packs/".len()..].to_owned();
    let game = maker.post(&format!("/games/sixty?pack={pack}"), &[]).await;
    let first = game.texts(".question");
    server.pass_ms(61_000);
    let link = maker.post(&format!("{}/challenge", game.path), &[]).await.path;
    let id = if first == ["Question 0?"] { "1" } else { "2" };
    let hide = [("pack", &*pack), ("question", id), ("hidden", "true")];
    server.administrator().await.post("/admin/reports", &hide).await;

    let asked = server.named("Bo").await.post(&link, &[]).await.texts(".question");
    assert!(asked.len() == 1 && asked != first, "{asked:?}");
}
