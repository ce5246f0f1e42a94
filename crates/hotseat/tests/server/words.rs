//! Kept answers, and the words that players report.

use crate::rooms::room::Task;
use hotseat::limits::REPORTED_WORDS_A_LANGUAGE;
use hotseat_rules::Deal;
use serde_json::json;

use crate::{
    puzzles::best_move,
    rooms::{room::Room, socket::Frame},
    support::Server,
};

#[tokio::test]
async fn a_kept_answer_reaches_the_board_though_its_player_never_comes_back() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    for (game, key) in [("word", "word"), ("number", "expression")] {
        let play = bot.start_in(game, "mk").await;
        let kept = bot.make(&play, json!({"keep": best_move(game, &play["view"])[key]})).await;
        assert!(kept["outcome"].is_null() && kept["view"]["ending"].is_null());
        server.pass_ms(125_000);
        server.app.sweep().await.unwrap();
        assert_eq!(bot.get(&format!("/boards/{game}?language=mk")).await.1["you"]["score"], 100);
    }
}

#[tokio::test]
async fn a_check_in_a_room_is_on_one_phone_and_the_kept_word_counts_at_the_close() {
    let mut room = Room::planned(&[("word", "en")], &[], &["Ana", "Bo"]).await;
    room.next().await;
    room.next().await;
    let Task::Puzzle(Deal::Word(deal)) = room.task() else { panic!("not a word") };
    let best = deal.best[0].to_uppercase();
    room.phones[0].send(json!({"keep": best})).await;
    room.settle().await;
    assert_eq!(
        room.phones[0].text("#check-said"),
        format!("{best} is in the dictionary. Checks left: 2")
    );
    for other in [&room.phones[1], &room.screen, &room.stage] {
        assert!(
            other
                .frames
                .iter()
                .all(|frame| !frame.source.to_uppercase().contains(&format!("{best} IS")))
        );
        assert!(!other.has("[data-answer]"));
    }
    room.run_out().await;
    assert_eq!(room.scores(), [100, 0]);
}

#[tokio::test]
async fn the_administrator_accepts_or_dismisses_a_reported_word_in_one_press() {
    let server = Server::start().await;
    let (mut guest, bot) = (server.browser(), server.bot("Bo").await);
    for (word, status) in [("Квизче", 204), ("квизче", 204), ("куќа", 204), ("<b>", 422)]
    {
        let report = [("language", "mk"), ("word", word)];
        assert_eq!(guest.post("/words/reports", &report).await.status, status, "{word}");
    }
    server.pass_ms(1);
    let request = reqwest::Client::new().post(format!("{}/api/words/reports", server.url));
    let request = request.bearer_auth(&bot.token).json(&json!({"language": "en", "word": "zzxq"}));
    assert_eq!(request.send().await.unwrap().status(), 204);

    let mut administrator = server.administrator().await;
    assert!(administrator.get("/admin/reports").await.text("#reported-words").ends_with(": 2"));
    let words = "/admin/words?language=mk";
    assert_eq!(administrator.get(words).await.texts("#reported-words strong"), ["zzxq", "квизче"]);
    let accept = [("reported", "квизче"), ("reported_in", "mk"), ("accepted", "true")];
    assert_eq!(guest.post(words, &accept).await.status, 403);
    administrator.post(words, &accept).await;
    let page = administrator.post(words, &[("reported", "zzxq"), ("reported_in", "en")]).await;
    assert!(!page.has("#reported-words"));
    assert_eq!(
        server.database.query::<String>("SELECT word FROM words WHERE NOT blocked").await,
        ["квизче"]
    );
}

#[tokio::test]
async fn past_the_most_reported_words_the_oldest_goes() {
    let server = Server::start().await;
    let mut guest = server.browser();
    for number in 0..=REPORTED_WORDS_A_LANGUAGE {
        let letters = number
            .to_string()
            .into_bytes()
            .into_iter()
            .map(|digit| char::from(digit - b'0' + b'a'));
        let word = format!("zzq{}", String::from_iter(letters));
        guest.post("/words/reports", &[("language", "en"), ("word", &word)]).await;
        server.pass_ms(1);
    }
    let words =
        server.database.query::<String>("SELECT word FROM reported_words ORDER BY at").await;
    assert_eq!((words.len(), &*words[0]), (REPORTED_WORDS_A_LANGUAGE, "zzqb"));
}
