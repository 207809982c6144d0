/* It takes any waiting cell, and joins it to any carved neighbour. It starts at an even cell. */
#include <stdio.h>

enum { ROWS = 10, COLS = 15 };
char maze[ROWS][COLS];
int down[4] = {-2, 0, 2, 0}, across[4] = {0, 2, 0, -2};
typedef struct { int row, col; } Cell;
Cell frontier[ROWS * COLS];
int count;
unsigned seed = 3;

int below(int limit) {
    seed = seed * 1103515245 + 12345;
    return (seed >> 16) % limit;
}

void add(Cell cell) { frontier[count++] = cell; }

Cell take_any(void) {
    int place = below(count);
    Cell cell = frontier[place];
    frontier[place] = frontier[--count];
    return cell;
}

int main(void) {
    add((Cell){4, 6});
    while (count > 0) {
        Cell cell = take_any();
        int first = below(4), is_joined = 0;
        maze[cell.row][cell.col] = 1;
        for (int turn = 0; turn < 4; turn++) {
            int way = (first + turn) % 4;
            Cell next = {cell.row + down[way], cell.col + across[way]};
            if (next.row < 0 || next.row >= ROWS || next.col < 0 || next.col >= COLS) continue;
            if (maze[next.row][next.col] == 0) {
                maze[next.row][next.col] = 2;
                add(next);
            } else if (maze[next.row][next.col] == 1 && !is_joined) {
                maze[cell.row + down[way] / 2][cell.col + across[way] / 2] = 1;
                is_joined = 1;
            }
        }
    }
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) putchar(maze[row][col] ? '.' : '#');
        putchar('\n');
    }
    return 0;
}
