_version: 1
cause:
  memory: "内存不足"
low_memory:
  free:
    computer: "这台电脑空闲的 %{megabytes} MB"
    cgroup: "容器（cgroup）限制下剩余的 %{megabytes} MB"
    address_space: "当前 ulimit -v 限制下剩余的 %{megabytes} MB"
    data: "当前 ulimit -d 限制下剩余的 %{megabytes} MB"
  close_programs: "请关闭其他程序"
  raise_limit: "请提高这个限制"
  count: "计数需要的内存超过%{free}，也许要 %{more}。%{remedy}，或用 --estimate 计数。"
  estimate: "估计所需的内存超过%{free}。%{remedy}。"
  picture: "这张图片大约需要 %{needed} MB 内存，超过了%{free}。"
  narrower: "宽度为 %{width} 就可以。"
  smaller_board: "%{remedy}，或用小一些的棋盘。"
