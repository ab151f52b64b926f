#!/usr/bin/env python3
"""Makes the downloads in target/downloads: an archive for Linux, and a zip for Windows.

It runs on x86-64 Linux with Rust and Python 3.11. On Debian it installs whatever else it needs;
elsewhere it names what is missing.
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


def run(*words: str | Path, env: dict[str, str] | None = None) -> None:
    subprocess.run(words, cwd=ROOT, env=env, check=True)


def output_of(*words: str) -> str:
    return subprocess.run(words, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def require(needs: dict[str, str]) -> None:
    """Takes programs or paths, each with the Debian package that has it."""
    missing = [package for need, package in needs.items() if not shutil.which(need) and not Path(need).exists()]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install what Debian calls {', '.join(missing)}, and run this again.")
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    run(*as_root, "apt-get", "update", "-qq")
    run(*as_root, "apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing)


def third_party_licences(platform: str) -> str:
    """Each licence text once, under the crates of the program that it covers."""
    tree = output_of("cargo", "tree", "--locked", "--edges", "normal", "--target", platform, "--prefix", "none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = output_of("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", platform)
    crates_by_text: defaultdict[str, list[str]] = defaultdict(list)
    for crate in json.loads(metadata)["packages"]:
        if (crate["name"], f"v{crate['version']}") not in used or crate["name"] == NAME:
            continue
        files = sorted(Path(crate["manifest_path"]).parent.iterdir())
        files = [it for it in files if it.is_file() and it.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))]
        texts = [it.read_text("utf-8", errors="replace").strip() for it in files]
        texts = texts or [f"The crate has no licence file. Its authors and terms are at {crate['repository']}."]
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
    # As every Notepad reads them.
    encoding, newline = ("utf-8-sig", "\r\n") if platform == WINDOWS else ("utf-8", "\n")
    for name, text in texts.items():
        (folder / name).write_text(text, encoding, newline=newline)


def add_manual(folder: Path) -> None:
    """As web pages, which open with a double click on any system."""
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


def windows_toolchain() -> tuple[list[str], dict[str, str]]:
    """Options for cargo, and its environment. Without rustup's target, Debian's Rust builds one."""
    # Another compiler would undo the Linux build if they shared a folder.
    env = os.environ | {"CARGO_TARGET_DIR": str(TARGET / "windows")}
    if shutil.which("rustup") and subprocess.run(["rustup", "target", "add", WINDOWS], check=False).returncode == 0:
        return [], env
    print("rustup has no Windows target to give, so Debian's Rust builds the standard library.", flush=True)
    require({"/usr/bin/rustc": "rustc-web", "/usr/bin/cargo": "cargo-web", "/usr/lib/rustlib/src/rust": "rust-web-src"})
    return ["-Zbuild-std=std,panic_unwind"], env | {"PATH": f"/usr/bin:{env['PATH']}", "RUSTC_BOOTSTRAP": "1"}


def compile_resources(program: str, scratch: Path) -> Path:
    """The icon and the version, as Explorer shows them."""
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
    require({"x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64-win32", "convert": "imagemagick"})
    options, env = windows_toolchain()
    for binary, program in PROGRAMS.items():
        with tempfile.TemporaryDirectory() as scratch:
            resources = compile_resources(program, Path(scratch))
            build = ["--locked", "--release", "--target", WINDOWS, "--features", "window-program", "--bin", binary]
            run("cargo", "rustc", *options, *build, "--", f"-Clink-arg={resources}", env=env)
        shutil.copy(TARGET / "windows" / WINDOWS / "release" / f"{binary}.exe", folder / program)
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
