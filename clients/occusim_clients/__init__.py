"""Agents and hosts: everything on the far side of MCP."""
