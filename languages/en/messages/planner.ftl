## Planning a show

past-title = Your shows
past-none = The results of your shows will be kept here.
plans-title = Your plans and packs
plans-new = Plan a show
plans-edit = Edit the plan
plans-delete-text = This plan will be gone for good. The results of its shows stay.
plan-title = Title
plan-round = Round { $number }
plan-add = Add a round
plan-from = Pack or language
plan-pack-gone = (this pack is gone)
plan-any-level = Mixed
plan-count = How many questions
plan-prizes = Your own prizes
plan-prizes-hint = One on each line, the smallest first. A * after a prize makes it a safe one. Leave this empty for the usual sums.
plan-prizes-example = A biscuit
plan-fault = Round { $number }, “{ $field }”: { $reason }
plan-only = { $count ->
    [one] Only 1 question is
   *[other] Only { $count } questions are
} left for this round. Please ask for fewer, or pick another pack, subject or level.
plan-none-left = No questions are left for this round. Please pick another pack, subject or level.
plan-needs-statements = This game needs { $count } yes-or-no statements. Please pick another pack or subject.
plan-needs-rungs = The hot seat needs { $count } questions with four options at each level, which no other round uses. Please pick another pack or subject.
option-pace = Clocks
pace-normal = Usual, { $seconds } s
pace-long = Longer, { $seconds } s
pace-no_clock = None
option-automatic = Move on automatically
option-flat_scoring = No points for speed
option-generated_names = Give players made-up names
option-host_plays = I play too: hide the answers from me

## Errors. After "error-" comes the code that the API gives.

error-bad_plan = A show needs from 1 to { $most_rounds } rounds.
error-bad_count = A round has from 1 to { $most_in_round } questions.
error-bad_teams = A show has no teams, or from 2 to { $most_teams }.
error-bad_prizes = Please give from { $fewest_prizes } to { $most_prizes } prizes, one on each line, of at most { $longest_prize } characters each.
error-too_many_plans = You can keep { $most_plans } plans. Please delete one first.
