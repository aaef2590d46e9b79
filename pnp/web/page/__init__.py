"""What the browser loads, as it is written: there is no bundler."""
