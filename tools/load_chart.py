"""Draws the load benchmark's comparisons as an SVG bar chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

ROW_HEIGHT = 30
LEFT_MARGIN = 330
SCALE = 1000  # Bar width in pixels for a fraction of 1.
BAR_COLOUR = "#c8432f"


@dataclass(frozen=True)
class Comparison:
    title: str
    fraction: float  # Of DDNet's measurement.
    target: float


def render_chart(comparisons: Sequence[Comparison]) -> str:
    width = LEFT_MARGIN + round(SCALE * max(max(comparison.fraction, comparison.target)
                                            for comparison in comparisons)) + 70
    height = ROW_HEIGHT * len(comparisons) + 50
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" '
             'font-size="14" fill="#222">',
             f'<rect width="{width}" height="{height}" fill="#fff"/>',
             '<text x="10" y="22" font-weight="bold">Brinekeep as a share of DDNet. Less is better, and the line is '
             'the target.</text>']
    for row, comparison in enumerate(comparisons):
        top = 40 + row * ROW_HEIGHT
        bar_end = LEFT_MARGIN + SCALE * comparison.fraction
        target_x = LEFT_MARGIN + SCALE * comparison.target
        parts += [f'<text x="{LEFT_MARGIN - 10}" y="{top + 15}" text-anchor="end">{escape(comparison.title)}</text>',
                  f'<rect x="{LEFT_MARGIN}" y="{top}" width="{bar_end - LEFT_MARGIN:.0f}" height="20" '
                  f'fill="{BAR_COLOUR}"/>',
                  f'<rect x="{target_x:.0f}" y="{top - 3}" width="2" height="26"/>',
                  f'<text x="{max(bar_end, target_x) + 8:.0f}" y="{top + 15}">{comparison.fraction:.0%}</text>']
    return "\n".join(parts) + "\n</svg>\n"
