## Train Your Brain

five-pitch = Five puzzles, a hundred points each, in any order you like.
five-alone = Just one puzzle
five-rule-order = Play the five puzzles in any order, once each. Each is worth up to { $full } points, and its clock starts when you open it.
five-rule-total = Your total, out of { $most }, enters the records only after all five. A tie goes to whoever used fewer seconds.
five-rule-wait = Between puzzles, the game waits { $days } days for you. ‘New game’ deals five fresh ones at any moment.
five-keys = 1–5 open a puzzle.
five-done = All five played!
five-perfect = A perfect game!
five-dropped = This game was left unfinished
new-game = New game
new-game-title = Start a new game?
new-game-text = You get five fresh puzzles, and the points of this game are gone.
new-game-confirm = Yes, start afresh

## Every puzzle

hand-in = Hand in
confirm = Confirm
erase = Erase
keep-answer = Keep
bring-back = Bring back
give-up = Give up
give-up-title = Give up?
give-up-text = You score nothing for this puzzle, and see its solution.
give-up-confirm = Show the solution
no-answer = No answer this time
puzzle-rule-hand-in = “Keep” puts an answer aside while you look for a better one, and a tap brings it back. The best of what you kept and what you hand in counts, and a kept answer counts even if you close the page. When the time runs out, your board is handed in for you, and has { $grace } seconds to reach the server. Hold the erase button to clear the board.

## Longest word

word-pitch = Ten letters. How long a word can you make?
word-hint = Tap the letters, or type
word-yours = Your word
word-best = The longest word
word-also = Just as long
word-letters = The letters
word-others = Other words of that length
word-longest = No word is longer!
word-good = A good word
word-unknown = That isn’t in the dictionary
word-check-hint = Keep a word to check it.
word-check-known = { $word } is in the dictionary.
word-check-unknown = { $word } isn’t in the dictionary.
word-check-none = { $word } is kept, but not checked.
word-checks-left = Checks left: { $count }
word-missing = Is { $word } a real word?
word-report = Report it
word-report-title = Tell the administrator that the dictionary lacks this word
word-reported = Reported
word-rule-check = Keeping a word tells you whether the dictionary has it, { $checks } times a game. After that you can keep one more word, unchecked. If the dictionary lacks a real word, you can report it to the administrator.
word-rule-build = You have { $seconds } seconds to build one word from { $letters } letters, each used at most once. Any form of a word counts, but not names.
word-rule-score = A word in the dictionary scores { $full }, less { $costs } for each letter that it is shorter than the longest possible. Any other scores nothing.
word-rule-fair = Every deal is fair: its longest word has at least { $least } letters, and is one that people really use.
word-rule-cyrillic = A Latin keyboard types Cyrillic here, by the language’s usual layout. Ё and ѐ count as е, and ѝ as и.
word-keys = Type the letters. Backspace takes one back, Esc clears, ↓ keeps the word, ↑ brings it back, and Enter hands it in.

## Target number

number-pitch = Six tiles and four signs to hit the target.
number-tv-pitch = The TV show’s tiles, where coming close counts too.
number-target = Make
number-hint = Tap numbers and signs, or type
number-away = off by
number-yours = Your expression
number-simplest = The simplest way
number-steps = { $target }, step by step
number-exact = Spot on!
number-near = Close!
number-just-missed = Close, but not exact
number-missed = Wide of the target
number-rule-build = You have { $seconds } seconds to make a three-digit target from { $tiles } tiles, with + − × ÷ and brackets. Use each tile at most once. Fractions and negative steps are allowed.
number-rule-standard = You get { $digits } tiles of one digit, one of two digits, and one of three. The exact target scores { $full }, and anything else nothing.
number-rule-tv = You get { $digits } digits, one of { $middles } and { $last_middle }, and one of { $larges } and { $last_large }. The exact target scores { $full }; within { $near } scores { $near_score }, and within { $far } scores { $far_score }.
number-rule-fair = Every deal can be solved in positive whole steps. A slip in the expression, or a division by zero, costs nothing but time.
number-keys = Type numbers, + - * / and brackets. Backspace takes back, Esc clears, ↓ keeps the answer, ↑ brings it back, and Enter hands it in.

## Code breaker

