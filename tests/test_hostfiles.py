"""Editing hosts' files: nothing of the user's moves."""

import json
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from occusim_clients.hosts import jsonedit, known, tomledit

ENTRY = {"command": 'C:\\a "b"\\é.exe', "args": ["// no comment", "#", ",}"], "env": {"A": "1"}}
texts = st.text('ab/*",{}[]\\\n é', max_size=6)
values = st.recursive(
    st.none() | st.integers() | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)
gaps = st.sampled_from(["", " ", "\n", "\r\n\t", ' // NOTE "x", }\n', "/* NOTE ,\n] */", "\n  // NOTE\n  "])


@st.composite
def written(draw, value):
    """The value as a person might save it."""
    if isinstance(value, dict):
        ends, parts = "{}", [f"{json.dumps(k)}{draw(gaps)}:{draw(written(v))}" for k, v in value.items()]
    elif isinstance(value, list):
        ends, parts = "[]", [draw(written(item)) for item in value]
    else:
        return draw(gaps) + json.dumps(value) + draw(gaps)
    last = draw(st.sampled_from(["", ","])) if parts else ""
    return f"{draw(gaps)}{ends[0]}{','.join(draw(gaps) + part for part in parts)}{last}{draw(gaps)}{ends[1]}"


@given(st.dictionaries(texts, values, max_size=3), st.dictionaries(texts, values, max_size=2), st.data())
def test_json_keeps_every_value_and_comment(servers, others, data):
    before = others | {"servers": servers}
    text = data.draw(written(before))
    added = jsonedit.put(text, ("servers", "ours"), ENTRY)
    assert jsonedit.parse(added) == others | {"servers": servers | {"ours": ENTRY}}
    rest = iter(added)
    assert not servers or all(character in rest for character in text)
    removed = jsonedit.remove(added, ("servers", "ours"))
    assert jsonedit.parse(removed) == before
    assert removed == text or not servers
    assert added.count("NOTE") == removed.count("NOTE") == text.count("NOTE")
    for name in servers:
        left = {key: value for key, value in servers.items() if key != name}
        assert jsonedit.parse(jsonedit.remove(text, ("servers", name))) == others | {"servers": left}


tables = st.lists(
    st.sampled_from(
        [
            '# NOTE on a\n[mcp_servers.a] # NOTE\ncommand = "a"\n',
            '\n[mcp_servers."b.c".env]\nKEY = "1"\n# NOTE below\n',
            "\n# NOTE on tui\n[tui]\nrows = [\n  [1],\n  [2]\n]\n",
            "[notes]\ntext = '''\n[mcp_servers.ours]\n'''\n",
            "[[skills]]\nname = 'é'\n",
        ]
    ),
    unique=True,
)


@given(tables, st.integers(0, 5), st.sampled_from(["\n", "\r\n"]))
def test_toml_keeps_every_other_byte(parts, cut, newline):
    head, tail = ("".join(side).replace("\n", newline) for side in (["model = 'm'\n", *parts[:cut]], parts[cut:]))
    added = tomledit.put(head, ("mcp_servers", "ours"), ENTRY) + tail
    assert added.startswith(head)
    changed = tomledit.put(added, ("mcp_servers", "ours", "args"), ["new"])
    assert tomllib.loads(changed)["mcp_servers"]["ours"] == ENTRY | {"args": ["new"]}
    assert changed.count("NOTE") == added.count("NOTE")
    assert tomledit.remove(added, ("mcp_servers", "ours")) == head + tail


@pytest.mark.parametrize("host", known.HOSTS, ids=lambda host: host.name)
def test_names_fit_the_host_and_stay_apart(host):
    ids = ["a.b", "a_b", "a-b", "x" * 99 + "1", "x" * 99 + "2"]
    names = {host.entry_name(id, ["t" * 30]) for id in ids}
    assert len(names) == len(ids)
    assert all(len(name) + 30 < 60 and name.replace("-", "").isalnum() for name in names)
