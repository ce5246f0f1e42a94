use hotseat_formats::{PictureError, ReadError, Reason};
use hotseat_rules::{Rejection, TooFewQuestions, shows::Ignored};

use crate::{
    error_code::ErrorCode,
    limits,
    locale::Locale,
    model::{name::BadName, plan},
    store::StoreError,
};

/// Why a request was not carried out.
#[derive(Clone, Debug)]
pub enum Error {
    /// There is no such thing. Also the answer to asking for something that is somebody else's.
    Missing(ErrorCode),
    /// The request was understood, and nothing has changed.
    Refused(ErrorCode),
    /// The thing has changed since the request was made.
    Stale,
    TooManyAttempts,
    TooLarge(ErrorCode),
    File(ReadError),
    Picture(PictureError),
    Plan(plan::Fault),
    Store(StoreError),
}

impl Error {
    pub const NO_SUCH_PLAY: Self = Self::Missing(ErrorCode::NoSuchPlay);
    pub const NO_SUCH_PACK: Self = Self::Missing(ErrorCode::NoSuchPack);
    pub const NO_SUCH_ROOM: Self = Self::Missing(ErrorCode::NoSuchRoom);
    pub const NOT_THE_HOST: Self = Self::Missing(ErrorCode::NotTheHost);
    pub const NO_SUCH_LINK: Self = Self::Missing(ErrorCode::NoSuchLink);
    pub const NO_SUCH_DAY: Self = Self::Missing(ErrorCode::NoSuchDay);
    pub const NOTHING_TO_PRACTISE: Self = Self::Refused(ErrorCode::NothingToPractise);

    /// Logs the error, for work that goes on with nobody to tell.
    pub(super) fn log(&self, work: &str) {
        match self {
            // Not `Debug`, which has PostgreSQL's details, and so the values of a row.
            Self::Store(cause) => tracing::error!("{work} failed: {cause}"),
            error => tracing::error!("{work} failed: {}", error.code()),
        }
    }

    pub fn code(&self) -> ErrorCode {
        match *self {
            Self::Missing(code) | Self::Refused(code) | Self::TooLarge(code) => code,
            Self::Stale => ErrorCode::Stale,
            Self::TooManyAttempts => ErrorCode::TooManyAttempts,
            Self::File(error) => ErrorCode::File(error),
            Self::Picture(error) => ErrorCode::Picture(error),
            Self::Plan(fault) => fault.code(),
            Self::Store(StoreError::Full) => ErrorCode::DiskFull,
            Self::Store(ref cause) if cause.is_lasting() => ErrorCode::ServerFault,
            Self::Store(_) => ErrorCode::Unavailable,
        }
    }
}

/// The message for an error's code. Any of them may quote any limit.
pub fn explain(locale: Locale, code: ErrorCode) -> String {
    let key = format!("error-{code}");
    locale.message(&key, Some(&limits::for_messages()))
}

impl From<BadName> for Error {
    fn from(reason: BadName) -> Self {
        Self::Refused(match reason {
            BadName::Empty => ErrorCode::NameEmpty,
            BadName::TooLong => ErrorCode::NameTooLong,
            BadName::Unprintable => ErrorCode::NameUnprintable,
        })
    }
}

impl From<Rejection> for Error {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Stale => Self::Stale,
            Rejection::Refused(refusal) => Self::Refused(ErrorCode::Move(refusal)),
        }
    }
}

impl From<Ignored> for Error {
    fn from(ignored: Ignored) -> Self {
        if ignored == Ignored::Stale {
            Self::Stale
        } else {
            Self::Refused(ErrorCode::Show(ignored))
        }
    }
}

impl From<TooFewQuestions> for Error {
    fn from(_: TooFewQuestions) -> Self {
        Self::Refused(ErrorCode::TooFewQuestions)
    }
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Self {
        Self::Refused(ErrorCode::Row(reason))
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::File(error)
    }
}

impl From<PictureError> for Error {
    fn from(error: PictureError) -> Self {
        Self::Picture(error)
    }
}

impl From<plan::Fault> for Error {
    fn from(fault: plan::Fault) -> Self {
        Self::Plan(fault)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
