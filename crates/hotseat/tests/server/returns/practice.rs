use serde_json::json;

use super::{answer, fall_after};
use crate::support::{Browser, Server, quiz};

const DAY_MS: i64 = 86_400_000;

/// How many are due, waiting and learnt.
async fn backlog(browser: &mut Browser, path: &str) -> String {
    browser.get(path).await.texts("#backlog dd").join(" ")
}

async fn practise(browser: &mut Browser, path: &str, rightly: bool) -> String {
    let round = browser.post(path, &[]).await;
    assert!(!round.has("#clock"));
    answer(browser, &round, rightly).await.texts(".headline").remove(0)
}

#[tokio::test]
async fn a_missed_question_comes_back_at_growing_intervals_until_it_is_learnt() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    assert!(ana.post("/practice", &[]).await.has("#nothing-due"));
    let game = ana.post("/games/millionaire", &[]).await;
    let missed = fall_after(&mut ana, game, 2).await.texts(".question");
    assert_eq!(ana.post("/practice", &[]).await.texts(".question"), missed);

    for (says, days) in [("tomorrow", 1), ("in 3 days", 3), ("in 7 days", 7)] {
        assert_eq!(
            practise(&mut ana, "/practice", true).await,
            format!("Right! It comes back {says}.")
        );
        // From noon to the last moment of the day before, and then to noon again.
        server.pass_ms(days * DAY_MS - DAY_MS / 2 - 1);
        assert_eq!(backlog(&mut ana, "/practice").await, "0 1 0");
        assert!(ana.post("/practice", &[]).await.has("#nothing-due"));
        server.pass_ms(1);
        assert_eq!(backlog(&mut ana, "/practice").await, "1 0 0");
        server.pass_ms(DAY_MS / 2);
    }
    assert_eq!(practise(&mut ana, "/practice", true).await, "Right! You have learnt this one.");
    server.pass_ms(400 * DAY_MS);
    assert_eq!(backlog(&mut ana, "/practice").await, "0 0 1");
}

#[tokio::test]
async fn a_miss_in_practice_starts_the_schedule_again() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    let game = ana.post("/games/millionaire", &[]).await;
    fall_after(&mut ana, game, 0).await;
    practise(&mut ana, "/practice", true).await;
    server.pass_ms(DAY_MS);
    assert_eq!(practise(&mut ana, "/practice", false).await, "That’s not it.");
    assert_eq!(practise(&mut ana, "/practice", true).await, "Right! It comes back tomorrow.");
    assert_eq!(ana.get("/progress").await.texts("#by-level small"), ["0/1"]);
    assert_eq!(ana.get("/records/practice").await.status, 404);
}

#[tokio::test]
async fn a_missed_statement_is_asked_with_yes_and_no_and_a_round_holds_ten() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let practice = json!({"game": "practice", "language": "mk"});
    assert_eq!(
        bot.post("/plays", practice.clone()).await.1["error"]["code"],
        "nothing_to_practise"
    );
    let mut missed = Vec::new();
    while missed.len() <= 10 {
        let mut play = bot.start_in("yes-no", "mk").await;
        while play["outcome"].is_null() {
            play = bot.make(&play, json!({"answer": true})).await;
        }
        let review = play["view"]["review"].as_array().unwrap().iter();
        missed
            .extend(review.filter(|one| one["right"] == false).map(|one| one["statement"].clone()));
    }
    let round = bot.post("/plays", practice).await.1;
    assert_eq!((&round["view"]["count"], &round["time_left_ms"]), (&json!(10), &json!(null)));
    assert!(missed.contains(&round["view"]["question"]["text"]));
    assert_eq!(round["view"]["question"]["options"], json!(["Да", "Не"]));
    assert_eq!(bot.make(&round, json!({"answer": 1})).await["view"]["marks"], json!([true]));
}

#[tokio::test]
async fn a_shared_pack_is_practised_as_it_reads_now_and_only_while_it_is_shared() {
    let server = Server::start().await;
    let (mut teacher, mut pupil) = (server.named("Ана").await, server.named("Борис").await);
    let pack = teacher.import(quiz(1)).await.path;
    let link = teacher.post(&pack, &[("shared", "true")]).await.link();
    let game = pupil.post(&link.replace("/packs/", "/games/sixty?pack="), &[]).await;
    let result = answer(&mut pupil, &game, false).await;
    let path = &link.replace("/packs/", "/practice?pack=");
    assert!(result.attributes("a", "href").contains(path));
    assert!(pupil.get(&link).await.attributes("a", "href").contains(path));
    assert_eq!(backlog(&mut pupil, "/practice").await, "0 0 0");
    assert_eq!(pupil.get("/practice").await.attributes("#also-due a", "href"), [&**path]);
    assert_eq!(pupil.get("/").await.attributes("#practice a", "href"), [&**path]);

    let editor = teacher.get(&format!("{pack}/questions/1")).await;
    teacher.submit(&editor, &[("text", "Mended?")]).await;
    assert_eq!(pupil.post(path, &[]).await.texts(".question"), ["Mended?"]);
    practise(&mut pupil, path, false).await;
    assert_eq!(backlog(&mut pupil, path).await, "1 0 0");
    teacher.post(&pack, &[("delete", "1")]).await;
    assert_eq!(backlog(&mut pupil, path).await, "0 0 0");
    teacher.post(&pack, &[("shared", "false")]).await;
    assert_eq!(pupil.post(path, &[]).await.status, 404);
    assert!(!pupil.get(&result.path).await.source.contains(link.trim_start_matches("/packs/")));
    assert!(!pupil.get("/progress/history").await.source.contains("Quiz"));
}

