plurals:
  "INSERT %d MORE COINS": {one: "INSERT %d MORE COIN"}
  "%d COINS": {one: "%d COIN"}
  "%d COINS NOT SAVED": {one: "%d COIN NOT SAVED"}
