use hotseat::{language::Language, model::built_in::Pack};
use reqwest::Client;
use serde_json::{Value, json};

use crate::support::{Bot, Browser, Page, Server, call};

/// Each row of a board, as "rank name".
async fn rows(bot: &Bot, board: &str) -> Vec<String> {
    let (_, board) = bot.get(&format!("/boards/{board}")).await;
    let row = |row: &Value| format!("{} {}", row["rank"], row["name"].as_str().unwrap());
    board["rows"].as_array().unwrap().iter().map(row).collect()
}

#[tokio::test]
async fn millionaire_goes_by_winnings_then_points_or_by_points_alone() {
    let server = Server::start().await;
    let (slow, quick) = (server.bot("slow").await, server.bot("quick").await);
    let play = slow.start("millionaire").await;
    server.pass_ms(20_000);
    slow.make(&slow.climb(play, 2).await, json!("walk_away")).await;
    quick.bank(2).await;
    let bold = server.bot("bold").await;
    bold.answer_wrongly(&bold.climb(bold.start("millionaire").await, 4).await).await;

    assert_eq!(rows(&bold, "millionaire").await, ["1 quick", "2 slow", "3 bold"]);
    assert_eq!(rows(&bold, "millionaire?order=points").await, ["1 bold", "2 quick", "3 slow"]);
    let you = json!({"rank": 2, "name": "slow", "score": 60, "winnings": 200, "seconds": 20});
    assert_eq!(slow.get("/boards/millionaire").await.1["you"], you);
}

#[tokio::test]
async fn in_pure_a_tie_goes_to_the_fewer_whole_seconds() {
    let server = Server::start().await;
    for (name, thinking) in [("a", 5_000), ("b", 4_900), ("c", 4_000)] {
        let bot = server.bot(name).await;
        let play = bot.start("millionaire-pure").await;
        server.pass_ms(thinking);
        bot.make(&bot.answer_rightly(&play).await, json!("walk_away")).await;
    }
    assert_eq!(rows(&server.bot("x").await, "millionaire-pure").await, ["1 b", "1 c", "3 a"]);
}

#[tokio::test]
async fn a_board_shows_fifteen_bests_and_the_viewers_own_row() {
    let server = Server::start().await;
    let viewer = server.bot("viewer").await;
    viewer.bank(0).await;
    for number in 0..17 {
        let bot = server.bot(&format!("p{number}")).await;
        for rung in [1, 2 + number % 2, 0] {
            bot.bank(rung).await;
        }
    }
    let top = rows(&viewer, "millionaire").await;
    assert_eq!((top.len(), &*top[0], &*top[7], &*top[8]), (15, "1 p1", "1 p15", "9 p0"));
    assert_eq!(viewer.get("/boards/millionaire").await.1["you"]["rank"], 18);
    viewer.bank(2).await;
    assert_eq!(viewer.get("/boards/millionaire").await.1["you"]["rank"], 9);
}

/// Starts a Millionaire on the pages, and answers this many questions after this long a thought.
async fn climb(server: &Server, name: &str, thinking: i64, rungs: usize) -> (Browser, Page) {
    let mut browser = server.browser();
    let mut page = browser.start("millionaire", name).await;
    server.pass_ms(thinking);
    for _ in 0..rungs {
        let (asked, options) = (page.texts(".question").remove(0), page.texts(".option .text"));
        let questions = Pack::of(Language::default()).questions();
        let question = questions.iter().find(|question| question.text == asked).unwrap();
        let right = options
            .iter()
            .position(|option| *option == question.options()[question.right_option()]);
        page = browser.play(&page, &json!({"answer": right}).to_string()).await;
        page = browser.play(&page, "\"next\"").await;
    }
    (browser, page)
}

async fn follow_tab(browser: &mut Browser, page: &Page, name: &str) -> Page {
    let tab = page.texts("a.tab").iter().position(|tab| tab == name).unwrap();
    browser.get(&page.attributes("a.tab", "href")[tab]).await
}

