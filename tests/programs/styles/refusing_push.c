/* Its push function turns walls away, and the start is never pushed. */
#include <stdio.h>

char maze[6][10] = {"#########", "#...#...#", "#S#.#.#.#", "#.#...#.#", "#...#E..#", "#########"};
typedef struct { int row, col; } Cell;
typedef struct { Cell cells[64]; int top; } Pile;

void try_cell(Pile *pile, int row, int col) {
    if (maze[row][col] != '.' && maze[row][col] != 'E') return;
    pile->top++;
    pile->cells[pile->top].row = row;
    pile->cells[pile->top].col = col;
    printf("push %d %d\n", row, col);
}

Cell next_cell(Pile *pile) {
    Cell cell = pile->cells[pile->top];
    pile->cells[pile->top].row = 0;
    pile->cells[pile->top].col = 0;
    pile->top--;
    printf("pop %d %d\n", cell.row, cell.col);
    return cell;
}

int main(void) {
    Pile waiting = {.top = -1};
    Cell here = {2, 1};
    while (maze[here.row][here.col] != 'E') {
        maze[here.row][here.col] = '*';
        try_cell(&waiting, here.row - 1, here.col); /* push */
        try_cell(&waiting, here.row, here.col + 1); /* push */
        try_cell(&waiting, here.row + 1, here.col); /* push */
        try_cell(&waiting, here.row, here.col - 1); /* push */
        here = next_cell(&waiting); /* pop */
    }
    return 0;
}
