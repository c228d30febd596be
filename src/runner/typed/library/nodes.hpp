// Trees and linked lists, as LeetCode has them, and how an input becomes one.

struct TreeNode {
  int val;
  TreeNode *left, *right;
  TreeNode(int x = 0, TreeNode* l = nullptr, TreeNode* r = nullptr) : val(x), left(l), right(r) {}
};
struct ListNode {
  int val;
  ListNode* next;
  ListNode(int x = 0, ListNode* n = nullptr) : val(x), next(n) {}
};

template<class N> N* _tree(N* model, _any values) {
  vector<N*> nodes;
  for (int i = 0; i < (int) _length(values); i++) {
    N* node = nullptr;
    if (values[i] != nullptr) nodes.push_back(node = new N((int) _given(values[i], -32)));
    if (i % 2 == 1) nodes.at((i - 1) / 2)->left = node;
    else if (i > 0) nodes.at((i - 1) / 2)->right = node;
  }
  return nodes.empty() ? model : nodes[0];
}

template<class N> N* _chain(N* rest, _any values) {
  for (int i = (int) _length(values) - 1; i >= 0; i--) {
    N* node = new N((int) _given(values[i], -32));
    node->next = rest;
    rest = node;
  }
  return rest;
}
