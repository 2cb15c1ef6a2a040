"""Giving a scenario's words their meaning: its set-up as facts, its names as objects, its steps as actions."""
