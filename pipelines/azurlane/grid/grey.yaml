# yaml-language-server: $schema=../../schema.json
# The one stage that reads every pixel. Declared before the others, it runs as soon as it can, and so brings the picture
# into the cache for the stages that pick at it.
format: 1
needs: {upright.screen: image}
stages:
  grey: {use: preprocess.quick_grey, in: {image: upright.screen}}
