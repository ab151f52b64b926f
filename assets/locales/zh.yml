_version: 1
title: "马踏棋盘"
sentence_gap: ""
language: "中文"

count:
  placements: { one: "%{n} 次落子", other: "%{n} 次落子" }
  backtracks: { one: "%{n} 次回溯", other: "%{n} 次回溯" }
  moves: { one: "%{n} 步", other: "%{n} 步" }
  holes: { one: "%{n} 个洞", other: "%{n} 个洞" }
  squares: { one: "%{n} 格", other: "%{n} 格" }
  givens: { one: "%{n} 个已知数", other: "%{n} 个已知数" }
  hints: { one: "%{n} 次提示", other: "%{n} 次提示" }
  take_backs: { one: "%{n} 次悔棋", other: "%{n} 次悔棋" }
  files: { one: "%{n} 个文件", other: "%{n} 个文件" }
  tours: { one: "%{n} 条巡游", other: "%{n} 条巡游" }
unit: { milliseconds: "毫秒", flash: "次", flashes: "次", times: "×", events: "事件/秒", per_second: "%{n}/秒" }
time:
  seconds: "%{n} 秒"
  minutes: "%{n} 分钟"
  hours: "%{n} 小时"
  days: "%{n} 天"
  years: "%{n} 年"

kind: { light: "是浅色", dark: "是深色", larger_set: "属于较大的一组" }
list: { comma: "、", and: "%{first} 和 %{last}", more: "另外 %{n} 格" }
lines: { rows: "行", columns: "列" }
reason:
  single_square: "棋盘只有一格，没有哪一步能回到起点。"
  end_too_early: "巡游必须在 %{square} 结束，但还有格子没走时就经过了它。"
  no_way_in: "没有任何一步能进出 %{square}。"
  colours:
    rule: "每走一步，格子的颜色都会改变。"
    rule_of_sets: "这种棋子总在两组格子之间来回。"
    closing: "所以闭合巡游要求两种格子一样多，但有 %{more} 格%{kind}，其余只有 %{fewer} 格。"
    gap: "所以两种格子最多相差一格，但有 %{more} 格%{kind}，其余只有 %{fewer} 格。"
    rare: "有 %{more} 格%{kind}，其余只有 %{fewer} 格，所以首尾两格都必须%{kind}，而 %{square} 不符合。"
    ends_alike: "两种格子各有 %{more} 格，所以终点必须与起点不同，而 %{square} 与起点相同。"
  dead_ends:
    one: "%{squares} 只有一个邻格，走进去就出不来。"
    other: "%{squares} 各只有一个邻格，走进去就出不来。"
    open: "巡游只能在其中一格结束。"
    colour: "巡游也不能在那里结束：每步都换颜色，第 %{n} 步必定落在另一种颜色上。"
    next: "这个邻格正是 %{square}，所以它既得是下一格，又得是最后一格。"
    fixed: "但巡游必须在 %{square} 结束。"
    only_start: "巡游只能从其中一格出发，而且必须在 %{square} 结束。"
    only_ends: "巡游可以从其中一格出发、在另一格结束，但不能更多了。"
    closed: "但闭合巡游必须走出来。"
  pieces: "棋盘分成了互不相通的 %{count} 块，其中一块是 %{squares}。"
  end_far_from_start: "闭合巡游的终点离起点只有一步，而 %{end} 一步走不到 %{start}。"
  crowded: "每格需要一进一出两步，首尾两格只需一步。所以 %{squares} 共需 %{needed}，但它们的邻格（%{neighbours}）只能提供 %{offered} 步。"
  short_cycle:
    loop: "只剩两种走法的格子，两种都得用上。这就迫使 %{squares} 连成一个圈，把其余格子留在了外面。"
    path: "没有多余走法的格子，剩下的走法都得用上。这就迫使路径走过 %{squares} 后无法继续，把其余格子留在了外面。"
    causes: "%{squares} 处的走法排除了别的选择。"
  two_lines: "棋盘只有两格宽时，每一步都沿长边移动两格，所以从 %{square} 出发，大部分格子都到不了。"
  four_lines:
    open: "外侧两%{lines}占了一半格子，却只与内侧相通。从内侧出发，马只能内、外、内、外交替地走，于是只能走到一种颜色的外侧格子。"
    closed: "外侧两%{lines}占了一半格子，却只与内侧相通。闭合巡游只能内、外、内、外交替地走，于是只能走到一种颜色的外侧格子。"
    end: "外侧两%{lines}占了一半格子，却只与内侧相通。要停在内侧，马只能外、内、外、内交替地走，于是只能走到一种颜色的外侧格子。"
  four_by_four: "去掉中央四格，棋盘就分成六块，而四个格子最多只能串起五块。"
  exhausted_everywhere: "从每一格出发的所有可能都已试过。"
  exhausted: "所有可能都已试过。"
symmetry:
  half: { name: "旋转半周", noun: "中心对称性" }
  quarter: { name: "旋转四分之一周", noun: "四重旋转对称性" }
  mirror: { name: "镜像", noun: "镜像对称性" }
motion:
  half_turn: "旋转半周"
  quarter_turn: "旋转四分之一周"
  left_right: "左右镜像"
  top_bottom: "上下镜像"
  either_mirror: "任何一种镜像"
obstacle:
  not_square: "%{motion}要求格子组成的形状宽高相等。"
  unmatched: "%{motion}不能保持棋盘不变：%{squares} 会落到棋盘之外。"
  unmoved: "%{motion}使 %{squares} 留在原处，而巡游只能在两格上穿过镜面。"
  swaps: "%{motion}会互换%{sides}，每走一步也是如此。所以巡游的%{part}必须是奇数步，实际却是 %{n} 步。"
  keeps: "%{motion}不改变%{sides}，而每走一步都会互换。所以巡游的%{part}必须是偶数步，实际却是 %{n} 步。"
  exhausted: "%{motion}会改变每一条可选的巡游：所有可能都已试过。"
  colours: "两种颜色"
  sets: "这种棋子往返其间的两组格子"
  half: "一半"
  quarter: "四分之一"
advice:
  start: "从 %{square} 出发则有解。"
  open: "不要求回到起点则有解。"
  size: "在 %{size} 的棋盘上则有解。"
  sizes: "%{a} 和 %{b} 上都有。"
outcome:
  impossible: "无解。%{reason}"
  undecided: "未能判定：搜索在得出结论前结束了（%{counters}）。请多给些时间，或换一种算法或种子。"
  longest: "这次搜索从起点出发，最远走了 %{squares} 格中的 %{length} 格。"
  other_start: "从 %{first} 出发没有找到巡游，因此改从 %{square} 出发。可用 --start 指定起点。"

