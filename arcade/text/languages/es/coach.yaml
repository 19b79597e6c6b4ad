messages:
  "praise.perfect_clear": "Vaciaste el pozo"
  "praise.quad": "Hiciste cuatro líneas de una vez"
  "Best moves": "Mejores jugadas"
  "Mistakes": "Errores"
  "WELL PLAYED": "BIEN JUGADO"
  "Too few moves for an accuracy": "Pocas jugadas para medir la precisión"
  "%s keys a piece": "%s teclas por pieza"
  "Reached combo %d": "Llegaste al combo %d"
plurals:
  "%d finesse faults": {one: "%d pulsación de más", other: "%d pulsaciones de más"}
  "Cleared %d lines with a T-spin": {one: "Hiciste %d línea con un giro T", other: "Hiciste %d líneas con un giro T"}
  "Cancelled %d rows": {one: "Cancelaste %d fila", other: "Cancelaste %d filas"}
  "Cleared %d lines": {one: "Hiciste %d línea", other: "Hiciste %d líneas"}
