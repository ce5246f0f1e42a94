//! What surrounds every page.

use hotseat_rules::Kind;
use maud::{DOCTYPE, Markup, html};

use super::parts::{Icon, mute_button};
use crate::{
    address,
    locale::{Locale, MessageKey, key, t},
    web::{assets, extract::visitor::Visitor, manifest},
};

/// A page with the site's header and footer.
pub(super) fn page(visitor: &Visitor, title: &str, content: &Markup) -> Markup {
    document(visitor, title, &site(visitor, content))
}

/// A page with a stylesheet that few pages need. It is linked in the body, which the script replaces.
pub(super) fn styled_page(visitor: &Visitor, style: &str, title: &str, content: &Markup) -> Markup {
    let body = html! {
        link id={ (style) "-style" } rel="stylesheet" href=(assets::url(style));
        (site(visitor, content))
    };
    document(visitor, title, &body)
}

/// A page of a pack's, or of the administrator's.
pub(super) fn editing_page(visitor: &Visitor, title: &str, content: &Markup) -> Markup {
    styled_page(visitor, "editing", title, content)
}

/// How a link looks in a chat.
pub(super) struct Preview<'a> {
    pub title: String,
    pub description: String,
    /// The site's origin, since chats take only whole addresses.
    pub origin: &'a str,
}

/// A page whose link is meant to be passed on.
pub(super) fn shared(
    visitor: &Visitor,
    title: &str,
    preview: &Preview,
    content: &Markup,
) -> Markup {
    let Preview { description, origin, .. } = preview;
    let head = html! {
        meta name="description" content=(description);
        meta name="twitter:card" content="summary";
        meta property="og:type" content="website";
        meta property="og:site_name" content="Hotseat";
        meta property="og:title" content=(preview.title);
        meta property="og:description" content=(description);
        meta property="og:url" content={ (origin) (visitor.address) };
        meta property="og:image" content={ (origin) (assets::url("icon-512")) };
    };
    document_with(visitor, title, &head, &site(visitor, content))
}

fn site(visitor: &Visitor, content: &Markup) -> Markup {
    let locale = visitor.locale;
    html! {
        .site {
            (header(visitor))
            main #main tabindex="-1" { (content) }
            footer {
                a href=(address::RulesOf(Kind::Millionaire)) { (t!(locale, "rules-title")) }
                a href=(address::Credits) { (t!(locale, "credits-title")) }
                a.grow href=(address::Admin) { (t!(locale, "admin-title")) }
                (mute_button(locale))
            }
        }
    }
}

/// A room's page, whose frames replace all but the warning.
pub(super) fn live(visitor: &Visitor, title: &str, frame: &Markup) -> Markup {
    document(
        visitor,
        title,
        &html! { (frame) .toast #blocked role="status" { span { (t!(visitor.locale, "socket-blocked")) } } },
    )
}

/// A page that is all `body`, as a game's is.
pub(super) fn document(visitor: &Visitor, title: &str, body: &Markup) -> Markup {
    document_with(visitor, title, &html! {}, body)
}

fn document_with(visitor: &Visitor, title: &str, head: &Markup, body: &Markup) -> Markup {
    let locale = visitor.locale;
    // Known this early, the fonts arrive with the styles, and text doesn't jump.
    let fonts = ["latin".to_owned(), t!(locale, "font-subset")];
    let fonts = &fonts[usize::from(fonts[0] == fonts[1])..];
    html! {
        (DOCTYPE)
        html lang=(locale.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="theme-color" content=(format!("#{:x}", visitor.theme.ground));
                title { (title) " · Hotseat" }
                link rel="icon" href=(assets::url("icon"));
                link rel="apple-touch-icon" href=(assets::url("icon-192"));
                link rel="manifest" href=(manifest::url(visitor));
                (head)
                link rel="stylesheet" href=(assets::url("style"));
                link #theme rel="stylesheet" href=(assets::theme_url("page", visitor.theme));
                @for subset in fonts {
                    link rel="preload" as="font" crossorigin fetchpriority="low"
                        href=(assets::url(&format!("rubik-{subset}-wght-normal")));
                }
                script type="module" src=(assets::url("script")) {}
            }
            body {
                #screen data-player=[visitor.actor().player] { (body) }
                .unseen #speech role="log" {}
                .toast #offline role="status" { span { (t!(locale, "offline")) } }
                noscript { p.notice { (t!(locale, "needs-script")) } }
            }
        }
    }
}

/// The note that the script shows on a form that it has filled from a draft.
pub(super) fn draft_note(locale: Locale) -> Markup {
    html! {
        p.toolbar.restored hidden {
            span.grow { (t!(locale, "draft-restored")) }
            button.button.quiet.small type="button" data-discards { (t!(locale, "draft-discard")) }
        }
    }
}

fn header(visitor: &Visitor) -> Markup {
    let locale = visitor.locale;
    let link = |address: &str, key: MessageKey| {
        let section = address.split('/').nth(1);
        let here = visitor.address.split(['/', '?']).nth(1) == section;
        html! { a href=(address) aria-current=[here.then_some("page")] { (t!(locale, key)) } }
    };
    html! {
        header.masthead {
            button.button.small #skip type="button" { (t!(locale, "skip-to-content")) }
            a.logo href=(address::Home) { (Icon::Seat) "Hotseat" }
            nav {
                (link(address::Progress::ROUTE, key!("progress-title")))
                (link(&address::RecordsOf(Kind::Millionaire).to_string(), key!("records-title")))
                (link(address::Packs::ROUTE, key!("packs-link")))
                (link(address::Settings::ROUTE, key!("settings-title")))
            }
            details.menu #language-menu {
                summary { (Icon::Globe) span { (locale.name()) } }
                form.card method="post" action=(address::LanguageSetting) {
                    input type="hidden" name="back" value=(visitor.address);
                    @for choice in Locale::all() {
                        button name="interface" value=(choice.tag()) lang=(choice.tag())
                            aria-current=[(choice == locale).then_some("true")] { (choice.name()) }
                    }
                }
            }
            @if let Some(player) = visitor.player() {
                a.button.quiet.who href=(address::Players) { bdi { (player.name) } }
            } @else if visitor.device.is_some() {
                a.button.quiet.who href=(address::Players) { bdi { (t!(locale, "players-title")) } }
            }
        }
    }
}
