messages:
  "No team": "不组队"
  "Team A": "A 队"
  "Team B": "B 队"
  "Team C": "C 队"
  "Team D": "D 队"
