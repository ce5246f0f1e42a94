## The language itself

language-name = English
# Between the thousands of a large number.
group-separator = ,
# The part of the Rubik typeface that this language needs first.
font-subset = latin

## Everywhere

home-title = Game shows for the whole family
go-home = Home
skip-to-content = Skip to the content
play = Play
cancel = Cancel
save = Save
back = Back
go-on = Continue
players = Players
edit = Edit
delete = Delete
delete-confirm = Yes, delete
undo = Undo
search = Search
nothing-found = Nothing here.
page-number = Page { NUMBER($number) }
page-before = Previous
page-after = Next
link = Link
copy = Copy
copied = Copied
copy-by-hand = Copy the selected text
share = Share
qr-code = QR code of the link
megabytes = { NUMBER($count) } MB
uploading = Sending the file
upload-failed = The file didn’t get through. Please try again.
draft-restored = This is what you had typed, and not saved yet.
draft-discard = Discard it
mute = Mute the sound
offline = No connection. Trying again…
needs-script = The games need JavaScript. Please turn it on for this site.
problem-title = That didn’t work
points = { NUMBER($count) } { points-unit }
points-unit = { $count ->
    [one] point
   *[other] points
}
short-seconds = { NUMBER($seconds) } s
decimal-separator = .
day-and-month = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
date = { $day } { $year }
month-short = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}

## The games' names

game-millionaire = Millionaire
game-millionaire-pure = Pure Millionaire
game-sixty = Sixty seconds
game-five = Train Your Brain
game-word = Longest word
game-number = Target number
game-number-tv = Target number, as on TV
game-code = Code breaker
game-tiles = Sliding tiles
game-tiles-4x4 = Sliding tiles 4×4
game-tiles-5x5 = Sliding tiles 5×5
game-yes-no = Yes or no
game-practice = Practice
variant-millionaire = Against the clock
variant-millionaire-pure = Pure
variant-number = Standard
variant-number-tv = As on TV
variant-tiles = 3×3
variant-tiles-4x4 = 4×4
variant-tiles-5x5 = 5×5

## Home and start screens

hero-questions = Fifteen questions.
hero-prize = { $sum ->
    [1000000] One million.
    [3000000] Three million.
   *[other] { NUMBER($sum) } to win.
}
your-best = Your best: { NUMBER($score) }
start-game = Start the game
start-pure = No clock, no lifelines
continue-pure = Continue with no clock
start-five = Play all five
continue-game = Continue
your-name = Your name, for the records
name-hint = Type a name…
playing-as = Playing as
change-player = Someone else?

## Subjects. After "subject-" comes the name of a file in packs/.

subjects-pick = Pick subjects
subjects-unranked = A game with picked subjects stays out of the records.
subject-arts = Art
subject-body = The body
subject-film = Film
subject-food = Food
subject-geography = Geography
subject-history = History
subject-language = Words and sayings
subject-literature = Literature
subject-music = Music
subject-myths = Myths and customs
subject-nature = Nature
subject-numbers = Numbers and logic
subject-science = Science
subject-space = Earth and space
subject-sport = Sport and games
subject-technology = Technology

## Errors. After "error-" comes the code that the API gives.

error-not_found = There is nothing at this address.
error-unauthorized = This needs a player’s token, sent as “Authorization: Bearer TOKEN”.
error-bad_request = The request couldn’t be understood.
error-wrong_method = This address doesn’t take that kind of request.
error-too_large = That is too much to send at once.
error-unavailable = The server can’t reach its data just now. Please try again in a moment.
error-server_fault = Something went wrong on the server, and that wasn’t done. If it happens again, please tell the administrator.
error-too_many_sockets = The server has as many players as it can take. Please try again in a moment.
error-files_busy = Many files are on their way just now. Please try again in a minute.
error-too_slow = The file took too long to arrive. Please try again on a better connection.
error-stored_too_much = Too much has been saved on this server lately. Please try again a little later, or tell the administrator.
error-disk_full = That wasn’t saved, because the server’s disk is full. Please tell the administrator, and try again once there is room.
error-too_many_attempts = Too many wrong tries. Please wait { $wait_minutes } minutes.
