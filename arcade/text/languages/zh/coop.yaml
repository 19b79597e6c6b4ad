messages:
  "Co-op": "合作"
  "Quit the game?": "退出游戏？"
