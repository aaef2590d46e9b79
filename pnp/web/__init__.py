"""The studio: `page/` in a browser, `studio/` answering it, and a local server between them."""
