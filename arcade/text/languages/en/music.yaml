messages:
  "tune.free-play": "Free Play"
  "tune.playing": "Playing"
