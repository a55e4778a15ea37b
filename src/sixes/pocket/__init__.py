"""The door that needs no server: the shared routes and the socket, in a browser's worker under Pyodide."""
