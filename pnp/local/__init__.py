"""This computer, as the front ends lend it to a job: its disk, its cores and its locale."""
