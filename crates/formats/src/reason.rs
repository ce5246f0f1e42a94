use crate::coded::coded;

coded! {
    /// Why one question cannot be played.
    Reason {
        NoText = "no_text", "the question has no text";
        TooFewOptions = "too_few_options", "there are fewer than two options";
        TooManyOptions = "too_many_options", "there are more than six options";
        TextTooLong = "text_too_long", "the question is too long";
        OptionTooLong = "option_too_long", "an option is too long";
        SubjectTooLong = "subject_too_long", "the subject is too long";
        ExplanationTooLong = "explanation_too_long", "the explanation is too long";
        NoAnswer = "no_answer", "the right answer is not given";
        NoAnswerColumn = "no_answer_column", "no column gives the right answer";
        AnswerNotAnOption = "answer_not_an_option", "the right answer is none of the options";
        AmbiguousAnswer = "ambiguous_answer", "the right answer can be read in more than one way";
        LookalikeLetter = "lookalike_letter", "the answer's letter could be Latin or Cyrillic, which are different options";
        RightAmongWrong = "right_among_wrong", "the right answer also stands among the wrong ones";
        SeveralAnswers = "several_answers", "there are several right answers";
        PictureOptions = "picture_options", "the options are pictures";
        Essay = "essay", "essay questions are not played";
        ShortAnswer = "short_answer", "questions with a typed answer are not played";
        Numerical = "numerical", "numerical questions are not played";
        Matching = "matching", "matching questions are not played";
        Poll = "poll", "a poll has no right answer";
        NotAQuestion = "not_a_question", "this is a text or a slide, not a question";
        Totals = "totals", "this is a row of totals, not a question";
        OtherKind = "other_kind", "this kind of question is not played";
        CellError = "cell_error", "a cell holds a formula's error, or a formula that was never calculated";
        ExtraCells = "extra_cells", "the row has more cells than the others; a text with a separator in it needs quotes";
        Malformed = "malformed", "the question does not follow the file's layout";
    }
}

impl std::error::Error for Reason {}
