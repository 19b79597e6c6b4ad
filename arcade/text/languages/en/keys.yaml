messages:
  # A word that has another meaning elsewhere.
  lobby.host: Host
  press.hold: HOLD # on a very small button
  sound.effects: Effects
  # Keys and buttons, by their names and by what is printed on them. In "Keypad %s" the rest is looked up too.
  key.Enter: Enter
  key.Return: Return
  key.Escape: Escape
  key.Space: Space
  key.Bksp: Bksp
  key.Backspace: Backspace
  key.Caps: Caps
  key.Caps Lock: Caps Lock
  key.Num Lock: Num Lock
  key.Scroll Lock: Scroll Lock
  key.Print Screen: Print Screen
  key.Pause: Pause
  key.Menu: Menu
  key.Shift: Shift
  key.Insert: Insert
  key.Del: Del
  key.Delete: Delete
  key.Home: Home
  key.End: End
  key.PgUp: PgUp
  key.PgDn: PgDn
  key.Page Up: Page Up
  key.Page Down: Page Down
  key.Up: Up
  key.Down: Down
  key.Left: Left
  key.Right: Right
  key.Minus: Minus
  key.Plus: Plus
  key.Equals: Equals
  key.Divide: Divide
  key.Multiply: Multiply
  key.Bracket: Bracket
  key.Backslash: Backslash
  key.Slash: Slash
  key.Hash: Hash
  key.Semicolon: Semicolon
  key.Apostrophe: Apostrophe
  key.Grave: Grave
  key.Comma: Comma
  key.Period: Period
  key.Start: Start
  key.Cross: Cross
  key.Circle: Circle
  key.Square: Square
  key.Triangle: Triangle
  key.Guide: Guide
  key.Touch: Touch
  key.Misc: Misc
  key.L %s: L %s
  key.R %s: R %s
  key.Left %s: Left %s
  key.Right %s: Right %s
  key.Keypad %s: Keypad %s
  key.Scancode %s: Scancode %s
  key.Pad %s: Pad %s
  key.Stick %s: Stick %s
  key.R-Stick %s: R-Stick %s
  key.Hat %s: Hat %s
  key.Button %s: Button %s
  key.Axis %s: Axis %s
