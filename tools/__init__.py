"""What the project's own commands in make.py run."""
