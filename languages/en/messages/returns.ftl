## Today's five

daily-five-title = Today’s five
daily-five-of = The five of { $day }
daily-five-teaser = The same five puzzles for everyone, new each day.
daily-five-pitch = Five puzzles, the same for everyone, and one try at each. How will you do?
today-rule = The first name to play on a device goes on the board. A game begun before midnight counts for that day.
today-late = A past day is played for fun: it stays off the board and out of your streak.
daily-five-another = Someone had already played these five on this device, so this game stays off the board.
daily-five-tomorrow = Five new ones come at midnight.
today-scored = You scored { points } today.
today-place = No. { NUMBER($rank) } on the day’s board
today-board = The day’s board
today-nobody = Nobody played on that day.
today-past = Other days
today-begun = Begun
streak = { NUMBER($count) } { $count ->
    [one] day in a row
   *[other] days in a row
}
share-result = Your result, with no spoilers
copy-result = Copy the result

## Challenges

challenge-name = Challenge
challenge-make = Challenge a friend
challenge-title = { $name } challenges you: { $game }
challenge-dare = The result to beat: { $result }. You get the very same game, and one try.
challenge-accept = Take the challenge
challenge-language = The game’s language:
daily-five-challenge = These are today’s five, and your game counts for the day.
challenge-answered = { $name } has played your challenge.
challenge-answers = New results: { NUMBER($count) }.
challenge-send = Whoever opens this link plays the very same game. Their results will show on this page.
challenge-friends = Who has played
challenge-nobody = Nobody else yet. Send them the link!
challenge-unranked = A challenge stays out of the records.
challenge-won = You win!
challenge-drawn = It’s a draw
challenge-lost = { $name } wins
challenge-result = Result
challenge-question = Question { $number }
challenge-attempt = Answer

## Practice

practice-pitch = The questions that you missed, with no clock, until you know them.
practice-rule = A round has up to { $most } questions. Each right answer sends its question away for longer: { $first }, { $second }, then { $third } days. After { $times } right answers in a row it is learnt, and a miss starts it again.
practice-keys = An option’s letter (A, B…) or number (1, 2…) picks it, and N moves on.
practice-start = Practise
practice-pack = Practise
practice-rest = Go through the questions
practice-rest-text = Go through this pack a few questions at a time, with no clock. Any that you miss will come back.
practice-missed = Practise { NUMBER($count) } { $count ->
    [one] question
   *[other] questions
}
practice-teaser = { NUMBER($count) } { $count ->
    [one] missed question is due.
   *[other] missed questions are due.
}
practice-due = Due now
practice-waiting = For later
practice-learnt = Learnt
practice-next = That’s all for today. The next ones come back on { $day }.
practice-empty = There is nothing to practise. Play a quiz, and any question that you miss will wait here.
practice-returns = Right! It comes back { $days ->
    [1] tomorrow
   *[other] in { $days } days
}.
practice-known = Right! You have learnt this one.
practice-done = That’s the round
practice-right = right

## Progress and history

progress-title = Progress
progress-empty = Finish a game, and this page will show your results, your best games and your strongest subjects.
progress-days = Days played
progress-played = Games played
progress-longest = Longest streak
progress-learnt = Questions learnt
progress-recent = Latest games
progress-best = Best: { $result }
progress-games = { NUMBER($count) } { $count ->
    [one] game
   *[other] games
}
progress-subjects = Right answers by subject
progress-levels = By level
chart-trend = { $game }, latest games: { $count }. Lowest { NUMBER($lowest) }, highest { NUMBER($highest) }, last { NUMBER($latest) }.
chart-calendar = The last { $weeks } weeks. Days played: { $days }. Days with that day’s five: { $dailies }.
chart-calendar-key = A dot marks a day on which you played today’s five.
history-title = Your games
history-all = All your games
history-newest = Newest
history-older = Older
history-dropped = Unfinished
history-right = { $count } right
review-title = Review the game
unfinished-game = An unfinished game, begun on { $day } at { $time }

## Records

records-title = Records
records-of = { $game } records
records-empty = No one yet. The first place is waiting for you.
choose-game = Game
choose-variant = Variant
choose-period = Period
choose-order = Ranked by
period-today = Today
period-week = This week
period-all = All time
column-place = Place
column-player = Player
column-winnings = Winnings
column-points = Points
column-time = Time

## Errors. After "error-" comes the code that the API gives.

error-no_such_day = That day’s five can’t be played: it is either still to come, or more than a year ago.
error-no_daily_deal = Only the five puzzles, with the built-in questions, have a deal for each day.
error-no_challenge = A challenge takes a finished game. From a pack, only its maker can make one.
error-nothing_to_practise = No missed question is due today.
