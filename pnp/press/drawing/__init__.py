"""Art as plain values, and the outlines that it is made of."""
