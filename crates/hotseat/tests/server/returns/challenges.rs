use super::{answer, fall_after, finish_five};
use crate::support::{Browser, Page, Server, quiz};

async fn challenge(browser: &mut Browser, game: &Page) -> Page {
    browser.post(&format!("{}/challenge", game.path), &[]).await
}

fn meta(page: &Page, property: &str) -> String {
    page.attributes(&format!("[property='og:{property}']"), "content").remove(0)
}

#[tokio::test]
async fn a_friend_plays_the_same_deal_once_and_then_both_see_it_side_by_side() {
    let server = Server::start().await;
    let (mut ana, mut boris) = (server.browser(), server.browser());
    let first = ana.start("millionaire", "Ана").await;
    let over = fall_after(&mut ana, first.clone(), 5).await;
    let link = challenge(&mut ana, &over).await.link();
    assert_eq!(challenge(&mut ana, &over).await.link(), link);
    assert_eq!(ana.post(&link, &[]).await.path, over.path);

    let game = boris.post(&link, &[("name", "Борис")]).await;
    assert_eq!(game.texts(".question, .option"), first.texts(".question, .option"));
    fall_after(&mut boris, game.clone(), 1).await;
    assert_eq!(boris.post(&link, &[]).await.path, game.path);
    let result = boris.get(&format!("{}/result", game.path)).await;
    assert_eq!(result.texts("#versus h2, #versus thead th"), ["Ана wins", "Борис", "Ана"]);
    assert_eq!(result.texts(".sum td"), ["0 (40 points)", "1,000 (200 points)"]);
    let cells = ["Right", "Right", "Wrong", "Right", "–", "Right"];
    assert_eq!(result.texts(".versus tbody td")[4..10], cells);
    assert_eq!(result.texts(".versus tbody th")[4], "Question 3");
    assert_eq!(challenge(&mut boris, &game).await.link(), link);

    let hers = ana.get(&link).await;
    assert_eq!(hers.texts("#versus h2, #versus thead th"), ["You win!", "Ана", "Борис"]);
    assert_eq!(hers.texts(".board tbody th"), ["Ана", "Борис"]);
    assert_eq!(ana.get("/records/millionaire").await.texts(".board tbody th"), ["Ана"]);
}

#[tokio::test]
async fn a_challenge_leaks_nothing_until_the_friends_own_game_is_over() {
    let server = Server::start().await;
    let mut ana = server.browser();
    let set = ana.start("five", "Ана").await;
    let over = finish_five(&mut ana, set).await;
    let review = ana.get(&format!("{}/review", over.path)).await;
    let mut secrets = review.texts(".recap .asked, .spelled");
    assert!(secrets.len() > 10);
    secrets.push(over.path.clone());
    let link = challenge(&mut ana, &over).await.link();

    let mut boris = server.named("Борис").await;
    let mut pages = vec![server.browser().get(&link).await, boris.get(&link).await];
    let game = boris.post(&link, &[]).await;
    for path in [link.clone(), format!("{link}?friend=0"), format!("{}/review", game.path)] {
        pages.push(boris.get(&path).await);
    }
    for page in &pages {
        let shown = page.texts("body").concat() + &page.source;
        assert!(page.status == 200 && !page.has("#versus, .rack, .recap"), "{}", page.path);
        assert!(secrets.iter().all(|secret| !shown.contains(secret)), "{}", page.path);
    }
    assert_eq!(challenge(&mut boris, &game).await.status, 422);
    for part in ["", "/result", "/review"] {
        assert_eq!(boris.get(&format!("{}{part}", over.path)).await.status, 404);
    }
    assert_eq!(challenge(&mut boris, &over).await.status, 404);
    assert_eq!(finish_five(&mut boris, game).await.texts("#versus h2"), ["It’s a draw"]);
}

