"""Simulated workplaces as MCP servers, with injected faults and a separate verifier."""
