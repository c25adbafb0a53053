"""Holds the sprites that rings.c reports against the baker's CSV."""

import machine

START_X, START_Y, CORNER = 160, 112, 128


def expect_frames(courses):
    """Yields each frame's count of sprites, and the sum that rings.c makes of their places."""
    members = [(course, False) for course in courses]  # and whether it has been on the screen
    for frame in range(1, len(courses[0])):
        left, places = [], []
        for course, was_seen in members:
            x, y = START_X + course[frame][0], START_Y + course[frame][1]
            shows = 0 <= x < machine.WIDTH and 0 <= y < machine.HEIGHT
            if shows:
                places.append((x + CORNER, y + CORNER))
            if shows or not was_seen:
                left.append((course, shows))
        yield ["frame", len(places), sum(x * x + x * y + y for x, y in places)]
        members = left
        if not members:
            return


def check(armories, lines):
    said = [[kind, *(int(word, 16) for word in words)] for kind, *words in lines]
    expected = []
    for fire in (line for line in said if line[0] == "fire"):
        armory, shape, *numbers = fire[1:]
        first, count, step = ((number + 2**31) % 2**32 - 2**31 for number in numbers)
        directions = armories[armory].volleys[shape]
        courses = [directions[(first + i * step) % len(directions)] for i in range(count)]
        expected += [fire, *expect_frames(courses)]
    for index, (line, right) in enumerate(zip(said, expected)):
        assert line == right, f"rings: line {index} is {line}, and should be {right}"
    assert len(said) == len(expected) > 1000, (len(said), len(expected))
