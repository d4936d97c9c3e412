"""The bundled library: one folder a scenario."""