need:
  symmetry: { noun: "对称", drop: "不要求对称" }
  end: { noun: "固定的终点", drop: "不限定终点" }
  closed: { noun: "回到起点", drop: "不必闭合" }
  piece: { noun: "马以外的棋子", drop: "改用马" }
  holes: { noun: "有洞的棋盘", drop: "填平所有的洞" }
refusal:
  solver: "%{solver} 算法不支持%{need}。请改用自动算法（auto），或去掉这个条件。"
  count: "计数不支持%{need}。请去掉这个条件。"
  estimate: "估计不支持%{need}。请去掉这个条件。"
  list: "列举不支持%{need}。请去掉这个条件。"
  sample: "抽样不支持%{need}。请去掉这个条件。"

cause:
  not_found: "文件或文件夹不存在"
  denied: "没有权限"
  full: "磁盘已满"
  folder: "这是文件夹"
bad:
  missing_value: "%{text}缺少有效的值。用 --help 查看用法。"
  unexpected_argument: "这里不能使用%{text}。用 --help 查看用法。"
  not_a_size: "%{text}不是棋盘大小。请写 8，或行数乘列数：6x8。"
  zero_side: "棋盘至少要有一行一列。"
  side_too_long: "每边最多 %{limit} 格。"
  not_a_square: "%{text}不是格子。请按国际象棋记法（c2）或“行,列”（5,3）书写。"
  off_board: "%{text}不在 %{size} 的棋盘上。请用 a1 到 %{last}，或 %{first},%{first} 到 %{rows},%{cols}。"
  not_a_leaper: "%{text}不是棋子。请写出一跳的两个长度（1,2），或 knight、camel、zebra、giraffe、wazir。"
  still_leaper: "0,0 的棋子永远不动。至少一个数要不小于 1；马是 1,2。"
  leap_too_long: "一跳最多 %{limit} 格。"
  custom_too_large: "洞、终点和其他棋子最多支持 %{limit} 格，%{size} 超过了。请用小一些的棋盘，或在完整棋盘上用马。"
  empty_board: "棋盘上全是洞，没有格子。"
  start_on_hole: "起点 %{square} 是一个洞。请另选一格。"
  end_on_hole: "终点 %{square} 是一个洞。请另选一格。"
  end_is_start: "%{square} 不能既是起点又是终点。若要回到起点，请选择闭合巡游。"
  too_large_to_search: "%{solver} 算法最多支持 %{limit} 格，%{size} 超过了。auto 和 blocks 算法支持任意矩形。"
  too_large_to_watch: "最多只能观看 %{limit} 格棋盘上的搜索。请用小一些的棋盘，或切换到“巡游”。"
  not_a_move: "%{text}不是这种棋子的走法。请把每种走法写一次，写成行和列的变化：2,1 1,2 -1,2 …"
  repeated_move: "走法 %{leap} 出现了两次。每种走法只写一次。"
  missing_move: "缺少走法 %{leap}。每种走法都要写一次。"
  not_a_range: "%{text}不是范围。请写成“首..尾”，例如 1..100。"
  backwards: "%{first}..%{last} 写反了。请写 %{last}..%{first}。"
  steps_format: "--steps 输出的是列表。请用 --format moves、coords 或 json。"
  step_at_alone: "--step-at 只输出一个数，不能与 --steps 同用。"
  step_at_hole: "--step-at：%{square} 是一个洞，没有哪一步经过它。"
  too_many_steps: "一次最多输出 %{limit} 步。请用 --steps 取其中一段，或用 --step-at 查询一格。"
  svg_too_large: "SVG 最多显示 %{limit} 格。PNG 可以给出任意棋盘的概览。"
  gif_too_long: "GIF 最多 %{limit} 帧。请把速度提高到 %{speed}，或导出 PNG。"
  binary_to_terminal: "%{format} 不是文本。请用 --output 指定文件。"
  foreign_extension: "本程序不能生成 .%{extension} 文件。图片请用 svg、png、gif 或 pdf，表格请用 csv。指定 --format 后可用任意文件名。"
  size_and_file: "这个文件自带棋盘，与 --size 或 --board 给出的不同。请去掉该选项。"
  size_and_board: "--size 和 --board 只能给一个：棋盘文件自带大小。"
  number: "%{text}不是 %{min} 到 %{max} 之间的数。"
  whole_number: "%{text}不是 %{min} 到 %{max} 之间的整数。"
  ordinal: "%{text} 不是从 %{min} 起的整数。"
  too_large: "%{what} 最多支持 %{limit} 格（包括洞）的棋盘，%{size} 超出了。请用小一些的棋盘。"
  list_solver: "list 按 backtrack 的顺序列出巡游，因此不接受其他 --solver。可用 --move-order 改变顺序。"
  tours_and_sample: "--tours 和 --sample 只能选一个。"
  sample_too_wide: "只有能精确计数的棋盘才能公平抽样，而这个棋盘太宽了。`knights-tour solve --solver cover --seed N` 对每个 N 给出另一条巡游。"
  choice: "%{text}不是下列之一：%{choices}。"
  write_file: "无法写入%{path}：%{cause}。请确认文件夹存在且有空间，文件和文件夹都可以写入。"
  write_stdout: "无法写出结果：%{cause}。请确认目标位置还有空间。"
  no_display: "没有可用来打开窗口的显示器。`knights-tour solve` 不需要窗口也能输出巡游。"
  no_library: "窗口需要的系统库缺失：%{names}。请安装含有它的软件包。`knights-tour solve` 不用窗口也能输出巡游。"
  no_opengl: "窗口需要 OpenGL 2.0 或更高版本，而这台电脑没有。请安装显卡驱动；在 Linux 上还需要 libGL.so.1 或 libEGL.so.1。`knights-tour solve` 不用窗口也能输出巡游。系统的说法：%{cause}"
  built_without_window: "这个版本编译时没有包含窗口。请给出一个命令，例如 solve 或 verify；--help 会列出全部命令。"
  no_console: "这个程序只用来打开窗口。要运行命令，请在命令行中使用 knights-tour.exe。"
  no_window: "无法打开窗口：%{cause}。`knights-tour solve` 不需要窗口也能输出巡游。"
  counts_from_zero: "%{text}里有 0，但行和列从 1 数起。要从 0 数起，请加上 --from-zero，或在窗口的“显示”菜单里选择。"
  symmetric_too_large: "对称巡游最多支持 %{limit} 格，而 %{size} 超过了。请用小一些的棋盘。"

