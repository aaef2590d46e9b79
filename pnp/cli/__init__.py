"""The command line. It turns arguments into requests, and results into files and messages."""
