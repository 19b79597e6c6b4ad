# Simplified Chinese, as mainland players speak. Written by a model; no native speaker has read it.
# Words kept throughout: 场 or 比赛 (match), 局 (round), 场地 (board), 垃圾行 (garbage), 抵消 (cancel), 暂存 (hold),
# 软降 and 硬降, 消四 (quad), 影子 (the piece's ghost), 幽灵 (a raced replay), 手感 (handling), 辅助 (assist),
# 让分 (handicap), 等级分 (rating), 点数 (credits). A space stands between Chinese and Latin letters or digits.
name: 简体中文
english_name: Chinese
font_package: fonts-noto-cjk
