messages:
  "No team": "Sin equipo"
  "Team A": "Equipo A"
  "Team B": "Equipo B"
  "Team C": "Equipo C"
  "Team D": "Equipo D"
