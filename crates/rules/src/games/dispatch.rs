/// Makes `Kind`, `Deal`, `View` and `AnyGame` from the table of games.
macro_rules! games {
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
    ($($game:ident($rules:ty) { $($kind:ident $(($variant:expr))? = $name:literal),+ })+) => {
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
                match self { $($(Self::$kind)|+ => <$rules>::NEEDS,)+ }
            }

            /// The orders in which this game's boards come. The first is the usual one.
            pub fn orders(self) -> &'static [Order] {
                match self { $($(Self::$kind => <$rules>::orders(($($variant)?)),)+)+ }
            }

            pub fn deal(
                self,
                from: Materials<'_>,
                rng: &mut impl Rng,
            ) -> Result<Deal, TooFewQuestions> {
                match self {
                    $($(Self::$kind => <$rules>::deal(($($variant)?), from, rng).map(Deal::$game),)+)+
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
            /// JSON, because only the game knows what `{"answer": …}` may hold.
            type Move = Value;
            type View = View;

            fn start(deal: Deal) -> Self {
                match deal { $(Deal::$game(deal) => Self::$game(Game::start(deal)),)+ }
            }

            fn play(&mut self, action: Value, at: Duration) -> Result<(), Refusal> {
                match self {
                    $(Self::$game(game) => {
                        let action = serde_json::from_value(action);
                        game.play(action.map_err(|_| Refusal::UnknownMove)?, at)
                    })+
                }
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
        }
    };
}

pub(super) use games;
