"""The scripts behind the project's own tasks in make.py."""
