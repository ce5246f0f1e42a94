//! The macros that make closed enums of the tables of games.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Refusal;

/// Makes `Kind`, `Deal`, `View` and `AnyGame` from the table of games.
macro_rules! games {
    (@list $([$($kind:ident),+])?) => { &[$($(Kind::$kind),+)?] };
    (@schema $any:ty, $part:ident: $($rules:ty),+) => {
        impl PartialSchema for $any {
            fn schema() -> RefOr<Schema> {
                schemas::any_of(&[$(&<<$rules as Game>::$part>::name()),+])
            }
        }

        impl ToSchema for $any {
            fn schemas(named: &mut schemas::Named) {
                $(schemas::add::<<$rules as Game>::$part>(named);)+
            }
        }
    };
    ($($game:ident($rules:ty) {
        $($kind:ident $(($variant:expr))? = $name:literal $(of $puzzles:tt)? $(as $form:ident)?),+
    })+) => {
        /// A game or one of its variants: what a player starts, and what has boards of its own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(into = "&str", try_from = "String")]
        pub enum Kind {
            $($($kind,)+)+
        }

        impl Kind {
            /// Every kind. [`ALL`](Self::ALL) has only the contests.
            pub const WITH_PRACTICE: [Self; [$($($name,)+)+].len()] = [$($(Self::$kind,)+)+];

            /// The name used in addresses, in the API and in storage.
            pub fn name(self) -> &'static str {
                match self { $($(Self::$kind => $name,)+)+ }
            }

            /// The game of which this is a variant, or itself.
            pub fn family(self) -> Self {
                match self { $($(Self::$kind)|+ => Self::$game,)+ }
            }

            pub fn needs(self) -> Needs {
                let own = match self { $($(Self::$kind)|+ => <$rules>::NEEDS,)+ };
                self.puzzles().iter().fold(own, set::add_needs)
            }

            /// The games that a new set of this kind holds. Other games hold none.
            pub fn puzzles(self) -> &'static [Self] {
                match self { $($(Self::$kind => games!(@list $($puzzles)?),)+)+ }
            }

            /// `None` if it can't be a round of a room.
            pub fn round_form(self) -> Option<RoundForm> {
                match self { $($(Self::$kind => None$(.or(Some(RoundForm::$form)))?,)+)+ }
            }

            /// The orders in which this game's boards come. The first is the usual one.
            pub fn orders(self) -> &'static [Order] {
                match self {
                    $($(Self::$kind => <$rules>::orders(($($variant)? $(games!(@list $puzzles))?)),)+)+
                }
            }

            pub fn deal(
                self,
                from: Materials<'_>,
                rng: &mut impl Rng,
            ) -> Result<Deal, TooFewQuestions> {
                match self {
                    $($(Self::$kind => {
                        let variant = ($($variant)? $(games!(@list $puzzles))?);
                        <$rules>::deal(variant, from, rng).map(Deal::$game)
                    })+)+
                }
            }
        }

        /// The deal of any game.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Deal {
            $($game(<$rules as Game>::Deal),)+
        }

        /// The view of any game.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum View {
            $($game(Box<<$rules as Game>::View>),)+
        }

        games!(@schema View, View: $($rules),+);
        games!(@schema AnyMove, Move: $($rules),+);

        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyGame {
            $($game($rules),)+
        }

        impl Game for AnyGame {
            type Deal = Deal;
            /// A move as JSON, because only the game knows what `{"answer": …}` may hold.
            type Move = Value;
            type View = View;

            fn start(deal: Deal) -> Self {
                match deal { $(Deal::$game(deal) => Self::$game(Game::start(deal)),)+ }
            }

            fn play(&mut self, action: Value, at: Duration) -> Result<(), Refusal> {
                match self { $(Self::$game(game) => game.play(dispatch::read(action)?, at),)+ }
            }

            fn deadline(&self) -> Option<Deadline> {
                match self { $(Self::$game(game) => game.deadline(),)+ }
            }

            fn expire(&mut self) {
                match self { $(Self::$game(game) => game.expire(),)+ }
            }

            fn view(&self, now: Duration) -> View {
                match self { $(Self::$game(game) => View::$game(Box::new(game.view(now))),)+ }
            }

            fn outcome(&self) -> Option<Outcome> {
                match self { $(Self::$game(game) => game.outcome(),)+ }
            }

            fn hand_in(&self) -> Option<crate::HandIn> {
                match self { $(Self::$game(game) => game.hand_in(),)+ }
            }

            fn questions(&self) -> (Vec<QuestionId>, usize) {
                match self { $(Self::$game(game) => game.questions(),)+ }
            }

            fn marks(&self) -> Vec<Mark> {
                match self { $(Self::$game(game) => game.marks(),)+ }
            }

            fn opened_by(&self, action: &Value) -> Option<(Kind, &Deal)> {
                match self {
                    $(Self::$game(game) => game.opened_by(&Deserialize::deserialize(action).ok()?),)+
                }
            }

            fn redeal_opened(&mut self, deal: Deal) {
                match self { $(Self::$game(game) => game.redeal_opened(deal),)+ }
            }
        }
    };
}

/// Makes `TwoSidedDeal` and `AnyTwoSided` from the table of two-sided games.
macro_rules! two_sided {
    ($($game:ident($rules:ty))+) => {
        /// The deal of any two-sided game.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum TwoSidedDeal {
            $($game(<$rules as TwoSided>::Deal),)+
        }

        impl Deal {
            /// `None` if the game has no turns.
            pub fn two_sided(self) -> Option<TwoSidedDeal> {
                match self { $(Self::$game(deal) => Some(TwoSidedDeal::$game(deal)),)+ _ => None }
            }
        }

        impl From<TwoSidedDeal> for Deal {
            fn from(deal: TwoSidedDeal) -> Self {
                match deal { $(TwoSidedDeal::$game(deal) => Self::$game(deal),)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyTwoSided {
            $($game($rules),)+
        }

        impl TwoSided for AnyTwoSided {
            type Deal = TwoSidedDeal;
            type Move = Value;
            type View = View;

            fn start(deal: TwoSidedDeal, sides: Sides) -> Self {
                match deal { $(TwoSidedDeal::$game(deal) => Self::$game(TwoSided::start(deal, sides)),)+ }
            }

            fn turn(&self) -> Option<Turn> {
                match self { $(Self::$game(game) => game.turn(),)+ }
            }

            fn has_turn(&self, side: Side) -> bool {
                match self { $(Self::$game(game) => game.has_turn(side),)+ }
            }

            fn play(&mut self, side: Side, action: Value, elapsed: Duration) -> Result<(), Refusal> {
                match self { $(Self::$game(game) => game.play(side, dispatch::read(action)?, elapsed),)+ }
            }

            fn time_out(&mut self) {
                match self { $(Self::$game(game) => game.time_out(),)+ }
            }

            fn view(&self, side: Option<Side>, elapsed: Duration) -> View {
                match self { $(Self::$game(game) => View::$game(Box::new(game.view(side, elapsed))),)+ }
            }

            fn points(&self, side: Side) -> i32 {
                match self { $(Self::$game(game) => game.points(side),)+ }
            }

            fn hand_in(&self, side: Side) -> Option<crate::HandIn> {
                match self { $(Self::$game(game) => game.hand_in(side),)+ }
            }
        }
    };
}

pub(super) use {games, two_sided};

/// Reads a move as one game's own.
pub(super) fn read<Move: DeserializeOwned>(action: Value) -> Result<Move, Refusal> {
    serde_json::from_value(action).map_err(|_| Refusal::UnknownMove)
}
