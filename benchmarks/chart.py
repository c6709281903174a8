"""Draws the ratios on a logarithmic scale, each with a mark at its target."""

import math
from html import escape

ROW, LEFT, PER_DOUBLING, LEAST, MOST = 20, 270, 42, -3, 8


def chart(ratios):
    """`ratios` maps a name to a ratio and its target."""

    def x(ratio):
        return round(LEFT + (min(max(math.log2(ratio), LEAST), MOST) - LEAST) * PER_DOUBLING)

    bottom, parts = ROW * (len(ratios) + 2), []
    for power in range(LEAST, MOST + 1):
        at, colour = x(2**power), "#ddd" if power else "#555"
        parts.append(f'<path d="M{at} {ROW * 1.5}V{bottom}" stroke="{colour}"/>')
        parts.append(f'<text x="{at}" y="{bottom + 15}" text-anchor="middle">{2**power:g}</text>')
    for row, (name, (ratio, target)) in enumerate(ratios.items(), 2):
        y, colour = ROW * row, "#3b75af" if ratio >= target else "#d9822b"
        parts += [
            f'<text x="{LEFT - 55}" y="{y + 8}" text-anchor="end">{escape(name)}</text>',
            f'<text x="{LEFT - 8}" y="{y + 8}" text-anchor="end">{ratio:.3g}</text>',
            f'<path d="M{x(1)} {y + 4}H{x(ratio)}" stroke="{colour}" stroke-width="12"/>',
            f'<path d="M{x(target)} {y - 4}v16" stroke="#000" stroke-width="2"/>',
        ]
    title = "Times as fast as the peer. The black mark is the target, and orange misses it."
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{x(2**MOST) + 20}" '
            f'height="{bottom + 25}" font-family="sans-serif" font-size="12">',
            '<rect width="100%" height="100%" fill="#fff"/>',
            f'<text x="10" y="18" font-weight="bold">{title}</text>',
            *parts,
            "</svg>\n",
        ]
    )
