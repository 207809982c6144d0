import queue
import sys

grid = open(sys.argv[1]).read().split()
cells = {(r, c): mark for r, row in enumerate(grid) for c, mark in enumerate(row) if mark != "#"}
where = {mark: cell for cell, mark in cells.items()}

todo = queue.Queue()
todo.put([where["S"]])
seen = {where["S"]}
while (path := todo.get())[-1] != where["E"]:
    r, c = path[-1]
    for cell in [(r, c - 1), (r + 1, c), (r - 1, c), (r, c + 1)]:
        if cell in cells and cell not in seen:
            seen.add(cell)
            todo.put(path + [cell])
print(path)
