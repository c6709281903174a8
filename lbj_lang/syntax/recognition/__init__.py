"""Makes a chunk's tokens a sentence of the grammar, before any node is built.

It runs the parser's states without its values, so trying a reading or a repair is cheap, and so is
going back.
"""
