"""The layer between the world and the wire."""
