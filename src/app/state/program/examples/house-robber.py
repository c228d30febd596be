houses = [2, 7, 9, 3, 1]
memo = [-1] * len(houses)

def rob(i):
    if i >= len(houses):
        return 0
    if memo[i] == -1:
        memo[i] = max(rob(i + 1), houses[i] + rob(i + 2))
    return memo[i]

print(rob(0))
