// The programs that a student can begin from. They are those of the repository's `starters` folder.

import gridCpp from "../../../starters/cpp/solver.cpp";
import gridMaze from "../../../starters/cpp/maze.txt";
import gridPython from "../../../starters/python/solver.py";
import wallsCpp from "../../../starters/stack-and-queue-cpp/solver.cpp";
import wallsMaze from "../../../starters/stack-and-queue-cpp/maze.txt";
import wallsPython from "../../../starters/stack-and-queue-python/solver.py";
import { MAZE } from "./program.js";

/** @import { Program } from "./program.js" */

const OWN_STACK = {
  title: "Write a stack",
  brief:
    "Find the 9 in a grid of 0 (open) and 1 (wall), starting at the top left. Print its row and " +
    "column, or “Not solvable!”. Follow the four steps in the comments, or paste your own solver.",
  task: {},
};

const STACK_AND_QUEUE = {
  title: "Stack and queue",
  brief:
    "Solve one maze twice, from the left side to the right: with a stack, and then with a queue. " +
    "Print the maze at each step, with P on the cells that you have visited.",
  task: {},
};

/** @type {(assignment: Omit<Program, "files">, name: string, text: string, maze: string) => Program} */
const starter = (assignment, name, text, maze) => ({
  ...assignment,
  files: { [name]: text, [MAZE]: maze },
});

/** By their names in a link. */
export const STARTERS = new Map([
  ["python", starter(OWN_STACK, "solver.py", gridPython, gridMaze)],
  ["cpp", starter(OWN_STACK, "solver.cpp", gridCpp, gridMaze)],
  ["stack-and-queue-python", starter(STACK_AND_QUEUE, "solver.py", wallsPython, wallsMaze)],
  ["stack-and-queue-cpp", starter(STACK_AND_QUEUE, "solver.cpp", wallsCpp, wallsMaze)],
]);
