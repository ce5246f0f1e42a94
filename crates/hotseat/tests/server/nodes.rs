//! Several servers on one database. Each is asked before a change too, so that a cache would show.

use std::{fs, io::Cursor, path::Path, thread};

use hotseat::{language::Language, model::built_in::Pack, store::Location};
use serde_json::{from_value, json};

use crate::{
    process::{Running, refusal},
    support::{Bot, Database, Server, quiz},
};

const MIGRATIONS: &str = "SELECT version FROM _sqlx_migrations ORDER BY version";

async fn pair() -> (Server, Server) {
    let first = Server::start().await;
    let second = first.another(None).await;
    (first, second)
}

#[tokio::test]
async fn processes_that_start_together_on_an_empty_database_migrate_once() {
    let database = Database::new().await;
    let nodes = thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| Running::on(&database))).map(|node| node.join().unwrap())
    });
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations/sqlite"));
    assert_eq!(database.query::<i64>(MIGRATIONS).await.len(), files.unwrap().count());
    let bot = Bot::new(&nodes[0].url, "Ана").await;
    let play = bot.start("millionaire-pure").await;
    for node in &nodes {
        assert_eq!(bot.at(&node.url).reload(&play).await, play);
    }
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_and_left_as_it_is() {
    let database = Database::new().await;
    let newer = Running::on(&database);
    Bot::new(&newer.url, "Ана").await;
    // It also lacks a migration, which must not be made up for.
    database.query::<i64>("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 2").await;
    database.query::<i64>("ALTER TABLE reports RENAME TO complaints").await;
    let migrations = database.query::<i64>(MIGRATIONS).await;
    // Killed, it leaves SQLite's log beside the file.
    drop(newer);
    let files = || match &database.location {
        Location::Folder(folder) => {
            ["hotseat.db", "hotseat.db-wal"].map(|name| fs::read(folder.join(name)).unwrap())
        }
        Location::Server(_) => Default::default(),
    };
    let before = files();

    let [option, place] = database.arguments();
    let message = refusal(&["--listen", "127.0.0.1:0", &option, &place]);
    assert!(message.contains("saved by a newer Hotseat"), "{message}");
    assert!(files() == before, "the files have changed");
    assert_eq!(database.query::<i64>(MIGRATIONS).await, migrations);
}

#[tokio::test]
async fn a_game_and_its_board_follow_a_player_from_server_to_server() {
    let (first, second) = pair().await;
    let here = first.bot("Ана").await;
    let there = here.at(&second.url);
    assert_eq!(there.get("/boards/millionaire").await.1["rows"], json!([]));
    let mut play = there.start("millionaire").await;
    for _ in 0..2 {
        play = there.make(&here.answer_rightly(&play).await, json!("next")).await;
    }
    here.make(&play, json!("walk_away")).await;
    let board = there.get("/boards/millionaire").await.1;
    assert_eq!(board["you"]["winnings"], 200);
    assert_eq!(board, here.get("/boards/millionaire").await.1);
}

#[tokio::test]
async fn a_pack_is_uploaded_imported_illustrated_and_deleted_on_either_server() {
    let (first, second) = pair().await;
    let mut here = first.named("Ана").await;
    let mut there = here.at(&second.url);
    let preview = here.put("/uploads?name=quiz.csv", quiz(1)).await.path;
    let confirm = [("title", "Quiz"), ("language", "en")];
    let (one, other) = tokio::join!(here.post(&preview, &confirm), there.post(&preview, &confirm));
    let pack = one.path;
    assert_eq!(other.path, pack);
    for browser in [&mut here, &mut there] {
        while browser.get(&pack).await.has("[data-wake]") {}
        assert_eq!(browser.get(&format!("{pack}/export/csv")).await.source.lines().count(), 2);
    }

    let mut png = Cursor::new(Vec::new());
    image::RgbImage::new(8, 8).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let added = here.put(&format!("{pack}/pictures"), png.into_inner()).await;
    let picture = added.attributes("input", "value").remove(0);
    let form = there.get(&format!("{pack}/questions/1")).await;
    there.submit(&form, &[("picture", &picture)]).await;
    let start = pack.replace("/packs/", "/games/sixty?pack=");
    let shown = here.post(&start, &[]).await.attributes(".asking img", "src").remove(0);
    assert_eq!(image::load_from_memory(&there.get(&shown).await.bytes).unwrap().width(), 8);

    here.post(&pack, &[("discard", &pack["/packs/".len()..])]).await;
    assert_eq!(there.get(&pack).await.status, 404);
}

#[tokio::test]
async fn an_import_under_way_on_one_server_is_shown_by_the_other_which_takes_over_if_it_stalls() {
    let (first, second) = pair().await;
    let mut here = first.named("Ана").await;
    let mut there = here.at(&second.url);
    let preview = here.put("/uploads?name=quiz.csv", quiz(3)).await.path;
    let confirm = [("title", "Quiz"), ("language", "en")];
    first.database.query::<i64>("ALTER TABLE shelves RENAME TO mislaid").await;
    assert_eq!(here.post(&preview, &confirm).await.status, 503);
    first.database.query::<i64>("ALTER TABLE mislaid RENAME TO shelves").await;
    assert!(there.get(&preview).await.has("[data-wake] progress"));

    first.pass_ms(31_000);
    let pack = there.post(&preview, &confirm).await.path;
    while here.get(&pack).await.has("[data-wake]") {}
    assert_eq!(here.get(&format!("{pack}/export/csv")).await.source.lines().count(), 4);
}

#[tokio::test]
async fn words_themes_settings_and_sign_ins_take_effect_on_the_other_server() {
    let (first, second) = pair().await;
    let mut administrator = first.administrator().await;
    let (mut teacher, bot) = (second.named("Ана").await, second.bot("bot").await);

    let alphabet = Pack::of(Language::default()).dictionary.alphabet();
    let pairs = alphabet.iter().flat_map(|a| alphabet.iter().map(move |b| format!("{a}{b}\n")));
    let pairs: String = pairs.collect();
    for blocked in [false, true] {
        let words = format!("/admin/words?language=en&blocked={blocked}");
        administrator.put(&words, pairs.clone()).await;
        let play = bot.start("word").await;
        let letters: Vec<String> = from_value(play["view"]["letters"].clone()).unwrap();
        let play = bot.make(&play, json!({"word": letters[..2].concat()})).await;
        assert_eq!(play["view"]["ending"]["in_dictionary"], !blocked);
    }

    assert!(!teacher.get("/settings").await.source.contains("Шума"));
    administrator.put("/admin/themes", "Шума\n#10261B$#9BE28F$#0B1A12\n").await;
    assert!(teacher.get("/settings").await.source.contains("Шума"));

    assert_eq!(teacher.put("/uploads", quiz(1)).await.status, 200);
    administrator.post("/admin/players", &[("restricted", "true")]).await;
    assert_eq!(teacher.put("/uploads", quiz(1)).await.status, 422);

    let mut there = administrator.at(&second.url);
    assert_eq!(there.get("/admin/packs").await.path, "/admin/packs");
    administrator.post("/admin/sign-out", &[]).await;
    assert!(there.get("/admin/packs").await.path.starts_with("/admin?back="));
}
