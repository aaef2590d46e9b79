"""The built-in Minocard layouts, installed as `pnp.layouts`."""
