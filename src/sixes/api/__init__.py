"""The routes and the socket's protocol, with no web framework, so that a server and the pocket edition share them."""
