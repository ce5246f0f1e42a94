use std::io::Cursor;

use serde_json::json;

use crate::support::{Page, Server, quiz};

const ASKED: &str = ".cards li:not(.deleted) .asked";

pub fn png(width: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::RgbImage::new(width, 20).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[tokio::test]
async fn a_pack_is_written_from_scratch_and_a_refused_save_keeps_what_was_typed() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let id = teacher.get("/packs").await.attributes("[name=id]", "value").remove(0);
    let form = teacher.post("/packs", &[("id", &id)]).await;
    let typed = [
        ("text", "\n</textarea> 2 < 3?"),
        ("option", "\"Да\""),
        ("option", ""),
        ("option", "Не"),
        ("level", "3"),
    ];
    let refused = teacher.submit(&form, &typed).await;
    assert_eq!(
        (refused.status, refused.texts("#notice")),
        (422, vec!["The right answer isn’t marked.".to_owned()])
    );

    let next = teacher.submit(&refused, &[("answer", "2"), ("another", "true")]).await;
    let statement = [("text", "Ice floats."), ("is_statement", "true"), ("truth", "true")];
    teacher.submit(&next, &statement).await;
    let pack = teacher.submit(&next, &statement).await;
    assert_eq!(pack.texts(ASKED), ["</textarea> 2 < 3?", "Ice floats."]);
    assert_eq!(pack.texts(".cards .verdict > span:last-child"), ["\"Да\"", "Не", "Yes"]);
    assert_eq!(pack.texts(".cards .right > span:last-child"), ["Не", "Yes"]);
}

#[tokio::test]
async fn a_save_from_a_second_tab_shows_both_versions_and_overwrites_only_when_sent_again() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let pack = teacher.import(quiz(1)).await.path;
    let address = format!("{pack}/questions/1");
    let (first, second) = (teacher.get(&address).await, teacher.get(&address).await);
    teacher.submit(&first, &[("text", "First?")]).await;
    let conflict = teacher.submit(&second, &[("text", "Second?")]).await;
    assert_eq!(
        (conflict.status, conflict.texts("#trouble .asked, #text")),
        (409, vec!["First?".to_owned(), "Second?".into()])
    );
    assert_eq!(teacher.get(&pack).await.texts(ASKED), ["First?"]);
    assert_eq!(teacher.submit(&conflict, &[]).await.texts(ASKED), ["Second?"]);
}

#[tokio::test]
async fn cards_are_moved_duplicated_deleted_and_brought_back() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let mut page = teacher.import(quiz(3)).await;
    let order = |page: &Page| page.texts(ASKED).concat().replace(|c: char| !c.is_numeric(), "");
    for (button, name, expected) in [
        ("#down-1", "down", "102"),
        ("#up-3", "up", "120"),
        ("#up-3", "up", "210"),
        ("#duplicate-2", "duplicate", "2110"),
        ("#delete-3", "delete", "110"),
        ("#restore-3", "restore", "2110"),
    ] {
        let value = page.attributes(button, "value").remove(0);
        // Twice, as after a lost reply.
        teacher.post(&page.path, &[(name, &value)]).await;
        page = teacher.post(&page.path, &[(name, &value)]).await;
        assert_eq!(order(&page), expected, "{button}");
    }
    let form = teacher.get(&page.attributes(".cards a", "href")[0]).await;
    assert_eq!(order(&teacher.submit(&form, &[("position", "99")]).await), "1102");
}

#[tokio::test]
async fn a_deleted_card_keeps_its_place_and_its_undo_and_is_listed_for_two_days() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let mut page = teacher.import(quiz(4)).await;
    let pack = page.path.clone();
    for change in [("delete", "1"), ("delete", "1"), ("delete", "2"), ("up", "4 0")] {
        page = teacher.post(&page.path, &[change]).await;
    }
    assert_eq!(page.attributes("[name=restore]", "value"), ["1", "2"]);
    assert_eq!(page.texts(ASKED), ["Question 3?", "Question 2?"]);

    let later = teacher.get(&pack).await;
    assert_eq!(later.texts("#deleted, .deleted"), ["Deleted questions: 2"]);
    let list = teacher.get(&later.attributes("#deleted", "href")[0]).await;
    assert_eq!(list.texts(".asked"), ["Question 0?", "Question 1?"]);
    assert_eq!(
        teacher.post(&list.path, &[("restore", "1")]).await.texts(".asked"),
        ["Question 1?"]
    );
    assert_eq!(teacher.get(&pack).await.texts(ASKED).len(), 3);

    server.pass_ms(49 * 3_600_000);
    server.app.purge().await.unwrap();
    let too_late = teacher.post(&list.path, &[("restore", "2")]).await;
    assert!(too_late.texts("#problem")[0].contains("more than two days ago"));
}

