//! Reports on people's own packs: who sees them, and who can settle them.

use crate::{
    backups::is_postgres,
    editor::png,
    support::{Browser, Page, Server, quiz},
};

const THREE_DAYS_MS: i64 = 72 * 3_600_000;

/// A player's shared pack of one question, with a picture.
struct Shared {
    server: Server,
    maker: Browser,
    administrator: Browser,
    pack: String,
    link: String,
}

impl Shared {
    async fn new() -> Self {
        let server = Server::start().await;
        let mut maker = server.named("Ана").await;
        let pack = maker.import(quiz(1)).await.path;
        let picture =
            maker.put(&format!("{pack}/pictures"), png(9)).await.attributes("input", "value");
        let form = maker.get(&format!("{pack}/questions/1")).await;
        maker.submit(&form, &[("picture", &picture[0])]).await;
        let link = maker.post(&pack, &[("shared", "true")]).await.link();
        Self { administrator: server.administrator().await, server, maker, pack, link }
    }

    async fn publish(&mut self) {
        self.administrator.post("/admin/packs", &[("publish", &self.pack[7..])]).await;
    }

    async fn report(&self) {
        let mut pupil = self.server.named("Li").await;
        let game = pupil.post(&self.link.replace("/packs/", "/games/sixty?pack="), &[]).await;
        pupil
            .post(&format!("{}/reports", game.path), &[("number", "1"), ("reason", "unfit")])
            .await;
    }

    async fn edit(&mut self, text: &str) {
        let form = self.maker.get(&format!("{}/questions/1", self.pack)).await;
        self.maker.submit(&form, &[("text", text), ("picture", "")]).await;
    }

    async fn leave(&mut self) {
        let account = self.maker.get("/players/me").await;
        let player = &account.attributes("[name=player]", "value")[0];
        self.maker.post(&account.path, &[("do", "delete"), ("player", player)]).await;
    }

    async fn settle(&mut self, hidden: &str) -> Page {
        let verdict = [("pack", &self.pack[7..]), ("question", "1"), ("hidden", hidden)];
        self.administrator.post("/admin/reports", &verdict).await
    }

    /// The administrator's reports, once everything that is stale has been cleared away.
    async fn reports_days_later(&mut self) -> Page {
        self.server.pass_ms(THREE_DAYS_MS);
        self.server.app.purge().await.unwrap();
        self.administrator = self.server.administrator().await;
        self.administrator.get("/admin/reports").await
    }
}

#[tokio::test]
async fn nothing_that_a_maker_does_keeps_a_published_packs_report_from_the_administrator() {
    for (route, value, since) in [
        ("dismiss", "1", ""),
        ("edit", "Harmless?", "changed it:"),
        ("delete", "1", "deleted it."),
        ("shared", "false", "no longer published."),
        ("discard", "00000000-0000-0000-0000-000000000000", "deleted it."),
        ("leave", "", "deleted it."),
    ] {
        let mut shared = Shared::new().await;
        shared.publish().await;
        shared.report().await;
        assert!(!shared.maker.get(&shared.pack).await.has("[name=dismiss]"));
        match route {
            "edit" => shared.edit(value).await,
            "leave" => shared.leave().await,
            _ => drop(shared.maker.post(&shared.pack, &[(route, value)]).await),
        }
        shared.maker.post(&shared.pack, &[("dismiss", "1")]).await;

        let reports = shared.reports_days_later().await;
        assert_eq!(reports.texts(".asked")[0], "Question 0?", "{route}");
        assert!(reports.texts(".since").concat().ends_with(since), "{route}");
        let picture = &reports.attributes(".sheet img", "src")[0];
        assert_eq!(shared.administrator.get(picture).await.status, 200, "{route}");

        assert!(!shared.settle("false").await.has(".asked"), "{route}");
        shared.server.app.purge().await.unwrap();
        let is_kept = matches!(route, "dismiss" | "shared");
        assert_eq!(shared.administrator.get(picture).await.status == 200, is_kept, "{route}");
        let packs = shared.server.database.query::<i64>("SELECT COUNT(*) FROM packs").await;
        assert_eq!(packs, [i64::from(!matches!(route, "discard" | "leave"))], "{route}");
    }
}

#[tokio::test]
async fn publishing_hands_over_earlier_reports_and_a_withdrawn_packs_new_words_stay_private() {
    let mut shared = Shared::new().await;
    shared.report().await;
    assert!(!shared.maker.post(&shared.pack, &[("dismiss", "1")]).await.has("#reports"));
    shared.report().await;
    shared.publish().await;
    shared.edit("Public?").await;
    let reports = shared.administrator.get("/admin/reports").await;
    assert_eq!(reports.texts(".asked"), ["Question 0?", "Public?"]);

    shared.maker.post(&shared.pack, &[("shared", "false")]).await;
    shared.edit("Private?").await;
    assert_eq!(shared.reports_days_later().await.texts(".asked"), ["Question 0?"]);
}

#[tokio::test]
async fn an_upgrade_hands_over_the_reports_that_a_published_pack_has() {
    let mut shared = Shared::new().await;
    shared.report().await;
    let database = &shared.server.database;
    let migration = match is_postgres(database) {
        true => include_str!("../../../migrations/postgres/0009_published_reports.sql"),
        false => include_str!("../../../migrations/sqlite/0009_published_reports.sql"),
    };
    database.query::<i64>("UPDATE packs SET public = TRUE").await;
    database.query::<i64>(&migration[migration.find("UPDATE reports").unwrap()..]).await;
    shared.maker.post(&shared.pack, &[("delete", "1")]).await;
    assert_eq!(shared.reports_days_later().await.texts(".asked"), ["Question 0?"]);
}

#[tokio::test]
async fn a_maker_is_told_which_question_is_hidden_and_that_games_do_not_count_it() {
    let mut shared = Shared::new().await;
    shared.publish().await;
    shared.report().await;
    shared.settle("true").await;
    let page = shared.maker.get(&shared.pack).await;
    assert!(
        page.texts(".playing #hidden")[0].starts_with("Questions hidden by the administrator: 1.")
    );
    assert!(page.has("#card-1 .reason") && page.has("#reports") && !page.has("[name=dismiss]"));
    let editor = shared.maker.get(&format!("{}/questions/1", shared.pack)).await;
    assert!(editor.texts(".reason")[0].contains("stays hidden"));

    shared.settle("false").await;
    assert!(!shared.maker.get(&shared.pack).await.has("#hidden, .reason"));
}

#[tokio::test]
async fn revoking_a_link_asks_first_and_says_when_it_would_unpublish() {
    let mut shared = Shared::new().await;
    for is_published in [false, true] {
        let page = shared.maker.get(&shared.pack).await;
        assert_eq!(
            page.attributes("[name=shared]", "value"),
            page.attributes("#revoke [name=shared]", "value")
        );
        assert_eq!(page.texts("#revoke p")[0].contains("no longer be published"), is_published);
        shared.publish().await;
    }
}
