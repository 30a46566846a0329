"""The frozen models of settings and data files, and the code that loads and checks them."""
