"""The bundled fonts, installed as `pnp.fonts`."""
