"""The dependency graph between predicates.

Grounding alone gives exact facts only if no predicate depends on itself through a negation or an aggregate.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from riftlogic.rulebase.statements import Predicate, Rule


def dependents(rules: Sequence[Rule]) -> dict[Predicate, set[Predicate]]:
    """For each predicate, those whose rules read it."""
    graph: dict[Predicate, set[Predicate]] = defaultdict(set)
    for rule in rules:
        for atom in rule.atoms:
            graph[atom.predicate].add(rule.head.predicate)
    return graph


def downstream(graph: Mapping[Predicate, set[Predicate]], starts: Iterable[Predicate]) -> dict[Predicate, Predicate]:
    """Everything that depends on `starts`, each with the predicate through which it was reached."""
    reached = {start: start for start in starts}
    queue = list(reached)
    for predicate in queue:
        for dependent in graph.get(predicate, ()):
            if dependent not in reached:
                reached[dependent] = predicate
                queue.append(dependent)
    return reached


def unstratified(rules: Sequence[Rule]) -> list[str]:
    """A description of each cycle through a negation or an aggregate."""
    graph = dependents(rules)
    numbers = {predicate: at for at, predicate in enumerate({*graph, *(rule.head.predicate for rule in rules)})}
    groups = components([[numbers[each] for each in graph.get(predicate, ())] for predicate in numbers])
    group = {number: at for at, members in enumerate(groups) for number in members}
    cycles = []
    for rule in rules:
        guarded = {
            atom.predicate
            for atom in rule.atoms
            if not atom.required and group[numbers[atom.predicate]] == group[numbers[rule.head.predicate]]
        }
        reached = downstream(graph, [rule.head.predicate]) if guarded else {}
        for predicate in sorted(guarded & reached.keys()):
            path = [predicate]
            while path[-1] != rule.head.predicate:
                path.append(reached[path[-1]])
            names = " <- ".join(f"{name}/{arity}" for name, arity in [rule.head.predicate, *path])
            cycles.append(f"{rule.place}: not stratified: {names}")
    return cycles


def components(edges: Sequence[Iterable[int]]) -> list[list[int]]:
    """The strongly connected components of a graph, each after those that it leads to (Tarjan, without recursion)."""
    found: list[list[int]] = []
    stack: list[int] = []
    low: dict[int, int] = {}
    for root in range(len(edges)):
        path = [] if root in low else [(root, 0, iter(edges[root]))]
        while path:
            node, height, onward = path[-1]
            if node not in low:
                low[node] = height
                stack.append(node)
            for other in onward:
                if other not in low:
                    path.append((other, len(stack), iter(edges[other])))
                    break
                low[node] = min(low[node], low[other])
            else:
                path.pop()
                if low[node] == height:
                    found.append(stack[height:])
                    low.update(dict.fromkeys(found[-1], len(edges)))
                    del stack[height:]
                elif path:
                    low[path[-1][0]] = min(low[path[-1][0]], low[node])
    return found
