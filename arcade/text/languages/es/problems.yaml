messages:
  "there is no such file or folder": "no existe ese archivo o carpeta"
  "permission was refused": "no hay permiso"
  "the disk is full": "el disco está lleno"
  "the disk is read-only": "el disco es de solo lectura"
  "it is a folder, not a file": "es una carpeta, no un archivo"
  "it is a file, not a folder": "es un archivo, no una carpeta"
