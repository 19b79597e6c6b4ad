messages:
  "Out of order": "暂停使用"
  "Out of order: %s": "暂停使用：%s"
  "Please do not insert coins. The game starts as soon as its config file is mended.": "请勿投币。配置文件修正后，游戏会立即启动。"
  "The operator's menu now has a PIN, which \"isodrop doctor\" prints": "管理菜单已设置 PIN，可用“isodrop doctor”查看"
  "Note your PIN": "请记下 PIN"
  "With a price, this menu asks for the PIN %s. \"isodrop doctor\" prints it too.": "设置价格后，进入此菜单需要 PIN %s。也可用“isodrop doctor”查看。"
