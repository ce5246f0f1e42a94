//! No list is cut off, and none is shown as empty while it has rows.

use crate::support::{Server, quiz};

#[tokio::test]
async fn the_administrator_pages_through_the_players_that_a_search_finds() {
    let server = Server::start().await;
    server.named("Li").await;
    for number in 0..51 {
        server.named(&format!("Ана & {number}")).await;
    }
    let mut administrator = server.administrator().await;
    let first = administrator.get("/admin/players?search=а+%26").await;
    assert_eq!(first.texts(".rows a").len(), 50);
    let second = administrator.get(&first.attributes(".pager a", "href")[0]).await;
    assert_eq!(second.texts(".rows a, .pager a"), ["Ана & 0", "Previous"]);
}

#[tokio::test]
async fn a_page_past_the_end_of_a_pack_gives_way_to_one_with_questions() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let pack = teacher.import(quiz(31)).await.path;
    for (page, first) in [(2, "Question 30?"), (u32::MAX, "Question 0?")] {
        let shown = teacher.get(&format!("{pack}?page={page}")).await;
        assert_eq!(shown.texts(".cards .asked")[0], first);
    }
    let emptied = teacher.post(&format!("{pack}?page=1"), &[("delete", "31")]).await;
    assert!(emptied.has(".cards li") && !emptied.has(".empty"));
}
