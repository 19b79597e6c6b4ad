messages:
  "mode.race": "Race"
  "mode.score": "Score"
  "mode.frenzy": "Frenzy"
  "goal.race": "First to 40 lines"
  "goal.score": "Most points in 2 minutes"
  "goal.frenzy": "Points, with items"
plurals:
  "%d LINES\nLOST": {one: "%d LINE\nLOST"}
  "%d POINTS\nLOST": {one: "%d POINT\nLOST"}
  "%d\nTO GO": {one: "%d\nTO GO"}
  "wins by %d lines": {one: "wins by %d line!"}
  "wins by %d points": {one: "wins by %d point!"}
