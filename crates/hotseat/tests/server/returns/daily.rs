use std::collections::HashSet;

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::finish_five;
use crate::support::{Bot, Browser, Page, Server};

async fn daily(bot: &Bot, game: &str) -> Value {
    let (status, play) =
        bot.post("/plays", json!({"game": game, "language": "mk", "daily": true})).await;
    assert_eq!(status, 201, "{play}");
    play
}

async fn play_day(browser: &mut Browser, path: &str) -> Page {
    let page = browser.post(path, &[]).await;
    finish_five(browser, page).await
}

async fn names_on(browser: &mut Browser, path: &str) -> Vec<String> {
    browser.get(path).await.texts(".board tbody th")
}

#[tokio::test]
async fn everyone_gets_one_play_of_the_same_deal_and_each_language_its_own() {
    let server = Server::start().await;
    let (ana, boris) = (server.bot("Ана").await, server.bot("Борис").await);
    for game in ["word", "number", "tiles", "yes-no"] {
        let play = daily(&ana, game).await;
        assert_eq!(play["day"], "2027-01-06");
        assert_eq!(daily(&boris, game).await["view"], play["view"], "{game}");
        assert_eq!(daily(&ana, game).await, play);
    }
    let set = ana.make(&daily(&ana, "five").await, json!({"open": "word"})).await;
    let word = daily(&boris, "word").await;
    assert_eq!(set["view"]["puzzles"][0]["view"], word["view"]);
    let english =
        boris.post("/plays", json!({"game": "word", "language": "en", "daily": true})).await;
    assert_ne!(english.1["view"], word["view"]);

    let over = boris.make(&word, json!("give_up")).await;
    assert_eq!(daily(&boris, "word").await, over);
    assert_eq!(boris.get("/boards/word?language=mk&daily=true").await.1["you"]["rank"], 1);
    assert_eq!(boris.get("/boards/word?language=mk&period=today").await.1["rows"], json!([]));
    server.pass_ms(86_400_000);
    let yesterday = boris.get("/boards/word?language=mk&daily=true&day=2027-01-06").await;
    assert_eq!(yesterday.1["you"]["rank"], 1);
}

#[tokio::test]
async fn the_day_turns_at_midnight_also_when_the_clocks_change() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let mut plays = HashSet::new();
    for (time, day) in [
        // A day of 23 hours.
        ("2027-03-27T22:59:59.999Z", "2027-03-27"),
        ("2027-03-27T23:00Z", "2027-03-28"),
        ("2027-03-28T21:59:59.999Z", "2027-03-28"),
        ("2027-03-28T22:00Z", "2027-03-29"),
        // And one of 25.
        ("2027-10-30T21:59:59.999Z", "2027-10-30"),
        ("2027-10-30T22:00Z", "2027-10-31"),
        ("2027-10-31T22:59:59.999Z", "2027-10-31"),
        ("2027-10-31T23:00Z", "2027-11-01"),
    ] {
        server.set_time(time);
        let play = daily(&bot, "code").await;
        assert_eq!(play["day"], day, "{time}");
        plays.insert(play["id"].to_string());
    }
    assert_eq!(plays.len(), 6);
}

#[tokio::test]
async fn a_game_across_midnight_counts_for_the_day_on_which_it_began() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    server.set_time("2027-01-06T23:59+01:00");
    let begun = ana.post("/today", &[]).await;
    server.set_time("2027-01-07T00:10+01:00");
    assert_eq!(ana.get("/today").await.texts(".days li")[0], "6 JanuaryBegun");
    assert_eq!(ana.post("/today/2027-01-06", &[]).await.path, begun.path);
    assert!(!ana.get("/today/2027-01-06").await.source.contains("for fun"));
    let result = finish_five(&mut ana, begun).await;
    assert_eq!(result.texts("#place, #streak"), ["No. 1 on the day’s board", "1 day in a row"]);
    assert_eq!(names_on(&mut ana, "/today/2027-01-06").await, ["Ана"]);
    assert_eq!(names_on(&mut ana, "/today").await, [""; 0]);
    assert_eq!(play_day(&mut ana, "/today").await.texts("#streak"), ["2 days in a row"]);
    assert_eq!(names_on(&mut ana, "/records/five").await, [""; 0]);
}

#[tokio::test]
async fn two_nodes_that_deal_the_day_at_once_agree_and_a_double_tap_makes_one_play() {
    let server = Server::start().await;
    let other = server.another(None).await;
    let (ana, boris) = (server.bot("Ана").await, other.bot("Борис").await);
    let askers = [ana.at(&other.url), boris.at(&server.url), ana, boris];
    for _ in 0..8 {
        server.pass_ms(86_400_000);
        let plays = join_all(askers.iter().map(|bot| daily(bot, "number"))).await;
        assert!(plays.iter().all(|play| play["view"] == plays[0]["view"]));
        assert_eq!((&plays[0]["id"], &plays[1]["id"]), (&plays[2]["id"], &plays[3]["id"]));
    }
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM daily_deals").await, [8]);
}

