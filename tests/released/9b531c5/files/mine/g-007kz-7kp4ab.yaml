format: 1
name: "Mirror P4AB"
kind: shape
turn: 0
shape: |
  .^v^v^.
  ^v^v^v^
  v^v^v^v
  ...v...
