messages:
  "mode.race": "Carrera"
  "mode.score": "Puntos"
  "mode.frenzy": "Frenesí"
  "goal.race": "El primero en hacer 40 líneas"
  "goal.score": "Más puntos en 2 minutos"
  "goal.frenzy": "Puntos, con objetos"
