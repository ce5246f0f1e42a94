use hotseat_rules::games::millionaire::{Ladder, RUNGS};
use maud::{Markup, html};

use crate::locale::{Locale, t};

/// The prizes, with the rung that is being played for marked. On a phone it lies flat.
pub(super) fn ladder(locale: Locale, prizes: &Ladder, playing_for: Option<usize>) -> Markup {
    let prizes: Vec<_> = (1..=RUNGS)
        .map(|rung| (locale.number(prizes.prize(rung)), Ladder::is_safe(rung)))
        .collect();
    rungs(locale, &prizes, playing_for)
}

/// Any ladder: each prize, lowest first, and whether it is safe.
pub fn rungs(locale: Locale, prizes: &[(String, bool)], playing_for: Option<usize>) -> Markup {
    let now = playing_for.unwrap_or(0);
    let next_safe =
        (1..).zip(prizes).find(|&(rung, &(_, safe))| safe && rung > now).map(|(rung, _)| rung);
    html! {
        ol.ladder.card #ladder aria-label=(t!(locale, "ladder")) {
            @for (rung, &(ref prize, safe)) in (1..).zip(prizes) {
                li.safe[safe].won[rung < now].now[rung == now].goal[Some(rung) == next_safe]
                    aria-current=[(rung == now).then_some("step")] {
                    span.rung { (rung) } " "
                    span.prize { (prize) }
                    @if safe { span.unseen { " " (t!(locale, "safe-rung")) } }
                }
            }
        }
    }
}
