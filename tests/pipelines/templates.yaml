# No shipped pipeline has templates of its own, so this one stands in.
format: 1
extends: azurlane/auto
stages:
  own: {use: classify.templates, in: {cells: cells}, with: {folder: ../../samples/azurlane/templates}}
