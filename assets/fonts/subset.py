"""Cuts the bundled fonts down to the characters that the program can show.

Needs `pip install fonttools` and Debian's fonts-inter, fonts-noto-core, fonts-noto-mono and fonts-noto-cjk.
Run it after any change to the Chinese texts in assets/locales.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
SYSTEM = Path("/usr/share/fonts")

# Latin, Greek and Cyrillic, so that most file names and typing mistakes can be quoted.
TEXT = {*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x391, 0x3CA), *range(0x400, 0x460)}
TEXT |= set(map(ord, "–—‘’“”•…›←↑→↓−≈⁰¹²³⁴⁵⁶⁷⁸⁹"))

# With the full-width forms that a Chinese keyboard types.
CHINESE_TEXTS = "".join(file.read_text("utf-8") for file in (HERE.parent / "locales").glob("*zh.yml"))
CHINESE = {*map(ord, CHINESE_TEXTS), *range(0xFF01, 0xFF5F), 0x3000} - TEXT
SIMPLIFIED_CHINESE_FACE = 2


def cut(source: Path, name: str, characters: set[int], tabular: bool = False) -> None:
    font = TTFont(source, recalcTimestamp=False, fontNumber=SIMPLIFIED_CHINESE_FACE if source.suffix == ".ttc" else -1)
    if tabular:
        use_tabular_digits(font)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], notdef_outline=True))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(HERE / name)


def use_tabular_digits(font: TTFont) -> None:
    """Digits of one width keep running counters from trembling."""
    substitutions = font["GSUB"].table
    feature = next(each.Feature for each in substitutions.FeatureList.FeatureRecord if each.FeatureTag == "tnum")
    table = substitutions.LookupList.Lookup[feature.LookupListIndex[0]].SubTable[0]
    tabular: dict[str, str] = getattr(table, "ExtSubTable", table).mapping
    for character_map in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            if digit in character_map.cmap:
                name = character_map.cmap[digit]
                character_map.cmap[digit] = tabular.get(name, name)


for weight in ("Regular", "SemiBold"):
    cut(SYSTEM / f"opentype/inter/Inter-{weight}.otf", f"Inter-{weight}.otf", TEXT, tabular=True)
cut(SYSTEM / "truetype/noto/NotoSansSymbols2-Regular.ttf", "NotoSansSymbols2.ttf", set(map(ord, "♞★▾")))
cut(SYSTEM / "truetype/noto/NotoSansMono-Regular.ttf", "NotoSansMono-Regular.ttf", set(range(0x20, 0x7F)))
for weight in ("Regular", "Bold"):
    cut(SYSTEM / f"opentype/noto/NotoSansCJK-{weight}.ttc", f"NotoSansSC-{weight}.otf", CHINESE)
