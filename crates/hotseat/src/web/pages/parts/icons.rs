//! Symbols are drawn, since fonts differ.

use maud::{Markup, Render, html};

#[derive(Clone, Copy)]
pub enum Icon {
    Seat,
    Home,
    Globe,
    Sound,
    Muted,
    Right,
    Wrong,
    Phone,
    Audience,
    Pause,
    Trophy,
    Erase,
    Restart,
    Flag,
    Play,
    Word,
    Number,
    Code,
    Tiles,
    YesNo,
    Five,
    Upload,
    Up,
    Down,
    Copy,
    Bin,
    Flame,
    Calendar,
}

impl Icon {
    /// The icon's SVG path: strokes on a square of 24.
    fn path(self) -> &'static str {
        match self {
            Self::Seat => "M6 3l1.6 7.6q.5 2.4 3 2.4H18M12.5 13v8M8 21h9",
            Self::Home => "M3 11.5 12 4l9 7.5M6 10v10h4v-6h4v6h4V10",
            Self::Globe => {
                "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18"
            }
            Self::Sound => "M3 9.5v5h4l5 4v-13l-5 4zM15.5 9q2.5 3 0 6M18.5 6.5q4.5 5.5 0 11",
            Self::Muted => "M3 9.5v5h4l5 4v-13l-5 4zM16 9.5l5 5m0-5-5 5",
            Self::Right => "M4.5 13l5 5 10-11.5",
            Self::Wrong => "M6 6l12 12M18 6 6 18",
            Self::Phone => {
                "M5 4h3.5l1.5 4.5-2.2 1.7q2 4 6 6l1.7-2.2 4.5 1.5V19q0 1.5-2 1.5Q4.5 18.5 3.5 6 3.5 4 5 4"
            }
            Self::Audience => {
                "M12 5a3 3 0 1 0 .01 0M6.5 20q0-6 5.5-6t5.5 6M4.5 8a2 2 0 1 0 .01 0M1.5 19q0-4 3-4M19.5 8a2 2 0 1 0 .01 0M22.5 19q0-4-3-4"
            }
            Self::Erase => "M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5",
            Self::Restart => "M4 4v5.5h5.5M4.5 9.5A8 8 0 1 1 4.3 14",
            Self::Flag => "M6 21V4h12l-3 4.5 3 4.5H6",
            Self::Play => "M8 5v14l11-7z",
            Self::Word => "M5 20 12 4l7 16M7.5 15h9",
            Self::Number => {
                "M7 4v6M4 7h6M14 7h6M4.5 14.5l5 5m0-5-5 5M14 17h6M17 13.7v.1M17 20.2v.1"
            }
            Self::Code => "M8 8a4 4 0 1 0 .01 0M12 12h9M17 12v3.5M21 12v3",
            Self::Tiles => "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4z",
            Self::YesNo => "M3 8.5l3 3 6-7M13 13l7 7m0-7-7 7",
            Self::Five => "M9 18h6M10 21h4M9 15q-3-2.5-3-6a6 6 0 0 1 12 0q0 3.5-3 6z",
            Self::Upload => "M12 15V4M7 8.5 12 4l5 4.5M4 15v5h16v-5",
            Self::Up => "M6 15l6-6 6 6",
            Self::Down => "M6 9l6 6 6-6",
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::Bin => "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
            Self::Flame => "M12 3q1 4 4 6.5a6.5 6.5 0 1 1-8.5.5q.5 2 2 2.5Q9 7 12 3z",
            Self::Calendar => "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
            Self::Pause => "M8.5 5v14M15.5 5v14",
            Self::Trophy => {
                "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5.5M17 6h3.5q0 5-4 5.5M12 14v6M8 20h8"
            }
        }
    }
}

impl Render for Icon {
    fn render(&self) -> Markup {
        html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(self.path()) {} } }
    }
}
