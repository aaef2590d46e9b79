"""A manuscript to pages."""
