"""What a job needs from the user's computer: its disk, cores, fonts and locale."""
