"""Serves the built pocket edition to this computer alone, as a plain file host would."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar

PORT = 8528  # always the same, since a browser keeps its nights by address


class Files(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map: ClassVar = {
        ".js": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 128  # a page asks for all its modules at once

    def __init__(self, folder, port=0, files=Files):
        super().__init__(("127.0.0.1", port), partial(files, directory=folder))
        self.address = f"http://localhost:{self.server_port}/"

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a page that was closed
            super().handle_error(request, client_address)


if __name__ == "__main__":
    port = int(sys.argv[1]) if sys.argv[1:] else PORT
    try:
        host = Host("site", port)
    except OSError as error:
        sys.exit(f"Port {port} cannot be used ({error.strerror}): try make pocket ARGS={port + 1}")
    print(f"Open {host.address} in a browser. Ctrl+C stops.", flush=True)
    with host, suppress(KeyboardInterrupt):
        host.serve_forever()
