use maud::{Markup, html};
use qrcode::{Color, EcLevel, QrCode};

use super::Icon;
use crate::{
    locale::{Locale, MessageKey, key, t},
    web::extract::outside::{Outside, Range},
};

/// The blank margin that scanners need, in squares.
const QUIET_ZONE: usize = 4;

/// A link for another device: to copy and, where a phone could follow it, to scan.
pub fn link_box(locale: Locale, outside: &Outside, path: &str) -> Markup {
    let url = format!("{}{path}", outside.origin);
    html! {
        .link-box {
            @if outside.range != Range::ThisComputer { (qr_code(locale, &url)) }
            .copy {
                input #link type="text" readonly value=(url) aria-label=(t!(locale, "link"));
                (copy_buttons(locale, "link", key!("copy")))
            }
            @match outside.range {
                Range::Anywhere => {}
                Range::SameNetwork => p.muted { (t!(locale, "link-same-network")) },
                Range::ThisComputer => p.muted { (t!(locale, "link-this-computer")) },
            }
        }
    }
}

/// The buttons that copy and share a field's text. The script shows the second where the browser can share.
pub fn copy_buttons(locale: Locale, field: &str, label: MessageKey) -> Markup {
    let share = t!(locale, "share");
    html! {
        button.button type="button" data-copies=(field) data-done=(t!(locale, "copied"))
            data-failed=(t!(locale, "copy-by-hand")) aria-live="polite" { (t!(locale, label)) }
        button.round type="button" data-shares=(field) hidden aria-label=(share) title=(share) { (Icon::Upload) }
    }
}

/// A link's QR code. It is black on white in every theme, which is what cameras read.
pub fn qr_code(locale: Locale, url: &str) -> Markup {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else { return html! {} };
    let width = code.width();
    let side = code.width() + 2 * QUIET_ZONE;
    let dark =
        code.into_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark);
    let square = |(index, _): (usize, _)| {
        format!("M{} {}h1v1h-1z", index % width + QUIET_ZONE, index / width + QUIET_ZONE)
    };
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(t!(locale, "qr-code")) shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(dark.map(square).collect::<String>()) {}
        }
    }
}
