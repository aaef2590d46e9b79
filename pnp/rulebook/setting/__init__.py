"""Typesets a manuscript: cuts it into `slices`, a line or a picture each, and fills pages."""
