"""JUnit XML: a suite for each agent, simulator and fault setting, and a case for each session."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from occusim_verifier.metrics import grouped
from occusim_verifier.rows import Row
from occusim_verifier.verdict import Verdict

# What XML cannot hold, and what would drive the terminal of a CI job that prints it.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_REDONE = "passed only when redone after an error that the agent may have caused"


def _text(text: str) -> str:
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def evidence(verdict: Verdict) -> str:
    lines = []
    for finding in verdict.findings:
        if finding.result != "pass":
            lines += [f"{finding.name}: {finding.why}"]
            lines += [f"  saw {seen.expression} = {seen.value}" for seen in finding.saw]
            lines += [f"  steps {', '.join(map(str, finding.steps))}"] if finding.steps else []
    return "\n".join(lines)


def junit(rows: Sequence[Row], evidence_of: dict[str, str]) -> bytes:
    """`evidence_of` is keyed by the log's path."""
    root = Element("testsuites", name="occusim", attrib=_counts(rows))
    for name, own in sorted(grouped(rows, _suite).items()):
        suite = SubElement(root, "testsuite", name=_text(name), attrib=_counts(own))
        for row in own:
            # CI systems follow a case from run to run by these two names, so neither holds the session's id.
            label = f"{name}, seed {row.seed}" + ("" if row.trial is None else f", trial {row.trial}")
            case = SubElement(suite, "testcase", classname=row.scenario, name=_text(label))
            if not row.strictly_passed:
                tag = "failure" if row.verdict == "fail" else "error"
                kind, message = ("redone", _REDONE) if row.verdict == "pass" else (row.cause or "fail", row.reason)
                SubElement(case, tag, type=kind, message=_text(message)).text = _text(evidence_of[row.log] or message)
            SubElement(case, "system-out").text = _text(f"session {row.session}\nlog {row.log}")
    _number_repeats(root)
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _suite(row: Row) -> str:
    strength = "" if row.faults == "E0" else f" {row.fault_count}x{row.fault_duration}"
    return f"{row.agent} on {row.world}, {row.faults}{strength}"


def _counts(rows: Sequence[Row]) -> dict[str, str]:
    failures, passes = sum(row.verdict == "fail" for row in rows), sum(row.strictly_passed for row in rows)
    return {"tests": str(len(rows)), "failures": str(failures), "errors": str(len(rows) - failures - passes)}


def _number_repeats(root: Element) -> None:
    """Some readers keep one case of a name, and that could be the one that passed."""
    seen: dict[tuple[str, str], int] = {}
    for case in root.iter("testcase"):
        key = case.attrib["classname"], case.attrib["name"]
        seen[key] = seen.get(key, 0) + 1
        if seen[key] > 1:
            case.set("name", f"{key[1]} ({seen[key]})")
