use maud::{Markup, html};

/// Asks before something that can't be undone. A button with `data-opens` set to `id` opens it.
/// The `yes` button names the form that it sends, or the method.
pub fn confirmation(id: &str, title: &str, text: &str, no: &str, yes: &Markup) -> Markup {
    dialog(id, title, text, &html! { button.button.quiet autofocus { (no) } (yes) })
}

/// A confirmation with `no` as the main button, for a hurried player who has much to lose.
pub fn caution(id: &str, title: &str, text: &str, no: &str, yes: &Markup) -> Markup {
    dialog(id, title, text, &html! { button.button autofocus { (no) } (yes) })
}

fn dialog(id: &str, title: &str, text: &str, buttons: &Markup) -> Markup {
    html! {
        dialog.card id=(id) aria-labelledby={ (id) "-title" } {
            h2 id={ (id) "-title" } { (title) }
            p { (text) }
            form.actions method="dialog" { (buttons) }
        }
    }
}
