coins = [1, 2, 5]
amount = 6

ways = [1] + [0] * amount
for coin in coins:
    for x in range(coin, amount + 1):
        ways[x] += ways[x - coin]
print(ways[amount])
