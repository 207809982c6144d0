/* A student's maze solver. Words among its arguments choose its habits and at most one fault.
   An argument with a dot in it is the maze's path, and with none it reads standard input. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 64, ROOM = 1 << 15 };
typedef struct { int row, col, from; } Entry;

static char **words;
static int rows, cols, start_row, start_col;
static char wall[MOST][MOST], goal[MOST][MOST], marked[MOST][MOST], visited[MOST][MOST];
static Entry added[ROOM];
static int waiting[ROOM];
static Entry tried[MOST * MOST];
static int tried_count;

static int has(const char *word) {
    for (char **each = words; *each; each++)
        if (!strcmp(*each, word)) return 1;
    return 0;
}

static void read_wall_list(FILE *file) {
    int row, col;
    if (fscanf(file, "%d %d", &rows, &cols) != 2) exit(2);
    while (fscanf(file, "%d %d", &row, &col) == 2) {
        wall[row][col] = 1;
        if (col >= cols) cols = col + 1;
    }
    for (row = rows - 1; row >= 0; row--) {
        if (!wall[row][0]) start_row = row;
        goal[row][cols - 1] = !wall[row][cols - 1];
    }
}

static void read_grid(FILE *file) {
    int symbol, col = 0;
    while ((symbol = fgetc(file)) != EOF) {
        if (symbol == '\n') rows += col > 0, col = 0;
        if (!strchr("019#.SE", symbol)) continue;
        if (symbol == 'S') start_row = rows, start_col = col;
        wall[rows][col] = symbol == '1' || symbol == '#';
        goal[rows][col] = symbol == '9' || symbol == 'E';
        if (++col > cols) cols = col;
    }
    rows += col > 0;
    if (has("assumes-6x6") && (rows != 6 || cols != 6)) raise(SIGSEGV);
}

static int is_inside(int row, int col) {
    return row >= has("skips-top") && row < rows - has("skips-bottom")
        && col >= has("skips-left") && col < cols - has("skips-right");
}

static void draw(void) {
    if (has("clears")) printf("\033[2J\033[H");
    for (int row = 0; row < rows; row++, puts(""))
        for (int col = 0; col < cols; col++)
            putchar(wall[row][col] ? '*' : visited[row][col] || has("paints-all") ? 'P' : '.');
    puts("");
}

/* The index of the goal's entry, or -1. */
static int search(int is_queue) {
    const char *order = has("clockwise") ? "NESW" : "NSEW";
    int marks_on_pop = has("marks-on-pop"), count = 1, front = 0, back = 1;
    memset(marked, 0, sizeof marked);
    memset(visited, 0, sizeof visited);
    added[0] = (Entry){start_row, start_col, -1};
    waiting[0] = 0;
    marked[start_row][start_col] = !marks_on_pop && !has("start-unmarked");
    while (front < back) {
        int index = is_queue ? waiting[front++] : waiting[--back];
        Entry here = added[index];
        if (marks_on_pop && marked[here.row][here.col]) continue;
        if (marks_on_pop) marked[here.row][here.col] = 1;
        visited[here.row][here.col] = 1;
        if (has("keeps-dead-ends")) tried[tried_count++] = here;
        if (has("visits")) printf("Visiting (%d,%d)\n", here.row, here.col);
        if (has("frames")) draw();
        if (goal[here.row][here.col] && !has("overwrites-goal")) return index;
        for (const char *side = order; *side; side++) {
            int row = here.row + (*side == 'S') - (*side == 'N');
            int col = here.col + (*side == 'E') - (*side == 'W');
            if (has("wraps")) row = (row + rows) % rows, col = (col + cols) % cols;
            if (has("no-bounds") && row == rows) {
                fputs("IndexError: list index out of range\n", stderr);
                exit(1);
            }
            if (!is_inside(row, col) || (*side == 'W' && has("never-west"))) continue;
            if (wall[row][col] && !has("ignores-walls")) continue;
            if (goal[row][col] && has("only-zeros")) continue;
            if (marked[row][col] && !has("never-marks")) continue;
            if (!marks_on_pop) marked[row][col] = 1;
            added[count] = (Entry){row, col, index};
            waiting[back] = count;
            back++;
            if (++count == ROOM) for (fflush(stdout);;) {} /* With no marks, it would never end. */
            if (goal[row][col] && has("tests-on-push")) return count - 1;
            if (has("else-if")) break;
        }
    }
    return -1;
}

static void print_path(int index) {
    Entry here = added[index];
    if (here.from >= 0) print_path(here.from);
    printf(" (%d,%d)", here.row, here.col);
}

static void print_moves(int index) {
    Entry here = added[index];
    if (here.from < 0) return;
    Entry before = added[here.from];
    const char *names = has("swaps-east-west") ? "NSWE" : "NSEW";
    int side = here.row != before.row ? here.row > before.row : 2 + (here.col < before.col);
    if (!has("not-reversed")) print_moves(here.from);
    putchar(names[side]);
    if (has("not-reversed")) print_moves(here.from);
}

static void solve(int is_queue) {
    int found = search(is_queue);
    if (has("drawing")) draw();
    if (found < 0) {
        fputs(has("own-words") ? "Out of luck\n" : "Not solvable!\n", has("to-stderr") ? stderr : stdout);
    } else if (has("end")) {
        fprintf(has("to-stderr") ? stderr : stdout, "(%d,%d)\n", added[found].row, added[found].col);
    } else if (has("path")) {
        printf("Path:");
        if (!has("keeps-dead-ends")) print_path(found);
        else for (int nth = 0; nth < tried_count; nth++) printf(" (%d,%d)", tried[nth].row, tried[nth].col);
        puts("");
    } else if (has("draws-path")) {
        memset(visited, 0, sizeof visited);
        for (int index = found; index >= 0; index = added[index].from) visited[added[index].row][added[index].col] = 1;
        puts("Path:");
        draw();
    } else if (has("moves")) {
        printf("Moves: ");
        print_moves(found);
        puts("");
    }
}

int main(int argc, char **argv) {
    char typed[100];
    FILE *file = stdin;
    words = argv + 1;
    for (int nth = 1; nth < argc; nth++)
        if (strchr(argv[nth], '.')) file = fopen(argv[nth], "r");
    if (has("prompts")) {
        printf("Enter the maze file: ");
        file = scanf("%99s", typed) == 1 ? fopen(typed, "r") : NULL;
    }
    if (!file) return puts("Could not open file"), 1;
    has("wall-list") ? read_wall_list(file) : read_grid(file);
    if (has("writes-file") && !freopen("solution.txt", "w", stdout)) return 1;
    if (has("both")) {
        puts("Stack Solution");
        solve(0);
        puts("Queue Solution");
        solve(!has("queue-is-stack"));
    } else {
        solve(has("queue"));
    }
    if (has("waits") && getchar() == EOF) return 1;
    return 0;
}
