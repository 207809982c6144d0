//! `mazescope test` on sources that were written for another computer, or for a person at the keyboard.

use super::*;

const MAZE: &str = "S..#...\n##.#.#.\n...#.#.\n.###.#.\n.....#.\n.###..E\n";

/// A function that gives the fewest moves, or -1.
const PYTHON: &str = r##"
def solve(name, moves):
    grid = open(name).read().split()
    cells = {(r, c): s for r, row in enumerate(grid) for c, s in enumerate(row) if s != "#"}
    todo = [(cell, 0) for cell in cells if cells[cell] == "S"]
    for (r, c), length in todo:
        if cells.pop((r, c), None) == "E":
            return length
        seen = [cell for cell, _ in todo]
        around = [(r + dr, c + dc) for dr, dc in moves]
        todo += [(cell, length + 1) for cell in around if cell in cells and cell not in seen]
    return -1

ALL = [(1, 0), (0, 1), (-1, 0), (0, -1)]
"##;

/// The same in C and C++, for a maze of 6x7. It takes one character for the end of a line.
const C: &str = r#"
int length[6][7];
char grid[6][8];
void spread(int r, int c, int moves) {
    if (r < 0 || c < 0 || r > 5 || c > 6 || grid[r][c] == '#' || length[r][c] <= moves) return;
    length[r][c] = moves;
    spread(r + 1, c, moves + 1); spread(r - 1, c, moves + 1);
    spread(r, c + 1, moves + 1); spread(r, c - 1, moves + 1);
}
int main() {
    fread(grid, 1, 48, fopen("maze.txt", "r"));
    for (int i = 0; i < 42; i++) length[i / 7][i % 7] = INT_MAX;
    for (int i = 0; i < 42; i++) if (grid[i / 7][i % 7] == 'S') spread(i / 7, i % 7, 0);
    BEFORE_ANSWER
    for (int i = 0; i < 42; i++) if (grid[i / 7][i % 7] == 'E')
        printf("%d\n", length[i / 7][i % 7] == INT_MAX ? -1 : length[i / 7][i % 7]);
}
"#;

const C_HEADERS: &str = "#include <limits.h>\n#include <stdio.h>\n#include <stdlib.h>\n";

fn run_on(maze: &str, name: &str, source: &str) -> Run {
    let sandbox = Sandbox::new().with("maze.txt", maze).with(name, source);
    sandbox.run(&format!("test --like maze.txt {name} --json"))
}

fn report(maze: &str, name: &str, source: &str) -> Value {
    run_on(maze, name, source).json().remove(0)
}

#[test]
#[ignore = "needs Python"]
fn each_search_of_a_menu_is_tested() {
    for (second, verdict) in [("ALL[::-1]", "pass"), ("ALL[:3]", "fail")] {
        let menu = format!(
            r#"{PYTHON}
while (key := input("1 egyik, 2 masik, 0 vege ")) != "0":
    if key in ("1", "2"):
        print("\n" + ["egyik", "masik"][int(key) - 1], solve("maze.txt", ALL if key == "1" else {second}))
"#
        );
        let report = report(MAZE, "a.py", &menu);
        assert_eq!(report["verdict"], verdict, "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn two_directions_pass_only_if_the_source_names_just_those() {
    let maze = "S..#...\n##.#.#.\n.....#.\n.###.#.\n.......\n.###..E\n";
    for (comment, verdict) in [("south and east", "pass"), ("every way", "fail")] {
        let source = format!("{PYTHON}print(solve('maze.txt', ALL[:2])) # {comment}\n");
        let report = report(maze, "a.py", &source);
        assert_eq!(report["verdict"], verdict, "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_crash_on_its_own_sample_fails_although_the_sample_is_in_doubt() {
    let ragged = "#######\n#S..#.#\n#.#...##\n#...#E#\n#.....##\n#######\n";
    let report = report(ragged, "a.py", "print(open('maze.txt').readlines()[9])\n");
    assert_eq!(report["verdict"], "fail", "{report}");
}

#[test]
#[ignore = "needs Python"]
fn the_maze_is_saved_under_a_name_that_the_program_fails_to_open() {
    let source = format!("{PYTHON}print(solve('level' + str(1) + '.txt', ALL))\n");
    let report = report(MAZE, "a.py", &source);
    assert_eq!(report["verdict"], "pass", "{report}");
}

#[test]
#[ignore = "needs Python"]
fn python_2_is_no_fault() {
    let run = run_on(MAZE, "a.py", "print open('maze.txt').read()\n");
    assert!(run.err.contains("Python 2"), "{}{}", run.out, run.err);
}

#[test]
#[ignore = "needs gcc"]
fn a_program_from_windows_gets_no_carriage_returns_and_does_not_wait() {
    let waits = "system(\"sleep 60\"); while (clock() < 60 * CLOCKS_PER_SEC);";
    let source = format!(
        "#include <time.h>\n{C_HEADERS}{}",
        C.replace("BEFORE_ANSWER", waits)
    );
    let report = report(&MAZE.replace('\n', "\r\n"), "a.c", &source);
    assert_eq!(report["verdict"], "pass", "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_header_that_other_compilers_bring_in_may_be_missing() {
    let source = format!("#include <cstdio>\n{}", C.replace("BEFORE_ANSWER", ""));
    let report = report(MAZE, "a.cpp", &source);
    assert_eq!(report["verdict"], "pass", "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn each_of_several_scanners_gets_its_own_line() {
    let source = r#"
import java.nio.file.*;
import java.util.*;
public class A {
    static List<String> grid;
    static Set<String> seen = new HashSet<>();
    static boolean go(int r, int c) {
        if (r < 0 || c < 0 || r >= grid.size() || c >= grid.get(r).length()) return false;
        if (grid.get(r).charAt(c) == '#' || !seen.add(r + "," + c)) return false;
        return grid.get(r).charAt(c) == 'E' || go(r + 1, c) || go(r - 1, c) || go(r, c + 1) || go(r, c - 1);
    }
    public static void main(String[] args) throws Exception {
        System.out.println("Enter the file name:");
        grid = Files.readAllLines(Paths.get(new Scanner(System.in).nextLine()));
        System.out.println("Solve it (y/n)?");
        if (!new Scanner(System.in).nextLine().equals("y")) return;
        for (int r = 0; r < grid.size(); r++)
            if (grid.get(r).contains("S")) System.out.println(go(r, grid.get(r).indexOf('S')) ? "van" : "nincs");
    }
}
"#;
    let report = report(MAZE, "A.java", source);
    assert_eq!(report["verdict"], "pass", "{report}");
}
