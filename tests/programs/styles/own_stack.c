/* A stack of its own, in which the tests plant faults. */
#include <stdio.h>

char maze[6][10] = {"#########", "#...#...#", "#S#.#.#.#", "#.#...#.#", "#...#E..#", "#########"};
int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};
typedef struct { int row, col; } Cell;
typedef struct { int top; Cell cells[64]; } Stack;

void push(Stack *stack, int row, int col) {
    stack->top++;
    stack->cells[stack->top].row = row;
    stack->cells[stack->top].col = col;
    printf("push %d %d\n", row, col);
}

Cell pop(Stack *stack) {
    Cell cell = stack->cells[stack->top];
    stack->top--;
    printf("pop %d %d\n", cell.row, cell.col);
    return cell;
}

int main(void) {
    Stack waiting = {.top = -1};
    push(&waiting, 2, 1); /* push */
    for (int step = 0; waiting.top >= 0 && step < 40; step++) {
        Cell cell = pop(&waiting); /* pop */
        for (int way = 0; way < 4; way++) {
            int row = cell.row + down[way], col = cell.col + across[way];
            if (maze[row][col] != '.') continue;
            maze[row][col] = '*';
            push(&waiting, row, col); /* push */
        }
    }
    return 0;
}
