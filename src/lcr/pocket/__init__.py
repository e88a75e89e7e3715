"""The home in a browser: one table, on one device. It runs in a worker, under Pyodide.

`device.Device` is the door. The page's half is `pages/homes/pocket`.
"""
