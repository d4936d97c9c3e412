"""Twins of real tools: their names, descriptions and schemas, read from an MCP server or an OpenAPI spec."""