#[tokio::test]
async fn the_records_page_shows_fifteen_rows_and_the_viewers_and_its_tabs_switch_the_board() {
    let server = Server::start().await;
    let names: Vec<_> = (0..16).map(|number| format!("p{number}")).collect();
    for (seconds, name) in (0..).zip(&names) {
        let (mut browser, page) = climb(&server, name, seconds * 1_000, 1).await;
        browser.play(&page, "\"walk_away\"").await;
    }
    // Running out of time below a safe rung wins nothing, and keeps the points.
    let (mut viewer, game) = climb(&server, "viewer", 0, 2).await;
    server.pass_ms(30_000);
    let result = viewer.get(&format!("{}/result", game.path)).await;
    assert_eq!(result.texts(".places dd"), ["No. 17"; 3]);

    let page = viewer.get("/records/millionaire").await;
    assert_eq!(page.texts(".board tr:not(.you) bdi"), names[..15]);
    assert_eq!(page.texts(".board .you:last-child > *"), ["17", "viewer", "0", "80"]);
    let by_points = follow_tab(&mut viewer, &page, "Points").await;
    assert_eq!(by_points.texts(".board .you:first-child > *"), ["1", "viewer", "80"]);
    assert_eq!(by_points.texts(".board tr:not(.you) bdi"), names[..14]);

    server.pass_ms(86_400_000);
    for (tab, rows) in [("Today", 0), ("This week", 16), ("Русский", 0), ("Sixty seconds", 0)]
    {
        assert_eq!(
            follow_tab(&mut viewer, &page, tab).await.texts(".board bdi").len(),
            rows,
            "{tab}"
        );
    }
}

#[tokio::test]
async fn days_and_weeks_turn_at_midnight_in_the_servers_zone() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    server.set_time("2027-03-27T23:59+01:00");
    bot.bank(2).await;
    // The clocks go forward this Sunday, which is an hour short.
    server.set_time("2027-03-28T00:00+01:00");
    bot.bank(1).await;
    for (time, expected) in [
        ("2027-03-28T23:59+02:00", json!([100, 200, 200])),
        ("2027-03-29T00:00+02:00", json!([null, null, 200])),
    ] {
        server.set_time(time);
        let mut winnings = Vec::new();
        for period in ["today", "week", "all"] {
            let (_, board) = bot.get(&format!("/boards/millionaire?period={period}")).await;
            winnings.push(board["you"]["winnings"].clone());
        }
        assert_eq!(Value::from(winnings), expected, "at {time}");
    }
}

#[tokio::test]
async fn languages_games_people_and_programs_have_boards_apart() {
    let server = Server::start().await;
    let bot = server.bot("bot").await;
    bot.bank(1).await;
    let mut browser = server.browser();
    let page = browser.start("millionaire", "person").await;
    browser.play(&page, "\"walk_away\"").await;

    assert_eq!(rows(&bot, "millionaire?language=en").await, ["1 bot"]);
    assert_eq!(rows(&bot, "millionaire?language=mk").await, [""; 0]);
    assert_eq!(rows(&bot, "millionaire-pure").await, [""; 0]);
    let (_, people) =
        call(Client::new().get(format!("{}/api/boards/millionaire", server.url))).await;
    assert_eq!((&people["rows"][0]["name"], &people["you"]), (&json!("person"), &json!(null)));
    assert_eq!(browser.get("/records").await.texts(".board bdi"), ["person"]);
}

#[tokio::test]
async fn the_sweeper_scores_games_that_nobody_came_back_to() {
    let server = Server::start().await;
    let (timed_out, away) = (server.bot("timed out").await, server.bot("away").await);
    timed_out.climb(timed_out.start("millionaire").await, 1).await;
    away.answer_rightly(&away.climb(away.start("millionaire").await, 2).await).await;

    for (wait, expected) in [
        (29_000, &[][..]),
        (4_000, &["1 timed out"]),
        (30 * 86_400_000 - 34_000, &["1 timed out"]),
        (4_000, &["1 away", "2 timed out"]),
    ] {
        server.pass_ms(wait);
        server.app.sweep().await.unwrap();
        assert_eq!(rows(&away, "millionaire").await, expected);
    }
    assert_eq!(away.get("/boards/millionaire").await.1["you"]["winnings"], 300);
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM open_plays").await, [0]);
}
