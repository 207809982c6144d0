/* It moves in eight directions, and pushes a cell only as it leaves it. */
#include <stdio.h>

int maze[6][7] = {{1, 1, 1, 1, 1, 1, 1}, {1, 0, 0, 1, 0, 0, 1}, {1, 1, 1, 0, 1, 1, 1},
                  {1, 0, 0, 1, 0, 1, 1}, {1, 1, 1, 1, 1, 0, 1}, {1, 1, 1, 1, 1, 1, 1}};
int mark[6][7];
int down[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, across[8] = {0, 1, 1, 1, 0, -1, -1, -1};
typedef struct { int row, col, way; } Step;
Step waiting[64];

void keep(int *top, Step step) {
    waiting[++*top] = step;
    printf("push %d %d\n", step.row, step.col);
}

Step resume(int *top) {
    Step step = waiting[(*top)--];
    printf("pop %d %d\n", step.row, step.col);
    return step;
}

int main(void) {
    int top = 0;
    waiting[0].row = 1; waiting[0].col = 1; waiting[0].way = 0; /* push */
    printf("push 1 1\n");
    mark[1][1] = 1;
    while (top >= 0) {
        Step step = resume(&top); /* pop */
        while (step.way < 8) {
            int row = step.row + down[step.way], col = step.col + across[step.way];
            step.way++;
            if (row == 4 && col == 5) return 0;
            if (maze[row][col] || mark[row][col]) continue;
            mark[row][col] = 1;
            keep(&top, step); /* push */
            step = (Step){row, col, 0};
        }
    }
    return 0;
}
