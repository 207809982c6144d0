import sys

grid = open(sys.argv[1]).read().split()
cells = {(r, c): mark for r, row in enumerate(grid) for c, mark in enumerate(row) if mark != "#"}
where = {mark: cell for cell, mark in cells.items()}


def bfs(start):
    came, todo = {start: None}, [start]
    while todo:
        r, c = todo.pop(0)
        for cell in [(r, c - 1), (r + 1, c), (r - 1, c), (r, c + 1)]:
            if cell in cells and cell not in came:
                came[cell] = (r, c)
                todo.append(cell)
    return came


# The task guarantees that there is a path.
came = bfs(where["S"])
path = [where["E"]]
while came[path[-1]]:
    path.append(came[path[-1]])
print(path[::-1])
