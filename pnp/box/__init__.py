"""Boxed editions of both games."""
