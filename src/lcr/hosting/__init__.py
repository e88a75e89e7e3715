"""A night with people at screens: seats, rights, commands, timers and the view. Pure Python.

`table.Table` is the door. Its home, a server or a browser, hands it what `home` describes.
"""
