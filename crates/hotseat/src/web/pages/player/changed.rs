//! What a form gets when the device has switched players since its page was drawn.

use maud::{Markup, html};

use super::players;
use crate::{
    app::App,
    locale::t,
    model::id::PlayerId,
    web::{
        extract::visitor::Visitor,
        pages::{is_ours, layout},
        problem::Problem,
    },
};

/// Pages that open only for the player whose they are.
const PERSONAL: [&str; 4] = ["/plays/", "/packs/", "/host/plans/", "/rooms/"];

/// The page that says that the player has changed. The visitor's address is that of the page which sent the form.
pub async fn player_changed(
    app: &App,
    visitor: &Visitor,
    drawn_for: PlayerId,
) -> Result<Markup, Problem> {
    let locale = visitor.locale;
    let page = visitor.address.as_str();
    let is_for_anyone = is_ours(page) && !PERSONAL.iter().any(|start| page.starts_with(start));
    let onward = if is_for_anyone { page } else { "/" };
    // Only a name on this device is told.
    let names = app.names(&visitor.device_or_new()).await?;
    let former = names.iter().find(|name| name.id == drawn_for);
    let title = t!(locale, "changed-title");
    let content = html! {
        .card.narrow.stack.centred #player-changed {
            h1 #changed-title tabindex="-1" data-focus { (title) }
            p #problem {
                @match former {
                    Some(former) => (t!(locale, "changed-text", name = former.name.as_str())),
                    None => (t!(locale, "changed-gone")),
                }
            }
            .actions {
                @if let Some(former) = former {
                    @let label = t!(locale, "changed-back", name = former.name.as_str());
                    (players::switch_button(locale, former, &html! { bdi { (label) } }, &players::address(page)))
                }
                a.button.quiet[former.is_some()] #go-on href=(onward) {
                    @match visitor.player() {
                        Some(player) => bdi { (t!(locale, "changed-onward", name = player.name.as_str())) },
                        None => (t!(locale, "go-on")),
                    }
                }
            }
        }
    };
    Ok(layout::page(visitor, &title, &content))
}
