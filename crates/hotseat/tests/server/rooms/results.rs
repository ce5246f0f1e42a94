//! What is left after a show.

use std::collections::HashSet;

use super::room::Task;
use hotseat_rules::Deal;
use serde_json::json;

use super::{room::Room, socket::Frame};

/// Everyone gets the first question, nobody the second, and one the third. Returns their texts.
async fn played(names: &[&str; 2]) -> (Room, Vec<String>) {
    let mut room = Room::planned(&[("questions", "mk")], &[], names).await;
    let mut asked = Vec::new();
    room.next().await;
    for knows in [[true, true], [false, false], [false, true]] {
        let (right, wrong) = room.ask().await;
        room.answer(&knows.map(|knows| if knows { right } else { wrong })).await;
        asked.push(room.question().text.clone());
    }
    room.next().await;
    (room, asked)
}

#[tokio::test]
async fn results_are_kept_by_player_and_by_question_hardest_first() {
    let (room, asked) = played(&["Ana", "Bo"]).await;
    assert_eq!(room.screen.text("#podium li"), "Bo 1 40|Ana 2 20");
    let restarted = room.server.another(None).await;
    let (mut host, path) = (room.host.at(&restarted.url), format!("{}/results", room.path));
    assert!(host.get("/host").await.has(&format!("a[href='{path}']")));
    let page = host.get(&path).await;
    assert_eq!(page.text("#by-player tbody tr > *"), "1|Bo|40|2/3|2|Ana|20|1/3");
    assert_eq!(page.texts("#by-question .asked"), [&*asked[1], &asked[2], &asked[0]]);
}

#[tokio::test]
async fn exports_keep_cyrillic_and_names_that_look_like_formulas_as_text() {
    let (mut room, asked) = played(&["Ѓорѓи", "=1+1"]).await;
    let csv = room.page("results/csv").await.source;
    let rows: Vec<_> = csv.lines().collect();
    assert!(rows[0].starts_with("\u{feff}Place,Player,"), "{csv}");
    assert!(
        rows[1].starts_with("1,'=1+1,40,2,3,3,67,") && rows[2].starts_with("2,Ѓорѓи,20,1,3,3,33,"),
        "{csv}"
    );
    assert!(rows[5].contains(&asked[1].replace('"', "\"\"")), "{csv}");

    room.host.language = "ru";
    assert!(room.page("results/csv").await.source.starts_with("\u{feff}Место;Игрок;"));

    let file = std::io::Cursor::new(room.page("results/xlsx").await.bytes);
    let mut workbook = zip::ZipArchive::new(file).unwrap();
    let mut part = |name| std::io::read_to_string(workbook.by_name(name).unwrap()).unwrap();
    let (texts, players) = (part("xl/sharedStrings.xml"), part("xl/worksheets/sheet1.xml"));
    assert!(texts.contains(">=1+1<") && texts.contains(">Ѓорѓи<"), "{texts}");
    assert!(players.contains("<v>40</v>") && !players.contains("<f>"), "{players}");
}

#[tokio::test]
async fn results_tell_nothing_of_an_open_question() {
    let mut room = Room::quiz(&[("host_plays", "true")], &["Ana", "Bo"]).await;
    let (right, _) = room.begin().await;
    room.answer(&[right]).await;
    let page = room.page("results").await;
    assert!(!page.has("#by-question li"));
    assert_eq!(page.text("#by-player td"), "1|0|0/0|1|0|0/0");
    assert_eq!(room.page("results/csv").await.source.lines().count(), 5);
}

#[tokio::test]
async fn a_deleted_show_is_gone_from_its_phones_the_memory_and_the_database() {
    let mut room = Room::quiz(&[], &["Ana"]).await;
    room.host.post(&format!("{}/results", room.path), &[("delete", "true")]).await;
    room.phones[0].expect_drop().await;
    assert_eq!(room.phones[0].text("#room"), "This room is no longer there.");
    assert_eq!(room.page("results").await.status, 404);
    assert_eq!((room.server.app.rooms.count(), room.commits().await), (0, 0));
}