read:
  only_holes: "第 %{line} 行起的棋盘只有洞，因为 # 和 - 都表示洞。请用 . 表示格子。"
  no_files: "这个文件夹里没有文件。请打开直接存放巡游的那个文件夹。"
  too_many_files: "一个文件夹最多只能有 %{limit} 个文件。请把它拆开，或只拖入其中一部分。"
  in_file: "%{path}：%{cause}"
  io: "无法读取：%{cause}。请检查路径。"
  folder: "这是文件夹。请指定其中的文件。"
  too_large: "文件最大 %{limit} MiB。请用小一些的棋盘。"
  not_text: "这是二进制文件，不是文本文件：第 %{line} 行含有零字节。请另存为 UTF-8 文本或 CSV。"
  picture: "这是图片（%{kind}），不是文本文件。请用文本或 CSV 给出巡游或棋盘。"
  binary: "这是二进制文件（%{kind}），不是文本文件。请把其中的内容另存为 UTF-8 文本或 CSV。"
  trace: "第 %{line} 行起是带回溯的搜索过程。请把最后的巡游也输出出来，写成方阵或写在一行里。"
  empty: "里面没有可读的内容。"
  unknown_character: "第 %{line} 行的%{text}不能用来画棋盘。格子写 . 或 0，洞写 #、- 或空格，起点写 1。"
  second_start: "第 %{line} 行有第二个起点。1 只写一次，其他格子写 . 或 0。"
  no_tour: "没有哪一行是巡游或棋盘。请写格子（a1 b3 …）、数对（1,1 2,3 …）或步数表格。"
  interrupted: "第 %{line} 行的表格里夹有文字或其他符号。每格请写步数，洞写 -，没走到的格子写 .。"
  rank_zero: "第 %{line} 行有位于第 0 横排的格子。横排从 1 数起。"
  ragged: "第 %{line} 行有 %{cells} 格，而第 %{first} 行有 %{wanted} 格。请把每个洞写成 -，或用逗号分隔。"
  one_row: "从第 %{line} 行起，数字排成了一长串。请用 --size 指明棋盘，或让表格的每一行各占一行。"
  unclosed: "到第 %{line} 行还有括号没有闭合：文件可能不完整。"
  no_numbering: "从第 %{line} 行起，数字重复太多或太大，不可能是步数。请写一张表格，或每格两个数的列表。"
  sparse: "列表只有 %{squares}，却跨越 %{size}。请改正过大的数，或用 --size 指定棋盘。"
  truncated: "JSON 在第 %{line} 行中断：文件不完整。"
  json: "第 %{line} 行与本程序保存的格式不符：%{cause}。"
  newer: "它的格式版本是 %{version}，来自更新的程序。请升级后再打开。"
  board_not_tour: "这是棋盘，不是巡游。可用 `knights-tour solve --board FILE` 求解。"
  no_path: "这是一道保存下来的题目，不含巡游。"
  bad_encoding: "第 %{line} 行有不属于 UTF-8 的字节。请把文件另存为 UTF-8。"
  unclear_signs: "棋盘里已有 %{a}，第 %{line} 行又有 %{b}，看不出哪个是格子。请把格子都写成 .，洞都写成 #。"
  no_walk: "第 %{line} 行起的数字无法读成巡游。请按走的顺序输出格子，如 a1 b3 … 或 (0, 0) (1, 2) …，或者输出用空格隔开的步数方阵。"
  too_many_notes: "到第 %{line} 行，已有超过 %{limit} 行的数字不属于巡游。请只保留巡游。"
  too_many_tours: "到第 %{line} 行，巡游或数字块已超过 %{limit} 个。请把文件分开。"

verdict:
  line: "%{headline}。%{finding}"
  with_holes: "%{size}（%{holes}）"
  valid: "在 %{board} 棋盘上正确"
  invalid: "在 %{board} 棋盘上有误"
  unfinished: "在 %{board} 棋盘上尚未走完"
  open: { one: "这是 %{n} 格的开放巡游。", other: "这是 %{n} 格的开放巡游。" }
  closed: { one: "这是 %{n} 格的闭合巡游。", other: "这是 %{n} 格的闭合巡游。" }
  symmetric: "它是对称的。"
  semi_magic: "它是半幻方：各行之和相等，各列之和也相等。"
  at: "%{lines}：%{verdict}"
  tours: "%{all} 条巡游中有 %{valid} 条正确。"
  unread: "未能读取。%{cause}"
  files: "%{files}：%{valid} 个正确，%{invalid} 个有误，%{unread} 个未能读取。"
  has_symmetry: "它具有%{symmetry}。"
stretch: { one: "第 %{first} 行", several: "第 %{first} 至 %{last} 行" }
listing: { title: "%{all} 条中 %{valid} 条正确" }
remark:
  side_by_side: "这是从左数第 %{n} 个方阵。"
  snapshots: "它取自 %{n} 个方阵，这些方阵被看作同一次运行的过程快照。"
  other_size: "它是 %{size} 上的完整巡游。"
  zero_first: "其中的 0 按第 1 步读取。"
  zero_left_out: "其中的 0 按没走到的格子读取。"
  row_and_column: "数对按行和列读取，从 %{first} 数起。"
  x_and_y: "数对按 x 和 y 读取，从 %{first} 数起。"
  flat_grid: "这些数字按表格逐行读取。"
  square_numbers: "这些数字按格子的编号读取，逐行从 %{first} 数起。"
  valid_with_holes: "如果没有数字的格子是洞，它就是正确的；可用 --blanks holes 指明。"
  invalid_without_holes: "如果没有数字的地方也是格子，它就没有走完；可用 --blanks unvisited 指明。"
  passed_over: "未当作巡游读取：%{lines}。"
  many_passed_over: "未当作巡游读取：%{lines}中的多行。"
fault:
  illegal_move: "第 %{step} 步从 %{from} 走到 %{to}，不合走法。"
  twice: "第 %{step} 步走到 %{square}，但第 %{first} 步已经走过这一格。"
  hole: "第 %{step} 步落在 %{square}，那是一个洞。"
  off_board: "第 %{step} 步走出了棋盘。"
  wrong_start: "它从 %{square} 出发，但起点应是 %{start}。"
  missing: "缺少数字 %{n}。"
  repeated: "数字 %{n} 同时出现在 %{a} 和 %{b}。"
  unfinished: { one: "每一步都合法，但还有 %{n} 格没走。", other: "每一步都合法，但还有 %{n} 格没走。" }
  wrong_end: "它走遍了每一格，但终点应是 %{end}。"
  not_closed: "它走遍了每一格，但从最后一格一步回不到起点。"
  not_symmetric: "它是闭合巡游，但不具有%{symmetry}。"

tab: { tour: "巡游", search: "搜索", compare: "对比", count: "计数", play: "试走" }
menu:
  file: "文件"
  examples: "示例"
  view: "显示"
  help: "帮助"
  more: "更多"
  more_tabs: "更多页面"
