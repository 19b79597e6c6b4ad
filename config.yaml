# Isodrop's settings, each at its default. You can leave any of them out.
# The game reads this file again when you save it, and "isodrop config check" points out any mistake.
# The menus never rewrite it. A change in a menu holds until you give that setting another value here.
# Settings that end in _ms are in milliseconds. A range such as 1-99 gives the values that are allowed.

isodrop: 1                      # the version of this file's format
language: auto                  # auto follows the system; or en (English), es (Spanish), zh (Chinese)

rules:
  preset: modern                # or classic: no hold, one preview, and pieces stick where they land
  first_to: 3                   # the rounds needed to win a match, 1-99
  start_level: 1                # how fast pieces fall at first, 1-20
  items: false                  # gifts in versus, as in frenzy; never online
  even_it_up: false             # give the weaker player assist, by rating at first and then by who wins
  auto_handicap: false          # whoever keeps losing sends more garbage; ignored if even_it_up is on
  sprint_lines: 40              # the length of a sprint: 20, 40 or 100
  sprint_pauses: true           # false takes the pause after a clear out of sprints, which then have their own high scores
  board:
    width: 10                   # columns, 4-16
    height: 20                  # rows, 8-32
    drop_zone: 2                # see-through rows above the well, where pieces appear, 2-8
  # Each rule below follows the preset. To change one, replace the word "preset" with a value.
  previews: preset              # how many coming pieces are shown, 0-6
  hold: preset                  # whether a piece can be put aside, true or false
  lock_delay_ms: preset         # how long a piece rests before it locks, 0-5000
  lock_resets: preset           # how many moves or turns can restart that wait, 0-1000
  clear_delay_ms: preset        # the pause after lines are cleared, 0-5000
  garbage_delay_ms: preset      # how long garbage waits before it can rise, 0-20000
  garbage_per_lock: preset      # the most rows of garbage that rise after one piece, 1-16
  sudden_death_seconds: preset  # when solid rows start to rise, 1-3600, or 0 for never
  seconds_per_level: preset     # how often versus speeds up, 1-3600, or 0 for never

players:
  p1:                           # the left board
    name: Player 1
    seat: human                 # or a computer player, from cpu:1 (weakest) to cpu:10
    das_ms: 167                 # how long you hold left or right before the piece slides, 0-500
    arr_ms: 33                  # the time for each step of that slide, 0-250; 0 goes straight to the wall
    soft_drop: 20               # how many times faster soft drop makes a piece fall, 2-100, or instant
    guard_ms: 100               # after a piece locks by itself, a hard drop is ignored for this long, 0-300
    das_cut_ms: 0               # when a piece appears, a direction that is already held waits this long, 0-500
    soft_drop_cut: false        # soft drop stops at each new piece, until you press it again
    early_save: false           # a turn or hold pressed early can save a new piece that would overlap the stack
    needs_help: false           # the assist below adjusts itself: up after a loss, down when this player is winning
    assist: 0                   # help for a beginner, 0-10: slower pieces, less garbage, every line attacks
    attack_percent: 100         # a handicap: how much of the usual garbage this player sends, 25-200
    ghost: true                 # show where the piece will land
    hint: false                 # show where the computer would put it; such games set no records or ratings
    rumble: true                # shake the pad for incoming garbage and big clears
    swap_confirm: false         # in menus, a gamepad's B confirms and A goes back
    # Name each key as it is on a US keyboard, whatever yours says: A, 7, Comma, Left Shift, Keypad 4.
    # An action can have several. Escape, F3, F11, F12 and Pad Start are reserved.
    keys:
      left: [A]
      right: [D]
      soft_drop: [S]
      hard_drop: [Space]
      rotate_cw: [W]            # turn clockwise
      rotate_ccw: [Q]           # turn back
      rotate_180: []            # a half turn
      hold: [E]
    pad:                        # a gamepad
      left: [Pad Left, Stick Left]
      right: [Pad Right, Stick Right]
      soft_drop: [Pad Down, Stick Down]
      hard_drop: [Pad Up, Pad Y]
      rotate_cw: [Pad A]
      rotate_ccw: [Pad B]
      rotate_180: []
      hold: [Pad LB, Pad RB]
    stick:                      # an arcade stick, or any controller that is not a known gamepad
      left: [Hat Left, Axis 1-]
      right: [Hat Right, Axis 1+]
      soft_drop: [Hat Down, Axis 2+]
      hard_drop: [Button 3]
      rotate_cw: [Button 1]
      rotate_ccw: [Button 2]
      rotate_180: []
      hold: [Button 4, Button 5]
  p2:                           # the right board, with the same settings as p1
    name: Player 2
    seat: human
    das_ms: 167
    arr_ms: 33
    soft_drop: 20
    guard_ms: 100
    das_cut_ms: 0
    soft_drop_cut: false
    early_save: false
    needs_help: false
    assist: 0
    attack_percent: 100
    ghost: true
    hint: false
    rumble: true
    swap_confirm: false
    keys:
      left: [Left]
      right: [Right]
      soft_drop: [Down]
      hard_drop: [Return]
      rotate_cw: [Up]
      rotate_ccw: [Period]
      rotate_180: []
      hold: [Slash]
    pad:
      left: [Pad Left, Stick Left]
      right: [Pad Right, Stick Right]
      soft_drop: [Pad Down, Stick Down]
      hard_drop: [Pad Up, Pad Y]
      rotate_cw: [Pad A]
      rotate_ccw: [Pad B]
      rotate_180: []
      hold: [Pad LB, Pad RB]
    stick:
      left: [Hat Left, Axis 1-]
      right: [Hat Right, Axis 1+]
      soft_drop: [Hat Down, Axis 2+]
      hard_drop: [Button 3]
      rotate_cw: [Button 1]
      rotate_ccw: [Button 2]
      rotate_180: []
      hold: [Button 4, Button 5]
  # A third and a fourth board take the same settings as p1. They have no keyboard keys until you give them some.
  p3:
    name: Player 3
    seat: none                  # or human, or cpu:1 to cpu:10
  p4:
    name: Player 4
    seat: none

