// The lakes: collect each lake by spreading from one of its cells, and compare it with its bounding
// box. If all are squares, some path moves only east and south, and no path can be shorter.
// This one goes south whenever it can, so it often differs from the jury's, and is just as right.

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

using Table = std::vector<std::vector<int>>;

// Removes the lake whose first cell in reading order is (top, first). Was it a full square?
bool take_lake(Table& water, int top, int first) {
    int n = water.size(), bottom = top, left = first, right = first;
    std::vector<std::pair<int, int>> lake = {{top, first}};
    water[top][first] = 0;
    for (std::size_t next = 0; next < lake.size(); next++) {
        auto [row, column] = lake[next];
        bottom = std::max(bottom, row);
        left = std::min(left, column);
        right = std::max(right, column);
        for (int r = std::max(row - 1, 0); r <= std::min(row + 1, n - 1); r++)
            for (int c = std::max(column - 1, 0); c <= std::min(column + 1, n - 1); c++)
                if (water[r][c]) {
                    water[r][c] = 0;
                    lake.emplace_back(r, c);
                }
    }
    int height = bottom - top + 1, width = right - left + 1;
    return height == width && static_cast<int>(lake.size()) == height * width;
}

void print_path(const Table& water) {
    int n = water.size();
    Table leads_on(n + 1, std::vector<int>(n + 1, 0));  // to the goal, going east and south
    leads_on[n][n - 1] = 1;                             // as if the goal had a way out
    for (int r = n - 1; r >= 0; r--)
        for (int c = n - 1; c >= 0; c--)
            leads_on[r][c] = !water[r][c] && (leads_on[r + 1][c] || leads_on[r][c + 1]);
    for (int row = 0, column = 0; row < n;) {
        std::cout << row + 1 << ' ' << column + 1 << '\n';
        if (leads_on[row + 1][column]) row++;
        else column++;
    }
}

int main() {
    int n;
    std::cin >> n;
    Table water(n, std::vector<int>(n));
    for (auto& row : water)
        for (int& value : row) std::cin >> value;

    Table unseen = water;
    int lakes = 0, squares = 0;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (unseen[row][column]) {
                lakes++;
                if (take_lake(unseen, row, column)) squares++;
            }
    std::cout << squares << '\n';
    if (squares == lakes) print_path(water);
}
