# Isodrop's settings, each at its default. Any of them may be left out.
# The game notices when this file is saved, and "isodrop config check" names any mistake.
# Menus never rewrite it, and an edit here wins over an earlier change in the menus.

isodrop: 1                      # the version of this format

rules:
  preset: modern                # or classic: no kicks, no hold, no lock delay, one preview
  first_to: 3                   # rounds that win a match, 1-99
  start_level: 1                # 1-20
  auto_handicap: false          # help whoever keeps losing
  board:
    width: 10                   # 4-16
    height: 20                  # 8-32
    drop_zone: 2                # see-through rows on top, 2-8
  # A value in place of the word "preset" overrides that rule.
  previews: preset              # 0-6
  hold: preset                  # true or false
  lock_delay_ms: preset         # 0-5000
  lock_resets: preset           # moves that restart the lock delay, 0-1000
  clear_delay_ms: preset        # 0-5000
  garbage_delay_ms: preset      # the least that garbage waits, 0-20000
  garbage_per_lock: preset      # the most rows that rise at once, 1-16
  sudden_death_seconds: preset  # when solid rows start to rise, 1-3600, or 0 for never
  seconds_per_level: preset     # in versus, 1-3600, or 0 to stay on the start level

players:
  p1:                           # the left board
    name: Player 1
    seat: human                 # or the computer, cpu:1 to cpu:10
    das_ms: 167                 # delay before a held key repeats, 0-500
    arr_ms: 33                  # time between repeats, 0-250; 0 goes straight to the wall
    soft_drop: 20               # times gravity, 2-100, or instant
    guard_ms: 100               # a hard drop this soon after a lock is ignored, 0-300
    attack_percent: 100         # handicap: scales the garbage sent, 25-200
    ghost: true                 # show where the piece will land
    rumble: true
    # Keys are positions, named as on a US keyboard: A, 7, Comma, Left Shift, Keypad 4.
    # Each action takes a list of them. Escape, F3, F11, F12 and Pad Start are the game's own.
    keys:
      left: [A]
      right: [D]
      soft_drop: [S]
      hard_drop: [Space]
      rotate_cw: [W]
      rotate_ccw: [Q]
      hold: [E]
    pad:                        # a gamepad
      left: [Pad Left, Stick Left]
      right: [Pad Right, Stick Right]
      soft_drop: [Pad Down, Stick Down]
      hard_drop: [Pad Up, Pad Y]
      rotate_cw: [Pad A]
      rotate_ccw: [Pad B]
      hold: [Pad LB, Pad RB]
    stick:                      # an arcade stick or any other joystick that SDL has no mapping for
      left: [Hat Left, Axis 1-]
      right: [Hat Right, Axis 1+]
      soft_drop: [Hat Down, Axis 2+]
      hard_drop: [Button 3]
      rotate_cw: [Button 1]
      rotate_ccw: [Button 2]
      hold: [Button 4, Button 5]
  p2:                           # the right board
    name: Player 2
    seat: human
    das_ms: 167
    arr_ms: 33
    soft_drop: 20
    guard_ms: 100
    attack_percent: 100
    ghost: true
    rumble: true
    keys:
      left: [Left]
      right: [Right]
      soft_drop: [Down]
      hard_drop: [Return]
      rotate_cw: [Up]
      rotate_ccw: [Period]
      hold: [Slash]
    pad:
      left: [Pad Left, Stick Left]
      right: [Pad Right, Stick Right]
      soft_drop: [Pad Down, Stick Down]
      hard_drop: [Pad Up, Pad Y]
      rotate_cw: [Pad A]
      rotate_ccw: [Pad B]
      hold: [Pad LB, Pad RB]
    stick:
      left: [Hat Left, Axis 1-]
      right: [Hat Right, Axis 1+]
      soft_drop: [Hat Down, Axis 2+]
      hard_drop: [Button 3]
      rotate_cw: [Button 1]
      rotate_ccw: [Button 2]
      hold: [Button 4, Button 5]

video:
  fullscreen: false
  display: 1                    # which screen, counted from 1
  vsync: true
  renderer: auto                # or software, gpu
  rotation: 0                   # or 90, 180, 270 degrees
  overscan_percent: 0           # a margin for screens that hide their edges, 0-15
  view: isometric               # or flat
  theme: midnight               # or classic, contrast
  effects: full                 # or reduced (no shake or flashing), off
  background: theme             # or a colour in quotes, such as "#f5deb3"
  skin: ""                      # a PNG strip of your own cubes, relative to this file
  opacity:                      # from 0 (clear) to 1 (solid)
    well: 1.0
    drop: 0.2
    piece: 1.0

audio:
  music: 60                     # 0-100
  effects: 80                   # 0-100
  mute: false

kiosk:
  enabled: false
  controls: keyboard            # or cabinet, the MAME layout
  coins_per_play: 0             # 1-9, or 0 for free play
  idle_seconds: 45              # without input before the attract loop, 1-3600
  attract_volume: 30            # 0-100
  pin: ""                       # 4 to 8 digits that guard the operator's menu
  # These take keys and buttons of any device: F2, Pad Back, Button 9.
  coin: [5, 6]
  start1: [1]
  start2: [2]
  service: [F2]
