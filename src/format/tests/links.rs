//! Files with floors or teleporters.

use super::*;

pub(super) const CASTLE: &str =
    "M\n2\n3\n//castle room 0\nS.#\n!.#\n.1#\n//castle room 1\nC..\n##.\n#..\n";
pub(super) const CASTLE_LIST: &str =
    "L\n2\n3\n//room 0\n(0,0,0,S)\n(0,1,0,!)\n(0,2,1,1)\n(1,0,0,C)\n(1,1,1,#)\n(1,1,0,#)\n";
pub(super) const STATION: &str =
    "M\n3\n3\n//level 0\nS.E\n...\n...\n//level 1\n###\n###\n###\n//level 2\n..E\n.#.\nH..\n";
pub(super) const DUNGEON: &str = "2 3 4\nS..#\n##.#\n##..\n\n####\nE###\n....\n\n0 0 0\n";
pub(super) const CUBE: &str = "3 4 2\n\n0 0 1 1\n1 0 1 1\n1 0 0 1\n\n1 1 1 1\n1 1 1 1\n1 1 0 0\n";
pub(super) const UP_AND_DOWN: &str = "Floor 1\n#######\n#S...U#\n#.###.#\n#.....#\n#######\n\n\
                           Floor 2\n#######\n#...#D#\n#.#.#.#\n#E#...#\n#######\n";
pub(super) const LADDER: &str = "#####\n#S.=#\n#####\n-----\n#####\n#E.=#\n#####\n";
pub(super) const PADS: &str =
    "*S*******\n*  1*2  *\n*********\n*1     2*\n*********\n*       *\n*******E*\n";
pub(super) const LETTERS: &str = "#########\n#S.a#b.c#\n#########\n#a.b#c.E#\n#########\n";

fn with_rule(rule: LinkRule) -> ReadOptions {
    ReadOptions {
        links: Some(rule),
        ..ReadOptions::default()
    }
}

/// The floors, the links and the moves of the shortest path.
fn measures(maze: &Maze) -> (u32, usize, Option<usize>) {
    (
        maze.lattice().floors.count(),
        maze.link_count(),
        moves(maze),
    )
}

#[test]
fn each_way_to_write_floors_and_teleporters_opens_without_a_doubt() {
    for (text, rule, expected) in [
        (CASTLE, LinkRule::Pipes, (2, 1, Some(9))),
        (CASTLE_LIST, LinkRule::Pipes, (2, 1, Some(9))),
        (STATION, LinkRule::Elevators, (3, 1, Some(7))),
        (DUNGEON, LinkRule::Open, (2, 2, Some(8))),
        (
            &*DUNGEON.replace("\n\n", "\n"),
            LinkRule::Open,
            (2, 2, Some(8)),
        ),
        (CUBE, LinkRule::Open, (2, 1, Some(6))),
        (UP_AND_DOWN, LinkRule::Stairs, (2, 1, Some(15))),
        (
            &*UP_AND_DOWN.replace('U', "^").replace('D', "v"),
            LinkRule::Stairs,
            (2, 1, Some(15)),
        ),
        (
            &*UP_AND_DOWN.replace('U', "v").replace('D', "^"),
            LinkRule::Stairs,
            (2, 1, Some(15)),
        ),
        (LADDER, LinkRule::Stairs, (2, 1, Some(5))),
        (PADS, LinkRule::Portals, (1, 2, None)),
        (LETTERS, LinkRule::Portals, (1, 3, Some(11))),
    ] {
        for text in [text.to_owned(), text.replace('\n', "\r\n")] {
            let reading = reading(&text);
            let found = (reading.dialect.link_rule(), measures(&reading.maze));
            assert_eq!(
                (found, reading.doubts),
                ((rule, expected), vec![]),
                "in\n{text}"
            );
        }
    }
}

#[test]
fn a_pipe_is_the_only_way_out_of_its_cell_even_if_it_leads_nowhere() {
    let through = |pipe: &str| {
        moves(&maze(&format!(
            "M\n2\n3\nS{pipe}C\n###\n###\n.#.\n...\n..."
        )))
    };
    assert_eq!(through("."), Some(2));
    // To its own room, to a wall, and to a room that does not exist.
    assert_eq!(["0", "1", "7"].map(through), [None; 3]);
}

#[test]
fn a_mistake_in_a_rooms_file_is_pointed_at() {
    assert_says(refusal(CASTLE.replace("C..", "C?.")), "line 9, column 2");
    assert_says(refusal(CASTLE.replace("#..\n", "")), "ends early");
    assert_says(
        refusal(CASTLE_LIST.replace("(1,1,0", "(2,1,0")),
        "a room from 0 to 1",
    );
    assert_says(refusal(CASTLE.replace("C..", "CE.")), "not both");
}

