"""Regenerates docs/images. Textual's own SVG squeezes Chinese, so this one places each cell."""

import asyncio
import os
import sys
import tempfile
from html import escape
from pathlib import Path

from rich.cells import cell_len

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from driving import learner

CELL, ROW = 9, 17
FONTS = "DejaVu Sans Mono, Menlo, Consolas, Noto Sans Mono CJK SC, PingFang SC, monospace"
# Each picture's link, size and keys.
PICTURES = {"match": ("play:dasanjia", (110, 33), "enter h h h")}


def svg(strips):
    grounds, glyphs = [], []
    for y, strip in enumerate(strips):
        x = 0
        for text, style, _ in strip.simplify():
            ink, ground = (
                colour.get_truecolor().hex for colour in (style.color or style.bgcolor, style.bgcolor)
            )
            grounds.append(
                f'<path d="M{x * CELL} {y * ROW}h{cell_len(text) * CELL}v{ROW}H{x * CELL}z" fill="{ground}"/>'
            )
            cells = []
            for glyph in text:
                if not glyph.isspace():
                    cells.append(f'<tspan x="{(x + cell_len(glyph) / 2) * CELL:g}">{escape(glyph)}</tspan>')
                x += cell_len(glyph)
            if cells:
                weight = ' font-weight="bold"' if style.bold else ""
                glyphs.append(f'<text y="{y * ROW + 13}" fill="{ink}"{weight}>{"".join(cells)}</text>')
    size = f"0 0 {strips[0].cell_length * CELL} {len(strips) * ROW}"
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{size}">',
        f'<g shape-rendering="crispEdges">{"".join(grounds)}</g>',
        f'<g font-family="{FONTS}" font-size="15" text-anchor="middle">', *glyphs, "</g></svg>\n",
    ])  # fmt: skip


async def main():
    for name, (target, size, keys) in PICTURES.items():
        for lang in ("zh", "en"):
            with tempfile.TemporaryDirectory() as home:
                os.environ["TUTOR_HOME"] = home
                async with learner(target, lang, size, seed=5) as person:
                    for key in keys.split():
                        await person.do(key)
                        await person.thought()
                    picture = svg(person.screen._compositor.render_strips())
            (Path(__file__).with_name("images") / f"{name}.{lang}.svg").write_text(picture, encoding="utf-8")


asyncio.run(main())
