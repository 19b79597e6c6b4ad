plurals:
  "Could have cancelled %d rows": {one: "Could have cancelled %d row"}
  "Could have cleared %d lines": {one: "Could have cleared %d line"}
  "Could have sent %d rows": {one: "Could have sent %d row"}
  "Left %d holes": {one: "Left a hole"}
  "%s, %d points": {count: 2, one: "%s, %d point"}
