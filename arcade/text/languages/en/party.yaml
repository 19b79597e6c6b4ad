plurals:
  "+%d points": {one: "+%d point", other: "+%d points"}
  "%d entrants": {one: "%d entrant"}
  "%d matches": {one: "%d match"}
  "%d matches played": {one: "%d match played"}
  "%d matches to go": {one: "%d match to go"}
  "%d pieces a minute": {one: "%d piece a minute"}
  "%d rows sent in a match": {one: "%d row sent in a match"}
  "%d spins": {one: "%d spin"}
  "About %d minutes": {one: "About %d minute"}
  "About %d minutes left": {one: "About %d minute left"}
  "Held out for %d seconds": {one: "Held out for %d second"}
  "%d rounds won": {one: "%d round won"}
  "%d lines": {one: "%d line"}
  "%d wins": {one: "%d win"}
  "%d points": {one: "%d point"}
  "%d minutes": {one: "%d minute"}
