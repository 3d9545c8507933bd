# yaml-language-server: $schema=../schema.json
# Reads a board file, checks it and prints it.
format: 1
inputs: {board: file}
stages:
  loaded: {use: board.load, in: {file: board}}
outputs: {board: loaded}
