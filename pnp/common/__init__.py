"""What every layer needs: errors, seeds, IDs, files and processes. No game, no drawing."""
