"""What Obsidian, GitHub, pandoc, Homebrewery and site builders add to CommonMark.

Each addition becomes something that `reading` already knows. It takes no new dialect.
"""
