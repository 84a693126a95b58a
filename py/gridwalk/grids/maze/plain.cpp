// The maze: draw the map, then walk on the drawing. A move costs 1 if it crosses a wall, and 0 if
// not, so a double-ended queue keeps the cells in order of walls broken (0-1 BFS).

#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

using Map = std::vector<std::string>;  // the cell (row, column) is at [2 * row + 1][2 * column + 1]

const int MOVES[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // east, south, west, north

// The later of two neighbours decides their wall, so each cell draws its north and west sides.
Map read_map(int n) {
    Map lines;
    for (int row = 0; row < n; row++) {
        std::string above, beside;
        for (int column = 0; column < n; column++) {
            int value;
            std::cin >> value;
            bool north = value >= 10;                      // the other walls add up to only 9
            bool west = value % 5 == 1 || value % 5 == 4;  // alone, or with south (3)
            above += row == 0 || north ? "+-" : "+ ";
            beside += column == 0 || west ? "| " : "  ";
        }
        lines.push_back(above + "+");
        lines.push_back(beside + "|");
    }
    lines.push_back(lines.front());  // the outer wall is the same to the south as to the north
    return lines;
}

int fewest_walls(const Map& lines, int n) {
    std::vector<std::vector<int>> best(n, std::vector<int>(n, INT_MAX));
    std::deque<std::pair<int, int>> queue = {{0, 0}};
    best[0][0] = 0;
    while (!queue.empty()) {
        auto [row, column] = queue.front();
        queue.pop_front();
        for (auto [down, right] : MOVES) {
            int r = row + down, c = column + right;
            if (r < 0 || r >= n || c < 0 || c >= n) continue;  // the outer wall cannot be broken
            bool is_wall = lines[2 * row + 1 + down][2 * column + 1 + right] != ' ';
            int broken = is_wall ? best[row][column] + 1 : best[row][column];
            if (broken >= best[r][c]) continue;
            best[r][c] = broken;
            if (is_wall) queue.emplace_back(r, c);
            else queue.emplace_front(r, c);
        }
    }
    return best[n - 1][n - 1];
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    while (std::cin >> n && n != 0) {
        Map lines = read_map(n);
        for (const std::string& line : lines) std::cout << line << '\n';
        std::cout << fewest_walls(lines, n) << '\n';
    }
}
