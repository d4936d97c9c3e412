"""Worlds, faults and sessions, served over MCP."""
