"""Comparing a simulator with a script: the runs to put to both, and what counts as a disagreement."""
