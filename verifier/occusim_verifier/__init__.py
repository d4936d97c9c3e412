"""Grades session logs, and reads nothing else."""