#[test]
fn portals_may_be_labelled_beside_the_maze() {
    let donut = "   A\n   A\n  #.#####\nXY..#...#\n  ###.#..XY\n  ###.###\n     Z\n     Z\n";
    let found = reading(donut);
    assert_eq!(
        (measures(&found.maze), found.doubts),
        ((1, 1, Some(9)), vec![])
    );
    assert!(found.dialect.check(&found.maze).is_err());
    assert_says(refusal(donut.replace("..XY", "..YX")), "expected XY twice");
}

#[test]
fn a_pair_of_the_other_start_letter_is_a_portal() {
    assert_eq!(measures(&maze("S.A#A.E\n#######\n")), (1, 1, Some(5)));
}

#[test]
fn separate_mazes_are_not_taken_for_floors() {
    for text in [
        "#####\nS...E\n#####\n\n#####\nS.#.E\n#####",
        "2\n#####\n#S.E#\n#####\n\n#####\n#E.S#\n#####",
        "Level 1\n#####\n#A.B#\n#####\nLevel 2\n#####\n#B.A#\n#####",
        "0 0 1\n1 0 1\n1 0 9\n\n0 1 1\n0 0 1\n1 0 9",
        "0 0 1\n1 0 1\n1 0 0\n\n0 1 1\n0 0 1\n1 0 0",
    ] {
        let reading = reading(text);
        assert!(
            reading.maze.is_plain() && reading.maze.size().rows() == 3,
            "{text}"
        );
        assert!(
            reading
                .doubts
                .iter()
                .any(|it| it.about == DoubtTopic::Leftover),
            "{text}"
        );
    }
    let unmarked = b"0 0 1\n1 0 1\n1 0 0\n\n0 1 1\n0 0 1\n1 0 0";
    let asked = read(unmarked, &with_rule(LinkRule::Open)).unwrap();
    assert_eq!(
        (measures(&asked.maze), asked.doubts),
        ((2, 4, Some(5)), vec![])
    );
}

#[test]
fn digits_that_are_not_all_pairs_are_not_portals() {
    let costs = reading("#######\n#S1223#\n#4#33.#\n#4115E#\n#######").maze;
    assert!(costs.has_costs() && !costs.has_links());
}

#[test]
fn a_guess_at_links_is_doubted_with_flags_that_settle_it() {
    let three_floors = "S.H\n###\n\n..H\n###\n\nE.H\n###";
    for (text, rule, other) in [
        (
            "#######\n#S.k.k#\n#....E#\n#######",
            LinkRule::NoLinks,
            LinkRule::Portals,
        ),
        (
            "S..\n##.\n###\n\n###\n##.\nE..",
            LinkRule::Open,
            LinkRule::NoLinks,
        ),
        (three_floors, LinkRule::Stairs, LinkRule::Elevators),
    ] {
        let guessed = reading(text);
        assert_eq!(guessed.dialect.link_rule(), rule, "{text}");
        let advice = format!(
            "`--links {}` says so, and `--links {}` says otherwise",
            rule.name(),
            other.name()
        );
        assert_says(&guessed.doubts[0].remedy, &advice);
        let settled = read(text.as_bytes(), &with_rule(rule)).unwrap();
        assert_eq!(
            (settled.maze, settled.doubts),
            (guessed.maze, vec![]),
            "{text}"
        );
        let otherwise = read(text.as_bytes(), &with_rule(other)).unwrap();
        assert_eq!(otherwise.dialect.link_rule(), other, "{text}");
    }
}

#[test]
fn a_mark_that_was_not_understood_is_doubted() {
    for text in [
        &*UP_AND_DOWN.replace("#.....#", "#..U..#"),
        &*DUNGEON.replace("##..", "##.U"),
        &*format!("start 0 0 1\n{}", CUBE),
    ] {
        assert!(!reading(text).doubts.is_empty(), "{text}");
    }
}

#[test]
fn a_file_of_version_3_means_what_it_did() {
    let text = "mazescope 3\ngrid square\nsize 3x3\nfloors 2\nstart 0,0\ngoal 5,2\ncells\n\
                022\n333\n333\n022\n333\n333\nlinks\ntunnel 0,0 2,0\nstairs 2,0 5,0\n\
                pipe 3,1 5,2\nportal A 3,1 5,0\nend\n";
    let path = cells(&[(0, 0), (2, 0), (5, 0), (3, 1), (5, 2)]);
    assert_eq!(maze(text).solve(Solver::Queue).path(), Some(&path[..]));
    assert_says(
        refusal(text.replace("stairs 2,0 5,0", "stairs 2,0 2,2")),
        "line 16",
    );
    assert_says(
        refusal(text.replace("2,0 5,0", "2,0 6,0")),
        "no cell at (6,0)",
    );
    assert_says(
        refusal(text.replace("floors 2", "floors 0")),
        "from 1 to 99 floors",
    );
    assert_says(
        refusal(text.replace("mazescope 3", "mazescope 4")),
        "a newer Mazescope",
    );
}
