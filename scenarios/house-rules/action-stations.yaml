format: 1
kind: house-rules
description: Jinking, the snap shot, and an action for each station.
jinking: { on: true }
snapShot: { on: true }
actions: { on: true }
