/* Its functions have foreign names and return the list, which a second list also uses. */
#include <stdio.h>
#include <stdlib.h>

char maze[6][10] = {"#########", "#...#...#", "#S#.#.#.#", "#.#...#.#", "#...#E..#", "#########"};
int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};
typedef struct Node { int row, col; struct Node *below; } Node;

Node *empilha(Node *list, int row, int col) {
    Node *node = malloc(sizeof *node);
    node->row = row;
    node->col = col;
    node->below = list;
    return node;
}

Node *desempilha(Node *list) { return list->below; }

int main(void) {
    Node *waiting = NULL, *visited = NULL;
    waiting = empilha(waiting, 2, 1); /* push */
    printf("push 2 1\n");
    while (waiting != NULL) {
        int row = waiting->row, col = waiting->col;
        waiting = desempilha(waiting); /* pop */
        printf("pop %d %d\n", row, col);
        visited = empilha(visited, row, col);
        maze[row][col] = '*';
        for (int way = 0; way < 4; way++) {
            int next_row = row + down[way], next_col = col + across[way];
            if (maze[next_row][next_col] != '.') continue;
            maze[next_row][next_col] = '*';
            waiting = empilha(waiting, next_row, next_col); /* push */
            printf("push %d %d\n", next_row, next_col);
        }
    }
    return 0;
}
