_version: 1
help:
  annotate: "在线条样式的海报上画出马、星标和行列标签"
poster:
  ground: "底色"
  weight: "线宽"
  thin: "细线"
  medium: "中等"
  bold: "粗线"
  annotated: "马、星标和行列标签"
  as_played: "只到已播放的位置"
  only_line: "--annotate 只用于带 --style line 的 PDF、PNG 或 SVG。"
