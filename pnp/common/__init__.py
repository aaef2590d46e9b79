"""What every layer needs: errors, seeds, IDs and text. No game, no drawing and no disk."""
