messages:
  "Shift": "Mayús"
  "Space": "Espacio"
  "Type": "Escribir"
  "Delete or go back": "Borrar o volver"
  "Add the name": "Añadir el nombre"
  "Pad %d": "Mando %d"