file:
  new: "新棋盘"
  open_folder: "打开班级的文件夹…"
  edit: "编辑"
  stored_damaged: "上次保存的内容已损坏。能读出的部分已经打开，完整的文件保留在 %{path}"
  stored_later: "上次保存的内容来自更新的版本。本版本能读懂的部分已经打开，完整的文件保留在 %{path}"
  open: "打开…"
  paste: "粘贴巡游或棋盘"
  save: "保存…"
  copy_moves: "复制走法"
  copy_picture: "复制图片"
  export: "导出…"
  type_paths: "手动输入路径，不用对话框"
  path: "路径"
  quit: "退出"
  path_field: "文件路径"
  exists: "此文件已存在："
  confirm_open: "打开"
  confirm_save: "保存"
  replace: "替换"
  cancel: "取消"
  dismiss: "知道了"
  writing: "正在写入%{path}…"
  closing: "写完%{path}后窗口将关闭。"
  waiting: "正在等待文件对话框…"
  dialog_is_open: "已有一个文件对话框，请先处理它。"
  none_chosen: "对话框已关闭，没有选择文件。"
  type_path: "输入路径"
  not_stored: "你的内容未能保存，下次打开时会缺失。%{cause}"
  working: "正在处理…"
  saved: "已保存%{path}。"
  copied_moves: "走法已复制到剪贴板。"
  copied_picture: "图片已复制到剪贴板。"
  pasted: "粘贴的文本：%{cause}"
  nothing: "还没有巡游。请先点击一个格子。"
  too_long_to_save: "超过 %{limit} 步的巡游太长，无法保存。同样的大小、起点和种子总会得到同一条巡游；也可以导出 PNG。"
  too_long_to_copy: "最多复制 %{limit} 步。请改为导出到文件。"
recent:
  title: "最近"
  empty: "被替换的棋盘、对局和谜题会列在这里。"
  drawing: "棋盘：%{board}"
  drawing_with_end: "棋盘：%{board}，终点 %{end}"
  game: "对局：%{board}，从 %{start} 起 %{moves}"
  tour: "打开过的巡游：%{board}，起点 %{start}"
  order: "走法顺序：%{order}"
  bring_back: "找回"
  just_now: "刚才"
  minutes_ago: { one: "%{n} 分钟前", other: "%{n} 分钟前" }
  hours_ago: { one: "%{n} 小时前", other: "%{n} 小时前" }
  days_ago: { one: "%{n} 天前", other: "%{n} 天前" }
  kept:
    drawing: "你画的棋盘保留在“文件 > 最近”中。"
    game: "你的对局保留在“文件 > 最近”中。"
    tour: "打开过的巡游保留在“文件 > 最近”中。"
    order: "你的走法顺序保留在“文件 > 最近”中。"
style: { classic: "经典", gradient: "渐变", line: "线条", print: "打印" }
view:
  knight: "马"
  path: "路径"
  numbers: "步数"
  style: "样式"
  theme: "明暗"
  naming: "格子的叫法"
  chess: "国际象棋记法：c2"
  from_one: "行和列，从 1 起"
  from_zero: "行和列，从 0 起"
  larger: "放大界面"
  smaller: "缩小界面"
  present: "演示"
  star: "在起点显示星号"
  closing_move: "回到起点的一步"
  labels: "行列坐标"
  chequer: "深浅相间的格子"
  reduce_flashing: "减少闪烁"
  reduce_flashing_tip: "不再闪烁，而是从蓝色渐变到红色"
  system: "跟随系统"
  light: "浅色"
  dark: "深色"
board:
  reset: "重置"
  reset_tip: "回到普通的 8×8 棋盘。撤销即可找回现在的棋盘"
  title: "棋盘"
  options: "选项"
  size: "大小"
  rows: "行数"
  cols: "列数"
  start: "起点"
  more_rows: "增加行数"
  fewer_rows: "减少行数"
  more_cols: "增加列数"
  fewer_cols: "减少列数"
  start_square: "起点格子"
  random: "随机"
  closed: "必须回到起点"
  closed_tip: "从最后一格必须能一步回到起点"
  custom: "洞、终点、棋子、对称"
  end: "终点"
  end_square: "终点格子"
  anywhere: "不限"
  piece: "棋子"
  leap: "跳法"
  leap_tip: "任意两个长度，例如 2,5"
  symmetry: "对称"
  no_symmetry: "无"
  symmetry_tip: "要求一条闭合巡游，旋转或镜像之后各步保持不变"
piece: { knight: "马", camel: "骆驼", zebra: "斑马", giraffe: "长颈鹿", wazir: "维齐尔", other: "自定义" }
chip:
  remove: "去掉：%{name}"
  end: "终点 %{square}"
  style: "%{style}样式"
  layers: "部分内容已隐藏"
welcome:
  legend: "怎么看"
  blue: "马刚落在这里"
  red: "已走过，标有步数"
  try: "也可以试试"
  backtracking: "回溯是怎么回事"
present: { leave: "退出", slower: "速度减半", faster: "速度加倍" }
guide:
  tour: "点击一个格子，马就会把每一格走一次。每格先闪蓝色，再闪红色，并留下步数。“延时”是每种颜色停留的时间，“频次”是闪烁的次数。“重置”随时可以回到普通棋盘。"
  search: "点击一个格子，看算法如何试走和退回。暂停后用 ← 和 → 逐个查看事件及其原因。“死路”会一直运行到马下一次无路可走的地方。"
  compare: "两种算法从你点击的格子出发，轮流各走一个事件。给 A 和 B 选不同的算法或走法顺序，看谁的落子次数更少。"
  count: "每一格显示从它出发的巡游数；如果是估计值，则显示它在总数中的占比。指向一格可看具体数字，点击可逐个翻看它的巡游。"
  play: "先点击起点，再逐步点击，直到每一格都走过一次。一旦无法走完，教练会立刻告诉你。“提示”会给出一定走得通的一步。"
edit:
  holes: "挖洞"
  holes_tip: "在棋盘上点击或拖动，挖去或补回格子"
  holes_banner: "点击或拖动来挖洞或补洞"
  end: "点选"
  end_tip: "点击巡游必须结束的格子"
  end_banner: "点击终点格；再点一次可取消"
  done: "完成"
  undo: "撤销"
  redo: "重做"
  clear: "清除"
  clear_tip: "补上所有的洞，并取消终点"
  dropped: "棋盘太大，不能有洞、终点或其他棋子。撤销即可恢复。"
example:
  with_tour: "有解的棋盘"
  without_tour: "无解的棋盘"
  cross: "十字"
  ring: "圆环"
  diamond: "菱形"
  heart: "心形"
  chinese_chess: "中国象棋棋盘"
  zebra: "斑马的棋盘"
  two_corners: "缺两个角"
  corner_to_corner: "从一角到对角"
  camel: "国际象棋盘上的骆驼"
  dead_ends: "两条死路"
  crowded: "邻格不够用"
  short_loop: "过早成圈"
  clover: "海报：四叶草"
  butterfly: "海报：蝴蝶"
