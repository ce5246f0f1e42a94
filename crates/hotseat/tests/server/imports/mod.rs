mod previews;

use std::collections::HashSet;

use hotseat::limits;
use serde_json::json;

use crate::support::{Server, quiz};

#[tokio::test]
async fn a_preview_shows_what_is_skipped_and_nothing_plays_until_it_is_confirmed() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let file = "Прашање;А;Б;Точен одговор\nКолку ѕвезди?;Една;Две;Б\nКој е прв?;Јас;Ти;\n<b>Што</b> е ова?;Ќерка;Џеб;А\n";
    let preview = teacher.put("/uploads?name=5%20б.csv", file).await;
    assert_eq!(preview.texts("#playable .asked"), ["Колку ѕвезди?", "Што е ова?"]);
    assert_eq!(
        preview.texts("#skipped .reason, #skipped .tools .label"),
        ["The right answer isn’t marked.", "row 3"]
    );
    assert_eq!(
        preview.attributes("#confirm [name=title], #confirm [checked]", "value"),
        ["5 б", "mk"]
    );
    assert!(preview.texts("#confirm")[0].contains("gives no levels"));
    let pack = preview.path.trim_end_matches("/preview").to_owned();
    assert_eq!(teacher.post(&pack.replace("/packs/", "/games/sixty?pack="), &[]).await.status, 404);

    let mend = teacher.get(&preview.attributes("#skipped a", "href")[0]).await;
    assert_eq!(teacher.submit(&mend, &[]).await.status, 422);
    assert_eq!(teacher.submit(&mend, &[("answer", "1")]).await.texts("#skipped"), [""; 0]);
    // Confirming twice, as a double tap does, imports once.
    for _ in 0..2 {
        let page = teacher.post(&preview.path, &[("title", "5 б"), ("language", "mk")]).await;
        assert_eq!(page.texts(".cards .right > span:last-child"), ["Две", "Ти", "Ќерка"]);
    }
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM upload_pieces").await, [0]);
    // A file that is gone is not an empty one, whose pack would be deleted.
    assert_eq!(teacher.get(&format!("{pack}/preview/row?place=row%203")).await.status, 409);
}

#[tokio::test]
async fn an_answer_that_reads_two_ways_is_asked_about_and_columns_can_be_changed() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let file = "Question,A,B,C,Correct,Note\n1+1?,3,1,2,2,Sums\n3-2?,2,3,1,1,Sums\n";
    let preview = teacher.put("/uploads", file).await;
    assert_eq!(preview.attributes("#ask button", "value"), ["number", "text"]);
    assert_eq!(preview.texts("#playable"), [""; 0]);

    teacher.post(&preview.path, &[("answer", "text")]).await;
    let roles =
        ["question", "option", "option", "option", "answer", "subject"].map(|role| ("role", role));
    let page = teacher.post(&preview.path, &[&[("table", "0")], &roles[..]].concat()).await;
    assert_eq!(page.texts("#playable .right > span:last-child"), ["2", "1"]);
    assert_eq!(page.texts("#playable bdi"), ["Sums"; 2]);
}

#[tokio::test]
async fn a_pack_says_what_each_game_lacks() {
    let server = Server::start().await;
    let page = server.named("Ана").await.import(quiz(14)).await;
    assert_eq!(page.texts(".pack-games strong"), ["Sixty seconds"]);
    let lacks = page.texts(".pack-games p");
    assert_eq!(lacks[0], "Millionaire needs 1 more level 3 question with four options.");
    assert_eq!(lacks[2], "Yes or no needs 10 more yes-or-no statements.");
}

#[tokio::test]
async fn a_hidden_question_does_not_help_to_fill_a_game() {
    let server = Server::start().await;
    let mut administrator = server.administrator().await;
    let pack = administrator.import(quiz(15)).await.path;
    let verdict =
        [("pack", pack.trim_start_matches("/packs/")), ("question", "1"), ("hidden", "true")];
    administrator.post("/admin/reports", &verdict).await;
    let lacks = administrator.get(&pack).await.texts(".pack-games p");
    assert_eq!(lacks[0], "Millionaire needs 1 more level 1 question with four options.");
}

