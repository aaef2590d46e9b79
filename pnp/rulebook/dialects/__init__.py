"""Reads what Obsidian, GitHub, pandoc, Homebrewery and site builders add to CommonMark.

Each addition becomes something that `reading` already knows. No further dialect is to be added.
"""
