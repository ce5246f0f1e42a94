## Packs

packs-link = My questions
packs-title = My questions
packs-new = Make a pack
packs-own = Your packs
packs-none = None yet. Only you will see the ones you make.
packs-public = For everyone
packs-waiting = Not imported yet
packs-need-name = Bring your own questions, from a spreadsheet or from scratch. First, who are they for?
packs-as-administrator = You are signed in as the administrator, so a new pack will be the administrator’s.
packs-write = Write questions here instead
packs-untitled = My questions
packs-keep-link = This browser is the only key to your packs. Make your own link and keep it, so that you can always get them back.
questions-count = { NUMBER($count) } { $count ->
    [one] question
   *[other] questions
}
back-to-pack = Back to the pack
pack-title = The pack’s name
pack-delete = Delete the pack
pack-delete-title = Delete ‘{ $title }’?
pack-delete-text = Its questions, pictures and records go for good.
lacks = { $game } needs { $needs }.
lacks-level = { $count } more level { $level } { $count ->
    [one] question
   *[other] questions
} with four options
lacks-question = a question with options
lacks-statements = { $count } more yes-or-no { $count ->
    [one] statement
   *[other] statements
}
share-title = Let others play it
share-text = Anyone with the link can play this pack alone. They can’t open or export it, but they do see each answer as they play.
share-on = Turn the link on
share-off = Revoke the link
share-off-title = Revoke the link?
share-off-text = The link stops working for good, and so do the challenges made with this pack.
share-off-public = The pack will no longer be published for everyone, and only the administrator can publish it again.
share-off-confirm = Yes, revoke
share-public = The administrator has published this pack for everyone.
export-title = Export
export-text = Each of these imports again. Only JSON carries the pictures.

## The editor

cards-search = Search the questions
cards-none = No questions yet. Add the first one.
card-add = Add a question
card-new = A new question
card-edit = Edit the question
move-up = Move up
card-down = Move down
card-duplicate = Duplicate
card-deleted = The question is deleted.
deleted-title = Deleted questions
deleted-count = Deleted questions: { NUMBER($count) }
deleted-text = A deleted question can be brought back for two days.
deleted-restore = Bring it back
cards-hidden = Questions hidden by the administrator: { NUMBER($count) }. No game asks or counts them. They are marked in the list.
card-hidden = The administrator has hidden this question from the games.
card-hidden-remedy = It stays hidden when you edit it: ask the administrator to bring it back, or add a new one instead.
kind = Kind
kind-choice = With options
kind-statement = Yes or no
card-text = Question or statement
card-options = Two to six options. Mark the right one.
card-option = Option { $letter }
card-is-right = { $letter } is right
card-truth = Is it true?
level = Level
level-1 = 1: easy
level-2 = 2: middling
level-3 = 3: hard
level-number = Level { $number }
pinned = options keep their order
card-subject = Subject, if you like
card-explanation = Explanation, shown after the answer
card-position = Place in the pack
card-save-another = Save and add another
card-conflict = This question was saved elsewhere while you were editing, as shown here. Your version is below: save again to keep it.
picture = The question’s picture
picture-drop = Add a picture
picture-remove = Remove the picture
upload-then-save = Saving once the picture is in…

## Importing

import-drop = Drop a question file here, or choose one
import-formats = Excel, OpenDocument, CSV, Kahoot, Quizizz, GIFT, Aiken, Moodle XML and more.
import-template = A blank template:
import-paste = Or paste rows from a spreadsheet
import-preview = Preview them
import-progress = Importing: { NUMBER($done) } of { NUMBER($count) }
preview-title = Before you import
preview-found = Ready to play: { questions-count }
preview-skipped-count = Skipped: { NUMBER($count) }. Mend what you need below, or leave it out.
preview-levels = The file gives no levels, so its first third is level 1, the next level 2, and the last level 3.
preview-pictures = Questions whose picture is only linked, and isn’t fetched: { NUMBER($count) }.
preview-picture-url = Its picture is only linked, and won’t be shown. You can add it after importing.
preview-has-picture = Comes with a picture
preview-options-dropped = It had more than six options, so the last wrong ones are left out.
preview-confirm = Import
preview-discard-title = Cancel the import?
preview-discard-text = To import this file later, you will have to choose it again.
preview-discard-mends = Your changes will be lost. Questions changed: { NUMBER($count) }.
preview-discard = Yes, cancel it
preview-ask = How does the file give the right answer?
preview-skipped = Skipped
preview-playable = As they will be played
preview-mend = Mend
preview-columns = The columns
preview-reread = Read it this way
style-first = It comes first
style-number = By its number, from 1
style-number_from_zero = By its number, from 0
style-letter = By its letter
style-text = By its own text
role-question = Question
role-option = An option
role-right_option = The right answer’s text
role-answer = The right answer’s letter or number
role-level = Level
role-subject = Subject
role-explanation = Explanation
role-kind = Kind of question
role-picture = Picture
role-ignore = Not used
place-row = row { $number }
place-in-sheet = sheet ‘{ $sheet }’, row { $number }
place-line = line { $number }
place-question = question { $number }

## Errors. After "error-" comes the code that the API gives.

error-no_such_pack = This pack isn’t here. It may be private, or its link may have been revoked.
error-not_trusted = On this server, only people whom the administrator has chosen can make packs and host shows.
error-title_length = A title has 1 to { $longest_title } characters.
error-too_many_packs = A player can have { $player_packs } packs. Please delete one first.
error-pack_full = A pack holds { NUMBER($player_questions) } questions, or { NUMBER($admin_questions) } if it is the administrator’s.
error-no_room = There is no room for that. A player’s packs can take { $player_mb } MB together, and each of the administrator’s { $admin_mb } MB.
error-server_full = The server has no room for more packs. Please tell the administrator.
error-uploads_waiting = Please first import or cancel the files that are waiting under ‘My questions’.
error-nothing_to_import = No question in the file can be played.
error-job_failed = The server couldn’t finish that. Nothing has changed.
error-card_gone = This question was deleted more than two days ago, and can’t be brought back.
error-picture_gone = The picture is no longer here. Please add it again, or remove it.
error-picture_unsupported = A picture must be a PNG, JPEG, GIF or WebP.
error-picture_too_large = A picture can have at most { $picture_mb } MB and { $megapixels } megapixels.
error-picture_damaged = The picture is damaged.
