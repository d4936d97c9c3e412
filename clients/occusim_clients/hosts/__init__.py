"""The programs that start MCP servers from a configuration file, and the editing of those files."""