code-pitch = Find the four hidden symbols in six tries.
symbol-1 = spade
symbol-2 = club
symbol-3 = heart
symbol-4 = diamond
symbol-5 = star
symbol-6 = smiley
code-empty = empty
code-pegs = In the right place: { $black }. Elsewhere: { $white }.
code-broken = You broke the code!
code-unbroken = The code held
code-secret = The code
code-review = Guess by guess
code-left = Codes still possible: { NUMBER($before) } before, { NUMBER($after) } after.
code-found = { $count ->
    [1] The only code that was left. Pure logic!
   *[other] Found, with a chance of 1 in { NUMBER($count) }.
}
code-was-best = No guess was better.
code-only = Only one code fitted the pegs:
code-better = The best guess was
code-worst = It leaves at most { NUMBER($best) }; yours could have left { NUMBER($yours) }.
code-rule-guess = A row of { $places } is hidden, chosen from { $symbols } symbols, which may repeat. You have { $tries } tries and { $seconds } seconds to find it.
code-rule-pegs = Each guess earns a black peg for every right symbol in its place, and a white peg for every right symbol elsewhere. The pegs don’t say which.
code-rule-confirm = Tap a placed symbol to take it back. You can confirm only a full row, and that is final.
code-rule-score = Within { $tries } tries it scores { $full }; on the next, { $next }; on the last, { $last }.
code-keys = 1–{ $symbols } place a symbol. Backspace takes one back, and Enter confirms.

## Sliding tiles

tiles-pitch = Slide the numbers back into order.
tiles-board = The board
tiles-gap = gap
tiles-place = row { $row }, column { $column }
tiles-moves = Moves:
tiles-goal = Goal
tiles-solved = All in order!
tiles-unsolved = Not solved this time
tiles-yours = Your moves
tiles-fewest = The shortest way
tiles-short = A short way
tiles-count = { NUMBER($count) } { $count ->
    [one] move
   *[other] moves
}
code-tries = { $count } { $count ->
    [one] try
   *[other] tries
}
tiles-replay = Watch it again
tiles-order = The tiles to slide:
tiles-rule-order = One of the numbers from 1 to { $last } is taken out. You have { $seconds } seconds to put the rest in order, row by row, with the gap where the missing one belongs.
tiles-rule-slide = Tap a tile beside the gap to slide it, or swipe.
tiles-rule-score = A solved board scores { $full }, and any other nothing. In the records, the quicker comes first.
tiles-rule-fair = Every board can be solved, and takes at least { $least } moves.
tiles-rule-solvable = Every board can be solved.
tiles-keys = The arrow keys slide a tile into the gap.

## Yes or no

yes-no-pitch = Ten claims. Which of them are true?
yes-no-right = You got it!
yes-no-wrong = Bad luck.
yes-no-true = It’s true.
yes-no-false = It’s false.
yes = Yes
no = No
yes-no-perfect = Every one right!
yes-no-done = { $right } of { $asked } right
yes-no-rule-judge = You have { $seconds } seconds for { $count } statements, from different subjects. Say of each whether it is true.
yes-no-rule-score = Each right answer adds { $points } points.
yes-no-keys = Y, 1 or ← says yes. N, 2 or → says no.

## Errors. After "error-" comes the code that the API gives.

error-not_on_rack = That word needs letters that you don’t have.
error-word_too_short = A word needs at least { $shortest_word } letters.
error-unplayable_word = No rack of this language could make that word.
error-too_many_keeps = You can keep an answer { $most_keeps } times a game. Please hand one in.
error-expression_empty = Build an expression first.
error-expression_too_long = An expression can have at most { $longest_expression } characters.
error-expression_too_deep = At most { $deepest } brackets can be open at once.
error-expression_malformed = Numbers and signs must take turns, with a number at each end.
error-unbalanced_brackets = Each bracket needs its pair.
error-not_a_tile = Only the numbers on the tiles can be used.
error-tile_reused = Each tile can be used only once.
error-overflow = One of the steps is too large to work out.
error-division_by_zero = That divides by zero.
error-not_a_code = A code is { $code_places } symbols, each from 1 to { $code_symbols }.
error-impossible_slide = Only a tile beside the gap can slide.
error-too_many_slides = A game allows { NUMBER($most_slides) } moves.
error-puzzle_under_way = Finish this puzzle first.
error-puzzle_played = You have already played that puzzle.
error-no_puzzle_open = Open a puzzle first.
error-not_your_turn = It isn’t your turn.
