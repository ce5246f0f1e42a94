//! An administrator whose sign-in has ended loses neither their packs nor their place.

use crate::support::{Browser, PASSWORD, Page, Server, quiz};

const A_SIGN_IN_MS: i64 = 12 * 3_600_000;

async fn sign_in(browser: &mut Browser, door: &Page, password: &str) -> Page {
    browser.post(&door.attributes("[data-problem]", "action")[0], &[("password", password)]).await
}

#[tokio::test]
async fn every_page_of_theirs_asks_for_the_password_and_then_comes_back() {
    let server = Server::start().await;
    let mut administrator = server.administrator().await;
    let pack = administrator.import(quiz(1)).await.path;
    let preview = administrator.put("/uploads", quiz(1)).await.path;
    let editor = format!("{pack}/questions/1");
    for address in ["/admin/words?language=mk&search=%D0%B0", &pack, &editor, &preview] {
        server.pass_ms(A_SIGN_IN_MS);
        let door = administrator.get(address).await;
        assert!(door.texts("#problem")[0].contains("has ended"), "{address}");
        let again = sign_in(&mut administrator, &door, "a slip").await;
        let back = sign_in(&mut administrator, &again, PASSWORD).await;
        assert_eq!((back.status, &*back.path), (200, address));
    }
    assert_eq!(administrator.get("/admin?back=//example.org").await.path, "/");
}

#[tokio::test]
async fn the_list_of_packs_says_where_theirs_are_and_makes_none_for_the_player_instead() {
    let server = Server::start().await;
    let mut administrator = server.administrator().await;
    administrator.post("/players", &[("name", "Ана")]).await;
    let pack = administrator.import(quiz(1)).await.path;
    let list = administrator.get("/packs").await;
    assert!(!list.has("#lapsed"));
    // As closing the browser does.
    administrator.cookies.retain(|_, cookie| cookie.max_age().is_some());

    let upload = administrator.put(&list.attributes(".upload", "data-sends-to")[0], quiz(1)).await;
    let id = list.attributes("[name=id]", "value").remove(0);
    let new =
        administrator.post(&list.attributes("form.actions", "action")[0], &[("id", &id)]).await;
    assert_eq!((upload.status, new.status), (403, 403));

    let list = administrator.get("/packs").await;
    let door = administrator.get(&list.attributes("#lapsed a", "href")[0]).await;
    assert_eq!(
        sign_in(&mut administrator, &door, PASSWORD).await.attributes(".rows a", "href"),
        [&*pack]
    );

    administrator.post("/admin/sign-out", &[]).await;
    assert!(!administrator.get("/packs").await.has("#lapsed"));
    assert_eq!(administrator.get(&pack).await.status, 404);
}
