"""Turns a text into a manuscript.

Markdown is parsed to `tokens`. Those and any HTML become one stream of events (`markup`), then a
`tree` of elements, and then the manuscript's `parts`. Plain text is read by `plain` alone.
"""
