messages:
  "video.text_size.normal": "Normal"
  "video.text_size.large": "Large"
  "tray.next": "NEXT"
