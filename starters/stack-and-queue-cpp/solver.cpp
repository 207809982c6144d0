// Solves one maze twice, with a stack and then with a queue.
// The file gives the rows and columns, and then the row and column of each wall.

#include <fstream>
#include <iostream>
#include <queue>
#include <stack>
#include <string>
#include <vector>

const char WALL = '*';
const char OPEN = ' ';
const char VISITED = 'P';

// North, south, east and west.
const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COL_STEP[4] = {0, 0, 1, -1};

struct Cell {
    int row;
    int col;
};

using Maze = std::vector<std::string>;

void print(const Maze &maze) {
    for (const std::string &row : maze) {
        std::cout << row << "\n";
    }
    std::cout << "\n";
}

// Any open cell in the right column is an exit.
bool isExit(const Maze &maze, Cell cell) {
    return cell.col == (int)maze[0].size() - 1;
}

void solveWithStack(Maze maze, Cell start) {
    std::cout << "Stack Solution\n";
    // Step 1: push the start. Pop a cell, draw it as VISITED and print
    // the maze. Stop at an exit, or else push its new, open neighbours.
}

void solveWithQueue(Maze maze, Cell start) {
    std::cout << "Queue Solution\n";
    // Step 2: do the same with a queue.
}

int main(int count, char *words[]) {
    std::ifstream file(count > 1 ? words[1] : "maze.txt");
    int rows = 0;
    int cols = 0;
    if (!(file >> rows >> cols)) {
        std::cout << "Could not open file\n";
        return 1;
    }
    Maze maze(rows, std::string(cols, OPEN));
    Cell wall;
    while (file >> wall.row >> wall.col) {
        maze[wall.row][wall.col] = WALL;
    }

    // The entrance is the topmost open cell in the left column.
    Cell start = {0, 0};
    while (start.row < rows - 1 && maze[start.row][0] == WALL) {
        start.row++;
    }
    solveWithStack(maze, start);
    solveWithQueue(maze, start);
    return 0;
}