solver:
  title: "算法"
  auto: { name: "自动", tip: "选用能立即给出答案的算法，并尽量让巡游闭合" }
  backtrack: { name: "回溯法", tip: "按固定顺序尝试每种走法，可能非常耗时" }
  warnsdorff: { name: "Warnsdorff 法", tip: "总是走向后续走法最少的格子" }
  cover: { name: "圈覆盖法", tip: "对任意棋盘都精确而快速：先用圈覆盖棋盘，再把圈连起来" }
  blocks: { name: "分块法", tip: "不做搜索，用几个小棋盘拼出任意矩形的巡游" }
  another: "换一条巡游"
  another_tip: "换一个种子，重新求解同一道题"
  ties: "并列"
  ties_tip: "几个格子的后续走法一样少时选哪一个。仍然并列的由走法顺序决定"
animation:
  more: "更多节奏"
  title: "动画"
  delay: "延时"
  delay_tip: "格子保持蓝色、再保持红色的时间"
  frequency: "频次"
  frequency_tip: "每个格子闪烁几次"
  speed: "速度"
  speed_tip: "加快或放慢整个动画"
  rate: "每秒 %{n} 步"
  rate_one: "每秒 1 步"
  events_tip: "每秒显示多少次落子和回溯"
  flashes: "延时与频次"
  left: "还剩 %{time}"
  total: "共 %{time}"
  fit: "20 秒播完"
  flash_warning: "这么大的格子每秒闪烁超过三次，可能使一些人不适。"
  fit_tip: "调整速度，使整条巡游用时 20 秒"
  reset: "默认节奏"
  reset_tip: "恢复为 50 毫秒、闪 2 次、1×"
camera:
  title: "视野"
  whole: "整个棋盘"
  whole_tip: "快捷键 F。滚轮缩放，拖动平移"
  follow: "跟随"
  follow_tip: "让马始终在视野内"
  go_to: "前往"
  square: "格子"
  step: "步数"
  go_to_square: "前往某格"
  go_to_step: "前往某步"
  overview: "棋盘缩略图"
transport:
  start: "回到开头"
  back: "后退一步"
  play: "播放"
  pause: "暂停"
  forward: "前进一步"
  end: "跳到结尾"
  loop: "循环"
  scrubber: "进度"
  count: "%{step} / %{last}"
  open_count: "事件 %{step}"
  long_count: "%{step}\n/ %{last}"
status:
  click: "点击一个格子开始"
  welcome: "马会走遍每一格，而且每格只走一次。"
  crosses: "从标有 × 的格子出发无解。点击可查看原因。"
  refused: "这样的设置无法求解"
  solving: "正在从 %{square} 搜索…"
  stop: "停止"
  closed_tour: "从 %{square} 出发的巡游，终点离起点只差一步"
  open_tour: "从 %{square} 出发、在 %{end} 结束的巡游"
  built: "由分块拼成。"
  no_backtracking: "求解时无需回溯。"
  after_backtracks: { one: "求解时回溯了 %{n} 次。", other: "求解时回溯了 %{n} 次。" }
  no_tour: "从 %{square} 出发无解"
  no_start: "从任何格子出发都无解"
  no_closed_start: "从任何格子出发都没有闭合巡游"
  click_for_reason: "点击任一格可查看原因。"
  no_closed_tour: "从 %{square} 出发没有闭合巡游"
  undecided: "未能判定"
  undecided_detail: "搜索在得出结论前结束了（%{counters}）。"
  finished: "已从第 %{step} 步起补完巡游"
  cannot_finish: "这条路径无法走完"
  crashed: "求解出错，这是程序的缺陷"
  unread: "刚才的文本未能读取"
  unread_detail: "棋盘上仍是之前的巡游。"
  valid_with_holes: "如果没有数字的格子是洞，它就是正确的。"
  invalid_without_holes: "如果没有数字的地方也是格子，它就没有走完。"
  symmetric_tour: "从 %{square} 出发、具有%{symmetry}的巡游"
  no_symmetric_tour: "没有具有%{symmetry}的巡游"
action:
  automatic: "改用自动"
  start: "从 %{square} 出发"
  search_anyway: "仍要搜索"
  finish: "替我走完"
  size: "改用 %{size}"
  blanks_are_holes: "它们是洞"
  blanks_are_unvisited: "它们是格子"
  as_line: "显示为线条"
facts:
  title: "本次巡游"
  kind: "类型"
  closed: "闭合"
  open: "开放"
  show_seed: "这条巡游的种子"
  seed: "种子"
  squares: "格数"
  legal_steps: "合法步数"
  placements: "落子"
  backtracks: "回溯"
why_not:
  drawing: "请先按“完成”。"
  is_reset: "现在已经是普通棋盘。"
  is_solved: "这道题已经解完。"
  is_typing: "你正在输入一道题。"
  is_whole: "已经能看到整个棋盘。"
  is_won: "这一局已经走完。"
  line_style: "线条样式总是显示路径，不显示数字。"
  no_answer: "这道题无解。"
  no_entry: "请先选中一个你填过的格子。"
  no_game: "点击一个格子开始试走。"
  no_givens: "请先输入一个数字。"
  no_such_lesson: "这个方向没有别的课了。"
  no_such_number: "没有这样一条巡游。"
  not_begun: "还没有填任何格子。"
  nothing_drawn: "棋盘上没有洞，也没有指定终点。"
  nothing_to_play: "没有可以播放的内容。点击一个格子开始。"
  nothing_to_redo: "这一页没有撤销过的操作。"
  nothing_to_undo: "这一页没有可以撤销的操作。"
  search_is_over: "搜索已经到头了。"
  seeking: "正在寻找最佳路线。按“停止”会保留目前最好的。"
  solving: "还在寻找巡游。"
  too_large: "这个棋盘太大，不能用来出题。"
  undecided: "还不知道这道题是否有解。"
  worksheet: "练习纸和空白棋盘上没有这一项。"
moves:
  title: "走法"
  row: "第 %{step} 步：%{square}"
square:
  rough: "（粗略估计，误差可能超过 %{margin}）"
  board: "棋盘 %{size}"
  step: "%{square} · 第 %{step} 步"
  hole: "%{square} · 洞"
  hopeless: "%{square} · 从这里出发无解"
  candidate: "%{square} · 下一步可走"
order:
  title: "走法顺序"
  changed: "走法顺序（已修改）"
  how: "把一个数字拖到另一个上即可互换，点击则把它排到最前。文本写的是行和列的变化。"
  as_text: "走法顺序的文本"
  move: "走法 %{leap}，排第 %{n}"
preset:
  left_to_right: { name: "从左到右", tip: "先从左到右试向上的走法，再试向下的。回溯法的默认顺序" }
  clockwise: { name: "顺时针", tip: "从右上方开始。Warnsdorff 法的默认顺序" }
  anticlockwise: { name: "逆时针", tip: "从右下方开始，多数教科书都这样写" }