#[tokio::test]
async fn the_link_has_a_preview_in_the_games_language_with_the_name_as_text() {
    let server = Server::start().await.another(Some("http://quiz.example")).await;
    let mut ana = server.browser();
    ana.language = "mk";
    let game = ana.start("code", "<b>\"Ана\"").await;
    let over = ana.play(&game, r#""give_up""#).await;
    let link = challenge(&mut ana, &over).await.link();
    let page = server.browser().get(&link).await;
    assert_eq!(meta(&page, "title"), "<b>\"Ана\" ве предизвикува: Откриј ја шифрата");
    assert!(meta(&page, "description").contains("0 поени"));
    assert_eq!(meta(&page, "url"), format!("http://quiz.example{link}"));
    let image = meta(&page, "image").replace("http://quiz.example", "");
    assert_eq!(server.browser().get(&image).await.headers["content-type"], "image/png");
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM plays").await, [1]);
}

#[tokio::test]
async fn a_link_to_todays_deal_starts_todays_five_until_the_day_is_over() {
    let server = Server::start().await;
    let (mut ana, mut boris) = (server.named("Ана").await, server.browser());
    let set = ana.post("/today", &[]).await;
    let over = finish_five(&mut ana, set).await;
    let link = challenge(&mut ana, &over).await.link();
    assert_eq!(boris.get(&link).await.texts("h1"), ["Ана challenges you: Train Your Brain"]);
    let game = boris.post(&link, &[("name", "Борис")]).await;
    assert_eq!(boris.post("/today", &[]).await.path, game.path);
    let result = finish_five(&mut boris, game).await;
    assert!(result.has("#place"));
    assert_eq!(result.texts("#versus thead th"), ["Борис", "Ана"]);
    assert_eq!(ana.get(&link).await.texts(".board tbody th").len(), 2);

    // The link gives a device no second place on the day's board.
    let game = boris.post(&link, &[("name", "Вера")]).await;
    assert!(finish_five(&mut boris, game).await.has("#unranked"));
}

#[tokio::test]
async fn whoever_played_that_day_has_had_their_try_and_is_listed_once_they_open_the_link() {
    let server = Server::start().await;
    let mut players = Vec::new();
    for name in ["Ана", "Борис", "Вера"] {
        let mut browser = server.named(name).await;
        let set = browser.post("/today", &[]).await;
        let over = finish_five(&mut browser, set).await;
        players.push((browser, over));
    }
    let [(ana, hers), (boris, his), _] = &mut players[..] else { unreachable!() };
    server.pass_ms(86_400_000);
    let link = challenge(ana, hers).await.link();
    let page = boris.get(&link).await;
    assert_eq!(page.texts("#versus thead th"), ["Борис", "Ана"]);
    assert_eq!(boris.post(&link, &[]).await.path, his.path);
    assert!(ana.get("/").await.has(".challenge-news"));
    for page in [page, ana.get(&link).await] {
        assert_eq!(page.texts(".board tbody th"), ["Ана", "Борис"]);
        assert!(!page.has(".empty"));
    }
}

#[tokio::test]
async fn the_challenger_is_ranked_with_the_friends_and_told_of_each_result_once() {
    let server = Server::start().await;
    let mut ana = server.browser();
    let game = ana.start("millionaire", "Ана").await;
    let over = fall_after(&mut ana, game, 2).await;
    let link = challenge(&mut ana, &over).await.link();
    for (name, rungs) in [("Вера", 3), ("Борис", 0)] {
        let mut friend = server.browser();
        let game = friend.post(&link, &[("name", name)]).await;
        assert!(!ana.get("/").await.has(".challenge-news"));
        ana.get(&link).await;
        fall_after(&mut friend, game, rungs).await;
        friend.get(&link).await;

        let home = ana.get("/").await;
        assert_eq!(home.texts(".challenge-news p"), [format!("{name} has played your challenge.")]);
        let page = ana.get(&home.attributes(".challenge-news a", "href")[0]).await;
        assert_eq!(page.texts("#versus thead th"), ["Ана", name]);
    }
    let page = ana.get(&link).await;
    assert_eq!(
        page.texts(".board .rank, .board tbody th"),
        ["1", "Вера", "2", "Ана", "3", "Борис"]
    );
    assert_eq!(page.texts(".you th"), ["Ана"]);
    assert_eq!(page.texts("main .tab"), ["Вера", "Борис"]);
}

#[tokio::test]
async fn an_invitation_names_the_deals_language() {
    let server = Server::start().await;
    let mut ana = server.browser();
    let game = ana.start("word?pack=mk", "Ана").await;
    let over = ana.play(&game, r#""give_up""#).await;
    let link = challenge(&mut ana, &over).await.link();
    assert_eq!(server.browser().get(&link).await.texts("#deal-language strong"), ["Македонски"]);
}

#[tokio::test]
async fn only_a_packs_maker_can_challenge_from_it_and_the_link_goes_with_the_pack() {
    let server = Server::start().await;
    let (mut teacher, mut pupil) = (server.named("Ана").await, server.named("Борис").await);
    let pack = teacher.import(quiz(1)).await.path;
    let shared = teacher.post(&pack, &[("shared", "true")]).await.link();
    let key = shared.trim_start_matches("/packs/");
    let mut results = Vec::new();
    for player in [&mut teacher, &mut pupil] {
        let game = player.post(&format!("/games/sixty?pack={key}"), &[]).await;
        results.push(answer(player, &game, true).await);
    }
    assert!(results[0].has("#challenge") && !results[1].has("#challenge"));
    assert_eq!(challenge(&mut pupil, &results[1]).await.status, 422);

    let link = challenge(&mut teacher, &results[0]).await.link();
    let mut friend = server.named("Вера").await;
    let game = friend.post(&link, &[]).await;
    let result = answer(&mut friend, &game, true).await;
    assert!(result.has("#versus") && !result.source.contains(key));
    let id = pack.trim_start_matches("/packs/").parse::<uuid::Uuid>().unwrap();
    server.administrator().await.post("/admin/packs", &[("delete", &id.to_string())]).await;
    assert_eq!(pupil.get(&link).await.status, 404);
    assert!(friend.get(&format!("{}/result", game.path)).await.has("#finale"));
}

#[tokio::test]
async fn a_challenger_who_deletes_everything_takes_the_link_along() {
    let server = Server::start().await;
    let mut ana = server.browser();
    let game = ana.start("millionaire", "Ана").await;
    let over = fall_after(&mut ana, game, 1).await;
    let link = challenge(&mut ana, &over).await.link();
    let id = ana.get("/players/me").await.attributes("[name=player]", "value").remove(0);
    ana.post("/players/me", &[("do", "delete"), ("player", &id)]).await;
    assert_eq!(server.browser().get(&link).await.status, 404);
    let left = "SELECT COUNT(*) FROM players UNION ALL SELECT COUNT(*) FROM misses";
    assert_eq!(server.database.query::<i64>(left).await, [0, 0]);
}

#[tokio::test]
async fn revoking_a_packs_link_ends_its_challenges() {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let pack = teacher.import(quiz(1)).await.path;
    let game = teacher.post(&pack.replace("/packs/", "/games/sixty?pack="), &[]).await;
    let result = answer(&mut teacher, &game, true).await;
    let link = challenge(&mut teacher, &result).await.link();
    assert_eq!(server.browser().get(&link).await.status, 200);
    teacher.post(&pack, &[("shared", "false")]).await;
    assert_eq!(server.browser().get(&link).await.status, 404);
}
