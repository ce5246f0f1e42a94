//! The days played, a column for each week.

use jiff::{ToSpan, civil::Date};
use maud::{Markup, html};

use crate::{
    locale::{Locale, t},
    store::DayTotal,
};

const WEEKS: i32 = 22;
/// A day's square with its gap, and the room above for the months' names.
const STEP: i32 = 15;
const TOP: i32 = 16;

/// The calendar's first day, which is a Monday.
pub(super) fn first_day(today: Date) -> Date {
    today - (i32::from(today.weekday().to_monday_zero_offset()) + 7 * (WEEKS - 1)).days()
}

pub(super) fn calendar(locale: Locale, today: Date, played: &[DayTotal]) -> Markup {
    let days = (0..).zip(first_day(today).series(1.day())).take_while(|&(_, day)| day <= today);
    let dailies = played.iter().filter(|total| total.daily).count();
    let summary =
        t!(locale, "chart-calendar", weeks = WEEKS, days = played.len(), dailies = dailies);
    html! {
        svg.chart.calendar viewBox={ "0 0 " (WEEKS * STEP) " " (TOP + 7 * STEP) } role="img" aria-label=(summary) {
            @for (index, day) in days {
                @let (x, y) = (index / 7 * STEP, TOP + index % 7 * STEP);
                // Over a month's first Monday, or ending there if it would run off the edge.
                @if index % 7 == 0 && day.day() <= 7 {
                    @let is_last = index / 7 == WEEKS - 1;
                    text x=(if is_last { x + 13 } else { x }) y=(TOP - 5) text-anchor=[is_last.then_some("end")] { (t!(locale, "month-short", month = day.month())) }
                }
                @match played.iter().find(|total| total.day == day) {
                    None => rect x=(x) y=(y) width="13" height="13" rx="3" {},
                    Some(total) => {
                        rect.played.often[total.games >= 3] x=(x) y=(y) width="13" height="13" rx="3" {
                            title { (locale.day(day)) ": " (t!(locale, "progress-games", count = total.games)) }
                        }
                        @if total.daily { circle cx={ (x + 6) ".5" } cy={ (y + 6) ".5" } r="2.5" {} }
                    }
                }
            }
        }
        p.label { (t!(locale, "chart-calendar-key")) }
    }
}
