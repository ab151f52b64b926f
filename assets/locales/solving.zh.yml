_version: 1
keys:
  pencil: { key: "P", does: "解谜题时：打开或关闭铅笔标记" }
  try: { key: "T", does: "解谜题时：开始试填" }
  keep: { key: "K、B", does: "解谜题时：保留或撤回试填" }
  gap: { key: "G、Shift+G", does: "解谜题时：下一段或上一段空缺" }
solving:
  in_hand: "当前谜题"
  another: "换一道题"
  givens: { one: "%{n} 个已知数", other: "%{n} 个已知数" }
  set: "程序出的题，有 %{numbers}"
  opened: "打开的谜题，有 %{numbers}"
  typed: "自己录入的谜题，有 %{numbers}"
  being_typed: "你正在录入这道题"
  gap_tip: "选中这段空缺前面的数，并点亮它后面的数（G）"
  dead_end: "相隔一步的格子都填满了，%{n} 无处可放。"

  pencil: "铅笔标记"
  pencil_tip: "用小字记下格子可能是哪些数（P）"
  select_to_mark: "点一个数，或点一个空格再输入它的候选数。"
  type_mark: "输入它的候选数。再输入一次就擦掉。"
  mark: "在相隔一步的格子里，点出可能是 %{n} 的那些。"
  mark_either: "在相隔一步的格子里，点出可能是 %{next} 的那些，右键点击则标记 %{previous}。"
  is_filled: "%{square} 上已经有数，不能加铅笔标记。"
  is_placed: "%{n} 已经在 %{square} 上了。"
  no_corner: "%{square} 已经有 %{most} 个铅笔标记。再输入其中一个就能擦掉它。"
  square_marked: "%{square} · 可能是 %{numbers}"

  try: "试填"
  try_tip: "顺着猜测填下去，之后可以一键全部保留或撤回（T）"
  keep: "保留"
  keep_tip: "把试填的数变成正式填入的数（K）"
  take_back: "撤回"
  take_back_tip: "让谜题回到开始试填时的样子（B）"
  trying: "正在试填"
  tried: { one: "正在试填 %{n} 个数", other: "正在试填 %{n} 个数" }
  square_tried: "%{square} · 试填的 %{n}"
