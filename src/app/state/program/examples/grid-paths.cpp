#include <bits/stdc++.h>
using namespace std;

long long dp[1005][1005];

int main() {
    int h, w;
    cin >> h >> w;
    dp[0][1] = 1;
    for (int i = 1; i <= h; i++) {
        string row;
        cin >> row;
        for (int j = 1; j <= w; j++)
            if (row[j - 1] != '#')
                dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
    }
    cout << dp[h][w] << "\n";
}
