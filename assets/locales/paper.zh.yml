_version: 1
keys:
  export: { key: "%{command}+E", does: "导出" }
help:
  paper: "PDF 的纸张 [默认：按系统所在地区]"
  width: "PNG、SVG 或 GIF 的宽度"
  answers: "在 PDF 末尾附上答案"
  per_page: "PDF 每页放几道题 [默认：4]"
paper:
  name: { a4: "A4", a3: "A3", letter: "Letter" }
  no_tour: "没有巡游"
  only_pdf: "%{option} 只用于 PDF。请加上 --format pdf，或让文件名以 pdf 结尾。"
  no_width: "--width 只用于 PNG、SVG 或 GIF。PDF 请用 --paper。"
  too_wide: "像素太多，无法生成。宽度为 %{width} 就可以。"
  too_fine: "这个棋盘对 %{paper} 纸来说太细了，这种样式下大约只能印 %{side}×%{side}。线条样式能印的最多，PNG 则不限大小。"
  too_fine_but: "这个棋盘对 %{paper} 纸来说太细了，这种样式下大约只能印 %{side}×%{side}。用 %{larger} 纸就可以。"
excerpt:
  past_the_end: "--steps：找到的路径在第 %{length} 步结束，没有第 %{step} 步。"
  left_out: "这条路径在第 %{length} 步结束，没有经过 %{square}。"
sheets:
  title: "马踏棋盘谜题"
  answers: "答案"
  crowded: "%{paper} 纸上放这么多道题，就没有地方写字了。每页 %{n} 道就可以。"
  too_large: "这道题印在 %{paper} 纸上没有地方写字。请用大一些的纸，或小一些的棋盘。"
export:
  title: "导出"
  page: "打印页（PDF）"
  picture: "图片（PNG、SVG）"
  animation: "动画（GIF）"
  text: "文本"
  format: "格式"
  as: { png: "PNG", svg: "SVG", grid: "数字方阵", csv: "电子表格（CSV）", moves: "走法", coords: "坐标", json: "JSON" }
  paper: "纸张"
  width: "宽度"
  automatic: "自动"
  pixels: "像素"
  steps: "步数"
  all: "全部"
  caption: "加上状态行作为说明"
  worksheet: "空白练习纸"
  puzzles: "题数"
  layout: "版面"
  per_page: "每页 %{n} 道"
  answers: "末尾附答案"
  preview: "预览"
  gif_length: "时长 %{time}。"
  gif_size: "时长 %{time}，大约 %{megabytes} MB。"
