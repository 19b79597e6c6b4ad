messages:
  "praise.perfect_clear": "Emptied the well"
  "praise.quad": "Cleared four lines at once"
plurals:
  "%d finesse faults": {one: "%d finesse fault"}
  "Cleared %d lines with a T-spin": {one: "Cleared %d line with a T-spin"}
  "Cancelled %d rows": {one: "Cancelled %d row"}
  "Cleared %d lines": {one: "Cleared %d line"}
