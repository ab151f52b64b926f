_version: 1
moves_in_words: "一步|两步|三步|四步|五步|六步|七步|八步|九步|十步"
grade: { easy: "简单", medium: "中等", hard: "困难", expert: "专家", fiendish: "极难" }
need:
  givens: { noun: "已知数", drop: "去掉已知数" }
refusal:
  explain: "讲解不支持%{need}。请去掉这个条件。"
  puzzle: "出题不支持%{need}。请只给出棋盘。"

givens:
  too_large: "最多只能在 %{limit} 格的棋盘上给出已知数，%{size} 超过了。请用小一些的棋盘。"
  with_symmetry: "没有哪种算法能同时满足已知数和对称。请去掉对称。"
  on_hole: "%{n} 被放在 %{square}，但那里是洞。"
  out_of_range: "%{square} 上写着 %{n}，但这个棋盘的数是从 1 到 %{last}。请改正它，或在每个空格里写上“.”：#、- 和 X 都表示洞。"
  several: "第 %{line} 行开始了另一个方阵。每个文件请只放一道谜题，中间不要有空行。"
  unknown: "第 %{line} 行的 %{text} 不是谜题的一部分。请写数字，空格写“.”，洞写“#”。"
  too_long: "最多只能在 %{limit} 格的棋盘上给出已知数，这个方阵超过了。请用小一些的棋盘。"
  only_as_puzzle: "窗口只在“谜题”页显示已知数，也不能另指定起点或终点。请去掉这些选项。"
  with_tour: "窗口不能按已知数检查巡游。请用 `knights-tour verify FILE --board PUZZLE`。"
  out_of_time: "时间用完了。请用 --time-limit 多给些时间，或多给几个已知数。"
  looks_like: "它看起来是一道给出了部分数字的谜题。`knights-tour solve --board FILE` 可以解它。"
  unclear_hole: "到第 %{line} 行，谜题里既有%{a}又有%{b}，从数字看不出哪个是洞。请把空格都写成“.”，洞都写成“#”。"
  unclear_dash: "第 %{line} 行的“-”可能是洞，也可能是空格，从数字看不出来。请把空格都写成“.”，洞都写成“#”。"
as_read:
  puzzle: "读到的谜题是 %{size}，有 %{holes}和 %{numbers}。"
  no_holes: "0 个洞"
  empty_sign: "%{sign}被当作空格。"
  hole_sign: "%{sign}被当作洞。"
  blanks_empty: "空白的格子被当作空格。"
  no_empty_square: "没有数字的格子都被当作洞。空格请写成“.”。"
  edges_kept: "外围空白的行或列被当作棋盘的一部分。"
  edges_dropped: "外围空白的行或列已去掉。"
  size_line: "第 %{line} 行被当作棋盘的大小。"
  row_line: "第 %{line} 行与棋盘的大小不符，被当作棋盘的一行。"
  note_line: "第 %{line} 行被当作说明文字。"
  piece: "这些数符合%{piece}的走法，所以棋子用%{piece}。"
  wazir_fits: "这些数符合维齐尔的走法：每步沿行或列走一格。"
  wazir_option: "请试试 --leaper wazir。"
  use_wazir: "改用维齐尔"
clash:
  shared: "%{square} 不能既是 %{a} 又是 %{b}。"
  no_move: "%{from} 上的 %{a} 和 %{to} 上的 %{b} 不是相隔%{moves}。"
  same_colour: "每走一步，格子的颜色都会改变。%{from} 上的 %{a} 和 %{to} 上的 %{b} 相隔%{moves}，颜色应当不同，实际却相同。"
  other_colour: "每走一步，格子的颜色都会改变。%{from} 上的 %{a} 和 %{to} 上的 %{b} 相隔%{moves}，颜色应当相同，实际却不同。"
  too_far: "%{from} 上的 %{a} 和 %{to} 上的 %{b} 离得太远：只经过空格，%{moves}走不到。"
  out_of_reach: "没有哪个数能到达 %{square}：已知数之间的每段空缺都太短，来不及绕到那里。"
fault:
  not_as_given: "第 %{step} 步在 %{square}，但谜题规定 %{n} 在 %{given}。"

answers:
  none: "它没有答案"
  one: "它只有一个答案"
  grade: "难度是“%{grade}”。"
  several: "它有多个答案"
  difference: "%{square} 在一个答案里是 %{a}，在另一个里是 %{b}。"
  rules_end: "规则只能推到这里。"
setting:
  too_large: "最多只能在 %{limit} 格的棋盘上出题，%{size} 超过了。请用小一些的棋盘。"
  too_large_for_fiendish: "极难的谜题最多只能有 %{limit} 格，%{size} 超过了。请用小一些的棋盘，或换一个难度。"
  only: "这个棋盘上没有找到难度为“%{wanted}”的谜题。找到的最高难度是“%{hardest}”。"
  none: "这个棋盘上没有找到空格足够多的谜题。请用大一些的棋盘。"
  one_picture: "一张图片只能放一道谜题。请只写一个难度并去掉 --count，或改用 pdf 或文本格式。"
  progress: "正在出题：%{percent}%"

pointer:
  number: "%{n} 能放在哪里？"
  square: "%{square} 能放哪个数？"
  two_squares: "%{n} 只剩两个格子可放，试试其中一个"
  two_numbers: "%{square} 只剩两个数可放，试试其中一个"

