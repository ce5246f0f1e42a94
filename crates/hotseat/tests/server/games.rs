//! What the pages say of the games.

use hotseat_formats::{FEWEST_OPTIONS, MOST_OPTIONS};
use hotseat_rules::{
    Kind,
    games::{FULL_MARKS, code, millionaire, yes_no},
};
use hotseat_solvers::{code::PLACES, number};
use hotseat_words::RACK_LETTERS;

use crate::support::Server;

#[tokio::test]
async fn the_home_page_leads_to_every_game() {
    let server = Server::start().await;
    let links = server.browser().get("/").await.attributes("main a", "href");
    for kind in Kind::families() {
        assert!(links.contains(&format!("/games/{}", kind.name())), "{kind:?}");
    }
}

#[tokio::test]
async fn the_rules_give_their_figures_in_each_languages_grammar() {
    let server = Server::start().await;
    for (language, game, expected) in [
        ("en", "number-tv", "4 digits, one of 10, 15 and 20, and one of 25, 50, 75 and 100."),
        ("ru", "number-tv", "4 цифры, одно из чисел 10, 15 и 20 и одно из 25, 50, 75 и 100."),
        ("mk", "number-tv", "4 цифри, еден од броевите 10, 15 и 20 и еден од 25, 50, 75 и 100."),
        ("ru", "number", "Вам даются 4 однозначных числа, одно двузначное"),
        ("ru", "millionaire", "У каждого 4 варианта ответа"),
        ("en", "millionaire-pure", "A–D or 1–4 answer."),
    ] {
        let mut browser = server.browser();
        browser.language = language;
        let rules = browser.get(&format!("/rules/{game}")).await.texts(".prose").concat();
        assert!(rules.contains(expected), "{rules}");
    }
}

/// These read better in words, which each language inflects in its own way.
#[test]
fn figures_that_messages_spell_out_are_still_true() {
    for (figure, spelt, keys) in [
        (millionaire::RUNGS, 15, "hero-questions"),
        (millionaire::OPTIONS, 4, "millionaire-rule-fifty"),
        (Kind::Five.puzzles().len(), 5, "five-* and daily-five-*"),
        (FULL_MARKS as usize, 100, "five-pitch"),
        (RACK_LETTERS, 10, "word-pitch"),
        (number::MAX_TILES, 6, "number-pitch"),
        (*number::TARGETS.start() as usize, 100, "number-rule-build"),
        (*number::TARGETS.end() as usize, 999, "number-rule-build"),
        (PLACES, 4, "code-pitch"),
        (code::TRIES, 6, "code-pitch"),
        (yes_no::STATEMENTS, 10, "yes-no-pitch"),
        (FEWEST_OPTIONS, 2, "card-options"),
        (MOST_OPTIONS, 6, "card-options and preview-options-dropped"),
    ] {
        assert_eq!(figure, spelt, "reword {keys} in every language");
    }
}

#[tokio::test]
async fn a_pure_game_that_was_left_does_not_show_its_idle_days_as_time() {
    let server = Server::start().await;
    let mut ana = server.browser();
    let game = ana.start("millionaire-pure", "Ана").await;
    server.pass_ms(31 * 86_400_000);
    assert_eq!(ana.get(&game.path).await.texts(".summary .details li"), ["0 of 15 right"]);
    let records = ana.get("/records/millionaire-pure?period=all").await;
    assert_eq!(records.texts(".board .you td"), ["1", "0", "–"]);
}