tie_break: { centre: "离中心最远", edge: "离边最近", order: "按走法顺序" }
struggle:
  thin: "Warnsdorff 规则不擅长宽度小于六的棋盘，在这里可能永远算不完。"
  custom: "Warnsdorff 规则不擅长有洞、限定终点或换了棋子的题目，在这里可能永远算不完。"
  use_auto: "--solver auto 没有这个问题。"
code: { title: "代码", running: "正在执行：%{line}" }
stack:
  lost: "琥珀色：没有巡游是这样开头的"
  title: "调用栈"
  empty: "每一次调用及其走法将显示在这里。"
  failed: "已失败"
  being_tried: "正在尝试"
  still_to_try: "尚未尝试"
search:
  depth: "深度"
  counters: "%{counters} · 深度 %{depth}"
  chart: "深度随事件的变化"
  tries: "每格的落子次数"
  jump: "跳到下一次"
  to_record: "更长的路径"
  to_record_tip: "运行到路径比以往都长"
  heat_map: "热力图"
  heat_map_tip: "按尝试次数给每格着色"
  order_legend: "圆圈里是接下来尝试各步的顺序。"
  counts_legend: "圆圈里是后续走法数，实心的是下一步。"
  rotated: "先从 %{origin} 走出一圈，再改为从 %{start} 起编号。"
  depths: "深度 · 最长"
  to_dead_end: "死路"
  to_dead_end_tip: "运行到搜索下一次必须掉头"
  from_centre: "闭合巡游从中央走最容易，所以搜索从 %{square} 开始。"
  stranded:
    one: "标有 ! 的 %{n} 格已经到不了。"
    other: "标有 ! 的 %{n} 格已经到不了。"
  lost_since: "这条路从第 %{step} 步（%{square}）起就已无解。"
  hopeful: "这条路仍有可能走成巡游。"
step_reason:
  first_in_order: "下一步是 %{square}：按走法顺序，它是 %{from} 的第一个空格"
  next_choice: "%{failed} 失败了，%{square} 是 %{from} 的下一个选择"
  only_move: "下一步是 %{square}：从 %{from} 只能这样走"
  fewest: "下一步是 %{square}：后续走法最少，只有 %{n} 种"
  nearest_the_edge: "下一步是 %{square}：后续走法并列最少（%{n} 种），而且离边最近"
  furthest_out: "下一步是 %{square}：后续走法并列最少（%{n} 种），而且离中心最远"
  earlier_in_order: "下一步是 %{square}：后续走法并列最少（%{n} 种），而且在走法顺序中靠前"
  by_lot: "下一步是 %{square}：后续走法并列最少（%{n} 种），由抽签决定"
  dead_end: "%{square} 是死路，必须退回"
  wrong_finish: "从 %{square} 到不了规定的终点，必须退回"
  goal_cut_off: "%{square} 占用了通往终点的最后一条路，必须退回"
  all_moves_failed: "从 %{square} 出发的走法全都失败，它也必须退回"
  restart: "回溯太多：搜索从头再来，换一种方式处理并列"
compare:
  solver: "算法 %{letter}"
  depths: "深度 %{depth} · 最长 %{longest}"
  own_order: "自定走法顺序"
  ties: "并列时：%{rule}"
  both_searching: "两边都在搜索"
  in_step: "一边每落子或退回一次，另一边也一样。"
  one_done: "%{name} 用 %{placements}就结束了"
  other_searching: "另一边还在搜索。"
  even: "两边都用了 %{placements}。"
  ratio: "%{winner} 用了 %{few}，%{loser} 用了 %{many} 次，是前者的 %{ratio} 倍。"
measure:
  tours: { name: "它的巡游数", tip: "从每一格出发有多少条巡游" }
  placements: { name: "回溯法的工作量", tip: "回溯法从每一格出发需要的落子次数" }
  backtracks: { name: "Warnsdorff 的工作量", tip: "Warnsdorff 规则从每一格出发需要回溯几次" }
counting:
  tours: { one: "%{board} 上有 %{n} 条巡游", other: "%{board} 上有 %{n} 条巡游" }
  closed_tours: { one: "%{board} 上有 %{n} 条闭合巡游", other: "%{board} 上有 %{n} 条闭合巡游" }
  from: "从 %{square} 出发，%{tours}"
  to: "%{tours}以 %{square} 为终点"
  sentence: "%{text}。"
  diagrams:
    each: "其中没有互为反向的，所以路线图也是这么多。"
    reversed: "若正反两个方向算作一条，则是 %{n} 条。"
    rotated: "若每个环只算一次，不论起点和方向，则是 %{n} 条。"
  about: "约 %{n}"
  shares: "每一格显示它大致所占的百分比。"
  rounded: "%{n}（已取整）"
  more_than: "超过 %{n}"
  margin: "这是估计值，20 次中有 19 次误差在 %{margin} 以内。"
  rough: "这是粗略的估计：各次运行相差很大，误差很可能超过 %{margin}，而且多半偏低。"
  undecided: "未定。%{advice}"
  out_of_time: "时间用完了。请用 --time-limit 多给些时间，或改用 --estimate。"
  out_of_memory: "计数需要的内存超过 %{had} MB。请试试 --memory %{more}，或用 --estimate 计数。"
  none_met: "在限定时间内，估计没有遇到巡游，但这不表示没有巡游。请用 --time-limit 多给些时间。"
  no_figure: "标有 ? 的格子还没有遇到巡游。可用 --time-limit 多给些时间。"
  estimate_out_of_memory: "估计所需的内存超过 %{had} MB。可用 --memory 多给一些，或关闭其他程序。"
  list_out_of_time: "列出 %{tours}后时间已到。可用 --time-limit 多给些时间。"
  refused: "这些巡游无法计数"
  too_wide: "%{board} 太宽，无法精确数出这些巡游。"
  try_estimate: "--estimate 可以给出带误差范围的数目。"
  no_estimate: "在不超过 %{limit} 格的棋盘上，--estimate 可以给出带误差范围的数目。"
  no_such_tour: "没有这个编号的巡游。%{tours}。"
  too_large: "棋盘太大，无法计数"
  working: "正在数 %{board} 上的巡游…"
  stopped: "已停止。"
  did_not_fit: "内存不够，无法精确计数。"
  none_met_here: "估计没有遇到巡游，但这不表示没有巡游。"
  exactly: "精确计数（%{gigabytes} GB）"
  placements: "回溯法的落子次数：最少 %{least}，最多 %{most}"
  placements_detail: "每一格显示从那里出发，直到找到第一条巡游或试遍所有走法的落子次数。"
  backtracks: "%{starts} 个起点中，Warnsdorff 规则有 %{n} 个无需回溯"
  backtracks_detail: "每一格显示从那里出发的回溯次数，0 表示单凭规则就能走完。"
  square:
    tours: "%{square} · 巡游数：%{n}"
    placements: "%{square} · 落子次数：%{n}"
    backtracks: "%{square} · 回溯次数：%{n}"
  shows: "每一格显示"
  click: "点击一格，翻看从它出发的巡游。"
  from_square: "从这一格出发的巡游"
  previous: "上一条巡游"
  next: "下一条巡游"
  number: "巡游的编号"
  random: "随机一条"
  export: "全部导出…"
  export_tip: "适用于已精确计数、合计不超过一亿步的巡游"
  back: "回到所有格子"
  tour_of: "从 %{square} 出发的第 %{n} 条巡游，共 %{all} 条"
  tour: "从 %{square} 出发的第 %{n} 条巡游"
  any_tour: "从 %{square} 出发的一条巡游"
  in_order: "编号按回溯法遇到它们的先后排列。"
  unnumbered: "这些巡游没有精确计数，所以这一条没有编号。"
  looking: "正在寻找…"
  not_reached: "没有找到它：搜索被停止了，或者巡游没有这么多。"