#[tokio::test]
async fn tomorrow_can_not_be_had_and_does_not_follow_from_its_date() {
    let (server, elsewhere) = (Server::start().await, Server::start().await);
    let (bot, mut ana) = (server.bot("Ана").await, server.named("Ана").await);
    for day in ["2027-01-07", "2026-01-04", "9999-12-31"] {
        let (status, reply) =
            bot.post("/plays", json!({"game": "word", "daily": true, "day": day})).await;
        assert_eq!((status, &reply["error"]["code"]), (404, &json!("no_such_day")));
        assert_eq!(ana.get(&format!("/today/{day}")).await.status, 404);
        assert_eq!(ana.post(&format!("/today/{day}"), &[]).await.status, 404);
    }
    assert_eq!(ana.get("/today/soon").await.status, 404);
    for refused in
        [json!({"game": "sixty", "daily": true}), json!({"game": "word", "day": "2027-01-06"})]
    {
        assert_eq!(bot.post("/plays", refused).await.1["error"]["code"], "no_daily_deal");
    }
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM daily_deals").await, [0]);
    let there = daily(&elsewhere.bot("Ана").await, "word").await;
    assert_ne!(daily(&bot, "word").await["view"], there["view"]);
}

#[tokio::test]
async fn no_statement_comes_twice_in_a_fortnight() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    for _ in 0..15 {
        daily(&bot, "code").await;
        server.pass_ms(86_400_000);
    }
    let days: Vec<String> = server.database.query("SELECT questions FROM daily_deals").await;
    let ids = days.iter().flat_map(|ids| serde_json::from_str::<Vec<i64>>(ids).unwrap());
    assert_eq!(ids.collect::<HashSet<_>>().len(), 150);
}

#[tokio::test]
async fn only_the_first_name_on_a_device_ranks_even_after_it_is_deleted() {
    let server = Server::start().await;
    let mut tablet = server.named("Ана").await;
    assert!(play_day(&mut tablet, "/today").await.has("#place"));
    assert!(!tablet.get("/today").await.has("#start"));
    let id = tablet.get("/players/me").await.attributes("[name=player]", "value").remove(0);
    tablet.post("/players/me", &[("do", "delete"), ("player", &id)]).await;

    let second = tablet.post("/today", &[("name", "Борис")]).await;
    let result = finish_five(&mut tablet, second).await;
    assert!(result.texts("#unranked")[0].contains("on this device"));
    assert_eq!(result.texts("#streak"), ["1 day in a row"]);
    play_day(&mut server.named("Вера").await, "/today").await;
    assert_eq!(names_on(&mut tablet, "/today").await, ["Вера"]);
}

#[tokio::test]
async fn a_missed_day_ends_the_streak_and_playing_it_late_mends_nothing() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    for day in ["06", "07"] {
        server.set_time(&format!("2027-01-{day}T12:00Z"));
        play_day(&mut ana, "/today").await;
    }
    server.set_time("2027-01-08T22:00Z");
    assert_eq!(ana.get("/").await.texts("#streak"), ["2 days in a row"]);
    server.set_time("2027-01-09T12:00Z");
    assert!(!ana.get("/").await.has("#streak"));
    assert!(play_day(&mut ana, "/today/2027-01-08").await.has("#unranked"));
    assert_eq!(names_on(&mut ana, "/today/2027-01-08").await, [""; 0]);
    assert_eq!(play_day(&mut ana, "/today").await.texts("#streak"), ["1 day in a row"]);
    assert_eq!(ana.get("/progress").await.texts("#longest"), ["2"]);
}

#[tokio::test]
async fn the_result_to_copy_has_scores_and_a_link_and_nothing_of_the_deal() {
    let server = Server::start().await.another(Some("http://quiz.example")).await;
    let result = play_day(&mut server.named("Ана").await, "/today").await;
    let score: u32 = result.texts("#figure")[0].parse().unwrap();
    let square = match score {
        0 => "⬛",
        100 => "🟩",
        _ => "🟨",
    };
    let expected = format!(
        "Hotseat · The five of 6 January\n⬛⬛⬛⬛{square} {score} / 500\n🔤0 🔢0 🔑0 🧩0 ❓{score}\n\
         http://quiz.example/today/2027-01-06?language=en"
    );
    assert_eq!(result.texts("#share"), [expected]);
}

#[tokio::test]
async fn a_days_page_may_name_its_daily_and_no_other_game() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    assert_eq!(ana.get("/today?game=five").await.texts("h1"), ["Today’s five"]);
    for game in ["word", "sixty", "chess"] {
        assert_eq!(ana.get(&format!("/today?game={game}")).await.status, 404);
        assert_eq!(ana.post(&format!("/today?game={game}"), &[]).await.status, 404);
    }
}
