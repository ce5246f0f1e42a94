use std::borrow::Cow;

use hotseat_formats::{PictureError, ReadError, Reason};
use hotseat_rules::{Rejection, TooFewQuestions, shows::Ignored};

use crate::{
    limits,
    locale::Locale,
    model::{name::BadName, plan},
    store::StoreError,
};

/// Each has a stable code, for programs, whose message is `error-` and the code.
#[derive(Clone, Debug)]
pub enum Error {
    /// Also the answer to asking for something that is somebody else's.
    Missing(&'static str),
    /// The request was understood, and nothing has changed.
    Refused(&'static str),
    /// The thing has changed since the request was made.
    Stale,
    TooManyAttempts,
    TooLarge(&'static str),
    File(ReadError),
    Picture(PictureError),
    Plan(plan::Fault),
    Store(StoreError),
}

impl Error {
    pub const NO_SUCH_PLAY: Self = Self::Missing("no_such_play");
    pub const NO_SUCH_PACK: Self = Self::Missing("no_such_pack");
    pub const NO_SUCH_ROOM: Self = Self::Missing("no_such_room");
    pub const NOT_THE_HOST: Self = Self::Missing("not_the_host");
    pub const NO_SUCH_LINK: Self = Self::Missing("no_such_link");
    pub const NO_SUCH_DAY: Self = Self::Missing("no_such_day");
    pub const NOTHING_TO_PRACTISE: Self = Self::Refused("nothing_to_practise");

    /// For work that goes on with nobody to tell.
    pub(super) fn log(&self, work: &str) {
        match self {
            // Not `Debug`, which has PostgreSQL's details, and so the values of a row.
            Self::Store(cause) => tracing::error!("{work} failed: {cause}"),
            error => tracing::error!("{work} failed: {}", error.code()),
        }
    }

    pub fn code(&self) -> Cow<'static, str> {
        match *self {
            Self::Missing(code) | Self::Refused(code) | Self::TooLarge(code) => code.into(),
            Self::Stale => "stale".into(),
            Self::TooManyAttempts => "too_many_attempts".into(),
            Self::File(error) => format!("file_{}", error.code()).into(),
            Self::Picture(error) => format!("picture_{}", error.code()).into(),
            Self::Plan(fault) => fault.code().into(),
            Self::Store(StoreError::Full) => "disk_full".into(),
            Self::Store(ref cause) if cause.is_lasting() => "server_fault".into(),
            Self::Store(_) => "unavailable".into(),
        }
    }
}

/// The message for an error's code. Any of them may quote any limit.
pub fn explain(locale: Locale, code: &str) -> String {
    let key = format!("error-{code}");
    locale.message(&key, Some(&limits::for_messages()))
}

impl From<BadName> for Error {
    fn from(reason: BadName) -> Self {
        Self::Refused(match reason {
            BadName::Empty => "name_empty",
            BadName::TooLong => "name_too_long",
            BadName::Unprintable => "name_unprintable",
        })
    }
}

impl From<Rejection> for Error {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Stale => Self::Stale,
            Rejection::Refused(refusal) => Self::Refused(refusal.code()),
        }
    }
}

impl From<Ignored> for Error {
    fn from(ignored: Ignored) -> Self {
        if ignored == Ignored::Stale { Self::Stale } else { Self::Refused(ignored.code()) }
    }
}

impl From<TooFewQuestions> for Error {
    fn from(_: TooFewQuestions) -> Self {
        Self::Refused("too_few_questions")
    }
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Self {
        Self::Refused(reason.code())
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
