"""Holds the protocol lines in some files against proto/schema, and prints the types it met.

usage: check_schema.py SCHEMA_FOLDER FILE...
A line counts if it is a JSON object after `>` (a request) or `<` (a server's message).
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

PROTOCOL_LINE = re.compile(r"^\w* *([<>]) (\{.*\})$")


def closed(schema: Any) -> Any:
    """Clients must allow unknown fields, but our own server may send none."""
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    strict = {"additionalProperties": False} if "properties" in schema else {}
    return {key: closed(part) for key, part in schema.items()} | strict


def validator(path: Path) -> Draft202012Validator:
    schema = json.loads(path.read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(closed(schema))


def main(folder: str, *files: str) -> int:
    validators = {
        ">": validator(Path(folder, "request.schema.json")),
        "<": validator(Path(folder, "message.schema.json")),
    }
    lines = [line for file in files for line in Path(file).read_text(encoding="utf-8").split("\n")]
    faults = 0
    for line, following in zip(lines, lines[1:] + [""]):
        found = PROTOCOL_LINE.match(line)
        if not found or "..." in line:
            continue
        direction, value = found[1], json.loads(found[2])
        # What the server calls malformed, the schema must refuse too.
        well_formed = direction == "<" or '"code":"bad_request"' not in following
        examples = value["requests"] if value["type"] == "help" and direction == "<" else []
        agrees = validators[direction].is_valid(value) == well_formed
        if not agrees or not all(map(validators[">"].is_valid, examples)):
            print("The schema disagrees about:", line, file=sys.stderr)
            faults += 1
        print(direction + value["type"])
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
