use std::collections::{HashMap, HashSet};

use hotseat::theme::{BUILT_IN, Theme, contrast, parse_colour};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{rooms::room::Room, support::Server};

/// The least contrast of any text with anything that it is written on, read from the stylesheet.
fn least_contrast(theme: Theme) -> f32 {
    let css = theme.declarations();
    let colours: HashMap<_, _> = (css.split(';'))
        .filter_map(|line| line.strip_prefix("--")?.split_once(':'))
        .map(|(name, value)| (name, parse_colour(value).unwrap()))
        .collect();
    let on_surfaces = ["ink", "muted", "accent"]
        .into_iter()
        .flat_map(|text| ["ground", "panel", "raised", "glow"].map(|surface| (text, surface)));
    let on_buttons =
        ["accent", "accent-hover", "accent-pressed"].map(|button| ("on-accent", button));
    let pairs = on_surfaces.chain(on_buttons);
    pairs.map(|(text, under)| contrast(colours[text], colours[under])).fold(f32::MAX, f32::min)
}

#[test]
fn contrast_is_measured_as_wcag_does() {
    let against_white = |hex| contrast(parse_colour(hex).unwrap(), parse_colour("ffffff").unwrap());
    assert!((against_white("000000") - 21.0).abs() < 0.01);
    assert!(against_white("767676") > 4.5 && against_white("777777") < 4.5);
}

#[test]
fn the_built_in_themes_are_light_and_dark_and_all_at_aa() {
    assert_eq!(BUILT_IN.iter().filter(|(_, theme)| theme.is_dark()).count(), BUILT_IN.len() / 2);
    for (name, theme) in BUILT_IN {
        assert!(least_contrast(theme) >= 4.5, "{name}: {}", least_contrast(theme));
        assert_eq!(theme.nudged(), theme, "{name}");
    }
}

#[test]
fn every_colour_of_a_theme_follows_from_its_three() {
    let [one, other] = [0, 1].map(|index| BUILT_IN[index].1.declarations());
    let shared: Vec<_> = one.split(';').filter(|&line| other.contains(line)).collect();
    assert_eq!(shared, ["color-scheme:dark"]);
}

#[tokio::test]
async fn the_settings_list_eight_themes_or_more() {
    let page = Server::start().await.browser().get("/settings").await;
    let listed: HashSet<_> = page.attributes("[data-colours]", "value").into_iter().collect();
    assert!(listed.len() >= 8, "{listed:?}");
}

#[tokio::test]
async fn a_confirmed_theme_reaches_every_screen_and_those_of_a_room_too() {
    let Room { mut host, path: room, server: _server, .. } = Room::quiz(&[], &[]).await;
    let theme = BUILT_IN[BUILT_IN.len() - 1].1;
    host.post("/settings/theme", &[("theme", &theme.to_string())]).await;
    let mut pages = vec![host.get(&room).await, host.post(&room, &[("name", "Ана")]).await];
    assert!(pages[0].has("#door") && pages[1].has("#room"));
    for name in ["screen", "remote", "results"] {
        pages.push(host.get(&format!("{room}/{name}")).await);
    }
    for path in ["/", "/records", "/host", "/nowhere"] {
        pages.push(host.get(path).await);
    }
    for page in pages {
        let stylesheet = host.get(&page.attributes("#theme", "href")[0]).await.source;
        assert!(stylesheet.contains(&theme.declarations()), "{}", page.path);
    }
}

#[tokio::test]
async fn ones_own_colours_are_kept_while_another_theme_is_in_use() {
    let server = Server::start().await;
    let mut browser = server.browser();
    let own = [("ground", "#102030"), ("accent", "#ffcc00"), ("on_accent", "#000000")];
    let listed = BUILT_IN[1].1.to_string();
    for theme in ["own", &listed] {
        let page = browser.post("/settings/theme", &[&own[..], &[("theme", theme)]].concat()).await;
        assert_eq!(page.attributes("#themes [checked]", "value"), [theme]);
        assert_eq!(page.attributes("[data-own] input", "value"), own.map(|(_, colour)| colour));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1_000)
    })]

    #[test]
    fn any_three_colours_are_nudged_to_aa(colours: [u32; 3]) {
        let nudged = Theme::new(colours[0], colours[1], colours[2]).nudged();
        prop_assert!(least_contrast(nudged) >= 4.5, "{nudged}: {}", least_contrast(nudged));
        prop_assert_eq!(nudged.nudged(), nudged);
        prop_assert_eq!(nudged.to_string().parse(), Ok(nudged));
    }
}
