"""The workbench's server, without a browser."""

import http.client
import subprocess
import sys
import urllib.request

import pytest
from support import environment


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/api/start", {}, 200),
        ("/api/start", {"Host": "elsewhere.test"}, 403),
        ("/api/start", {"Origin": "http://elsewhere.test"}, 403),
        ("/static/../server.py", {}, 404),
    ],
)
def test_the_server_answers_only_its_own_page(address, path, headers, status):
    connection = http.client.HTTPConnection(address.split("/")[2])
    connection.request("GET", path, headers=headers)
    assert connection.getresponse().status == status


def test_scripts_have_their_type_whatever_the_system_says():
    script = (
        "import mimetypes; from riftlogic.cli.main import main\n"
        "for end in ('.js', '.css', '.html'): mimetypes.add_type('text/plain', end)\n"
        "main()"
    )
    command = [sys.executable, "-c", script, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment()) as server:
        try:
            address = server.stdout.readline().split()[4].decode().rstrip("/")
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            paths = ("/", "/static/main.js", "/static/base.css")
            types = [fetch(address + path).headers.get_content_type() for path in paths]
        finally:
            server.terminate()
    assert types == ["text/html", "text/javascript", "text/css"]
