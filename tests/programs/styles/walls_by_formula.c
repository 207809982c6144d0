/* No grid holds its walls, so only its queue can be seen. */
#include <stdio.h>

int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};
typedef struct { int row, col; } Cell;

int is_open(int row, int col) {
    return row >= 0 && row < 5 && col >= 0 && col < 7 && (row % 2 == 0 || col % 3 == 0);
}

int main(void) {
    Cell waiting[64];
    int front = 0, back = 0;
    unsigned long long marks = 1;
    waiting[back++] = (Cell){0, 0}; /* push */
    printf("push 0 0\n");
    while (front < back) {
        Cell cell = waiting[front++]; /* pop */
        printf("pop %d %d\n", cell.row, cell.col);
        for (int way = 0; way < 4; way++) {
            Cell next = {cell.row + down[way], cell.col + across[way]};
            if (!is_open(next.row, next.col) || marks >> (next.row * 7 + next.col) & 1) continue;
            marks |= 1ULL << (next.row * 7 + next.col);
            waiting[back++] = next; /* push */
            printf("push %d %d\n", next.row, next.col);
        }
    }
    return 0;
}
