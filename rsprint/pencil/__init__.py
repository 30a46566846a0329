"""Generates the worksheets' pencil-and-paper tasks, with no input or output.

A printed id holds a task's kind, grade and number, and the task is made afresh from those. So what
`recipes.make_task` gives must never change: not a constant in the modules that it calls, nor the
order of a list or of two draws, nor the order of `Board.moves`. Other tasks need a new letter in
`ids`. tests/pencil/printed_ids.txt holds the code to that.
"""