#[tokio::test]
async fn a_packs_totals_follow_every_change_to_its_cards() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let pack = teacher.import(quiz(3)).await.path;
    let expect = async |page: Page, count: &str, subjects: &[&str]| {
        assert!(page.texts(".editor .label")[0].ends_with(count), "{count}");
        assert_eq!(page.attributes("#subjects option", "value"), subjects);
        let drift = "SELECT CAST(size - (SELECT SUM(size) FROM items) AS BIGINT) FROM packs";
        assert_eq!(server.database.query::<i64>(drift).await, [0]);
    };
    let (first, second) = (format!("{pack}/questions/1"), format!("{pack}/questions/2"));
    let form = teacher.get(&second).await;
    for _ in 0..2 {
        teacher.submit(&form, &[("subject", "Rivers"), ("level", "3")]).await;
    }
    expect(teacher.get(&first).await, "3 questions", &["Rivers", "Subject 0"]).await;
    for (action, count, subjects) in [
        ("delete", "2 questions", &["Subject 0"][..]),
        ("delete", "2 questions", &["Subject 0"]),
        ("restore", "3 questions", &["Rivers", "Subject 0"]),
        ("delete", "2 questions", &["Subject 0"]),
    ] {
        teacher.post(&pack, &[(action, "2")]).await;
        expect(teacher.get(&first).await, count, subjects).await;
    }
    server.pass_ms(49 * 3_600_000);
    server.app.purge().await.unwrap();
    expect(teacher.get(&first).await, "2 questions", &["Subject 0"]).await;
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM shelves").await, [2]);
}

#[tokio::test]
async fn an_edit_keeps_a_pin_that_the_file_set_and_drops_one_that_the_words_did() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    for (last, stays) in [("Tin", true), ("All of the above", false)] {
        let question = json!({"kind": "choice", "text": "Which?", "options": ["Oak", "Ash", last], "answer": 2, "pinned": true});
        let pack = teacher.import(json!({"questions": [question]}).to_string()).await.path;
        let form = teacher.get(&format!("{pack}/questions/1")).await;
        let page =
            teacher.submit(&form, &["Oak", "Elm", "Tin"].map(|option| ("option", option))).await;
        assert_eq!(page.texts(".sheet .label")[0].contains("keep their order"), stays, "{last}");
    }
}

#[tokio::test]
async fn order_outlasts_more_moves_into_one_gap_than_its_positions_can_halve() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let pack = teacher.import(quiz(3)).await.path;
    for round in 0..40 {
        let last = 3 - round % 2;
        let page = teacher.post(&pack, &[("up", &format!("{last} 1"))]).await;
        assert_eq!(
            page.texts(ASKED)[..2],
            ["Question 0?".to_owned(), format!("Question {}?", last - 1)]
        );
    }
}

#[tokio::test]
async fn search_ignores_letter_case_and_takes_wildcards_as_text() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let pack = teacher.import(quiz(40) + "Где ЁЖ?,100%,нора,a_b,c,B,1,\n").await;
    assert_eq!((pack.texts(ASKED).len(), pack.attributes(".pager a", "href").len()), (30, 1));
    for (search, found) in
        [("еж", 1), ("НОРА", 1), ("%25", 1), ("_", 1), ("question+3", 11), ("%5C", 0), ("%27", 0)]
    {
        assert_eq!(
            teacher.get(&format!("{}?search={search}", pack.path)).await.texts(ASKED).len(),
            found,
            "{search}"
        );
    }
}

#[tokio::test]
async fn a_picture_is_re_encoded_shown_with_its_question_and_carried_by_json() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let pack = teacher.import(quiz(1)).await.path;
    let pictures = format!("{pack}/pictures");
    assert!(teacher.put(&pictures, "<svg/>").await.texts("#problem")[0].contains("PNG, JPEG"));
    let id = teacher.put(&pictures, png(4_000)).await.attributes("input", "value").remove(0);
    let form = teacher.get(&format!("{pack}/questions/1")).await;
    teacher.submit(&form, &[("picture", &id)]).await;

    let export = teacher.get(&format!("{pack}/export/json")).await;
    let copy = teacher.import(export.bytes).await.path;
    let game = teacher.post(&copy.replace("/packs/", "/games/sixty?pack="), &[]).await;
    let picture = teacher.get(&game.attributes(".asking img", "src")[0]).await;
    assert_eq!(image::load_from_memory(&picture.bytes).unwrap().width(), 1280);

    let form = teacher.get(&format!("{copy}/questions/1")).await;
    assert_eq!(
        teacher.submit(&form, &[("picture", &id)]).await.status,
        422,
        "another pack's picture"
    );
    teacher.post(&pack, &[("delete", "1")]).await;
    server.pass_ms(49 * 3_600_000);
    server.app.purge().await.unwrap();
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM pictures").await, [1]);
}
