//! The address of every page. Routes, links and redirects all come from this table, so the compiler
//! finds a link to a page that is not there, or with a part missing.

use std::fmt;

use axum::response::Redirect;
use hotseat_content::QuestionId;
use hotseat_rules::Kind;
use jiff::civil::Date;

use crate::model::id::{ChallengeKey, PackId, PackKey, PlanId, PlayId, PlayerId, RoomId};

/// Each row makes a type that holds the address's parts, and displays as the address.
macro_rules! addresses {
    ($($name:ident $(($($part:ident: $type:ty),+))? = $route:literal;)+) => {$(
        pub struct $name $(($(pub $type),+))?;

        impl $name {
            /// As the router takes it.
            pub const ROUTE: &str = $route;

            pub fn redirect(&self) -> Redirect {
                Redirect::to(&self.to_string())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                $(let Self($($part),+) = self;)?
                write!(formatter, $route $($(, $part = $part)+)?)
            }
        }
    )+};
}

addresses! {
    Home = "/";
    Records = "/records";
    RecordsOf(game: Kind) = "/records/{game}";
    Rules = "/rules";
    RulesOf(game: Kind) = "/rules/{game}";
    Settings = "/settings";
    LanguageSetting = "/settings/language";
    ThemeSetting = "/settings/theme";
    Credits = "/credits";
    Notices = "/credits/notices";

    Players = "/players";
    Account = "/players/me";
    Comeback = "/players/back";
    Carry(link: String) = "/carry/{link}";
    Progress = "/progress";
    History = "/progress/history";

    Game(game: Kind) = "/games/{game}";
    Play(id: PlayId) = "/plays/{id}";
    PlayResult(id: PlayId) = "/plays/{id}/result";
    PlayReview(id: PlayId) = "/plays/{id}/review";
    PlayReports(id: PlayId) = "/plays/{id}/reports";
    PlayChallenge(id: PlayId) = "/plays/{id}/challenge";
    WordReports = "/words/reports";
    Challenge(key: ChallengeKey) = "/challenges/{key}";
    Today = "/today";
    Day(day: Date) = "/today/{day}";
    Practice = "/practice";

    Host = "/host";
    Plan(id: PlanId) = "/host/plans/{id}";
    Join = "/join";
    Room(id: RoomId) = "/rooms/{id}";
    Rematch(id: RoomId) = "/rooms/{id}/rematch";
    BigScreen(id: RoomId) = "/rooms/{id}/screen";
    ShownAddress(id: RoomId) = "/rooms/{id}/address";
    Remote(id: RoomId) = "/rooms/{id}/remote";
    Socket(id: RoomId) = "/rooms/{id}/socket";
    Roster(id: RoomId) = "/rooms/{id}/players";
    RoomLinks(id: RoomId) = "/rooms/{id}/links";
    RoomResults(id: RoomId) = "/rooms/{id}/results";
    ResultsFile(id: RoomId, format: &'static str) = "/rooms/{id}/results/{format}";

    Packs = "/packs";
    Pack(pack: PackKey) = "/packs/{pack}";
    DeletedQuestions(pack: PackId) = "/packs/{pack}/deleted";
    Preview(pack: PackId) = "/packs/{pack}/preview";
    PreviewRow(pack: PackId) = "/packs/{pack}/preview/row";
    Question(pack: PackId, id: QuestionId) = "/packs/{pack}/questions/{id}";
    PackPictures(pack: PackId) = "/packs/{pack}/pictures";
    PackFile(pack: PackId, format: &'static str) = "/packs/{pack}/export/{format}";
    Uploads = "/uploads";
    Template(format: &'static str) = "/templates/{format}";
    Picture(id: String) = "/pictures/{id}";

    Admin = "/admin";
    AdminSetup(link: String) = "/admin/setup/{link}";
    AdminSignOut = "/admin/sign-out";
    AdminReports = "/admin/reports";
    AdminPacks = "/admin/packs";
    AdminPlayers = "/admin/players";
    AdminPlayer(id: PlayerId) = "/admin/players/{id}";
    AdminWords = "/admin/words";
    AdminThemes = "/admin/themes";
}

/// A room's address without the hyphens of its id, for a QR code or a link to send.
pub fn short(address: impl fmt::Display) -> String {
    address.to_string().replace('-', "")
}
