//! A theme is three colours, and every other colour is mixed from them here. Mixing on the server
//! lets tests measure the very colours that pages use, and spares older phones `color-mix()`.

pub(crate) mod file;

use std::{fmt, str::FromStr};

use palette::{FromColor, Mix, Oklab, Oklch, Srgb, color_difference::Wcag21RelativeContrast};

pub type Colour = Srgb<u8>;

const BLACK: Colour = rgb(0x000000);
const WHITE: Colour = rgb(0xffffff);
/// The contrast that WCAG's level AA asks of text.
const READABLE: f32 = 4.5;
const ROOMY: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub ground: Colour,
    /// The colour of buttons, headings and labels.
    pub accent: Colour,
    /// The colour of the text on buttons.
    pub on_accent: Colour,
}

/// The built-in themes, by name. Each has a message `theme-NAME`. The first is the default.
pub const BUILT_IN: [(&str, Theme); 10] = [
    ("studio", Theme::new(0x0c1233, 0xffc83d, 0x1d1500)),
    ("lagoon", Theme::new(0x06302e, 0x7ce8c4, 0x04211d)),
    ("velvet", Theme::new(0x2a0a2e, 0xff9fd6, 0x2a0618)),
    ("ember", Theme::new(0x1f1410, 0xffa24d, 0x241000)),
    ("midnight", Theme::new(0x05070c, 0x7cc4ff, 0x00182c)),
    ("paper", Theme::new(0xf7efe0, 0x9c2b2e, 0xfff8ee)),
    ("sky", Theme::new(0xe6f1fc, 0x1552a8, 0xffffff)),
    ("lavender", Theme::new(0xf1ebfb, 0x6032b0, 0xffffff)),
    ("honey", Theme::new(0xffeeb8, 0x5a3200, 0xffe9a8)),
    ("chalk", Theme::new(0xf4f5f7, 0x1c2330, 0xffffff)),
];

impl Theme {
    pub const fn new(ground: u32, accent: u32, on_accent: u32) -> Self {
        Self { ground: rgb(ground), accent: rgb(accent), on_accent: rgb(on_accent) }
    }

    pub fn is_dark(self) -> bool {
        contrast(WHITE, self.ground) >= contrast(BLACK, self.ground)
    }

    /// The nearest theme in which all text is readable. One that already is stays as it is.
    pub fn nudged(self) -> Self {
        let (far, near) = if self.is_dark() { (WHITE, BLACK) } else { (BLACK, WHITE) };
        // A ground of middling lightness leaves no room for text in any colour but black or white.
        let ground = push(self.ground, near, |ground| Self { ground, ..self }.reads(far, ROOMY));
        let theme = Self { ground, ..self };
        let accent = push(self.accent, far, |accent| theme.reads(accent, READABLE));
        let theme = Self { accent, ..theme };
        let on_accent = push(self.on_accent, near, |text| {
            theme.buttons().into_iter().all(|button| contrast(text, button) >= READABLE)
        });
        Self { on_accent, ..theme }
    }

    /// The theme as CSS custom properties.
    pub fn declarations(self) -> String {
        let [ground, panel, raised, glow] = self.surfaces();
        let [accent, hover, pressed] = self.buttons();
        let ink = mix(self.far(), accent, 0.1);
        let muted = push(mix(ink, ground, 0.25), self.far(), |muted| self.reads(muted, READABLE));
        let colours = [
            ("ground", ground),
            ("panel", panel),
            ("raised", raised),
            ("glow", glow),
            ("line", mix(ground, ink, 0.22)),
            ("ink", ink),
            ("muted", muted),
            ("accent", accent),
            ("accent-hover", hover),
            ("accent-pressed", pressed),
            ("accent-faint", mix(ground, accent, 0.6)),
            ("accent-shadow", mix(accent, BLACK, 0.4)),
            ("on-accent", self.on_accent),
        ];
        let scheme = if self.is_dark() { "dark" } else { "light" };
        let properties = colours.map(|(name, colour)| format!("--{name}:#{colour:x};"));
        format!("{}color-scheme:{scheme}", properties.concat())
    }

    /// White or black: whichever is farther from the ground.
    fn far(self) -> Colour {
        if self.is_dark() { WHITE } else { BLACK }
    }

    /// Everything that text is written on, apart from buttons.
    fn surfaces(self) -> [Colour; 4] {
        let mut glow = Oklch::from_color(self.ground.into_format::<f32>());
        glow.l += if self.is_dark() { 0.13 } else { 0.04 };
        glow.chroma *= if self.is_dark() { 2.0 } else { 1.3 };
        let panel = mix(self.ground, WHITE, if self.is_dark() { 0.06 } else { 0.6 });
        let raised = mix(self.ground, self.far(), if self.is_dark() { 0.13 } else { 0.05 });
        [self.ground, panel, raised, Srgb::from_color(glow).into_format()]
    }

    /// The colours of a button at rest, under the pointer and pressed.
    fn buttons(self) -> [Colour; 3] {
        [0.0, 0.18, 0.32].map(|share| mix(self.accent, self.far(), share))
    }

    fn reads(self, text: Colour, least: f32) -> bool {
        self.surfaces().into_iter().all(|surface| contrast(text, surface) >= least)
    }
}

impl Default for Theme {
    fn default() -> Self {
        BUILT_IN[0].1
    }
}

/// Writes the theme as in addresses and cookies: `0c1233-ffc83d-1d1500`.
impl fmt::Display for Theme {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:x}-{:x}-{:x}", self.ground, self.accent, self.on_accent)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct NotATheme;

impl FromStr for Theme {
    type Err = NotATheme;

    fn from_str(text: &str) -> Result<Self, NotATheme> {
        let colours = text.split('-').map(parse_colour).collect::<Option<Vec<_>>>();
        match colours.as_deref() {
            Some(&[ground, accent, on_accent]) => Ok(Self { ground, accent, on_accent }),
            _ => Err(NotATheme),
        }
    }
}

/// Reads six hexadecimal digits, with or without a `#`.
pub fn parse_colour(text: &str) -> Option<Colour> {
    <[u8; 3] as hex::FromHex>::from_hex(text.trim_start_matches('#')).ok().map(Colour::from)
}

pub fn contrast(one: Colour, other: Colour) -> f32 {
    one.into_format::<f32>().relative_contrast(other.into_format())
}

const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    Srgb::new(red, green, blue)
}

fn mix(base: Colour, other: Colour, share: f32) -> Colour {
    let [base, other] = [base, other].map(|colour| Oklab::from_color(colour.into_format::<f32>()));
    Srgb::from_color(base.mix(other, share)).into_format()
}

/// Moves a colour towards another, no farther than it takes to be good enough.
fn push(colour: Colour, towards: Colour, good_enough: impl Fn(Colour) -> bool) -> Colour {
    let steps = (1..100u8).map(|percent| mix(colour, towards, f32::from(percent) / 100.0));
    [colour].into_iter().chain(steps).find(|&step| good_enough(step)).unwrap_or(towards)
}