#[tokio::test]
async fn the_page_and_the_file_agree_on_a_puzzles_mean_and_on_who_was_asked() {
    let rounds = [("yes-no", "en"), ("questions", "en")];
    let mut room = Room::planned(&rounds, &[], &["Ana", "Bo", "Cy", "Di"]).await;
    room.next().await;
    room.next().await;
    let Task::Puzzle(Deal::YesNo(deal)) = room.task().clone() else { panic!("another game") };
    for (phone, count) in room.phones.iter_mut().zip([10, 7, 3]) {
        for statement in &deal.statements[..count] {
            phone.send(json!({"answer": statement.is_true()})).await;
        }
    }
    room.next().await;
    room.next().await;
    let (right, _) = room.begin().await;
    room.answer(&[right]).await;
    room.command(json!("end")).await;

    let page = room.page("results").await;
    let shares = "1 of 4 right (25%)|On average 50 of 100 points. 3 of 4 tried it.";
    assert_eq!(page.text("#by-question .tools .label"), shares);
    assert_eq!(
        page.text("#by-question > ol > li:last-child .verdict"),
        "10 / 10 (1)|7 / 10 (1)|3 / 10 (1)"
    );
    let csv = room.page("results/csv").await.source;
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!([rows[2], rows[4]], ["2,Bo,70,0,0,1,0,7 / 10,70,,0", "4,Di,0,0,0,1,0,,0,,0"]);
    assert!(rows[7].ends_with(",1,1,25,,4"), "{csv}");
    assert_eq!(rows[8], "Yes or no,,3,1,50,,4");
}

#[tokio::test]
async fn the_podium_names_all_the_best_players_and_nobody_without_a_point() {
    let mut room = Room::quiz(&[("teams", "3")], &["Ana", "Bo", "Cy"]).await;
    let (right, wrong) = room.begin().await;
    room.answer(&[right, right, wrong]).await;
    room.command(json!("end")).await;
    assert_eq!(room.screen.text(".podium li"), "Lions, Owls 1 20");
    assert_eq!(room.screen.text("#best-players"), "Best players: Ana, Bo · 20");
}

#[tokio::test]
async fn skipping_every_rung_pays_nothing_and_the_finale_shows_each_prize() {
    let mut room = Room::planned(&[("millionaire", "en")], &[], &[]).await;
    room.next().await;
    room.next().await;
    assert!(!room.remote.text(".bar").contains("0 of 0"));
    let mut asked = HashSet::from([room.screen.text(".question")]);
    for _ in 0..6 {
        room.command(json!("skip")).await;
        assert!(asked.insert(room.screen.text(".question")));
    }
    assert!(!room.remote.text(".host-bar").contains("Skip"));
    assert_eq!(
        room.remote.attempt(json!("skip")).await,
        "There is no spare question left to ask instead."
    );
    room.command(json!("end")).await;
    assert_eq!(room.screen.text("#prizes li"), "Contestant Applause");
}

#[tokio::test]
async fn the_big_screen_cannot_make_final_what_a_contestant_has_only_touched() {
    let mut room = Room::planned(&[("millionaire", "en")], &[], &["Ana"]).await;
    room.begin().await;
    assert!(room.phones[0].has(".final button[disabled]"));
    room.phones[0].send(json!({"chair": {"choose": 3}})).await;
    assert_eq!(room.phones[0].text(".final button:not([disabled])"), "D, final answer");
    assert!(room.page("screen").await.has("#next[disabled]"));
    assert_eq!(room.page("remote").await.text("#next:not([disabled])"), "D, final answer");
}

#[tokio::test]
async fn a_finished_show_opens_from_its_stored_results_and_takes_later_changes() {
    let (room, _) = played(&["Ana", "Bo"]).await;
    room.server.app.rooms.poll().await;
    // Without the log, only the stored results can tell.
    room.server.database.query::<i64>("DELETE FROM room_log").await;
    let path = format!("{}/results", room.path);
    let restarted = room.server.another(None).await;
    let page = room.host.at(&restarted.url).post(&path, &[("void", "0")]).await;
    let voided = "1|Bo|20|1/2|2|Ana|0|0/2";
    assert_eq!(page.text("#by-player tbody tr > *"), voided);

    restarted.app.rooms.poll().await;
    room.server.database.query::<i64>("DELETE FROM room_log").await;
    let page = room.host.at(&room.server.another(None).await.url).get(&path).await;
    assert_eq!(page.text("#by-player tbody tr > *"), voided);
}
