//! What each game shows while it is played, and when it ends.

use std::collections::BTreeMap;

use hotseat::{language::Language, model::built_in::Pack};
use hotseat_rules::Kind;
use serde_json::json;

use crate::support::{Page, Server};

const GIVE_UP: &str = "\"give_up\"";

#[tokio::test]
async fn the_ladder_on_screen_is_that_of_the_questions_language() {
    let usual = "100 200 300 500 1,000 2,000 4,000 8,000 16,000 32,000 \
        64,000 125,000 250,000 500,000 1,000,000";
    let russian = "500 1,000 2,000 3,000 5,000 10,000 15,000 25,000 50,000 100,000 \
        200,000 400,000 800,000 1,500,000 3,000,000";
    let server = Server::start().await;
    for (questions, prizes) in [("en", usual), ("mk", usual), ("ru", russian)] {
        let mut browser = server.browser();
        browser.post("/settings/language", &[("questions", questions)]).await;
        for game in ["millionaire", "millionaire-pure"] {
            let page = browser.start(game, "Ана").await;
            assert_eq!(page.texts("#ladder .prize").join(" "), prizes, "{game} in {questions}");
            assert_eq!(page.texts("#ladder .safe:not(:last-child) .rung"), ["5", "10"]);
        }
    }
}

#[tokio::test]
async fn each_of_the_audiences_bars_is_as_tall_as_its_share() {
    let server = Server::start().await;
    let mut browser = server.browser();
    let page = browser.start("millionaire", "Ана").await;
    let page = browser.play(&page, r#"{"lifeline":"audience"}"#).await;
    let numbers = |texts: Vec<String>| -> Vec<u32> {
        texts.iter().map(|text| text.trim_end_matches('%').parse().unwrap()).collect()
    };
    let shares = numbers(page.texts("#votes .share"));
    let most = shares.iter().max().unwrap();
    assert_eq!(page.attributes("#votes .column", "viewBox"), vec![format!("0 0 1 {most}"); 4]);
    assert_eq!(numbers(page.attributes("#votes rect", "height")), shares);
    let tops: Vec<_> = shares.iter().map(|share| most - share).collect();
    assert_eq!(numbers(page.attributes("#votes rect", "y")), tops);
}

#[tokio::test]
async fn every_game_ends_with_its_score_its_place_and_a_way_to_play_again() {
    let server = Server::start().await;
    let mut browser = server.browser();
    for game in Kind::ALL.map(Kind::name) {
        let mut page = browser.start(game, "Ана").await;
        for open in page.attributes(".choices li button", "value") {
            browser.play(&page, &open).await;
            server.pass_ms(200_000);
            page = browser.get(&page.path).await;
        }
        server.pass_ms(31 * 86_400_000);
        let page = browser.get(&format!("{}/result", page.path)).await;
        assert!(page.texts(".summary")[0].contains("Game over"), "{game}");
        assert_eq!(page.texts("#figure"), ["0"], "{game}");
        assert_eq!(page.texts(".places dd").last().unwrap(), "No. 1", "{game}");
        let again = page.attributes("form:has(#again)", "action").remove(0);
        assert!(browser.post(&again, &[]).await.has("#stage"), "{game}");
    }
}

#[tokio::test]
async fn a_puzzle_shows_its_solution_when_it_ends_and_not_before() {
    let server = Server::start().await;
    for (game, solution, parts) in [
        ("word", ".comparison .spelled", 1),
        ("number", ".comparison strong", 1),
        ("code", ".comparison .symbol", 4),
        ("tiles", ".replay[data-slides]", 1),
        ("yes-no", ".recap", 1),
    ] {
        let mut browser = server.browser();
        let alone = browser.start(game, "Ана").await;
        let menu = browser.start("five", "Ана").await;
        let of_five = browser.play(&menu, &json!({"open": game}).to_string()).await;
        server.pass_ms(200_000);
        for open in [alone, of_five] {
            assert!(open.has(".pie[data-clock]") && !open.has(solution), "{game}");
            assert_eq!(browser.get(&open.path).await.texts(solution).len(), parts, "{game}");
        }
    }
}

#[tokio::test]
async fn the_five_have_their_scores_beside_their_buttons() {
    let server = Server::start().await;
    let mut browser = server.browser();
    let mut page = browser.start("five", "Ана").await;
    assert_eq!(page.texts(".choices li > strong"), ["–"; 5]);
    page = browser.play(&page, r#"{"open":"code"}"#).await;
    page = browser.play(&page, GIVE_UP).await;
    page = browser.play(&page, r#"{"open":"word"}"#).await;
    let rack = page.attributes("#rack .tile", "data-piece").concat();
    let word = Pack::of(Language::default()).dictionary.longest(&rack);
    page = browser.play(&page, &json!({"word": word}).to_string()).await;
    assert_eq!(page.texts(".choices li > strong"), ["100", "–", "0", "–", "–"]);
    assert_eq!(page.attributes(".choices li [disabled]", "id"), ["open-word", "open-code"]);
}

fn judgement(page: &Page, rightly: bool) -> String {
    let asked = page.texts(".question").remove(0);
    let statements = Pack::of(Language::default()).statements();
    let statement = statements.iter().find(|statement| statement.text == asked).unwrap();
    json!({"answer": statement.is_true() == rightly}).to_string()
}

#[tokio::test]
async fn yes_or_no_shows_its_running_score_and_each_verdict_in_words() {
    let server = Server::start().await;
    let mut browser = server.browser();
    let mut page = browser.start("yes-no", "Ана").await;
    for (rightly, score) in [(true, "10"), (false, "10"), (true, "20")] {
        page = browser.play(&page, &judgement(&page, rightly)).await;
        assert_eq!(page.texts(".stakes:not([hidden]) #score"), [score]);
        let verdict = if rightly { "You got it!" } else { "Bad luck." };
        assert!(page.texts(".aside strong")[0].starts_with(verdict));
    }
}

#[tokio::test]
async fn a_letter_with_a_mark_types_its_plain_tile() {
    let server = Server::start().await;
    for language in ["ru", "mk"] {
        let mut typed_by = BTreeMap::new();
        for _ in 0..100 {
            let mut browser = server.browser();
            browser.language = language;
            let page = browser.start("word", "Ана").await;
            let alphabet = page.attributes("#rack", "data-alphabet").remove(0);
            assert!("ёѐѝ".chars().all(|marked| alphabet.contains(marked)));
            let tiles = |name| page.attributes("#rack .tile", name).into_iter();
            typed_by.extend(tiles("data-piece").zip(tiles("data-types")));
            if typed_by.contains_key("е") && typed_by.contains_key("и") {
                break;
            }
        }
        assert!(typed_by["е"].contains('ё') && typed_by["е"].contains('ѐ'), "{typed_by:?}");
        assert!(typed_by["и"].contains('ѝ'), "{typed_by:?}");
    }
}
