# Written by `mapsight train`. To add to it, extend it in a file of your own.
format: 1
extends: boards/any
stages:
  learnt: {use: trained.classifier, in: {cells: cells}, with: {model: cells.model}}
  view: {with: {guess: 0.25}}
