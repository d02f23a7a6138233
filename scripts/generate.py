"""Writes what each app shares with its scripts. Run it as `npm run generate`.

An app's `browser` module may list the structs that are `SENT` to browsers, name the types that are
`RECEIVED` from them, and name `CONSTANTS`. They become `wire.d.ts` and `constants.js` in the
module's `FOLDER`, or else in the app's `static/NAME`.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import django
import msgspec
from django.apps import apps
from django.utils.module_loading import module_has_submodule

JSON2TS = ["json2ts", "--no-additionalProperties", "--bannerComment=", "--style.printWidth=100"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is out of date")
    check = parser.parse_args().check
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "project.settings")
    django.setup()
    for path, text in files():
        if not check:
            path.write_text(text, "utf-8")
        elif not path.exists() or path.read_text("utf-8") != text:
            sys.exit(f"{path} is out of date. Run `npm run generate`.")


def files() -> Iterator[tuple[Path, str]]:
    for app in apps.get_app_configs():
        if module_has_submodule(app.module, "browser"):
            shared = import_module(f"{app.name}.browser")
            folder = Path(app.path, getattr(shared, "FOLDER", f"static/{app.label}"))
            banner = f"// Written by `npm run generate` from {shared.__name__}. Do not edit.\n"
            yield folder / "wire.d.ts", banner + types(shared)
            if constants := getattr(shared, "CONSTANTS", {}):
                yield folder / "constants.js", banner + "".join(map(export, constants.items()))


def export(constant: tuple[str, object]) -> str:
    name, value = constant
    return f"export const {name} = {msgspec.json.encode(value).decode()};\n"


def types(shared: ModuleType) -> str:
    received = getattr(shared, "RECEIVED", {})
    roots, structs = msgspec.json.schema_components([*received.values(), *shared.SENT])
    for name, root in zip(received, roots, strict=False):
        root["title"] = name
    for struct in set(structs_in(msgspec.inspect.multi_type_info(shared.SENT))):
        as_encoded(structs[struct.__name__], struct.__struct_config__.omit_defaults)
    # Only a game's own modules know what its rows and state hold.
    structs["Struct"] = {"tsType": "any"}
    schema = json.dumps({"title": "Wire", "anyOf": roots, "$defs": structs})
    return subprocess.check_output(JSON2TS, input=schema, encoding="utf-8")


def as_encoded(schema: dict[str, Any], omits_defaults: bool) -> None:
    """A schema says what a decoder accepts. An encoder writes every default, or else none."""
    if not omits_defaults:
        schema["required"] = list(schema["properties"])
        return
    for field in schema["properties"].values():
        if field.get("default", ...) is None:
            field["anyOf"].remove({"type": "null"})


def structs_in(node: Any) -> Iterator[type[msgspec.Struct]]:
    """Every struct that a type from `msgspec.inspect` mentions."""
    if isinstance(node, msgspec.inspect.StructType):
        yield node.cls
    if isinstance(node, msgspec.inspect.Type | msgspec.inspect.Field):
        node = msgspec.structs.astuple(node)
    if isinstance(node, tuple):
        for part in node:
            yield from structs_in(part)


if __name__ == "__main__":
    main()
