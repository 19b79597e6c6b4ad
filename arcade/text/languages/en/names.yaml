messages:
  # As Go's time package reads them.
  layout.date: "2006-01-02"
  layout.day_and_time: 2 Jan 15:04
  mode.versus: Versus
  mode.marathon: Marathon
  mode.endless: Endless
  mode.sprint: Sprint
  mode.ultra: Ultra
  mode.dig: Dig
  mode.practice: Practice
  mode.tutorial: Lessons
  goal.marathon: 15 levels
  goal.endless: No last level
  goal.sprint: 40 lines
  goal.ultra: 2 minutes
  goal.dig: 10 rows of garbage
  goal.practice: Free play
  goal.tutorial: Learn by playing
  party.knockout: Knockout
  party.cup: Points cup
  party.league: League
  party.king: King of the hill
  rules.modern: Modern rules
  rules.classic: Classic rules
  # What the coach found wrong with a move.
  reason.topped_out: Topped out with room to spare
  reason.covered_well: Covered the well
  reason.buried_hole: Buried a hole deeper
  reason.left_pit: Made a second deep gap
  reason.built_high: Built too near the top
  reason.left_rough: Left the surface rough
  # A saved player's looks.
  colour.sky: Sky
  colour.orange: Orange
  colour.lime: Lime
  colour.pink: Pink
  colour.violet: Violet
  colour.lemon: Lemon
  colour.red: Red
  colour.mint: Mint
  colour.blue: Blue
  colour.silver: Silver
  emblem.star: Star
  emblem.bolt: Bolt
  emblem.heart: Heart
  emblem.crown: Crown
  emblem.gem: Gem
  emblem.moon: Moon
  emblem.rocket: Rocket
  emblem.flower: Flower
  emblem.fish: Fish
  emblem.cat: Cat
  emblem.tower: Tower
  emblem.anchor: Anchor
  # The choices of a setting, by its key.
  rules.preset.modern: Modern
  rules.preset.classic: Classic
  video.theme.midnight: Midnight
  video.theme.classic: Classic
  video.theme.contrast: Contrast
  video.view.isometric: Isometric
  video.view.flat: Flat
  video.effects.full: Full
  video.effects.reduced: Reduced
  video.effects.off: "Off"
