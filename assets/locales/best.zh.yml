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
  too_large: "最多只能在 %{limit} 格（所占矩形不超过 %{spanned} 格）的棋盘上寻找最佳路线，这个 %{size} 的棋盘超过了。请用小一些的棋盘。"
  own_solver: "--best 有自己的算法。请去掉 --solver 和 --search-anyway。"
  fewest_possible: "%{figure}，不可能更少"
  fewest_found: "%{figure}，是目前找到的最少的"
  fewest_possible_closed: "%{figure}，闭合巡游不可能更少"
  fewest_found_closed: "%{figure}，是目前找到的闭合巡游中最少的"
  open_may_have_fewer: "已经证明，闭合巡游没有更少的了。开放巡游也许更少。"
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
  no_tour: "无解"
  no_such_path: "没有这样的路线"
  no_path:
    out_of_reach: "从 %{start} 怎么走都到不了 %{end}。"
    end_far_from_start: "回路的终点与起点只差一步，而 %{end} 与 %{start} 不是只差一步。"
    no_loop: "这个棋盘上走不出回路。"
    no_loop_through: "没有回路经过 %{square}。"
    no_loop_by: "没有回路包含从 %{end} 到 %{start} 的这一步。"
    crosses: "满足条件的路线都与自己交叉。"
  undecided: "未能判定"
  undecided_detail: "搜索在找到第一条路线之前就结束了。请多给一些时间，或去掉一个条件。"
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
  never_cross_detail: "马会尽量多走，而且不与自己的路线交叉。"
  any_start: "不限起点"
  untangling_begun: "正在理顺：起初有 %{figure}"
  straightening_begun: "正在拉直：起初有 %{figure}"
  untangling: "正在理顺：%{figure}，原来是 %{first}"
  straightening: "正在拉直：%{figure}，原来是 %{first}"
  lengthening: "正在延长：目前 %{figure}"
  beginning: "正在寻找…"
  lull: "已有 %{n} 秒没找到更好的了。"
  chart: { crossings: "交叉数的变化", turns: "转弯数的变化" }
  kept: "找到的路线保留在“文件 > 最近”中。"
  in_recent:
    crossings: "理顺的巡游：%{figure}，%{board}，从 %{start} 出发"
    turns: "拉直的巡游：%{figure}，%{board}，从 %{start} 出发"
    length: "最长路线：%{figure}，%{board}，从 %{start} 出发"
    uncrossed: "不交叉路线：%{figure}，%{board}，从 %{start} 出发"
