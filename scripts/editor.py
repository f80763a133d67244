"""Asks rust-analyzer, as an editor would, for the errors and types in editor_sample.rs."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent
SAMPLE = (SCRIPTS / "editor_sample.rs").read_text(encoding="utf-8")


class Server:
    def __init__(self, root):
        self.process = subprocess.Popen(["rust-analyzer"], cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.requests = 0

    def send(self, method, params, **more):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def wait_for(self, is_wanted):
        while True:
            length = int(self.process.stdout.readline().split(b":")[1])
            self.process.stdout.readline()
            message = json.loads(self.process.stdout.read(length))
            if is_wanted(message):
                return message

    def ask(self, method, params):
        self.requests += 1
        self.send(method, params, id=self.requests)
        return self.wait_for(lambda reply: reply.get("id") == self.requests and "method" not in reply)["result"]


def faults(root):
    """Each diagnostic, and each `let` whose type is not the one in the `// is` comment above it."""
    server, document = Server(root), {"uri": (root / "src/lib.rs").as_uri()}
    options = {"checkOnSave": False, "diagnostics": {"experimental": {"enable": True}}}
    capabilities = {"experimental": {"serverStatusNotification": True}, "textDocument": {"diagnostic": {}}}
    server.ask("initialize", {"rootUri": root.as_uri(), "capabilities": capabilities, "initializationOptions": options})
    server.send("initialized", {})
    server.wait_for(lambda message: message.get("method") == "experimental/serverStatus" and message["params"]["quiescent"])

    for item in server.ask("textDocument/diagnostic", {"textDocument": document})["items"]:
        yield f"line {item['range']['start']['line'] + 1}: {item['message']}"
    for match in re.finditer(r"// is (.*)\n( *let (?:mut )?)(\w+)", SAMPLE):
        position = {"line": SAMPLE.count("\n", 0, match.end()), "character": len(match[2])}
        hover = server.ask("textDocument/hover", {"textDocument": document, "position": position})
        shown = hover["contents"]["value"].strip().splitlines()[0]
        print(shown)
        if not shown.endswith(f"{match[3]}: {match[1]}"):
            yield f"line {position['line'] + 1}: expected {match[1]}, but the hover is {shown!r}"
    server.process.kill()


with tempfile.TemporaryDirectory() as directory:
    root = Path(directory)
    dependency = f"grid = {{ path = {json.dumps(str(SCRIPTS.parent / 'grid'))} }}"
    (root / "Cargo.toml").write_text(f'[package]\nname = "sample"\nedition = "2024"\n[dependencies]\n{dependency}\n')
    (root / "src").mkdir()
    (root / "src/lib.rs").write_text(SAMPLE, encoding="utf-8")
    subprocess.run(["cargo", "check", "--quiet"], cwd=root, check=True)
    sys.exit("\n".join(faults(root)) or 0)
