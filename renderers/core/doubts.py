"""Reasons to think that a path which fits the text is still not what was meant."""

from dataclasses import dataclass

from engines.core.moves import Words
from renderers.core.paths import MEANS, Path, Walk


@dataclass(frozen=True, slots=True)
class Reading:
    words: Words
    guessed: bool = False
    """Whether the text left any doubt that this was meant."""
    doubtful: bool = False
    """Whether it must be confirmed, even if it is free and can be undone."""


def judge(path: Path, walk: Walk, *, hedged: bool) -> Reading:
    """A text is `hedged` if it is a question, or has a negation in it."""
    said = {word for term in walk.said for word in term.meanings}
    unsaid = {*walk.idiom.needed(path.words)} - said
    verbless = path.guessed and not path.terms[0] and path.verb not in walk.idiom.unspoken
    doubtful = hedged or verbless or misplaces(path, walk) or _turned_round(path, walk)
    return Reading(path.words, path.guessed or doubtful or bool(unsaid), doubtful)


def misplaces(path: Path, walk: Walk) -> bool:
    """Whether a word that was said with "from", "with" or へ has no such place in the move."""
    return not all(_suits(path, at, walk) for at in range(len(path.words)))


def _suits(path: Path, at: int, walk: Walk) -> bool:
    term, prefix, idiom = path.terms[at], path.words[: at + 1], walk.idiom
    if not (term and term.role and any(walk.moves.offer(prefix))):
        return True
    kind = walk.moves.kind(prefix)
    match term.role:
        case "means":
            return kind in ("verb", *MEANS)
        case "goal":
            return kind not in ("verb", "payment")
        case "origin" if path.verb in idiom.origin_first:
            return at == 1
        case "origin":
            return path.verb in idiom.origin_last and prefix == path.words


def _turned_round(path: Path, walk: Walk) -> bool:
    """In "Bob give me Paris", the one who types is not the giver."""
    names_a_player = any(term and term.seats and not term.meanings for term in path.terms)
    spare_me = any(term.myself and term not in path.terms for term in walk.said[1:])
    return names_a_player and spare_me
