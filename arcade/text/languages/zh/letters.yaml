messages:
  "Shift": "大小写"
  "Space": "空格"
  "Type": "输入"
  "Delete or go back": "删除或返回"
  "Add the name": "添加名字"
  "Pad %d": "手柄 %d"
