"""A club's file and its campaigns' files: founding it, copying seasons in, and following them."""
