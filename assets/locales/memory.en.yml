_version: 1
cause:
  memory: "there is not enough memory"
low_memory:
  free:
    computer: "the %{megabytes} MB that this computer has free"
    cgroup: "the %{megabytes} MB left under the limit of this container (cgroup)"
    address_space: "the %{megabytes} MB left under ulimit -v"
    data: "the %{megabytes} MB left under ulimit -d"
  close_programs: "Close other programs"
  raise_limit: "Raise that limit"
  count: "The count needs more than %{free}, perhaps %{more}. %{remedy}, or count with --estimate."
  estimate: "The estimate needs more than %{free}. %{remedy}."
  picture: "This picture needs about %{needed} MB, which is more than %{free}."
  narrower: "A width of %{width} would fit."
  smaller_board: "%{remedy}, or take a smaller board."
