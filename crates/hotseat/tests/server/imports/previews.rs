//! What is said and mended in a file's preview lasts until the import.

use hotseat_formats::Picture;
use serde_json::json;

use crate::{
    editor::png,
    support::{Server, quiz},
};

#[tokio::test]
async fn a_mended_question_keeps_its_picture_and_its_pin_whether_or_not_it_was_skipped() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let picture = Picture::from_upload(&png(9)).unwrap().data_url();
    let questions = [json!(1), json!(null)].map(|answer| {
        json!({"kind": "choice", "text": "Which?", "options": ["Oak", "Ash"], "answer": answer,
               "pinned": true, "picture": picture})
    });
    let preview = teacher.put("/uploads", json!({"questions": questions}).to_string()).await;
    assert!(preview.has("#skipped") && preview.has("#playable"));
    for address in preview.attributes(".cards a", "href") {
        let form = teacher.get(&address).await;
        teacher.submit(&form, &[("text", "Mended?"), ("answer", "0")]).await;
    }
    let pack = teacher.post(&preview.path, &[("title", "Trees"), ("language", "en")]).await;
    assert_eq!(pack.texts(".cards .asked"), ["Mended?"; 2]);
    assert_eq!(pack.attributes(".cards img", "src").len(), 2);
    assert!(pack.texts(".sheet .label").iter().all(|label| label.ends_with("keep their order")));
}

#[tokio::test]
async fn mending_comes_back_to_its_row_and_cancelling_asks_about_the_mends() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let first = teacher.put("/uploads", quiz(40)).await;
    let second = teacher.get(&first.attributes("#playable .pager a", "href")[0]).await;
    let form = teacher.get(&second.attributes(".cards a", "href")[2]).await;
    let left = teacher.get(&form.attributes(".editor a", "href")[0]).await;
    assert_eq!(left.texts("[data-focus] .asked"), ["Question 32?"]);
    let mended = teacher.submit(&form, &[("text", "Mended?")]).await;
    assert_eq!(mended.texts("[data-focus] .asked"), ["Mended?"]);
    let reread = teacher.post(&mended.path, &[("answer", "letter")]).await;
    assert_eq!(reread.texts(".asked")[0], "Question 30?");

    assert!(reread.texts("#discard p")[0].ends_with("Questions changed: 1."));
    assert!(!reread.has("#confirm [name=discard]"));
    for _ in 0..2 {
        assert_eq!(teacher.post(&first.path, &[("discard", "true")]).await.path, "/packs");
    }
}

#[tokio::test]
async fn an_export_is_previewed_under_its_own_title_and_language() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let pack = teacher.import(quiz(1)).await.path;
    let title = "5/б: \"Што?\"";
    teacher.post(&pack, &[("title", title), ("language", "mk")]).await;
    for (format, expected) in [("json", title), ("xlsx", title), ("gift", title), ("csv", "5_ (1)")]
    {
        let export = teacher.get(&format!("{pack}/export/{format}")).await.bytes;
        let preview = teacher.put(&format!("/uploads?name=5_%20(1).{format}"), export).await;
        let naming = preview.attributes("#confirm [name=title], #confirm [checked]", "value");
        assert_eq!(naming, [expected, "mk"], "{format}");
    }
}

#[tokio::test]
async fn a_title_that_is_too_long_is_refused_at_its_field_and_kept() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let title = "ж".repeat(81);
    for page in [teacher.put("/uploads", quiz(1)).await, teacher.import(quiz(1)).await] {
        let refused = teacher.post(&page.path, &[("title", &title), ("language", "ru")]).await;
        assert_eq!(refused.status, 422);
        assert_eq!(
            refused.attributes("[aria-invalid], [name=language][checked]", "value"),
            [&*title, "ru"]
        );
        assert_eq!(refused.texts("#notice"), ["A title has 1 to 80 characters."]);
    }
}
