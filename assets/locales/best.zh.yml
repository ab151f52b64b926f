_version: 1
count:
  crossings: { one: "%{n} 处交叉", other: "%{n} 处交叉" }
  turns: { one: "%{n} 次转弯", other: "%{n} 次转弯" }
refusal:
  best: "目标“%{goal}”不支持%{need}。请去掉这个条件。"
example:
  untangled: "海报：理顺的巡游"
  uncrossed: "从不交叉的路线"
help:
  best: "寻找交叉或转弯最少的巡游，或最长的路线：crossings、turns、length 或 uncrossed"
best:
  too_large: "最多只能在 %{limit} 格的棋盘上寻找最佳路线，%{size} 超过了。请用小一些的棋盘。"
  own_solver: "--best 有自己的算法。请去掉 --solver 和 --search-anyway。"
  fewest_possible: "%{figure}，不可能更少"
  fewest_found: "%{figure}，是目前找到的最少的"
  none_has_fewer: "已经证明，这样的巡游没有更少的了。"
  may_have_fewer: "搜索更久也许还能找到更少的。"
  kind: { path: "路线", loop: "回路", uncrossed_path: "不交叉路线", uncrossed_loop: "不交叉回路" }
  from_any_square: "从任意一格出发"
  from_square: "从 %{square} 出发"
  longest: "%{from}的最长%{kind}经过 %{all} 格中的 %{squares} 格"
  longest_found: "%{from}，目前找到的最长%{kind}经过 %{all} 格中的 %{squares} 格"
  makes: "它走了 %{moves}。"
  none_is_longer: "已经证明没有更长的。"
  may_be_longer: "还没有证明没有更长的。"
  left_out: "%{square} · 没有走到"

  partial: "不是巡游"
  crossings: "交叉"
  turns: "转弯"
  untangle: "理顺"
  untangle_tip: "看这条巡游不断变化，交叉越来越少"
  straighten: "拉直"
  straighten_tip: "看这条巡游不断变化，转弯越来越少"
  longest_path: "最长路线"
  keep_going: "继续找"
  never_cross: "不许交叉"
  never_cross_tip: "在“巡游”页寻找从不与自己交叉的最长路线"
  untangling: "正在理顺：%{figure}，原来是 %{first}"
  straightening: "正在拉直：%{figure}，原来是 %{first}"
  lengthening: "正在延长：目前 %{figure}"
  beginning: "正在寻找…"
  lull: "已有 %{n} 秒没找到更好的了。"
  none_met: "没有找到满足所有条件的路线"
  chart: "变化过程"
  kept: "找到的路线保留在“文件 > 最近”中。"
  in_recent: "找到的最佳路线：%{board}，从 %{start} 出发"
