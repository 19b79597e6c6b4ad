messages:
  "Co-op": "Cooperativo"
  "Quit the game?": "¿Salir del juego?"
