"""A loopback server that answers as the works API of OpenAlex is documented to."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

FIELDS = {"title_and_abstract.search", "publication_year", "type", "has_abstract", "doi"}


def work(number, title="Glass moths", text="Glass moths feed at night.", year=2020):
    index = {}
    for place, word in enumerate(text.split()):
        index.setdefault(word, []).append(place)
    return {
        "id": f"https://openalex.org/W{number}",
        "doi": f"https://doi.org/10.5555/{number}",
        "display_name": f"{title} {number}",
        "publication_year": year,
        "abstract_inverted_index": index,
    }


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, asked = self.server, dict(parse_qsl(urlsplit(self.path).query))
        server.requests.append(asked | {"path": self.path, "key": self.headers["Authorization"]})
        mishap = server.mishaps.pop(len(server.requests), None)
        status, headers, body = (mishap() if callable(mishap) else mishap) or self.answer(asked)
        if status is None:
            return
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in ({"Content-Length": len(data)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def answer(self, asked):
        filters = dict(part.partition(":")[::2] for part in asked["filter"].split(","))
        size = int(asked.get("per_page", 25))
        is_long = len(self.path) > 4094 or any(value.count("|") >= 100 for value in filters.values())
        if is_long or size > 100 or set(filters) - FIELDS:
            return 400, {}, {"error": "Invalid query", "message": "That is not a valid field."}
        dois = filters.get("doi", "").split("|")
        works = [work for work in self.server.works if "doi" not in filters or work["doi"] in dois]
        start = 0 if asked["cursor"] == "*" else int(asked["cursor"].removeprefix("c+/="))
        results = works[start : start + size]
        meta = {"count": len(works) + self.server.withheld, "next_cursor": f"c+/={start + size}" if results else None}
        return 200, {}, {"meta": meta, "results": results}

    def log_message(self, *_):
        pass


@contextmanager
def serving(works):
    """`mishaps` holds, by the number of a request, its (status, headers, body), or a function to call first."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.works, server.requests, server.mishaps, server.withheld = works, [], {}, 0
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
