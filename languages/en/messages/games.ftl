## Questions

seconds-left = Seconds left
question-number = Question { $number } of { $count }
mark-right = Right
mark-yours = Your answer
mark-wrong = Wrong
mark-none = No answer
verdict-right = That’s right!
verdict-wrong = That’s not it.
time-is-up = Time is up
hold = Pause to read
next-question = Next question
see-result = See the result
report = Report this question
report-title = What is wrong with it?
report-thanks = Thank you. The question has been reported.
complaint-wrong_answer = The answer is wrong
complaint-unclear = It is unclear
complaint-spelling = Spelling or grammar
complaint-unfit = It doesn’t belong here

## Millionaire

millionaire-pitch = Three lifelines, { $seconds } seconds a question, and no way back.
pure-pitch = No clock and no lifelines. Just you and the ladder.
ladder = Ladder of prizes
safe-rung = (safe)
verdict-safe = Right! { NUMBER($sum) } is yours to keep
take = { $sum ->
    [0] Walk away
   *[other] Take { NUMBER($sum) }
}
walk-title = { $sum ->
    [0] Walk away with nothing?
   *[other] Walk away with { NUMBER($sum) }?
}
walk-text = That ends the game. If you play on and miss, you leave with { $sum ->
    [0] nothing
   *[other] { NUMBER($sum) }
}.
play-on = Play on
walk-confirm = Yes, walk away
lifeline-fifty = 50:50
lifeline-friend = Phone a friend
lifeline-audience = Ask the audience
friend-says = Your friend says
friend-0 = I’d go with { $letter }: ‘{ $option }’.
friend-1 = Let me think… { $letter }, ‘{ $option }’. That’s my answer.
friend-2 = I read about this once. I’d say { $letter }: ‘{ $option }’.
friend-3 = Don’t blame me, but I like { $letter }: ‘{ $option }’.
friend-4 = Something tells me it’s { $letter }: ‘{ $option }’.
friend-5 = In your seat I’d pick { $letter }: ‘{ $option }’.
audience-says = The audience’s vote
millionaire-won = Congratulations! You reached the top!
millionaire-missed = Not this time
millionaire-walked = You walked away
millionaire-winnings = your winnings
millionaire-rule-questions = Answer { $count } questions to win { NUMBER($top) }. Each has { $options } options, and they get harder after every { $step }.
millionaire-rule-safe = A wrong answer ends the game, and you fall to the last safe rung that you reached: { NUMBER($first) } or { NUMBER($second) }. Below those, you leave with nothing.
millionaire-rule-walk = You may walk away at any time with what you have won. With no clock running, a game waits { $days } days for you, and then pays as if you had walked away.
millionaire-rule-clock = You have { $seconds } seconds a question, and running out counts as a miss. A right answer adds { $base } points and the seconds left: after { $after } seconds, it adds { $adds }. Points are never lost.
millionaire-rule-fifty = Each lifeline works once, in any combination. 50:50 removes two wrong options.
millionaire-rule-friend = Your friend is right { $easy }% of the time on easy questions, { $medium }% on middling ones and { $hard }% on hard ones, and more often after 50:50.
millionaire-rule-audience = The audience gives the right option at least { $sure }% on easy questions, and always favours it on middling ones. On hard ones the vote is close, and wrong one time in { $one_in }.
millionaire-rule-records = The records go by winnings, then by points. You can also see them by points alone.
pure-rule = There is no clock, and there are no lifelines. Your score is your winnings, and a tie goes to whoever thought for fewer seconds.
millionaire-keys = A–{ $letter } or 1–{ $options } answer. F is 50:50, P phones a friend and V asks for the vote. H holds the explanation, N moves on and W walks away.
pure-keys = A–{ $letter } or 1–{ $options } answer. H holds the explanation, N moves on and W walks away.

## Sixty seconds

sixty-pitch = As many as you can before the bar runs dry.
sixty-worth = This question is worth { points }
sixty-all-answered = You answered them all!
sixty-rule-clock = You have { $seconds } seconds for up to { $most } questions.
sixty-rule-points = Each question is easy, middling or hard, at random. A right answer adds { $easy }, { $medium } or { $hard } points.
sixty-rule-miss = A wrong answer adds nothing, and costs time: the right one stays up until { $costs } seconds after the question appeared, and for at least { $least }. Blind tapping doesn’t pay.
sixty-keys = An option’s letter (A, B…) or number (1, 2…) picks it.

## The final screen

game-over = Game over
right-of = { $right } of { $asked } right
personal-best = Your best so far!
your-place = Your place
your-place-by-best = Your place, by your best game
place = No. { NUMBER($rank) }
play-again = Play again
last-question = The last question
your-answers = Your answers

## Rules

rules-title = Rules
rules-everywhere = In every game
rules-keys = Keyboard
rule-resume = The server keeps the clock and the score. Reload the page or open another tab, and you are in the same game with the same clock.
rule-boards = Your best result stands in the records for today, this week and all time. Each language has its own, which show the top { $rows } and you.
keys-mute = M mutes the sound, except while you are typing a word.

## Errors. After "error-" comes the code that the API gives.

error-no_such_play = This game isn’t here, or it belongs to another player.
error-unknown_game = There is no such game.
error-unknown_subject = This game has no such subject.
error-no_such_question = This game has not shown a question of that number.
error-too_few_questions = There are too few questions for this game.
error-stale = The game has moved on since then.
error-unknown_move = This game has no such move.
error-game_over = This game is over.
error-no_such_option = There is no such option.
error-option_removed = 50:50 has removed that option.
error-no_open_question = No question is waiting for an answer just now.
error-answer_first = Answer this question first.
error-lifeline_used = You have already used that lifeline.
error-no_lifelines = This game has no lifelines.
