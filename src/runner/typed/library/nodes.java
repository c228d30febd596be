// Trees and linked lists, as LeetCode has them, and how an input becomes one.

class TreeNode {
  int val;
  TreeNode left, right;
  TreeNode() {}
  TreeNode(int x) { val = x; }
  TreeNode(int x, TreeNode l, TreeNode r) { val = x; left = l; right = r; }
}
class ListNode {
  int val;
  ListNode next;
  ListNode() {}
  ListNode(int x) { val = x; }
  ListNode(int x, ListNode n) { val = x; next = n; }
}

static <N> N _tree(N model, _any values) {
  List<N> nodes = new ArrayList<>();
  for (int i = 0; i < (int) _length(values); i++) {
    N node = null;
    if (values[i] != null) nodes.add(node = new N((int) _given(values[i], -32)));
    if (i % 2 == 1) nodes.get((i - 1) / 2).left = node;
    else if (i > 0) nodes.get((i - 1) / 2).right = node;
  }
  return nodes.isEmpty() ? model : nodes.get(0);
}

static <N> N _chain(N rest, _any values) {
  for (int i = (int) _length(values) - 1; i >= 0; i--) {
    N node = new N((int) _given(values[i], -32));
    node.next = rest;
    rest = node;
  }
  return rest;
}
