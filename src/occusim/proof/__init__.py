"""`occusim check`: the proof that a scenario is a fair test."""
