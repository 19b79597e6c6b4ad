plurals:
  "%d LINES\nTO COME BACK": {one: "%d LINE\nTO COME BACK"}
