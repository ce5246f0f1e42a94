## Reaching the server

link-same-network = It works only on the same Wi-Fi as the computer that runs Hotseat, while Hotseat is running.
link-this-computer = It works only on this computer. Once Hotseat is opened to the local network, it works on the same Wi-Fi too, but not from elsewhere.
lobby-go-to = Scan the code with your phone, or go to
lobby-same-network = Phones must be on the same Wi-Fi as this computer. If Android says that it has no internet, stay connected.
lobby-other-address = Another address
lobby-other-address-text = This computer is on more than one network. If phones can’t open the code, choose the address of the network that they are on.
lobby-closed = Phones can’t reach this computer yet
lobby-closed-text = For safety, Hotseat starts out open to this computer alone. Its administrator can let phones on the same Wi-Fi in. If you started Hotseat, that is you: the link in its window sets your password.
lobby-open = Open to the local network
lobby-sign-in = Sign in as the administrator
lobby-other-window = The code for a window on this computer:
socket-blocked = The live connection can’t get through: a proxy or a filter is blocking WebSockets. Try another network, or tell whoever runs this server.

## Getting a player back

comeback-ask = Played here before?
comeback-title = Getting a player back
comeback-lead = A browser forgets its player when Hotseat’s address changes, or when its data is cleared. Your name, records and packs are still here.
comeback-scan = Scan a code
comeback-scan-text = Ask Hotseat’s administrator to open ‘Players’ and then ‘Getting a player back’. They can then show you a code to scan.
comeback-link = Or use your own link
comeback-link-text = If you kept it, paste it here. It works even if it has the old address in it.
comeback-field = Your link
comeback-open = Open the link
comeback-choose = Choose the player whose phone has forgotten them, and let them scan the code. The date is that of their first visit.
comeback-show = Show the code
comeback-next = Another player

## Errors. After "error-" comes the code that the API gives.

error-cross_site = This request came from another site, so it was refused. If Hotseat is behind a proxy, start it with --public-url.
error-no_network = This computer doesn’t seem to be on a local network. Please connect it to the Wi-Fi and try again.
error-not_a_link = That isn’t a player’s link. Please copy the whole of it.
error-unknown_host = Hotseat doesn’t answer to this name. Open it by its IP address, or start it with --public-url and the address that you typed, such as --public-url http://quiz.example.org:8080
