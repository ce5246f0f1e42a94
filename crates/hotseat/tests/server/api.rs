use std::collections::HashSet;

use reqwest::Client;
use serde_json::{Value, json};

use crate::support::{Server, call, right_option};

fn error((status, body): (u16, Value)) -> (u16, String) {
    assert!(body["error"]["message"].as_str().unwrap().len() > 10, "{body}");
    (status, body["error"]["code"].as_str().unwrap().to_owned())
}

#[tokio::test]
async fn millionaire_is_won_in_every_language_on_its_own_ladder() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    for (language, top) in [("en", 1_000_000), ("mk", 1_000_000), ("ru", 3_000_000)] {
        let play = bot.start_in("millionaire", language).await;
        assert_eq!((&play["seq"], &play["time_left_ms"]), (&json!(0), &json!(30_000)));
        server.pass_ms(12_000);
        let play = bot.climb(play, 14).await;
        assert_eq!((&play["view"]["number"], &play["outcome"]), (&json!(15), &json!(null)));
        let outcome = &bot.answer_rightly(&play).await["outcome"];
        assert_eq!(outcome, &json!({"score": 28 + 14 * 40, "winnings": top, "seconds": 12}));
    }
}

#[tokio::test]
async fn no_reply_holds_an_answer_or_a_question_before_its_time() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let mut play = bot.start("millionaire").await;
    let mut sent = String::new();
    for _ in 0..14 {
        let view = play["view"].as_object().unwrap();
        let question: Vec<_> = view["question"].as_object().unwrap().keys().collect();
        assert_eq!(question, ["level", "options", "subject", "text"]);
        for secret in ["reveal", "friend", "audience"] {
            assert_eq!(view[secret], json!(null));
        }
        assert!(!sent.contains(&view["question"]["text"].to_string()), "sent before its clock");
        sent += &play.to_string();

        let revealed = bot.answer_rightly(&play).await;
        let reveal = &revealed["view"]["reveal"];
        assert_eq!(reveal["right"], right_option(&play));
        assert!(!sent.contains(&reveal["explanation"].to_string()));
        sent += &revealed.to_string();
        play = bot.make(&revealed, json!("next")).await;
    }
}

#[tokio::test]
async fn sixty_keeps_the_next_question_back_during_the_pause() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let first = bot.start("sixty").await;
    let paused = bot.answer_wrongly(&first).await;
    assert_eq!(paused["view"]["question"], json!(null));
    assert_eq!(paused["view"]["reveal"]["right"], right_option(&first));
    assert_eq!(
        error(bot.attempt(&paused, json!({"answer": 0})).await),
        (422, "no_open_question".into())
    );

    server.pass_ms(6_000);
    let resumed = bot.reload(&paused).await;
    assert!(!paused.to_string().contains(&resumed["view"]["question"]["text"].to_string()));
    assert_eq!(resumed["time_left_ms"], 54_000);
    let score = bot.answer_rightly(&resumed).await["view"]["score"].clone();
    server.pass_ms(54_000);
    assert_eq!(bot.reload(&paused).await["outcome"]["score"], score);
}

#[tokio::test]
async fn a_repeated_move_scores_once_and_a_late_one_not_at_all() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let first = bot.start("millionaire").await;
    let second = bot.climb(first.clone(), 1).await;
    let again = bot.attempt(&first, json!({"answer": right_option(&first)})).await;
    assert_eq!(error(again), (409, "stale".into()));

    server.pass_ms(30_000);
    let late = bot.attempt(&second, json!({"answer": right_option(&second)})).await;
    assert_eq!(error(late), (409, "stale".into()));
    let over = bot.reload(&second).await;
    assert_eq!(
        (&over["outcome"]["score"], &over["view"]["ending"]),
        (&json!(40), &json!("timed_out"))
    );
    assert_eq!(error(bot.attempt(&over, json!("next")).await), (422, "game_over".into()));
}

#[tokio::test]
async fn one_player_can_neither_see_nor_move_in_anothers_game() {
    let server = Server::start().await;
    let (owner, namesake) = (server.bot("Ана").await, server.bot("Ана").await);
    let play = owner.start("millionaire").await;
    assert_eq!(namesake.reload(&play).await["error"]["code"], "no_such_play");
    assert_eq!(
        error(namesake.attempt(&play, json!("walk_away")).await),
        (404, "no_such_play".into())
    );
    assert_eq!(owner.reload(&play).await, play);
}

#[tokio::test]
async fn a_player_meets_no_question_twice_across_games() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let mut met = HashSet::new();
    // Enough that chance alone would repeat one, and too few to use up a level.
    for _ in 0..3 {
        let mut play = bot.start("sixty").await;
        while play["outcome"].is_null() {
            assert!(met.insert(play["view"]["question"]["text"].to_string()));
            play = bot.answer_rightly(&play).await;
        }
    }
    assert_eq!(met.len(), 180);
    let recorded: Vec<i64> = server.database.query("SELECT COUNT(*) FROM seen").await;
    assert_eq!(recorded, [180]);
}

#[tokio::test]
async fn only_the_questions_shown_count_as_met() {
    let server = Server::start().await;
    server.bot("Ана").await.bank(2).await;
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM seen").await, [3]);
}

#[tokio::test]
async fn bad_requests_get_a_code_and_a_message() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let play = bot.start("millionaire").await;
    let raw =
        |body: String| call(Client::new().post(format!("{}/api/players", server.url)).body(body));
    let mut stranger = bot.clone();
    stranger.token = "0".repeat(64);
    for (reply, status, code) in [
        (raw("{".into()).await, 400, "bad_request"),
        (raw("[".repeat(10_000)).await, 422, "bad_request"),
        (raw("x".repeat(70_000)).await, 413, "too_large"),
        (raw(json!({"name": " "}).to_string()).await, 422, "name_empty"),
        (raw(json!({"name": "я".repeat(25)}).to_string()).await, 422, "name_too_long"),
        (stranger.get("/boards/sixty").await, 401, "unauthorized"),
        (call(Client::new().post(format!("{}/api/plays", server.url))).await, 401, "unauthorized"),
        (bot.post("/plays", json!({"game": "chess"})).await, 422, "unknown_game"),
        (bot.post("/plays", json!({"game": "sixty", "language": "qaa"})).await, 422, "bad_request"),
        (bot.get("/plays/1").await, 404, "no_such_play"),
        (bot.get("/plays").await, 405, "wrong_method"),
        (bot.get("/nothing").await, 404, "not_found"),
        (bot.get("/boards/chess").await, 404, "not_found"),
        (bot.get("/boards/sixty?period=year").await, 400, "bad_request"),
        (bot.attempt(&play, json!({"answer": 9})).await, 422, "no_such_option"),
        (bot.attempt(&play, json!("dance")).await, 422, "unknown_move"),
        (bot.attempt(&play, json!("next")).await, 422, "answer_first"),
    ] {
        assert_eq!(error(reply), (status, code.into()));
    }
    assert_eq!(bot.reload(&play).await, play);
}

#[tokio::test]
async fn errors_come_in_the_language_asked_for() {
    let server = Server::start().await;
    let request = Client::new().post(format!("{}/api/players", server.url));
    let (_, body) = call(request.header("accept-language", "mk").json(&json!({"name": ""}))).await;
    assert_eq!(body["error"]["message"], "Внесете име.");
}
