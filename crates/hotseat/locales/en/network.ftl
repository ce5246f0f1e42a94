## Reaching the server

link-same-network = It works only on the same Wi-Fi as the computer that runs Hotseat, while Hotseat is running.
link-this-computer = It works only on this computer. Once Hotseat is opened to the local network, it works on the same Wi-Fi too, but not from elsewhere.
lobby-go-to = Scan the code with your phone, or go to
lobby-same-network = Phones must be on the same Wi-Fi as this computer.
lobby-closed = Phones can’t reach this computer yet
lobby-closed-text = For safety, Hotseat starts out open to this computer alone. Its administrator can let phones on the same Wi-Fi in. If you started Hotseat, that is you: the link in its window sets your password.
lobby-open = Open to the local network
lobby-sign-in = Sign in as the administrator
lobby-other-window = The code for a window on this computer:
socket-blocked = The live connection can’t get through: a proxy or a filter is blocking WebSockets. Try another network, or tell whoever runs this server.

## Errors. After "error-" comes the code that the API gives.

error-cross_site = This request came from another site, so it was refused. If Hotseat is behind a proxy, start it with --public-url.
error-no_network = This computer doesn’t seem to be on a local network. Please connect it to the Wi-Fi and try again.
