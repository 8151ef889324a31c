"""What `run.py bench` measures: one module a subject, each with a `measure`."""
