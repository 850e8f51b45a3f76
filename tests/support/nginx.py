"""nginx on loopback, with the `location` block that docs/deployment.md gives."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.support.programs import required
from tests.support.serving import ROOT

# One process, so that no worker runs as a user who cannot write to the folder.
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; scgi_temp_path .;
  uwsgi_temp_path .;
  server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


@contextmanager
def nginx(folder, upstream_port):
    manual = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    location = location.replace(":8000", f":{upstream_port}")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "nginx.conf").write_text(CONFIGURATION.format(port=port, location=location))
    with subprocess.Popen([required("nginx"), "-p", folder, "-c", "nginx.conf"]) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
