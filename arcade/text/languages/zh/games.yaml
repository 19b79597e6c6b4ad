messages:
  "mode.race": "消行赛跑"
  "mode.score": "比分赛"
  "mode.frenzy": "道具狂欢"
  "goal.race": "先消 40 行者胜"
  "goal.score": "2 分钟内得分最高者胜"
  "goal.frenzy": "带道具的比分赛"
