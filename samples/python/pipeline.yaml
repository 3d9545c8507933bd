# The shipped pipeline, with one more detector. The file's path is from this one.
format: 1
extends: azurlane/auto
stages:
  green: {use: green.py:green, in: {cells: cells}, with: {share: 0.2}}
