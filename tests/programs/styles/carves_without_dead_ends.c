/* It pushes a cell only as it leaves it, so no dead end is ever on its stack. */
#include <stdio.h>

enum { ROWS = 6, COLS = 8, SIDE = 2 * COLS + 1 };
char tiles[(2 * ROWS + 1) * SIDE];
int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};
typedef struct { int row, col; } Cell;
unsigned seed = 7;

char *tile(int row, int col) { return tiles + row * SIDE + col; }

int main(void) {
    Cell trail[ROWS * COLS], here = {1, 1};
    int top = 0;
    *tile(1, 1) = 1;
    for (;;) {
        int chosen = -1;
        seed = seed * 1103515245 + 12345;
        for (int turn = 0; turn < 4 && chosen < 0; turn++) {
            int way = (turn + (seed >> 16)) % 4;
            int row = here.row + 2 * down[way], col = here.col + 2 * across[way];
            if (row > 0 && row < 2 * ROWS && col > 0 && col < 2 * COLS && !*tile(row, col)) chosen = way;
        }
        if (chosen >= 0) {
            trail[top++] = here;
            *tile(here.row + down[chosen], here.col + across[chosen]) = 1;
            here = (Cell){here.row + 2 * down[chosen], here.col + 2 * across[chosen]};
            *tile(here.row, here.col) = 1;
        } else if (top > 0) {
            here = trail[--top];
        } else {
            break;
        }
    }
    for (int row = 0; row <= 2 * ROWS; row++) {
        for (int col = 0; col < SIDE; col++) putchar(*tile(row, col) ? '.' : '#');
        putchar('\n');
    }
    return 0;
}
