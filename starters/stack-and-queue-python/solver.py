"""Solves one maze twice, with a stack and then with a queue.

The file gives the rows and columns, and then the row and column of each wall.
"""

import sys
from collections import deque

WALL = "*"
OPEN = " "
VISITED = "P"

# North, south, east and west.
STEPS = [(-1, 0), (1, 0), (0, 1), (0, -1)]


def show(maze):
    for row in maze:
        print("".join(row))
    print()


def is_exit(maze, col):
    """Any open cell in the right column is an exit."""
    return col == len(maze[0]) - 1


def solve_with_stack(maze, start):
    print("Stack Solution")
    # Step 1: push the start. Pop a cell, draw it as VISITED and show
    # the maze. Stop at an exit, or else push its new, open neighbours.


def solve_with_queue(maze, start):
    print("Queue Solution")
    # Step 2: do the same with a queue. A deque has append and popleft.


def read_maze(name):
    with open(name) as file:
        pairs = [line.split() for line in file if line.strip()]
    rows, cols = pairs[0]
    maze = [[OPEN] * int(cols) for _ in range(int(rows))]
    for row, col in pairs[1:]:
        maze[int(row)][int(col)] = WALL
    return maze


def main():
    name = sys.argv[1] if len(sys.argv) > 1 else "maze.txt"
    try:
        maze = read_maze(name)
    except FileNotFoundError:
        print("Could not open file")
        return
    # The entrance is the topmost open cell in the left column.
    left_column = [row[0] for row in maze]
    start = (left_column.index(OPEN), 0)
    solve_with_stack(maze, start)
    solve_with_queue(read_maze(name), start)


main()
