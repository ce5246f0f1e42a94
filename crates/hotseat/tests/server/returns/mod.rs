//! The reasons to come back: today's five, challenges, practice and progress.

mod challenges;
mod daily;
mod practice;
mod progress;
mod starting;

use serde_json::json;

use crate::support::{Browser, Page};

/// Plays what is left of a set of five, scoring only in Yes or no.
async fn finish_five(browser: &mut Browser, mut page: Page) -> Page {
    for game in ["word", "number", "code", "tiles"] {
        if page.has(&format!("#open-{game}:not([disabled])")) {
            page = browser.play(&page, &json!({"open": game}).to_string()).await;
            page = browser.play(&page, r#""give_up""#).await;
        }
    }
    page = browser.play(&page, r#"{"open":"yes-no"}"#).await;
    while !page.has("#finale") {
        page = browser.play(&page, r#"{"answer":true}"#).await;
    }
    page
}

/// Answers the question on show, from a built-in pack or from `quiz`.
async fn answer(browser: &mut Browser, page: &Page, rightly: bool) -> Page {
    let (asked, options) = (&page.texts(".question")[0], page.texts(".option .text"));
    let right = options.iter().position(|option| option == "right").unwrap_or_else(|| {
        let view = json!({"question": {"text": asked, "options": options}});
        crate::support::right_option(&json!({"language": "en", "view": view}))
    });
    let chosen = if rightly { right } else { (right + 1) % options.len() };
    browser.play(page, &json!({"answer": chosen}).to_string()).await
}

/// Climbs this many of Millionaire's rungs, and misses the next question.
async fn fall_after(browser: &mut Browser, mut page: Page, rungs: usize) -> Page {
    for _ in 0..rungs {
        page = answer(browser, &page, true).await;
        page = browser.play(&page, r#""next""#).await;
    }
    answer(browser, &page, false).await
}
