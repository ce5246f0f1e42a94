//! The stable name of every failure. Programs get it from the API, and its message is `error-` and the name.

use std::fmt;

use hotseat_formats::{PictureError, ReadError, Reason};
use hotseat_rules::{Refusal, shows::Ignored};
use strum::{EnumIter, IntoStaticStr};

/// The first few are named by other crates, and so are left out of what is derived here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ErrorCode {
    #[strum(disabled)]
    Move(Refusal),
    #[strum(disabled)]
    Show(Ignored),
    #[strum(disabled)]
    Row(Reason),
    #[strum(disabled)]
    File(ReadError),
    #[strum(disabled)]
    Picture(PictureError),
    AdministratorOnly,
    BadCount,
    BadPlan,
    BadPrizes,
    BadRequest,
    BadTeams,
    CardGone,
    CrossSite,
    DiskFull,
    FilesBusy,
    JobFailed,
    ListSize,
    MissedQuestion,
    NameEmpty,
    NameOnDevice,
    NameTooLong,
    NameUnprintable,
    NoChallenge,
    NoDailyDeal,
    NoNetwork,
    NoPin,
    NoRoom,
    NoSeat,
    NoSuchDay,
    NoSuchLink,
    NoSuchPack,
    NoSuchPlay,
    NoSuchQuestion,
    NoSuchRoom,
    NotALink,
    NotFound,
    NotTheHost,
    NotTrusted,
    NothingToImport,
    NothingToPractise,
    PackFull,
    PasswordLength,
    PictureGone,
    PinLength,
    PinNeeded,
    ServerFault,
    ServerFull,
    SetPinFirst,
    Stale,
    StoredTooMuch,
    TitleLength,
    TooFewQuestions,
    TooLarge,
    TooManyAttempts,
    TooManyNames,
    TooManyPacks,
    TooManyPlans,
    TooManySockets,
    TooManyThemes,
    TooManyWords,
    TooSlow,
    Unauthorized,
    Unavailable,
    UnknownGame,
    UnknownHost,
    UnknownSubject,
    UnplayableWord,
    UploadsWaiting,
    WrongCode,
    WrongMethod,
    WrongPassword,
    WrongPin,
}

impl fmt::Display for ErrorCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(refusal) => formatter.write_str(refusal.code()),
            Self::Show(ignored) => formatter.write_str(ignored.code()),
            Self::Row(reason) => formatter.write_str(reason.code()),
            Self::File(error) => write!(formatter, "file_{}", error.code()),
            Self::Picture(error) => write!(formatter, "picture_{}", error.code()),
            own => formatter.write_str(own.into()),
        }
    }
}