#[tokio::test]
async fn misses_in_another_language_are_offered_in_that_language() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    ana.post("/games/millionaire?pack=ru", &[]).await;
    server.pass_ms(60_000);
    server.app.sweep().await.unwrap();
    let path = ana.get("/").await.attributes("#practice a", "href").remove(0);
    let action = ana.get(&path).await.attributes("#start", "action").remove(0);
    assert_eq!(ana.post(&action, &[]).await.attributes(".question", "lang"), ["ru"]);
}

#[tokio::test]
async fn with_nothing_due_a_pupil_goes_through_a_shared_pack() {
    let server = Server::start().await;
    let (mut teacher, mut pupil) = (server.named("Ана").await, server.named("Борис").await);
    let pack = teacher.import(quiz(12)).await.path;
    let shared = teacher.post(&pack, &[("shared", "true")]).await.link();
    let practice = shared.replace("/packs/", "/practice?pack=");
    assert!(pupil.get(&practice).await.has("#rest"));
    let mut asked = std::collections::HashSet::new();
    for _ in 0..2 {
        let mut page = pupil.post(&practice, &[]).await;
        while !page.has("form[action$=result]") {
            if page.has("#onward") {
                page = pupil.play(&page, "\"next\"").await;
            }
            asked.extend(page.texts(".question"));
            page = answer(&mut pupil, &page, true).await;
        }
    }
    assert_eq!(asked.len(), 12);
    assert_eq!(pupil.get(&practice).await.texts("#backlog dd"), ["0", "0", "12"]);
}

#[tokio::test]
async fn a_deleted_packs_misses_go_with_it() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    let pack = ana.import(quiz(15)).await.path;
    for start in [pack.replace("/packs/", "/games/millionaire?pack="), "/games/millionaire".into()]
    {
        let game = ana.post(&start, &[]).await;
        fall_after(&mut ana, game, 0).await;
    }
    let missed = async || server.database.query::<String>("SELECT pack FROM misses").await;
    assert_eq!(missed().await.len(), 2);
    ana.post(&pack, &[("discard", &pack["/packs/".len()..])]).await;
    server.app.purge().await.unwrap();
    assert_eq!(missed().await, ["en"]);
}

#[tokio::test]
async fn each_answer_is_scheduled_as_it_is_given_and_only_then() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    for _ in 0..3 {
        let game = ana.post("/games/millionaire", &[]).await;
        fall_after(&mut ana, game, 0).await;
    }
    assert_eq!(practise(&mut ana, "/practice", true).await, "Right! It comes back tomorrow.");
    assert_eq!(backlog(&mut ana, "/practice").await, "2 1 0");

    server.pass_ms(DAY_MS);
    let round = ana.post("/practice", &[]).await;
    let second = ana.play(&round, r#""next""#).await;
    assert_eq!(backlog(&mut ana, "/practice").await, "3 0 0");
    answer(&mut ana, &second, true).await;
    assert_eq!(backlog(&mut ana, "/practice").await, "2 1 0");

    server.pass_ms(31 * DAY_MS);
    server.app.sweep().await.unwrap();
    let days = "SELECT due FROM misses ORDER BY due";
    assert_eq!(
        server.database.query::<String>(days).await,
        ["2027-01-06", "2027-01-07", "2027-01-08"]
    );
}

#[tokio::test]
async fn questions_learnt_are_counted_over_every_pack_in_any_language() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    let pack = ana.import(quiz(1)).await.path;
    practise(&mut ana, &pack.replace("/packs/", "/practice?pack="), true).await;
    let game = ana.post("/games/millionaire", &[]).await;
    fall_after(&mut ana, game, 0).await;
    for _ in 0..4 {
        practise(&mut ana, "/practice", true).await;
        server.pass_ms(7 * DAY_MS);
    }
    for language in ["en", "ru", "mk"] {
        ana.language = language;
        assert_eq!(ana.get("/progress").await.texts("#learnt"), ["2"]);
    }
}
