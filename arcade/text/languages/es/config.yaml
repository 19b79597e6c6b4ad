messages:
  "Out of order": "Fuera de servicio"
  "Out of order: %s": "Fuera de servicio: %s"
  "Please do not insert coins. The game starts as soon as its config file is mended.": "No introduzcas monedas. El juego empezará en cuanto se corrija su archivo de configuración."
  "The operator's menu now has a PIN, which \"isodrop doctor\" prints": "El menú del operador ya tiene un PIN, que muestra «isodrop doctor»"
  "Note your PIN": "Apunta tu PIN"
  "With a price, this menu asks for the PIN %s. \"isodrop doctor\" prints it too.": "Con un precio, este menú pide el PIN %s. «isodrop doctor» también lo muestra."