video:
  fullscreen: false
  display: 1                    # which screen, counted from 1
  vsync: true                   # false answers a key sooner, but the picture may tear
  renderer: auto                # or software, or gpu for the graphics card
  rotation: 0                   # or 90, 180 or 270 degrees, for a screen that is mounted turned
  overscan_percent: 0           # a margin for screens that hide their edges, 0-15
  view: isometric               # or flat
  theme: midnight               # or classic, contrast
  effects: full                 # or reduced (no shake or flashing), off
  text_size: normal             # or large
  rates: false                  # show pieces a second, attack a minute and wasted presses beside each board
  background: theme             # or a colour in quotes, such as "#f5deb3"
  skin: ""                      # a PNG strip of your own cubes; the path starts from this file's folder
  skin_layout: auto             # the order of the skin's sprites: auto guesses; or isodrop, jstris, tetrio
  opacity:                      # from 0 (clear) to 1 (solid)
    well: 1.0                   # the empty well
    drop: 0.2                   # the empty rows above it
    piece: 1.0                  # the cubes

audio:
  music: 60                     # volume, 0-100
  effects: 80                   # volume, 0-100
  mute: false
  mono: false                   # both speakers carry everything
  folder: music                 # your own songs for matches, beside this file; none for the game's tunes
  tunes:                        # false keeps one of the game's tunes out of matches
    free-play: true
    overhang: true
    hairline: true
    sunrise-farm: true
    crystal-mine: true
    firefly-pond: true
    night-shift: true
    coral-deep: true
    moonlit-wood: true
    neon-club: true
    aurora-ice: true
    ember-peak: true
    the-last-star: true
    photo-finish: true
    jackpot: true
    pandemonium: true
    side-by-side: true
    showdown: true
    laurels: true

online:
  relay: ""                     # your relay server's address, such as relay.example.org or "192.0.2.7:27462"

kiosk:
  enabled: false                # run unattended, as an arcade cabinet
  controls: keyboard            # or cabinet, for a control panel that sends MAME's keys
  sides: 2                      # how many sticks or pads it has, 2-4
  coins_per_play: 0             # the price in coins, 1-9, or 0 for free play
  credits_per_coin: 1           # how many plays that price buys, 1-9
  coin_value: ""                # such as "$0.25" or "0,50 €", to show the price in money
  hours: always                 # when it is open, such as "Mon-Fri 10:00-22:00, Sat 12:00-02:00"
  free_hours: never             # when play is free, written in the same way
  venue: ""                     # your venue's name, shown in the demo that runs while nobody plays
  logo: ""                      # a picture file to show with it
  message: ""                   # a message to show with it
  idle_seconds: 45              # how long without a press before that demo starts, 1-3600
  attract_volume: 30            # how loud the demo is, as a percentage of the volumes under audio, 0-100
  pin: ""                       # 4 to 8 digits for the operator's menu, or none; with a price, "" makes one (see isodrop doctor)
  unlock: false                 # true lets this file take away the kiosk's price, its PIN or kiosk mode
  # The cabinet's switches. Each takes keys or buttons of any device, such as F2, Pad Back or Button 9.
  coin: auto                    # 6, and with controls: keyboard also 5, which an I-PAC's buttons can send
  start1: [1]
  start2: [2]
  start3: auto                  # 3 and 4 on a cabinet, unless they have another job
  start4: auto
  service: [F2]                 # opens the operator's menu