play:
  title: "试走"
  counts: "显示后续走法数"
  counts_tip: "在每个可走的格子上，标出从那里还有几种走法"
  coach: "教练"
  coach_tip: "每走一步，都确切地知道还能不能走完"
  too_large: "最多只能在 1,000,000 格的棋盘上试走。请用小一些的棋盘。"
  pick: "点击一个格子作为起点"
  pick_detail: "然后逐步点击或拖动马，把每一格恰好走一次。"
  turn: "现在在 %{square}，还剩 %{left}"
  slip: "从 %{here} 不能走到 %{square}"
  stuck: "在 %{square} 无路可走"
  not_closed: "每一格都走到了，但从 %{square} 回不到起点"
  finishing: "教练正在走完余下的路…"
  won: "完成！每一格都走到了"
  won_closed: "完成！而且是闭合巡游"
  skip: "按 End 键可跳到最后一步。"
  help:
    none: "没有用提示，也没有悔棋。"
    some: "用了 %{hints}和 %{take_backs}。"
    finished: "由教练走完，此前用了 %{hints}和 %{take_backs}。"
  won_detail: "可以回放，也可以从“文件”菜单保存或导出。"
  unknown: "教练还不知道能不能走完。"
  winnable: "仍然可以走完。"
  ways: { one: "只有 %{n} 种走法。", other: "共有 %{n} 种走法。" }
  hinted: "走 %{square}：从那里一定能走完。"
  lost: "已经无法走完"
  lost_since: "退回第 %{step} 步还来得及。"
  hopeless: "从 %{square} 出发无解"
  new_on: "在 %{size} 上开新局"
  new_from: "从 %{square} 开新局"
  restart: "重新开始"
  hint: "提示"
  why: "为什么？"
  go_back: "退回"
  replay: "回放"
  not_symmetric: "巡游已闭合，但不具有%{symmetry}"
lesson:
  previous: "上一课"
  next: "下一课"
  turn_tip: "%{title}（按 %{key} 键）"
  heading: "课程"
  close: "关闭"
  backtracking:
    title: "5×5 上的回溯"
    text: "马总是选第一个可走的格子，走不通就退回一步，再试下一个。按“死路”，再用 ← 往回看：第一个走不到的格子（标有 !）在第 14 步才出现，可这条路从第 6 步起就注定走不完了，而搜索对这两点都一无所知。然后调高速度并继续播放，因为它需要 31,693 次落子。"
  call_stack:
    title: "走进调用栈"
    text: "按 → 逐个事件前进。路径上的每一格都是 tour 的一次调用：它等着上面那一次返回，并记得自己还剩哪些走法。遇到死路时，最上面的调用清空自己的格子并返回 False，下面那一次便继续它的循环。第 62 次调用返回 True。"
  warnsdorff_fails:
    title: "Warnsdorff 规则何时失败"
    text: "多数程序按走法顺序处理并列。在 8×8 上，这样做对 63 个起点都行，唯独 e3 不行。按“死路”：马在第 60 步无路可走。往回退，看看这条路是从哪里开始无解的。再把“并列”改为“离中心最远”，同一个起点就走通了。"
  half_fail:
    title: "为什么一半的起点无解"
    text: "走遍 25 格要换 24 次颜色，所以必须从有 13 格的那种颜色出发。这一句话就解决了标有 × 的十二个起点。按“仍要搜索”，看回溯法用 1,829,421 次落子才弄清其中一个。"
  nine_million:
    title: "九百万次落子"
    text: "从 6×6 的这一格出发，回溯法需要 9,150,160 次落子。深度始终很高：早先的一步错棋，要等所有收尾都试过才会被发现。热力图显示了功夫都花在哪里。"
  warnsdorff:
    title: "Warnsdorff 规则"
    text: "同一道题，但马总是走向后续走法最少的格子。它趁还到得了时先走偏僻的格子，把宽敞的留到最后。于是只需 36 次落子，而不是九百万次。"
  move_order:
    title: "走法顺序的影响"
    text: "两边运行同样的回溯法；B 只是按多数教科书的顺序尝试八种走法。在这道题上，它因此慢了 74 倍。没有哪种顺序处处最好：换个起点试试。"
  rotation:
    title: "让巡游闭合"
    text: "闭合巡游是一个圈，从哪一格走起都可以。Warnsdorff 规则总在中央附近结束，所以从中央出发，并始终留一条回去的路。最后再改为从星号起编号。"
  counting:
    title: "一共有多少条巡游？"
    text: "每一格显示从它出发的巡游数。经旋转或镜像可以互换的格子，数目相同，所以数六格就够了。点击中心格，翻看它的 64 条巡游：每一条都停在角上。再试试 6×6，以及只有估计才够快的 8×8。"
keys:
  jump: { key: "D  L", does: "搜索时：跳到下一条死路，或更长的路径" }
  lesson: { key: "N  P", does: "上课时：下一课或上一课" }
  marks: { key: "↑ ↓", does: "批改时：上一个或下一个文件" }
  title: "快捷键"
  play: { key: "空格", does: "播放或暂停" }
  step: { key: "←  →", does: "后退或前进一步" }
  ends: { key: "Home  End", does: "回到开头或跳到结尾" }
  speed: { key: "+  −", does: "速度加倍或减半" }
  zoom: { key: "PgUp  PgDn", does: "放大或缩小；演示时则是走一步" }
  fit: { key: "F", does: "显示整个棋盘" }
  focus: { key: "Tab  Esc", does: "把焦点移到下一个控件或棋盘，或取消焦点" }
  cursor: { key: "←  ↑  →  ↓", does: "在棋盘上：移动光标" }
  pick: { key: "回车", does: "在棋盘上：选定格子" }
  undo: { key: "%{command}+Z  %{command}+Y", does: "撤销或重做" }
  reset: { key: "%{command}+N", does: "回到普通棋盘" }
  file: { key: "%{command}+O  %{command}+S", does: "打开或保存" }
  clipboard: { key: "%{command}+C  %{command}+V", does: "复制走法，或粘贴" }
  quit: { key: "%{command}+Q", does: "退出" }
  hint: { key: "H、Shift+H", does: "试走或解谜题时：给出提示，或退回理由的上一步" }
  scale: { key: "%{command}+ + − 0", does: "放大、缩小或还原界面" }
  present: { key: "F11", does: "全屏演示；按 Esc 退出" }
  sheet: { key: "?", does: "显示或隐藏本表" }