tab: { puzzle: "谜题" }
guide:
  puzzle: "先点一个数，再点与它相隔一步的格子，就写下了下一个数。也可以拖动，或直接输入数字。右键点击写下前一个数，或者擦除。在两个空格之间拖动可以把它们连起来。“铅笔标记”记下格子的候选数，“试填”让你顺着猜测填下去，再一键撤回。“提示”先告诉你看哪里，再讲理由，最后替你填上。"
keys:
  write: { key: "0–9、Delete", does: "解谜题时：写下或擦除一个数" }
  other: { key: "Shift+Enter", does: "解谜题时：写下前一个数，或连接两个空格" }
puzzle:
  leave: "回到普通棋盘"
  size_tip: "下一道谜题的棋盘"
  drawn_board: "我的棋盘，%{size}"
  grade: "难度"
  grade_tip: "每高一级，就多需要一种推理方法"
  new: "新谜题"
  today: "今日谜题"
  today_tip: "所有人都是同一道题。周一最简单，周日最难"
  of_day: "%{date} 的谜题"
  type_in: "自己录入"
  type_in_tip: "把报纸或书上的谜题抄到上面所选大小的棋盘上"
  show_how: "演示解法"
  show_how_tip: "一条一条地讲理由，解完剩下的部分。+ 和 − 可以调整速度"
  stop_showing: "停止演示"
  clock: "显示计时"
  rule: "填入 1 到 %{last}，每个数与前一个数相隔一个马步。"
  rule_for_wazir: "填入 1 到 %{last}，每个数都紧挨在前一个数的上、下、左或右。"
  rule_for_leaper: "填入 1 到 %{last}，每个数与前一个数相隔一个 %{a}×%{b} 的跳步。"
  closing: "%{last} 与 1 也必须相隔一步。"
  missing: "还缺的数"
  erase: "擦除"
  check: "检查"
  why: "讲理由"
  go_on: "继续"
  fill_in: "填上"
  take_out: "去掉它"
  solve_it: "开始解题"
  edit: "修改已知数"
  judge: "当作巡游来检查"
  looks_like: "它看起来是一道谜题。"
  next: "下一题"
  reveal: "指出来"
  copy: "复制谜题"
  copied: "谜题已复制到剪贴板。"
  kept: "你的谜题保留在“文件 > 最近”中。"
  in_recent: "谜题：%{board}，已有 %{filled}/%{last}"
  square_given: "%{square} · 已知数 %{n}"
  square_written: "%{square} · %{n}"

  setting: "正在出题…"
  not_set: "没能出题"
  select: "点一个前面或后面还缺数的数。"
  write: "点与它相隔一步的格子，写下 %{n}。"
  write_either: "点与它相隔一步的格子写下 %{next}，右键点击则写下 %{previous}。"
  empty_selected: "输入它的数，或拖到相隔一步的空格把两格连起来。"
  press_enter: "输入下一位数字，或按 Enter。"
  typing: "录入已知数"
  typing_detail: "点一个格子或用方向键选格，然后输入它的数。也可以粘贴整道谜题。"
  appraising: "正在寻找答案…"
  too_open: "可能性太多，一时无法判定。请多给几个已知数。"
  not_solved: "数字都填上了，但这不是答案"
  not_written: "没有改动"
  out_of_range: "%{square} 不能是 %{n}，因为这里的数是从 1 到 %{last}。"
  is_given: "%{square} 上是已知数。"
  no_move: "%{a} 和 %{b} 不是相隔一步。"
  clash: "这样不可能对"
  thinking: "正在思考…"
  no_help: "可能性太多，无法判断"
  all_right: "到目前为止都对"
  wrong: { one: "有 %{n} 处填错了", other: "有 %{n} 处填错了" }
  revealed: "它们都用红色标出了。"
  pointer_detail: "请看用琥珀色标出的地方。"
  choose: "规则只能推到这里，下一步由你来选。"
  solved: "解出来了，用时 %{time}"
  no_hints: "你没有用提示。"
  hints: "你用了 %{hints}。"
  best: "这个大小和难度下，你不用提示的最好成绩是 %{time}。"

help:
  puzzle: "出给出部分数字、答案唯一的谜题"
  grade: "easy、medium、hard、expert 或 fiendish，可用逗号列出几个 [默认：medium]"
  puzzle_seed: "相同的种子给出相同的谜题 [默认：每次都换]"
  puzzle_count: "每个难度出几道题，最多 1000 [默认：1]"
  puzzle_format: "grid、csv、json、svg、png 或 pdf [默认：--output 的扩展名，否则为 grid]"
  puzzle_examples: |-
    示例：
      knights-tour puzzle
      knights-tour puzzle --size 6 --grade easy,medium,hard --count 4 --answers --output club.pdf
      knights-tour puzzle --size 9 --leaper wazir --grade hard --seed 7

    退出码：0 已出题，1 棋盘无解，2 输入有问题或写入失败，3 未能判定
  explain: "讲解人可以怎样解一道谜题，并给出难度"
  explain_board: "谜题：写有数字的棋盘文件，或保存的 JSON"
  explain_time_limit: "超过这个时间就放弃"
  explain_examples: |-
    示例：
      knights-tour explain --board puzzle.txt
      knights-tour puzzle --grade hard | knights-tour explain --board -

    退出码：0 有答案，1 没有答案，2 输入有问题，3 未能判定
