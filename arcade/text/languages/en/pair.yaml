messages:
  mode.coop: Two in one well
  goal.coop: 15 levels together
plurals:
  "%d pieces placed": {one: "%d piece placed"}
