import json

import jsonpatch
import pytest
from hypothesis import given
from hypothesis import strategies as st

from occusim_core import patches

KEYS = st.sampled_from(["a", "b", "", "a/b", "~", "0", "-"])
VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.5, "x"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=10,
)
STATES = st.dictionaries(KEYS, VALUES)


def text(value):
    return json.dumps(value, sort_keys=True)


@given(STATES, STATES)
def test_a_diff_leads_to_the_new_state_and_leaves_the_old_alone(before, after):
    kept, patch = text(before), patches.diff(before, after)
    assert text(patches.apply(before, patch)) == text(after)
    assert text(before) == kept


def test_other_tools_can_apply_our_patches():
    before, after = {"a": [1, 2, 3, 4], "b": {"x/y": 0}}, {"a": [1, 4, 5], "b": {"x/y": False}, "c": None}
    assert text(jsonpatch.apply_patch(before, patches.diff(before, after))) == text(after)


@pytest.mark.parametrize(
    "bad",
    [
        {"op": "replace", "path": "/nothing/here", "value": 1},
        {"op": "remove", "path": "/list/9"},
        {"op": "add", "path": "/list/9", "value": 1},
        {"op": "replace", "path": "/nothing", "value": 1},
        {"op": "add", "path": "list", "value": 1},
        {"op": "add", "path": 3, "value": 1},
        {"op": "add", "path": "/list/x/y", "value": 1},
        {"op": "replace", "path": "", "value": []},
        {"op": "append", "path": "/list"},
        {"path": "/list"},
        {},
    ],
)
@pytest.mark.parametrize("apply", [patches.apply, patches.apply_any])
def test_a_patch_is_applied_whole_or_not_at_all(apply, bad):
    state = {"list": [1]}
    with pytest.raises(patches.PatchError):
        apply(state, [{"op": "add", "path": "/list/1", "value": 2}, bad])
    assert state == {"list": [1]}
