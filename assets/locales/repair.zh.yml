_version: 1
repair:
  stones: { one: "%{n} 块垫脚石", other: "%{n} 块垫脚石" }
  changed: "去掉了 %{cut}，添加了 %{added}。"
  at_edge: "沿边缘添加了 %{squares}，使两种颜色的格数相等。"
  start_cut: "起点被去掉了，所以巡游从旁边的 %{square} 开始。"
  unchanged: "这个形状本来就有闭合巡游：去掉 0 格，添加 0 格。"
  lost_stroke: "有的笔画或小点太细，没能保留。把形状放大或加粗就能保留。"
  too_many: "形状最多只能有 %{limit} 格，而这个有 %{n} 格。请把它缩小。"
  too_wide: "形状所占的矩形最多只能有 %{limit} 格，%{size} 超过了。请把它缩小。"
  too_thin: "这个形状太细或太小，这种棋子走不出闭合巡游。请把它放大或加粗，或换一种棋子。"
