"""What the tests share. None of it uses the code that it helps to check."""
