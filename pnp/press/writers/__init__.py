"""Pages to bytes: PDF, SVG and PNG."""
