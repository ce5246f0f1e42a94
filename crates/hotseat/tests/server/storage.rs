use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Raw, Server, quiz, right_option};

#[tokio::test]
async fn another_server_resumes_the_game_with_the_same_clock() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let play = bot.climb(bot.start("millionaire").await, 2).await;
    let mut play = bot.make(&play, json!({"lifeline": "audience"})).await;
    server.pass_ms(7_000);
    play["time_left_ms"] = json!(23_000);
    assert_eq!(bot.at(&server.another(None).await.url).reload(&play).await, play);
}

#[tokio::test]
async fn of_many_moves_with_one_number_on_two_servers_exactly_one_is_stored() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let nodes = [bot.at(&server.another(None).await.url), bot.clone()];
    for _ in 0..5 {
        let play = bot.start("millionaire").await;
        let taps = (0..16).map(|tap| nodes[tap % 2].attempt(&play, json!({"answer": tap / 4})));
        let (accepted, refused): (Vec<_>, Vec<_>) =
            join_all(taps).await.into_iter().partition(|(status, _)| *status == 200);
        assert_eq!(accepted.len(), 1);
        assert!(refused.iter().all(|(status, _)| *status == 409));
        assert_eq!(bot.reload(&play).await, accepted[0].1);
    }
}

#[tokio::test]
async fn many_players_finishing_at_once_are_all_counted() {
    let server = Server::start().await;
    let other = server.another(None).await;
    let games = (0..60).map(async |number| {
        let bot = [&server, &other][number % 2].bot("Ана").await;
        bot.bank(number % 3).await;
        bot
    });
    for (number, bot) in join_all(games).await.iter().enumerate() {
        let rank = [41, 21, 1][number % 3];
        assert_eq!(bot.get("/boards/millionaire").await.1["you"]["rank"], rank);
    }
}

#[tokio::test]
async fn a_move_that_can_not_be_committed_is_not_acknowledged() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let play = bot.start("millionaire").await;
    let miss = json!({"answer": (right_option(&play) + 1) % 4});
    server.database.query::<i64>("ALTER TABLE results RENAME TO mislaid").await;
    let (status, reply) = bot.attempt(&play, miss.clone()).await;
    assert_eq!((status, &reply["error"]["code"]), (503, &json!("unavailable")));
    assert_eq!(bot.reload(&play).await, play);

    server.database.query::<i64>("ALTER TABLE mislaid RENAME TO results").await;
    assert_eq!(bot.make(&play, miss).await["view"]["ending"], "missed");
}

#[tokio::test]
async fn the_file_of_an_import_that_was_cut_off_at_its_very_end_is_cleared_away() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    teacher.put("/uploads", quiz(1)).await;
    server.database.query::<i64>("UPDATE packs SET state = 'ready'").await;
    teacher.put("/uploads", quiz(1)).await;
    server.app.purge().await.unwrap();
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM upload_pieces").await, [1]);
}

#[tokio::test]
async fn half_a_file_is_never_offered_for_import_and_is_soon_cleared_away() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let (half, cookies) = (quiz(10_000), format!("Cookie: {}", teacher.cookie_header()));
    let mut upload =
        Raw::awaited(&server.url, "PUT /uploads?name=Half", &cookies, 2 * half.len()).await;
    upload.send(&half).await;
    let pieces =
        async || server.database.query::<i64>("SELECT COUNT(*) FROM upload_pieces").await[0];
    while pieces().await == 0 {}
    assert!(!teacher.get("/packs").await.source.contains("Half"));

    for (minutes, left) in [(4, 1), (2, 0)] {
        server.pass_ms(minutes * 60_000);
        server.app.purge().await.unwrap();
        assert_eq!(pieces().await, left);
    }
}

#[tokio::test]
async fn a_play_that_another_server_has_moved_in_is_never_moved_in_from_memory() {
    let server = Server::start().await;
    let other = server.another(None).await;
    let here = server.bot("Ана").await;
    let (there, stranger) = (here.at(&other.url), server.bot("Борис").await);
    let remembered = here.climb(here.start("millionaire").await, 1).await;
    assert_eq!(stranger.attempt(&remembered, json!("walk_away")).await.0, 404);
    let remembered = here.climb(remembered, 1).await;
    let moved_on = there.climb(remembered.clone(), 1).await;
    assert_eq!(here.attempt(&remembered, json!("walk_away")).await.0, 409);
    let remembered = here.climb(moved_on, 1).await;
    assert_eq!(remembered["view"]["number"], 5);

    server.pass_ms(30_000);
    assert_eq!(here.attempt(&remembered, json!("walk_away")).await.0, 409);
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM results").await, [1]);
}

#[tokio::test]
async fn a_remembered_play_leaves_no_gap_in_a_log_that_has_gone_back_in_time() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let remembered = bot.climb(bot.start("millionaire-pure").await, 2).await;
    server.database.query::<i64>("DELETE FROM moves WHERE seq >= 2 RETURNING seq").await;
    assert_eq!(bot.attempt(&remembered, json!("walk_away")).await.0, 409);
    assert_eq!(bot.reload(&remembered).await["view"]["number"], 2);
}

#[tokio::test]
async fn a_damaged_play_is_no_passing_fault_and_does_not_hold_the_sweeper_up() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let damaged = bot.start("sixty").await;
    server.database.query::<i64>("UPDATE plays SET source = 'damaged'").await;
    bot.start("millionaire").await;
    let (status, reply) = bot.get(&format!("/plays/{}", damaged["id"].as_str().unwrap())).await;
    assert_eq!((status, &reply["error"]["code"]), (500, &json!("server_fault")));

    server.pass_ms(600_000);
    server.app.sweep().await.unwrap();
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM results").await, [1]);
    let rests = "SELECT (due - started_at) / 3600000 FROM open_plays JOIN plays ON id = play";
    assert_eq!(server.database.query::<i64>(rests).await, [24]);
}

#[tokio::test]
async fn a_games_clock_runs_on_when_the_date_is_set_back() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let play = bot.start("sixty").await;
    server.pass_ms(10_000);
    let play = bot.answer_rightly(&play).await;
    server.pass_ms(-3_600_000);
    let play = bot.answer_rightly(&play).await;
    server.pass_ms(20_000);
    assert_eq!(bot.reload(&play).await["time_left_ms"], 30_000);
    server.pass_ms(33_000);
    server.app.sweep().await.unwrap();
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM open_plays").await, [0]);
    assert_eq!(bot.reload(&play).await["outcome"]["seconds"], 60);
}