progress:
  counting: "正在计数：%{percent}%"
  writing: "正在写出：%{percent}%"
clap: { usage: "用法：", commands: "命令：", arguments: "参数：", options: "选项：", help: "显示帮助", version: "显示版本", help_command: "显示本帮助或某个命令的帮助" }
help:
  about: "演示、讲解并求解马踏棋盘。不带命令时打开窗口。"
  solve: "输出一条巡游，或无解的原因"
  count: "精确数出巡游的条数，或加以估计"
  list: "按回溯法的顺序打印从起点出发的每条巡游，或随机抽取几条"
  count_start: "只数从这一格出发的巡游：写作 c2，或从左上角数起的 行,列（5,3）"
  verify_start: "每条巡游必须从这一格出发：写作 c2，或从左上角数起的 行,列（5,3）"
  verify_size: "每条巡游必须走满的棋盘：8，或 行x列：6x8 [默认：巡游自己的棋盘]"
  by_start: "同时给出从每一格出发的条数"
  estimate: "无法精确计数时，给出估计值及 95% 误差范围"
  memory: "计数最多可用的内存 [默认：2000]"
  count_time_limit: "超过这么久就放弃；估计则运行这么久 [默认：不限，估计为 5]"
  list_time_limit: "超过这么久就停止，并保留已列出的巡游"
  tours: "只打印这些编号的巡游，从 1 数起"
  sample: "打印这么多条巡游，每条都从全部巡游中随机抽取"
  list_format: "grid、csv、moves、coords 或 json [默认：--output 的扩展名，或 grid]"
  count_examples: |-
    如果没有 --start，棋盘文件里也没有起点，就统计从所有格子出发的巡游。

    示例：
      knights-tour count --size 5 --by-start
      knights-tour count --size 6 --start a1
      knights-tour count --size 7x8 --closed
      knights-tour count --size 8 --estimate
      knights-tour count --size 8 --closed --memory 6000

    退出码：0 已计数或已估计，2 输入有误或棋盘太宽，3 未定
  list_examples: |-
    示例：
      knights-tour list --size 5 --start c3
      knights-tour list --size 6 --output all.txt
      knights-tour list --size 20 --tours 1..10 --format moves
      knights-tour list --size 6 --closed --sample 5 --seed 1

    退出码：0 已列出，1 没有这样的巡游，2 输入有误或写入失败，3 未定
  verify: "检查程序输出中的巡游，并指出每条的第一处错误"
  completions: "输出命令行补全脚本"
  lang: "en 或 zh [默认：系统语言]"
  file: "要播放并检查的巡游、要求解的棋盘或谜题、要做成棋盘的图片，或要批改的文件夹"
  tour_file: "程序的输出（格子列表或步数方阵）、保存的 JSON，或存放这些文件的文件夹；- 表示标准输入"
  text_or_json: "text 或 json [默认：text]"
  verify_format: "text、json，或每个文件一行的 csv [默认：text]"
  verify_examples: |-
    示例：
      knights-tour verify my-tour.txt
      knights-tour verify class --size 8 --start 0,0 --from-zero --format csv
      python my_solver.py | knights-tour verify - --size 8 --format json

    退出码：0 正确，1 有误，2 输入有问题
  size: "8，或行数乘列数：6x8 [默认：8]"
  start: "国际象棋记法（c2），或从左上角数起的“行,列”（5,3）[默认：第一格；若无解，则取任一有解的格子]"
  closed: "从最后一格必须能一步回到起点"
  end: "巡游必须结束的格子"
  board: "画出棋盘的文件（. 是格子，# 是洞，1 是起点，其他数字是给定的步数），或保存的 JSON"
  leaper: "棋子的跳法，或 camel、zebra、giraffe、wazir [默认：1,2]"
  solver: "auto、backtrack、warnsdorff、cover 或 blocks [默认：auto]"
  seed: "换一个种子会得到另一条巡游或另一个估计 [默认：0]"
  search_anyway: "即使已知无解也进行搜索"
  move_order: "backtrack 和 warnsdorff 尝试各走法的顺序，写成行和列的变化：成对写，或写成两个数组"
  tie_break: "warnsdorff 遇到并列时怎么选：离中心最远的格子、离边最近的格子，或走法顺序中的第一个 [默认：centre]"
  view: "tour、search、compare、count、play、puzzle 或 marks [默认：tour]"
  style: "classic、gradient、line 或 print：棋盘的画法 [默认：classic]"
  time_limit: "超过这段时间就放弃，并给出目前的最长路径。与 --best 同用时，就搜索这么久"
  format: "grid、csv、moves、coords、json、svg、png、gif 或 pdf [默认：--output 的扩展名，或 grid]"
  output: "写入这个文件，而不是标准输出"
  steps: "只输出这几步（从 1 数起），格式为 moves、coords 或 json"
  step_at: "只输出这一格是第几步"
  delay: "格子保持蓝色、再保持红色的毫秒数：1 到 2000 [默认：50]"
  frequency: "每格闪烁的次数：1 到 10 [默认：2]"
  speed: "速度倍数，最小 0.1 [默认：1]"
  examples: |-
    示例：
      knights-tour                                打开窗口
      knights-tour --size 12 --start c2           打开窗口并立即播放
      knights-tour --view search --size 5         观看回溯过程
      knights-tour solve --size 6x8 --start c2    输出一条巡游
      knights-tour count --size 6                 数一数有多少条巡游
      knights-tour verify my-tour.txt             检查自己的巡游
  solve_examples: |-
    示例：
      knights-tour solve --size 6x8 --start c2
      knights-tour solve --closed --format moves
      knights-tour solve --board cross.txt --end e5
      knights-tour solve --start d5 --output tour.gif
      knights-tour solve --text Anna --style line --output anna.pdf
      knights-tour solve --size 20 --best crossings --style line --output poster.pdf
      knights-tour solve --size 1000000 --steps 500000000000..500000000009

    退出码：0 有解，1 无解，2 输入有问题或写入失败，3 未能判定
  blanks: "表格中没有数字的格子是什么 [默认：- # _ 和空白是洞；. 和 x 是没走到的格子]"
  from_zero: "选项和句子里的行和列从 0 数起"
  symmetry: "要求一条闭合巡游，旋转半周、旋转四分之一周，或左右、上下镜像之后各步保持不变"

library:
  too_wide: "这个棋盘太宽，无法精确计数。"
  stopped: "还没得出答案，计算就被停止了。"
