"""A text to a manuscript, a file for each way of writing one."""
