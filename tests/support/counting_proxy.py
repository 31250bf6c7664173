"""An HTTPS proxy on loopback that counts the bytes which come in from outside."""

import selectors
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class _Tunnel(socketserver.StreamRequestHandler):
    def handle(self):
        host, _, port = self.rfile.readline().decode().split()[1].rpartition(":")
        while self.rfile.readline().strip():
            pass
        with socket.create_connection((host, int(port))) as outside, selectors.DefaultSelector() as both:
            self.wfile.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
            both.register(outside, selectors.EVENT_READ, self.connection)
            both.register(self.connection, selectors.EVENT_READ, outside)
            with suppress(ConnectionError):
                while all(self._pass_on(ready, outside) for ready, _ in both.select()):
                    pass

    def _pass_on(self, ready, outside):
        data = ready.fileobj.recv(2**20)
        if ready.fileobj is outside:
            self.server.received.append(len(data))
        ready.data.sendall(data)
        return data


@contextmanager
def counting_proxy():
    """Gives the proxy's address, and a list whose sum is the count."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Tunnel) as server:
        server.daemon_threads, server.received = True, []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}", server.received
        server.shutdown()
