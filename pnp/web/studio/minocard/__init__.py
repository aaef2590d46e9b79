"""The Minocard in the studio: the screens on which it is played and designed."""
