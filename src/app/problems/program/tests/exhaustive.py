"""Answers by trying everything, with no table. A job is a problem's name and its inputs."""
import json
import sys
from fractions import Fraction
from itertools import accumulate, pairwise, permutations, product
from math import inf, prod


def paths(edges, vertices, weight=0):
    """Every path that goes on from these vertices and repeats none, with its weight."""
    yield vertices, weight
    for u, v, w in edges:
        if u == vertices[-1] and v not in vertices:
            yield from paths(edges, vertices + [v], weight + w)


def runs(items):
    """Every way to cut the items into runs."""
    for cuts in product((False, True), repeat=max(len(items) - 1, 0)):
        ends = [0] + [at + 1 for at, cut in enumerate(cuts) if cut] + [len(items)]
        yield [items[a:b] for a, b in pairwise(ends) if a < b]


def bellman_ford(n, edges, start, end):
    for first in {path[-1] for path, _ in paths(edges, [start])}:
        onward = list(paths(edges, [first]))
        closed = [weight + w for path, weight in onward for u, v, w in edges if (u, v) == (path[-1], first)]
        if min(closed, default=0) < 0 and any(path[-1] == end for path, _ in onward):
            return "negative cycle"
    return min((weight for path, weight in paths(edges, [start]) if path[-1] == end), default=inf)


def dag_path(n, edges):
    return max(weight for v in range(n) for _, weight in paths(edges, [v]))


def tree_independent_set(parents, weights):
    return max(
        sum(weight for weight, is_taken in zip(weights, taken) if is_taken)
        for taken in product((False, True), repeat=len(parents))
        if not any(taken[v] and parent >= 0 and taken[parent] for v, parent in enumerate(parents))
    )


def tsp(dist):
    tours = ((0, *cities, 0) for cities in permutations(range(1, len(dist))))
    return min(sum(dist[u][v] for u, v in pairwise(tour)) for tour in tours)


def word_break(s, words):
    return any(all(piece in words for piece in pieces) for pieces in runs(s))


def line_breaking(words, width):
    gaps = ([width - len(" ".join(line)) for line in lines] for lines in runs(words))
    return min((sum(gap**3 for gap in each[:-1]) for each in gaps if min(each) >= 0), default=inf)


def seam_carving(grid):
    columns = range(len(grid[0]))
    steps = product(columns, *[(-1, 0, 1)] * (len(grid) - 1))
    seams = [seam for seam in (list(accumulate(each)) for each in steps) if set(seam) <= set(columns)]
    return min(sum(row[j] for row, j in zip(grid, seam)) for seam in seams)


def least_squares(xs, ys, C):
    def error(points):
        mean_x, mean_y = (Fraction(sum(each), len(points)) for each in zip(*points))
        spread = sum((x - mean_x) ** 2 for x, _ in points)
        slope = spread and sum((x - mean_x) * (y - mean_y) for x, y in points) / spread
        return sum((y - mean_y - slope * (x - mean_x)) ** 2 for x, y in points)

    return min(sum(C + error(run) for run in each) for each in runs(list(zip(xs, ys))))


def viterbi(states, signs, start, move, emit, seen):
    return max(
        start[path[0]]
        * prod(move[r][s] for r, s in pairwise(path))
        * prod(emit[s][signs.index(sign)] for s, sign in zip(path, seen))
        for path in product(range(len(states)), repeat=len(seen))
    )


def cyk(grammar, words):
    """Rewrites the leftmost symbol in every way."""
    sides = [rule.split(" -> ") for rule in grammar]
    rules = [(left, option.split()) for left, right in sides for option in right.split("|")]

    def makes(form, rest):
        if not form or len(form) > len(rest):
            return not form and not rest
        return any(
            makes(parts + form[1:], rest) if len(parts) == 2 else parts == rest[:1] and makes(form[1:], rest[1:])
            for left, parts in rules
            if left == form[0]
        )

    return makes([rules[0][0]], words)


def value_iteration(rewards, p, gamma, moves, start):
    """Every policy: a direction for each state that the robot can be in at each move."""

    def totals(chances, left):
        now = sum(chance * rewards[s] for s, chance in chances.items())
        if left == 0:
            yield now
            return
        for steps in product((-1, 1), repeat=len(chances)):
            after = {}
            for (s, chance), step in zip(chances.items(), steps):
                target = s + step if 0 <= s + step < len(rewards) else s
                after[target] = after.get(target, 0) + chance * p
                after[s] = after.get(s, 0) + chance * (1 - p)
            yield from (now + gamma * later for later in totals(after, left - 1))

    return max(totals({start: 1}, moves))


jobs = json.load(sys.stdin)
json.dump([str(globals()[name.replace("-", "_")](*eval(inputs))) for name, inputs in jobs], sys.stdout)
