//! This version's commands on an older version's data.

use std::fs;

use crate::{
    backups::{File, is_postgres, older, sqlite_file},
    process::{Running, hotseat, run},
    support::Database,
};

async fn format(database: &Database) -> i64 {
    database.query("SELECT MAX(version) FROM _sqlx_migrations").await[0]
}

#[tokio::test]
async fn commands_that_only_read_upgrade_nothing() {
    let old = older().await;
    let pack = "INSERT INTO packs (id, title, language, state, touched_at) SELECT id, 'Old', 'en', 'ready', 1 FROM players";
    old.query::<i64>(pack).await;
    let (status, list, message) = run(&["packs", "list"], &old.arguments());
    assert_eq!((status, &*message), (0, ""));
    let (id, _) = list.lines().last().unwrap().split_once("\ten\t0\tprivate\tOld").unwrap();
    assert_eq!(run(&["packs", "export", id, "--format", "json"], &old.arguments()).0, 0);
    assert_eq!(format(&old).await, 3);
}

#[tokio::test]
async fn sqlite_is_backed_up_before_an_upgrade_and_only_a_server_upgrades_postgres() {
    let old = older().await;
    let (status, _, message) = run(&["admin", "reset"], &old.arguments());
    if is_postgres(&old) {
        assert!(status == 1 && message.contains("an older Hotseat"), "{message}");
        return assert_eq!(format(&old).await, 3);
    }
    let kept = sqlite_file(&old).with_file_name("before-upgrade-from-3.backup");
    assert!(status == 0 && message.contains(kept.to_str().unwrap()), "{message}");
    assert!(format(&old).await > 3);
    let as_it_was = File::holding(&fs::read(kept).unwrap()).unpacked();
    assert_eq!(format(&as_it_was).await, 3);
    assert_eq!(as_it_was.query::<String>("SELECT name FROM players").await, ["Ана"]);
}

#[tokio::test]
async fn a_server_with_a_folder_for_it_backs_postgres_up_before_upgrading() {
    let old = older().await;
    let folder = tempfile::tempdir().unwrap();
    let kept = folder.path().join("before-upgrade-from-3.backup");
    if is_postgres(&old) {
        let missing = folder.path().join("missing");
        let serve =
            ["serve", "--listen", "127.0.0.1:0", "--upgrade-backups", missing.to_str().unwrap()];
        let (status, _, message) = run(&serve, &old.arguments());
        assert!(status == 1 && message.contains("left as it is"), "{message}");
        assert_eq!(format(&old).await, 3);
    }
    drop(Running::with(hotseat().env("HOTSEAT_UPGRADE_BACKUPS", folder.path()), &old));
    assert!(format(&old).await > 3);
    // SQLite's is in its own folder.
    assert_eq!(kept.exists(), is_postgres(&old));
    if let Ok(kept) = fs::read(kept) {
        let as_it_was = File::holding(&kept).unpacked();
        assert_eq!(format(&as_it_was).await, 3);
        assert_eq!(as_it_was.query::<String>("SELECT name FROM players").await, ["Ана"]);
    }
}
