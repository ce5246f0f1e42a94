## Rooms

together-title = Play together
together-text = One big screen, and a phone for everyone.
room-code = Room code
join = Join
join-name = Your name
join-generated = You’ll be given a name.
names-first = Brave Clever Swift Jolly Mighty Quiet Lucky Sunny Bold Nimble Gentle Wise Fluffy Golden Merry Proud Witty Calm Keen Snowy
names-second = Fox Owl Otter Panda Tiger Falcon Badger Dolphin Lynx Koala Wolf Heron Penguin Beaver Lion Moose Raven Seal Zebra Hare
team = Team
team-any = Any
team-1 = Lions
team-2 = Owls
team-3 = Dolphins
team-4 = Foxes
team-5 = Bears
team-6 = Eagles
teams = Teams
teams-by-mean = Teams, by average
teams-none = None
lobby-in = You’re in!
lobby-in-text = Watch the big screen. The show starts soon.
lobby-late = You’re in, from the next question
players-count = { NUMBER($count) } { $count ->
    [one] player
   *[other] players
}
round-number = Round { $number } of { $count }
round-mixed = General knowledge
round-questions = Questions
round-questions-pitch = Read the question, and tap your answer on your phone.
round-speed = Points for a right answer: { $points }, and up to { $more } more for speed.
round-flat = Points for a right answer: { $points }.
round-puzzle = Points for this puzzle: up to { $points }.
round-turns = Two sides take turns on one board.
has-turn = To move
round-next = Up next:
opening-question = The fastest right answer takes the seat
chart = How many chose each answer
voided = Doesn’t count
paused = Paused
answered = { NUMBER($done) } of { NUMBER($count) } answered
answer-in = Your answer is in
verdict-vote-right = Your vote was right, but only your first answer scores.
answers-closed = Answers are closed
own-standing = { points } · place { NUMBER($rank) }
own-tally = { $right } of { $count } right
standings = Standings
rose-by = Places gained:
podium = The winners
podium-best = { $count ->
    [1] Best player:
   *[other] Best players:
}
puzzle-on-phones = The puzzle is on your phone.
handed-in = Handed in
handed-in-text = The others are still at it.
points-added = +{ points }
removed = The host has taken you out of this room.
removed-return = Join again
seat-moved = Your seat has moved to another phone.
door-over = This show is over.
door-another = Type another code
claim-offer = I was already playing
claim-own-name = That’s me: ask for my seat back
claim-text = Were you already playing? Type the name that you had, and the host can give you back your seat and your points.
claim-ask = Ask for my seat
claim-waiting = The host has been asked. Show them this number:
claim-refused = The host didn’t hand that seat over.
claim-asks = A phone showing { $number } asks for the seat of { $name }.
claim-grant = Hand it over
claim-refuse = Refuse
duel-invite = Send this link to your rivals. Up to { $most } can play. The room’s code is
rematch = Rematch
rematch-join = Join the rematch
duel-away = Gone
duel-solution = The solution
chair-won = { $name } takes the hot seat!
chair-unwon = Nobody got it. Unless the host picks, the quickest takes the seat.
chair-contestant = Contestant
chair-ringing = Ringing { $name }…
chair-unanswered = { $name } didn’t pick up. An imaginary friend says
chair-rung-up = You’re the friend! Which is it?
chair-voting = The audience is voting
chair-vote-now = Ask the audience: vote now!
chair-stand-in = Too few here voted, so this is an imaginary audience.
chair-final = That’s the final answer.
chair-final-question = { $letter }, final answer
chair-final-unchosen = Final answer
chair-whom = Whom shall we ring?
chair-walk = Walk away
chair-walk-with = Walk away with { $prize }?
chair-walk-text = That ends your turn in the hot seat.
chair-walks = The contestant walks away
chair-safe = Safe: { $prize }
chair-missed = Not this time
chair-top = All the way to the top!
chair-walked = A wise time to stop
chair-nothing = Applause

## Errors. After "error-" comes the code that the API gives.

error-too_late = That answer came too late.
error-missed_question = Your answer to the last question didn’t arrive in time.
error-too_early = Answers aren’t open yet.
error-no_seat = You aren’t playing in this room. Please join it first.
error-name_taken = Somebody here already has that name. Add a surname or an initial.
error-name_removed = The host has taken that name out of this room. Please choose another.
error-no_such_name = Nobody in this room has that name.
error-room_locked = This room isn’t taking new players.
error-room_full = This room is full.
error-too_many_changes = That has been changed too many times, and now stays as it is.
error-no_such_room = This room is no longer there.
error-wrong_code = No room has that code. Please check the big screen.
