messages:
  mode.boss: Boss
  goal.boss: 1 to 3 against a boss
