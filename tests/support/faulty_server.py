"""A file server on loopback that misbehaves on request. It runs on Python 3.6 too."""

import base64
import contextlib
import http.server
import socketserver
import threading


class _Server(socketserver.ThreadingMixIn, http.server.HTTPServer):
    daemon_threads = True


class FaultyServer:
    """`content(path)` gives a file's bytes. Each request uses up the first of `faults`, if there is one.

    A fault is a word, a status, or a status with its headers. With `login`, as user:password, all others get 401.
    """

    def __init__(self, content, tls=None, login=None):
        self.content = content
        self.login = login
        self.faults = []
        self.requests = []
        self.bytes_sent = 0
        self._closing = threading.Event()
        outer = self

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                with contextlib.suppress(ConnectionError):
                    outer._answer(self)

            def do_HEAD(self):
                self.send_error(405)

            def log_message(self, *_):
                pass

        self._server = _Server(("127.0.0.1", 0), Handler)
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, handler):
        self.requests.append((handler.path, dict(handler.headers)))
        sent = handler.headers.get("Authorization", "").partition(" ")[2]
        if self.login and base64.b64decode(sent).decode() != self.login:
            return _send_headers(handler, 401, {"WWW-Authenticate": 'Basic realm="lab"'})
        fault = self.faults.pop(0) if self.faults else None
        if isinstance(fault, tuple):
            return _send_headers(handler, *fault)
        body = self.content(handler.path)
        if isinstance(fault, int) or body is None:
            return handler.send_error(fault or 404)
        start = int(handler.headers.get("Range", "bytes=0-")[6:-1]) if fault != "no ranges" else 0
        if start >= len(body):
            return handler.send_error(416)
        whole, body = len(body), body[start:][: 1000 if fault == "short range" else None]
        handler.send_response(206 if len(body) < whole else 200)
        if len(body) < whole:
            handler.send_header("Content-Range", f"bytes {start}-{start + len(body) - 1}/{whole}")
        if fault != "truncated, with no length":
            handler.send_header("Content-Length", str(len(body)))
        is_page = handler.path.partition("?")[0].endswith("/")
        handler.send_header("Content-Type", "text/html" if is_page else "application/octet-stream")
        handler.end_headers()
        if fault == "corrupt":
            body = bytes([body[0] ^ 1]) + body[1:]
        if fault in ("truncated", "truncated, with no length", "stalled"):
            body = body[: len(body) // 2]
        if fault in ("empty", "stalled early"):
            body = body[: 0 if fault == "empty" else 1000]
        self.bytes_sent += len(body)
        handler.wfile.write(body)
        return self._closing.wait(120) if fault in ("stalled", "stalled early") else None


def _send_headers(handler, status, headers):
    handler.send_response_only(status)
    for name, value in {"Content-Length": "0", **headers}.items():
        handler.send_header(name, value)
    handler.end_headers()
