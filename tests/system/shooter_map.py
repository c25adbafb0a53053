"""A seeded Tiled map of a shooter, whose enemies come in waves that share a route's shape."""

import random


def draw_shape(dice: random.Random) -> str:
    """A dive of two to four straight pieces, which heads to the left."""
    x = y = 0
    points = ["0,0"]
    for _ in range(dice.randint(2, 4)):
        x, y = x - dice.randint(15, 45), y + dice.randint(-48, 48)
        points.append(f"{x},{y}")
    return " ".join(points)


def shooter_map(routes: int, shapes: int) -> str:
    """The routes have the class Path, and lie among walls that have the class Collision."""
    dice = random.Random(1)
    drawn = [draw_shape(dice) for _ in range(shapes)]
    drawn += dice.choices(drawn, k=routes - shapes)
    dice.shuffle(drawn)
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<map orientation="orthogonal">',
             '<objectgroup name="wave">', '<properties><property name="arc_speed" value="2"/>',
             '<property name="arc_list" value="waves"/></properties>']
    for n, points in enumerate(drawn):
        x = 320 + 40 * n
        lines += [f'<object id="{2 * n + 1}" type="Path" x="{x}" y="{dice.randint(16, 208)}">'
                  f'<polyline points="{points}"/></object>',
                  f'<object id="{2 * n + 2}" type="Collision" x="{x}" y="216">'
                  '<polygon points="0,0 40,0 40,8"/></object>']
    return "\n".join([*lines, "</objectgroup>", "</map>", ""])
