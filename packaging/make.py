#!/usr/bin/env python3
"""Makes the downloads in target/downloads: an archive for Linux, and a zip for Windows.

It runs on x86-64 Linux with Rust from rustup, and Python 3.11. On Debian it installs whatever else it
needs; elsewhere it names what is missing.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
PACKAGE = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["package"]
NAME: str = PACKAGE["name"]
VERSION: str = PACKAGE["version"]

LINUX = "x86_64-unknown-linux-gnu"
WINDOWS = "x86_64-pc-windows-gnu"

# The Windows programs, by their names in Cargo.toml and in the zip.
PROGRAMS = {"knights-tour": "knights-tour.exe", "knights-tour-window": "Knights Tour.exe"}

# Fonts that a crate carries inside the program, and that its own licence file does not mention.
CRATES_FONTS = {
    "sctk-adwaita": "The font Cantarell, for the title bar under Wayland:\n"
    "Copyright (c) 2009-2011, Understanding Limited. Copyright (c) 2010-2011, Jakub Steiner.\n"
    "It is licensed under the SIL Open Font License, Version 1.1, whose text is in LICENSE-fonts.txt."
}

# What the manual links to, by its place in the project and as seen from the download's manual.
LICENCE_LINKS = {"LICENSE": "../LICENSE.txt", "assets/fonts/LICENSE.txt": "../LICENSE-fonts.txt"}


def run(*words: str | Path) -> None:
    subprocess.run(words, cwd=ROOT, check=True)


def output_of(*words: str) -> str:
    return subprocess.run(words, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def require(needs: dict[str, str]) -> None:
    """Installs the missing ones of `needs`, which maps each program to the Debian package that has it."""
    missing = [package for program, package in needs.items() if not shutil.which(program)]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install what Debian calls {', '.join(missing)}, and run this again.")
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    run(*as_root, "apt-get", "update", "-qq")
    run(*as_root, "apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing)


def licence_texts(crate_folder: Path) -> list[str]:
    texts: list[str] = []
    for file in sorted(crate_folder.iterdir()):
        if file.is_file() and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
            texts.append(file.read_text("utf-8", errors="replace").strip())
    return texts


def third_party_licences(platform: str) -> str:
    """Each licence text once, under the crates of the program that it covers."""
    tree = output_of("cargo", "tree", "--locked", "--edges", "normal", "--target", platform, "--prefix", "none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = output_of("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", platform)
    crates_by_text: defaultdict[str, list[str]] = defaultdict(list)
    for crate in json.loads(metadata)["packages"]:
        if (crate["name"], f"v{crate['version']}") not in used or crate["name"] == NAME:
            continue
        texts = licence_texts(Path(crate["manifest_path"]).parent)
        if not texts:
            texts.append(f"The crate has no licence file. Its authors and terms are at {crate['repository']}.")
        if crate["name"] in CRATES_FONTS:
            texts.append(CRATES_FONTS[crate["name"]])
        for text in texts:
            crates_by_text[text].append(f"{crate['name']} {crate['version']} ({crate['license']})")
    sections = ["\n".join(crates) + f"\n\n{text}" for text, crates in crates_by_text.items()]
    opening = "The program contains Rust's standard library (MIT OR Apache-2.0), and these crates."
    return f"\n\n{'-' * 79}\n\n".join([opening, *sections]) + "\n"


def add_texts(folder: Path, system: str, platform: str) -> None:
    texts = {
        "README.txt": (ROOT / f"packaging/readme-{system}.txt").read_text("utf-8"),
        "LICENSE.txt": (ROOT / "LICENSE").read_text("utf-8"),
        "LICENSE-fonts.txt": (ROOT / "assets/fonts/LICENSE.txt").read_text("utf-8"),
        "LICENSE-crates.txt": third_party_licences(platform),
    }
    # Older versions of Notepad need the byte-order mark and these line ends.
    encoding, newline = ("utf-8-sig", "\r\n") if platform == WINDOWS else ("utf-8", "\n")
    for name, text in texts.items():
        (folder / name).write_text(text, encoding, newline=newline)


def add_manual(folder: Path) -> None:
    """Adds the manual as web pages, which open with a double click on any system."""
    require({"pandoc": "pandoc"})
    manual = folder / "manual"
    shutil.copytree(ROOT / "docs", manual / "docs", ignore=shutil.ignore_patterns("*.md"))
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        style = ["--metadata", "pagetitle=Knight's Tour", "--variable", "maxwidth=52em"]
        html = output_of("pandoc", "--from", "gfm", "--standalone", *style, str(page))
        html = re.sub(r'(href="[^":]*)\.md(?=[#"])', r"\1.html", html)
        for source, link in LICENCE_LINKS.items():
            html = html.replace(f'href="{source}"', f'href="{link}"')
        (manual / page.relative_to(ROOT)).with_suffix(".html").write_text(html, "utf-8")


def fill_for_linux(folder: Path) -> None:
    run("cargo", "build", "--locked", "--release")
    for file in (TARGET / "release" / NAME, ROOT / "assets/knights-tour.desktop", ROOT / "assets/icon.svg"):
        shutil.copy(file, folder)
    add_texts(folder, "linux", LINUX)


def add_windows_target() -> None:
    if not shutil.which("rustup"):
        sys.exit(f"The Windows zip needs the target {WINDOWS}. Install https://rustup.rs, and run this again.")
    if subprocess.run(["rustup", "target", "add", WINDOWS], cwd=ROOT, check=False).returncode != 0:
        sys.exit(f"rustup could not add the target {WINDOWS}. With --only linux it is not needed.")


def compile_resources(program: str, scratch: Path) -> Path:
    """Compiles the icon and the version that Explorer shows into an object file in `scratch`."""
    icon, script, compiled = (scratch / f"resources.{ending}" for ending in ("ico", "rc", "o"))
    run("convert", "assets/icon.png", "-define", "icon:auto-resize=256,48,32,16", icon)
    numbers = ",".join([*VERSION.split("-")[0].split("."), "0"])
    script.write_text(f"""
        1 ICON "{icon}"
        1 VERSIONINFO FILEVERSION {numbers} PRODUCTVERSION {numbers} FILEOS 0x4 FILETYPE 0x1
        BEGIN
            BLOCK "StringFileInfo" BEGIN BLOCK "040904B0" BEGIN
                VALUE "ProductName", "Knight's Tour"
                VALUE "FileDescription", "Knight's Tour"
                VALUE "FileVersion", "{VERSION}"
                VALUE "ProductVersion", "{VERSION}"
                VALUE "OriginalFilename", "{program}"
            END END
            BLOCK "VarFileInfo" BEGIN VALUE "Translation", 0x409, 1200 END
        END
    """)
    run("x86_64-w64-mingw32-windres", script, "--output-format", "coff", "--output", compiled)
    return compiled


def fill_for_windows(folder: Path) -> None:
    add_windows_target()
    require({"x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64-win32", "convert": "imagemagick"})
    for binary, program in PROGRAMS.items():
        with tempfile.TemporaryDirectory() as scratch:
            resources = compile_resources(program, Path(scratch))
            build = ["--locked", "--release", "--target", WINDOWS, "--features", "window-program", "--bin", binary]
            run("cargo", "rustc", *build, "--", f"-Clink-arg={resources}")
        shutil.copy(TARGET / WINDOWS / "release" / f"{binary}.exe", folder / program)
    add_texts(folder, "windows", WINDOWS)


def main() -> None:
    systems = {"linux": (fill_for_linux, "gztar"), "windows": (fill_for_windows, "zip")}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=systems)
    only = parser.parse_args().only
    for system in [only] if only else systems:
        fill, kind = systems[system]
        name = f"{NAME}-{VERSION}-{system}-x86_64"
        with tempfile.TemporaryDirectory() as scratch:
            (Path(scratch) / name).mkdir()
            fill(Path(scratch) / name)
            add_manual(Path(scratch) / name)
            print(shutil.make_archive(str(TARGET / "downloads" / name), kind, scratch, name), flush=True)


if __name__ == "__main__":
    main()
