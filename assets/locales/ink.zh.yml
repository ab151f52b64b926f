_version: 1
ink:
  blank_text: "文字中没有可画的内容。请至少输入一个字。"
  blank_picture: "图片中没有与背景不同的内容。请使用浅色或透明背景上的深色图形。SVG 中的文字请先转为路径。"
  no_font: "这台电脑上没有字体能画出 %{character}（%{code}）。请去掉它，或安装包含它的字体。"
  too_faint: "高度为 %{height} 时，笔画太细，盖不住任何格子。请增加高度，或使用更粗的图形。"
  too_large: "图形最多可有 %{squares} 格，所在矩形最多 %{area} 格，而这个图形需要更多。高度为 %{height} 时可以放下。"
  never_fits: "图形最多可有 %{squares} 格，所在矩形最多 %{area} 格，而这个图形在任何高度下都需要更多。请使用更短的文字或更窄的图片。"
  no_picture: "这不是 PNG、JPEG 或 SVG 图片。请另存为其中一种格式。"
  damaged: "无法读取图片（%{cause}）。请重新保存为 PNG。"
  too_many_pixels: "图片最多可有 %{limit} 像素，而这张有 %{width}×%{height}。请把它缩小。"
