"""A game night in one PDF. The only package that knows both games."""
