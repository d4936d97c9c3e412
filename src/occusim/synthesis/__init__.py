"""`occusim new`: from a document, a topic or real tools to a scenario that is solvable and not trivial."""
