messages:
  "mode.race": "Race"
  "mode.score": "Score"
  "mode.frenzy": "Frenzy"
  "goal.race": "First to 40 lines"
  "goal.score": "Most points in 2 minutes"
  "goal.frenzy": "Points, with items"
