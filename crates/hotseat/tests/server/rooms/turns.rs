//! A round in which two sides take turns.

use hotseat_rules::Deal;
use serde_json::json;

use super::{
    recovery::reconnect,
    room::{Room, Task, state_on},
    socket::Socket,
};

#[tokio::test]
async fn only_the_side_with_the_turn_has_controls_and_everyone_watches_its_moves() {
    let room = Room::planned(&[("code", "en")], &[], &["Ana", "Bo"]).await;
    let Task::Puzzle(Deal::Code(deal)) = &room.tasks[0] else { panic!("another game") };
    let (right, wrong) = (json!({"guess": deal.secret}), deal.secret.symbols().map(|s| s % 6 + 1));
    // The planner offers Code breaker only as a puzzle.
    let as_turns = r#"UPDATE room_scripts SET script = REPLACE(script, '"puzzle"', '"turns"')"#;
    room.server.database.query::<String>(as_turns).await;
    let server = room.server.after_outage(0).await;
    let mut phones = reconnect(&room, &server.url).await;
    let mut stage = Socket::open(&room.host.at(&server.url), &room.path, "stage").await;
    for shown in ["#intro-1", "#sides"] {
        server.pass_ms(1_000);
        stage.send(json!("next")).await;
        stage.until(|frame| frame.has(shown)).await;
    }
    assert_eq!(stage.text("#sides .done bdi"), "Ana");
    assert_eq!(stage.text("#next"), "End the turn");

    phones[0].until(|frame| frame.has("#hand-in")).await;
    for _ in 0..5 {
        phones[0].send(json!({"guess": wrong})).await;
    }
    for watcher in [&mut stage, &mut phones[1]] {
        watcher.until(|frame| frame.has("#guess-4 .symbol")).await;
        assert!(!watcher.has("#hand-in") && !watcher.has("#guesses button"));
    }
    phones[1].attempt(right.clone()).await;
    let state = state_on(&server, &room.path).await;
    let guesses = state["puzzle"]["view"]["guesses"].as_array().unwrap();
    assert_eq!((guesses.len(), &guesses[4]["symbols"]), (5, &json!(wrong)));

    phones[0].send(json!({"guess": wrong})).await;
    assert!(!phones[0].has("#hand-in"));
    phones[1].until(|frame| frame.has("#guess-6 button")).await;
    phones[1].send(right).await;
    stage.until(|frame| frame.has(".solved")).await;
    assert_eq!(phones[1].score(), 10);
}
