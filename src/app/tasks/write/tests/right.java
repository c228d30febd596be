// After each problem's name comes the body of its function. The line after `// solve` gives the answer.
// ? game
return i > j ? 0 : Math.max(nums[i] - dp(i + 1, j), nums[j] - dp(i, j - 1));
// solve
return dp(0, nums.length - 1);
// ? series
return i == n ? 1 : j == n ? 0 : p * P(i + 1, j) + (1 - p) * P(i, j + 1);
// solve
return P(0, 0);
// ? series-home
double p = venues.charAt((i + j) % venues.length()) == 'H' ? home : away;
return i == n ? 1 : j == n ? 0 : p * P(i + 1, j) + (1 - p) * P(i, j + 1);
// solve
return P(0, 0);
// ? series-by-two
if (i == n - 1 && j == n - 1) return p * p / (p * p + (1 - p) * (1 - p));
return i == n ? 1 : j == n ? 0 : p * P(i + 1, j) + (1 - p) * P(i, j + 1);
// solve
return P(0, 0);
// ? game-totals
if (i > j) return 0;
int sum = 0;
for (int k = i; k <= j; k++) sum += nums[k];
return sum - Math.min(total(i + 1, j), total(i, j - 1));
// solve
return total(0, nums.length - 1);
// ? game-greedy
if (j - i < 2) return Math.max(nums[i], nums[j]);
int left = nums[i + 1] >= nums[j] ? total(i + 2, j) : total(i + 1, j - 1);
int right = nums[i] >= nums[j - 1] ? total(i + 1, j - 1) : total(i, j - 2);
return Math.max(nums[i] + left, nums[j] + right);
// solve
return total(0, nums.length - 1);
// ? stone-game-7
if (i == j) return 0;
int sum = before[j + 1] - before[i];
return Math.max(sum - nums[i] - lead(i + 1, j), sum - nums[j] - lead(i, j - 1));
// solve
for (int k = 0; k < nums.length; k++) before[k + 1] = before[k] + nums[k];
return lead(0, nums.length - 1);
// ? fibonacci
return i < 2 ? i : fib(i - 1) + fib(i - 2);
// solve
return fib(n);
// ? binomial
return j == 0 || j == i ? 1 : choose(i - 1, j - 1) + choose(i - 1, j);
// solve
return choose(n, k);
// ? house-robber
return i <= 0 ? 0 : Math.max(loot(i - 1), nums[i - 1] + loot(i - 2));
// solve
return loot(nums.length);
// ? max-subarray
return nums[i] + (i == 0 ? 0 : Math.max(0, best(i - 1)));
// solve
int most = best(0);
for (int i = 1; i < nums.length; i++) most = Math.max(most, best(i));
return most;
// ? lis
int most = 1;
for (int j = 0; j < i; j++) if (nums[j] < nums[i]) most = Math.max(most, 1 + rise(j));
return most;
// solve
int most = 0;
for (int i = 0; i < nums.length; i++) most = Math.max(most, rise(i));
return most;
// ? rod-cutting
int most = 0;
for (int k = 1; k <= j && k <= prices.length; k++) most = Math.max(most, prices[k - 1] + revenue(j - k));
return most;
// solve
return revenue(length);
// ? fewest-coins
int least = x == 0 ? 0 : 1000000000;
for (int c : coins) if (c <= x) least = Math.min(least, 1 + fewest(x - c));
return least;
// solve
return fewest(amount) > amount ? -1 : fewest(amount);
// ? coin-ways
return x == 0 ? 1 : x < 0 || i == 0 ? 0 : ways(i - 1, x) + ways(i, x - coins[i - 1]);
// solve
return ways(coins.length, amount);
// ? knapsack
if (i == 0) return 0;
if (weights[i - 1] > w) return best(i - 1, w);
return Math.max(best(i - 1, w), values[i - 1] + best(i - 1, w - weights[i - 1]));
// solve
return best(weights.length, capacity);
// ? subset-sum
return i == 0 ? t == 0 : can(i - 1, t) || t >= nums[i - 1] && can(i - 1, t - nums[i - 1]);
// solve
return can(nums.length, target);
// ? interval-scheduling
if (i == 0) return 0;
int k = 0;
while (end[k] <= start[i - 1]) k++;
return Math.max(earn(i - 1), value[i - 1] + earn(k));
// solve
for (int i = 0; i < ends.length; i++) {
    int at = 0;
    for (int j = 0; j < ends.length; j++) if (ends[j] < ends[i] || ends[j] == ends[i] && j < i) at++;
    end[at] = ends[i]; start[at] = starts[i]; value[at] = values[i];
}
return earn(ends.length);
// ? grid-paths
if (i < 0 || j < 0 || grid[i][j] == 1) return 0;
return i + j == 0 ? 1 : paths(i - 1, j) + paths(i, j - 1);
// solve
return paths(grid.length - 1, grid[0].length - 1);
// ? min-path
if (i < 0 || j < 0) return Integer.MAX_VALUE;
return grid[i][j] + (i + j == 0 ? 0 : Math.min(cost(i - 1, j), cost(i, j - 1)));
// solve
return cost(grid.length - 1, grid[0].length - 1);
// ? floyd-warshall
if (i == j) return 0;
if (k == 0) return roads[i][j] > 0 ? roads[i][j] : 1000000000;
return Math.min(dist(i, j, k - 1), dist(i, k - 1, k - 1) + dist(k - 1, j, k - 1));
// solve
return dist(start, end, roads.length);
// ? lcs
if (i == 0 || j == 0) return 0;
if (a.charAt(i - 1) == b.charAt(j - 1)) return common(i - 1, j - 1) + 1;
return Math.max(common(i - 1, j), common(i, j - 1));
// solve
return common(a.length(), b.length());
// ? edit-distance
if (i == 0 || j == 0) return i + j;
int change = edits(i - 1, j - 1) + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
return Math.min(change, 1 + Math.min(edits(i - 1, j), edits(i, j - 1)));
// solve
return edits(a.length(), b.length());
// ? alignment
if (i == 0 || j == 0) return (i + j) * gap;
int both = score(i - 1, j - 1) + (a.charAt(i - 1) == b.charAt(j - 1) ? match : mismatch);
return Math.max(both, gap + Math.max(score(i - 1, j), score(i, j - 1)));
// solve
return score(a.length(), b.length());
// ? palindrome
if (i >= j) return j - i + 1;
if (s.charAt(i) == s.charAt(j)) return 2 + longest(i + 1, j - 1);
return Math.max(longest(i + 1, j), longest(i, j - 1));
// solve
return longest(0, s.length() - 1);
// ? rna-folding
if (j - i <= loop) return 0;
int most = pairs(i, j - 1);
for (int t = i; t < j - loop; t++) {
    int sum = s.charAt(t) + s.charAt(j);
    if (sum == 'A' + 'U' || sum == 'C' + 'G') most = Math.max(most, 1 + pairs(i, t - 1) + pairs(t + 1, j - 1));
}
return most;
// solve
return pairs(0, s.length() - 1);
// ? matrix-chain
int least = i == j ? 0 : Integer.MAX_VALUE;
for (int k = i; k < j; k++) least = Math.min(least, cost(i, k) + cost(k + 1, j) + dims[i] * dims[k + 1] * dims[j + 1]);
return least;
// solve
return cost(0, dims.length - 2);
// ? optimal-bst
int least = i > j ? 0 : Integer.MAX_VALUE, sum = 0;
for (int r = i; r <= j; r++) {
    least = Math.min(least, cost(i, r - 1) + cost(r + 1, j));
    sum += freq[r];
}
return least + sum;
// solve
return cost(0, freq.length - 1);
// ? bellman-ford
if (k == 0) return v == start ? 0 : 1000000000;
int best = d(k - 1, v);
for (var edge : edges) if (edge[1] == v) best = Math.min(best, d(k - 1, edge[0]) + edge[2]);
return best;
// solve
return d(n - 1, end);
// ? dag-path
int best = 0;
for (var edge : edges) if (edge[1] == v) best = Math.max(best, P(edge[0]) + edge[2]);
return best;
// solve
int best = 0;
for (int v = 0; v < n; v++) best = Math.max(best, P(v));
return best;
// ? tree-independent-set
int total = t * weights[v];
for (int c = 0; c < parents.length; c++) if (parents[c] == v) total += Math.max(W(c, 0), W(c, 1 - t));
return total;
// solve
int top = 0;
while (parents[top] >= 0) top++;
return Math.max(W(top, 0), W(top, 1));
// ? tsp
int best = S == 0 ? dist[v][0] : Integer.MAX_VALUE;
for (int u = 0; u < dist.length; u++) if ((S >> u & 1) == 1) best = Math.min(best, dist[v][u] + g(S - (1 << u), u));
return best;
// solve
return g((1 << dist.length) - 2, 0);
// ? word-break
for (var word : words) {
    int j = i - (int) word.length(), same = 0;
    while (j >= 0 && j + same < i && s.charAt(j + same) == word.charAt(same)) same++;
    if (j >= 0 && j + same == i && B(j)) return true;
}
return i == 0;
// solve
return B(s.length());
// ? line-breaking
int best = 1000000000, gap = width + 1;
for (int j = i; j < words.length; j++) {
    gap -= words[j].length() + 1;
    if (gap < 0) return best;
    if (j + 1 < words.length) best = Math.min(best, gap * gap * gap + C(j + 1));
}
return 0;
// solve
return C(0);
// ? seam-carving
if (i == 0) return grid[i][j];
int best = M(i - 1, j);
if (j > 0) best = Math.min(best, M(i - 1, j - 1));
if (j + 1 < grid[0].length) best = Math.min(best, M(i - 1, j + 1));
return best + grid[i][j];
// solve
int best = Integer.MAX_VALUE;
for (int j = 0; j < grid[0].length; j++) best = Math.min(best, M(grid.length - 1, j));
return best;
// ? least-squares
double best = j == 0 ? 0 : 1e18, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
for (int i = j - 1; i >= 0; i--) {
    x += xs[i]; y += ys[i]; xx += xs[i] * xs[i]; xy += xs[i] * ys[i]; yy += ys[i] * ys[i];
    double m = j - i, across = xy - x * y / m;
    best = Math.min(best, OPT(i) + C + (m < 3 ? 0 : yy - y * y / m - across * across / (xx - x * x / m)));
}
return best;
// solve
return OPT(xs.length);
// ? viterbi
int sign = 0;
while (!signs[sign].equals(seen[t])) sign++;
double best = t == 0 ? start[s] : 0;
for (int r = 0; t > 0 && r < states.length; r++) best = Math.max(best, V(t - 1, r) * move[r][s]);
return best * emit[s][sign];
// solve
double best = 0;
for (int s = 0; s < states.length; s++) best = Math.max(best, V(seen.length - 1, s));
return best;
// ? cyk
for (var word : lexicon[A]) if (i == j && word.equals(words[i])) return true;
for (var both : pairs[A]) for (int k = i; k < j; k++) if (T(i, k, both[0]) && T(k + 1, j, both[1])) return true;
return false;
// solve
// ? value-iteration
if (k == 0) return rewards[s];
double best = Math.max(V(k - 1, s == 0 ? s : s - 1), V(k - 1, s + 1 == rewards.length ? s : s + 1));
return rewards[s] + gamma * (p * best + (1 - p) * V(k - 1, s));
// solve
return V(moves, start);
