"""A league as plain rows. The window, the PDFs and the command line all render these."""
