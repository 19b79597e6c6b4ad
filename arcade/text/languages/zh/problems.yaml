messages:
  "there is no such file or folder": "没有这个文件或文件夹"
  "permission was refused": "没有权限"
  "the disk is full": "磁盘已满"
  "the disk is read-only": "磁盘是只读的"
  "it is a folder, not a file": "这是文件夹，不是文件"
  "it is a file, not a folder": "这是文件，不是文件夹"
