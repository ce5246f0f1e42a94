use hotseat_content::Unfit;

impl From<Unfit> for Refusal {
    fn from(unfit: Unfit) -> Self {
        match unfit {
            Unfit::OtherKind => Self::UnknownMove,
            Unfit::NoSuchOption => Self::NoSuchOption,
        }
    }
}

macro_rules! refusals {
    ($($refusal:ident = $code:literal,)+) => {
        /// Why the rules don't allow a move. The game goes on as if it had not been tried.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Refusal {
            $($refusal,)+
        }

        impl Refusal {
            pub const ALL: &[Self] = &[$(Self::$refusal,)+];

            /// A stable name, for programs and for looking up a translated message.
            pub fn code(self) -> &'static str {
                match self { $(Self::$refusal => $code,)+ }
            }
        }
    };
}

refusals! {
    UnknownMove = "unknown_move",
    GameOver = "game_over",
    NoSuchOption = "no_such_option",
    OptionRemoved = "option_removed",
    NoOpenQuestion = "no_open_question",
    AnswerFirst = "answer_first",
    LifelineUsed = "lifeline_used",
    NoLifelines = "no_lifelines",
    NotOnRack = "not_on_rack",
    WordTooShort = "word_too_short",
    TooManyKeeps = "too_many_keeps",
    ExpressionEmpty = "expression_empty",
    ExpressionTooLong = "expression_too_long",
    ExpressionTooDeep = "expression_too_deep",
    ExpressionMalformed = "expression_malformed",
    UnbalancedBrackets = "unbalanced_brackets",
    NotATile = "not_a_tile",
    TileReused = "tile_reused",
    Overflow = "overflow",
    DivisionByZero = "division_by_zero",
    NotACode = "not_a_code",
    ImpossibleSlide = "impossible_slide",
    TooManySlides = "too_many_slides",
    PuzzleUnderWay = "puzzle_under_way",
    PuzzlePlayed = "puzzle_played",
    NoPuzzleOpen = "no_puzzle_open",
    NotYourTurn = "not_your_turn",
}
