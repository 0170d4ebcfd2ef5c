"""A function's mission may list its results, where no figure can say them."""

import pytest

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.reading import read_mission
from galeon_edu.words import LANGUAGES, words

TABLE = {
    "format": 1,
    "kind": "function",
    "task": "Write the text backwards.",
    "function": "back",
    "parameters": ["text"],
    "cases": [["ab"], ["ship"]],
    "results": ["ba", "pihs"],
    "others": [{"cases": [["sea"]], "results": ["aes"]}],
    "solution": "def back(text):\n    return text[::-1]",
}


@pytest.mark.parametrize(
    ("body", "stars"), [("text[::-1]", 3), ("'ba' if text == 'ab' else 'pihs'", 1), ("'ba'", 0), ("7", 0)]
)
def test_every_case_is_compared_with_its_result(body, stars):
    assert read_mission(TABLE).attempt(f"def back(text):\n    return {body}").stars == stars


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_missing_result_is_told(lang):
    with pytest.raises(GaleonError) as refused:
        read_mission(TABLE | {"results": ["ba"]})
    assert words(lang)("error-python-results", count=2) in words(lang).explain(refused.value)
