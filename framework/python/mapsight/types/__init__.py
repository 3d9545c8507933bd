"""The typed forms of outputs. Their fields are those of the JSON; lists are tuples.

Pixels are those of the input picture: x right, y down, (0, 0) at the centre of the first. Cells are named as "D6".
"""
