//! The kinds of question. Each is a file with a [`Grader`], and a row in the table below.

mod choice;
mod statement;

use rand::Rng;
use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned};
use serde_json::Value;

use crate::Grade;

/// The key of one kind of question: what is right, and how a response is judged.
pub trait Grader {
    /// What a player gives, as it stands in `{"answer": …}`.
    type Response: Serialize + DeserializeOwned;

    /// What the player picks among, if anything. It must not tell which is right.
    fn options(&self) -> &[String] {
        &[]
    }

    /// Leaves to chance whatever would give the answer away.
    fn shuffle(&mut self, _rng: &mut impl Rng) {}

    /// A response that earns full credit.
    fn right(&self) -> Self::Response;

    /// Grades a response by itself.
    fn grade(&self, response: &Self::Response) -> Result<Grade, Unfit>;

    /// Gives what grades each response once a room's question has closed, when all of them are known.
    fn grader_among(&self, _room: &[&Self::Response]) -> impl Fn(&Self::Response) -> Grade {
        |response| self.grade(response).unwrap_or(Grade::NONE)
    }

    /// The lines of a chart, in order, from the responses and how many gave each.
    fn summarise(&self, given: &[(&Self::Response, usize)]) -> Vec<(Self::Response, usize)>;
}

/// Why something is no response to a question at all, as opposed to a wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    OtherKind,
    NoSuchOption,
}

/// How a room answered: the lines of a chart, each with its count.
pub type Summary = Vec<(Response, usize)>;

/// Makes the closed sets of kinds, keys and responses from the table.
macro_rules! kinds {
    ($($module:ident::$kind:ident,)+) => {
        $(pub use $module::$kind;)+

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum QuestionKind {
            $($kind,)+
        }

        impl QuestionKind {
            /// The name used in files and in storage.
            pub fn name(self) -> &'static str {
                match self { $(Self::$kind => stringify!($module),)+ }
            }

            pub fn from_name(name: &str) -> Option<Self> {
                [$(Self::$kind),+].into_iter().find(|kind| kind.name() == name)
            }
        }

        /// The key of any question. Its methods are those of [`Grader`].
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Key {
            $($kind($kind),)+
        }

        /// A player's answer to any question. It is stored with its kind, and sent without.
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Response {
            $($kind(<$kind as Grader>::Response),)+
        }

        impl Response {
            pub(crate) fn serialize_as_sent<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                match self { $(Self::$kind(response) => response.serialize(out),)+ }
            }
        }

        impl Key {
            pub fn kind(&self) -> QuestionKind {
                match self { $(Self::$kind(_) => QuestionKind::$kind,)+ }
            }

            /// Reads what a player sent. Only the key knows whether `2` is an option or a number.
            pub fn read(&self, sent: &Value) -> Result<Response, Unfit> {
                let read = match self { $(Self::$kind(_) => Deserialize::deserialize(sent).map(Response::$kind),)+ };
                read.map_err(|_| Unfit::OtherKind)
            }

            pub fn options(&self) -> &[String] {
                match self { $(Self::$kind(key) => key.options(),)+ }
            }

            pub fn shuffle(&mut self, rng: &mut impl Rng) {
                match self { $(Self::$kind(key) => key.shuffle(rng),)+ }
            }

            pub fn right(&self) -> Response {
                match self { $(Self::$kind(key) => Response::$kind(key.right()),)+ }
            }

            pub fn grade(&self, response: &Response) -> Result<Grade, Unfit> {
                match (self, response) {
                    $((Self::$kind(key), Response::$kind(response)) => key.grade(response),)+
                    _ => Err(Unfit::OtherKind),
                }
            }

            /// The grade of each of a room's responses, in their order.
            pub fn grade_together(&self, room: &[&Response]) -> Vec<Grade> {
                match self {
                    $(Self::$kind(key) => {
                        let own = room.iter().map(|response| kinds!(@own $kind, response));
                        let all = Vec::from_iter(own.clone().flatten());
                        let grade = key.grader_among(&all);
                        own.map(|response| response.map_or(Grade::NONE, &grade)).collect()
                    })+
                }
            }

            pub fn summarise<'a>(&self, given: impl Iterator<Item = (&'a Response, usize)>) -> Summary {
                match self {
                    $(Self::$kind(key) => {
                        let own = given.filter_map(|(response, count)| Some((kinds!(@own $kind, response)?, count)));
                        let lines = key.summarise(&Vec::from_iter(own)).into_iter();
                        lines.map(|(response, count)| (Response::$kind(response), count)).collect()
                    })+
                }
            }
        }
    };
    (@own $kind:ident, $response:expr) => {
        if let Response::$kind(own) = $response { Some(own) } else { None }
    };
}

// The modules' names are stored, so they never change.
kinds! {
    choice::Choice,
    statement::Statement,
}

/// How many gave each of these responses.
fn count_each<R: PartialEq>(
    lines: impl IntoIterator<Item = R>,
    given: &[(&R, usize)],
) -> Vec<(R, usize)> {
    let counted = |line: R| {
        let count =
            given.iter().filter(|(response, _)| **response == line).map(|(_, count)| count).sum();
        (line, count)
    };
    lines.into_iter().map(counted).collect()
}
