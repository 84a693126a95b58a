// The cave, by Dijkstra's idea: always go on from the cell with the least total so far.
// Costs are never negative, so no later route can reach that cell for less.

#include <climits>
#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>

using Table = std::vector<std::vector<int>>;
using Entry = std::tuple<int, int, int>;  // total, row, column

const int MOVES[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // east, south, west, north

// The least total from the top-left cell to the bottom-right one, both included.
int cheapest(const Table& cost) {
    int n = cost.size();
    Table best(n, std::vector<int>(n, INT_MAX));
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> heap;
    best[0][0] = cost[0][0];
    heap.emplace(best[0][0], 0, 0);
    while (!heap.empty()) {
        auto [total, row, column] = heap.top();
        heap.pop();
        if (total > best[row][column]) continue;  // a cheaper way here was found meanwhile
        for (auto [down, right] : MOVES) {
            int r = row + down, c = column + right;
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            if (total + cost[r][c] < best[r][c]) {
                best[r][c] = total + cost[r][c];
                heap.emplace(best[r][c], r, c);
            }
        }
    }
    return best[n - 1][n - 1];
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    for (int number = 1; std::cin >> n && n != 0; number++) {
        Table cost(n, std::vector<int>(n));
        for (auto& row : cost)
            for (int& value : row) std::cin >> value;
        std::cout << "Problem " << number << ": " << cheapest(cost) << '\n';
    }
}
