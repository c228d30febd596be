def best(w, v, cap):
    dp = [0] * (cap + 1)
    for i in range(len(w)):
        for c in range(w[i], cap + 1):
            dp[c] = max(dp[c], dp[c - w[i]] + v[i])
    return dp[cap]

print(best([2, 3], [3, 4], 6))