#[tokio::test]
async fn every_export_imports_back_to_the_same_questions() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let file = json!({"questions": [
        {"kind": "choice", "text": "=1+1, «так»?", "options": ["a; b", "<i>", "Ни то, ни другое"], "answer": 1, "level": 3, "subject": "Ёж", "explanation": "x < y"},
        {"kind": "statement", "text": "Ѕвезда {1}.", "answer": false, "level": 1},
    ]});
    let pack = teacher.import(file.to_string()).await;
    teacher.post(&pack.path, &[("title", "Тест \"1\""), ("language", "ru")]).await;
    for format in ["json", "csv", "xlsx", "gift"] {
        let export = teacher.get(&format!("{}/export/{format}", pack.path)).await;
        let disposition = export.headers["content-disposition"].to_str().unwrap();
        assert!(disposition.ends_with(&format!("%D1%82%20%221%22.{format}")), "{disposition}");
        assert_eq!(
            teacher.import(export.bytes).await.texts(".sheet"),
            pack.texts(".sheet"),
            "{format}"
        );
    }
    assert_eq!(teacher.get("/templates/xlsx").await.bytes[..2], *b"PK");
}

#[tokio::test]
async fn a_file_past_a_limit_or_with_no_questions_is_refused_and_leaves_nothing() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    for (file, message) in [
        (String::new(), "The file is empty."),
        ("Dear colleagues".to_owned(), "couldn’t be made out"),
        (quiz(limits::PLAYER.questions_a_pack + 1), "too many questions"),
    ] {
        let refusal = teacher.put("/uploads", file).await;
        assert!(refusal.texts("#problem")[0].contains(message), "{:?}", refusal.texts("#problem"));
    }
    server.app.purge().await.unwrap();
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM packs").await, [0]);
}

#[tokio::test]
async fn a_players_quota_and_the_cap_on_all_players_hold() {
    let server = Server::start().await;
    let (mut teacher, mut other) = (server.named("Ана").await, server.named("Li").await);
    teacher.import(quiz(3)).await;
    server.database.query::<i64>("UPDATE packs SET size = 24999900").await;
    let refused = teacher.import(quiz(3)).await;
    assert!(refused.status == 413 && refused.texts(".notice")[0].contains("25 MB"));
    assert_eq!(other.import(quiz(3)).await.status, 200);

    server.database.query::<i64>("UPDATE packs SET size = 1000000000").await;
    assert!(
        other.put("/uploads", quiz(3)).await.texts("#problem")[0]
            .contains("The server has no room")
    );
    assert_eq!(server.administrator().await.import(quiz(3)).await.status, 200);
}

#[tokio::test]
async fn an_import_cut_short_is_not_playable_and_can_be_confirmed_again() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let preview = teacher.put("/uploads", quiz(300)).await;
    let pack = preview.path.trim_end_matches("/preview");
    // As a server that died halfway would have left it.
    server
        .database
        .query::<i64>("UPDATE packs SET state = 'importing', items = 250, expected = 300")
        .await;
    assert_eq!(teacher.get(pack).await.attributes("progress", "value"), ["250"]);
    assert_eq!(teacher.post(&pack.replace("/packs/", "/games/sixty?pack="), &[]).await.status, 404);
    assert_eq!(teacher.get(&format!("{pack}/export/json")).await.status, 404);

    server.pass_ms(31_000);
    assert_eq!(teacher.get(pack).await.path, preview.path);
    let mut page = teacher.post(&preview.path, &[("title", "Quiz"), ("language", "en")]).await;
    while !page.texts("progress").is_empty() {
        page = teacher.get(pack).await;
    }
    assert_eq!(page.texts(".questions h2"), ["300 questions"]);
}

#[tokio::test]
async fn a_file_that_is_never_confirmed_is_cleared_away() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let preview = teacher.put("/uploads", quiz(3)).await;
    for (hours, status) in [(47, 200), (2, 404)] {
        server.pass_ms(hours * 3_600_000);
        server.app.purge().await.unwrap();
        assert_eq!(teacher.get(&preview.path).await.status, status);
    }
}

#[tokio::test]
async fn a_pack_larger_than_a_deal_reads_is_used_up_before_any_question_returns() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let pack = teacher.import(quiz(240)).await.path;
    let link = teacher.post(&pack, &[("shared", "true")]).await.link();
    let bot = server.bot("bot").await;
    let (mut met, mut games) = (HashSet::new(), 0);
    while met.len() < 240 {
        let new = json!({"game": "millionaire-pure", "pack": link.trim_start_matches("/packs/")});
        let mut play = bot.post("/plays", new).await.1;
        for number in 1..=15 {
            let question = &play["view"]["question"];
            assert!(met.insert(question["text"].to_string()), "after {games} games");
            let right =
                question["options"].as_array().unwrap().iter().position(|option| option == "right");
            play = bot.make(&play, json!({"answer": right})).await;
            if number < 15 {
                play = bot.make(&play, json!("next")).await;
            }
        }
        games += 1;
    }
    let again = json!({"game": "sixty", "pack": link.trim_start_matches("/packs/"), "subjects": ["Subject 1"]});
    assert_eq!(bot.post("/plays", again).await.1["view"]["question"]["subject"], "Subject 1");
}
