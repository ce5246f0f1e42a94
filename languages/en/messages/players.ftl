## Players

players-title = Who is playing?
players-lead = Everyone who shares this device can have their own name and their own records. There are no accounts and no passwords.
playing-now = Playing now
choose-player = Switch
new-name = A new player’s name
add-player = Add and switch
other-names = Choose one of this device’s names
player-since = Added on { $date }, { $time }
forget = Forget
forget-title = Forget { $name }?
forget-text = Their results stay in the records, but this device can never play as them again.
forget-text-packs = This player has packs. Without their link, nobody will be able to open those again.
account-title = Name, link and PIN
rename-label = Your name, as the records show it
rename = Change the name
rename-saved = The name is changed.
carry-title = Your own link
carry-text = It brings your name, records and packs to another device, or back to this one if the browser forgets you. Whoever has it can be you.
carry-make = Make my link
carry-keep = Keep it somewhere safe. It is shown only now.
carry-replaces = You already have a link. A new one stops the old one from working.
carry-offer = Play as this player on this device, with their records and packs?
carry-accept = Yes, that’s me
pin = PIN
pin-text = On a device with several names, switching to yours takes this PIN. That keeps others away from your packs’ answers.
pin-choose = Choose a PIN
pin-change = A new PIN
pin-save = Save the PIN
pin-saved = The PIN is saved.
pin-remove = Remove the PIN
pin-removed = The PIN is removed.
erase-title = Delete everything
erase-text = Your name, games, records and packs are deleted from the server, for good.
erase-question = Delete { $name } and all that is theirs?
changed-title = The player has changed
changed-text = That page was for { $name }, but the player on this device has changed since, perhaps in another tab. So nothing was done.
changed-gone = That page was for a player who is no longer on this device. So nothing was done.
changed-back = Switch back to { $name }
changed-onward = Go on as { $name }

## Errors. After "error-" comes the code that the API gives.

error-name_empty = Please type a name.
error-name_too_long = A name can have at most { $longest_name } characters.
error-name_unprintable = That name has characters that can’t be shown. Please type it afresh.
error-name_on_device = Another player on this device has that name. Please choose a different one.
error-too_many_names = A device can hold { $most_names } names. Please forget one first.
error-no_such_link = This link has been used, replaced or has run out.
error-wrong_pin = That isn’t the PIN.
error-pin_length = A PIN has { $shortest_pin } to { $longest_pin } characters.
error-pin_needed = That name is locked. Switch to it with its PIN, under ‘Who is playing?’.
error-no_pin = That name has packs but no PIN. Open its own link, or set a PIN on the device where it is playing.
error-set_pin_first = The player on this device has packs. First set a PIN under ‘Name, link and PIN’, so that nobody else can open them.
