"""The command line: options in, messages out."""
