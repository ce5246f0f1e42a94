//! Lines and bars. Each says in words what it shows, for those who can't see it.

use hotseat_rules::Kind;
use jiff::civil::Date;
use maud::{Markup, html};

use crate::{
    locale::{Locale, t},
    web::pages::games,
};

const WIDTH: f64 = 320.0;
/// The plot's edges. Figures stand above it, and dates below.
const LEFT: f64 = 6.0;
const RIGHT: f64 = WIDTH - LEFT;
const TOP: f64 = 20.0;
const BOTTOM: f64 = 104.0;
const HEIGHT: f64 = BOTTOM + 20.0;

pub(super) fn percent(part: u32, whole: u32) -> u64 {
    (u64::from(part) * 100 + u64::from(whole) / 2) / u64::from(whole.max(1))
}

/// Scores in the order played, evenly spaced.
pub(super) fn trend(locale: Locale, kind: Kind, results: &[(Date, u32)]) -> Markup {
    let (Some((first, _)), Some((last, latest))) = (results.first(), results.last()) else {
        return html! {};
    };
    let figures = || results.iter().map(|&(_, score)| score);
    let lowest = figures().min().unwrap_or(0);
    let highest = figures().max().unwrap_or(0);
    // Prizes double from rung to rung, and would otherwise all lie on the floor.
    let scale = |value: u32| match kind {
        Kind::MillionairePure => (f64::from(value) / 100.0).ln_1p(),
        _ => f64::from(value),
    };
    let points = Vec::from_iter(figures().enumerate().map(|(index, value)| {
        let along = if results.len() > 1 { index as f64 / (results.len() - 1) as f64 } else { 0.5 };
        let up = scale(value) / scale(highest.max(1));
        ((LEFT + along * (RIGHT - LEFT)).round(), (BOTTOM - up * (BOTTOM - TOP)).round())
    }));
    let line = Vec::from_iter(points.iter().map(|(x, y)| format!("{x},{y}"))).join(" ");
    let summary = t!(
        locale,
        "chart-trend",
        game = games::title(locale, kind),
        count = results.len(),
        lowest = lowest,
        highest = highest,
        latest = *latest,
    );
    html! {
        svg.chart viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(summary) {
            path.grid d={ "M0 " (TOP) "H" (WIDTH) "M0 " (BOTTOM) "H" (WIDTH) } {}
            @if highest > 0 { text x="0" y=(TOP - 8.0) { (locale.number(highest)) } }
            text x="0" y=(HEIGHT - 3.0) { (locale.day(*first)) }
            @if last != first { text x=(WIDTH) y=(HEIGHT - 3.0) text-anchor="end" { (locale.day(*last)) } }
            polygon.area points={ (points[0].0) "," (BOTTOM) " " (line) " " (points[points.len() - 1].0) "," (BOTTOM) } {}
            polyline points=(line) {}
            @for ((x, y), value) in points.iter().zip(figures()) {
                circle cx=(x) cy=(y) r="3" { title { (locale.number(value)) } }
            }
        }
    }
}

/// The share of right answers in each group: a name, how many were asked, and how many known.
pub(super) fn bars(locale: Locale, groups: impl IntoIterator<Item = (String, u32, u32)>) -> Markup {
    html! {
        dl.shares {
            @for (name, asked, known) in groups {
                @let share = percent(known, asked);
                div {
                    dt { bdi { (name) } }
                    dd {
                        svg role="img" aria-label=(t!(locale, "right-of", right = known, asked = asked)) {
                            rect.whole width="100%" height="100%" rx="5" {}
                            rect width={ (share) "%" } height="100%" rx="5" {}
                        }
                        strong { (share) "%" }
                        small aria-hidden="true" { (locale.number(known)) "/" (locale.number(asked)) }
                    }
                }
            }
        }
    }
}
