format: 1
inputs: {picture: image}
stages:
  soft: {use: acme.blur, in: {image: picture}, with: {sigma: 4}}
outputs: {soft: soft}
files: {soft.png: soft}
