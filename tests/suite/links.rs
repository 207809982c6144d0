//! Links on the command line: opening one, and `--site`.

use super::*;

const SITE: &str = "https://example.org/maze/";

fn marking() -> Sandbox {
    Sandbox::new()
        .with("maze.txt", "S..\n.#.\n..E\n")
        .with("right.txt", "(0,0) (1,0) (2,0) (2,1) (2,2)")
        .with("wrong.txt", "(0,0) (1,0) (2,0) (2,2)")
}

#[test]
fn with_no_window_a_link_is_solved_as_its_flags_would_be() {
    let sandbox = Sandbox::new();
    let by_link = sandbox.run(&format!(
        "{SITE}#size=9x13&seed=5&loops=40&solver=queue&order=WENS"
    ));
    let by_flags = sandbox.run("--size 9x13 --seed 5 --loops 40 --solver queue --order WENS");
    assert_eq!(by_link.exits(0).out, by_flags.exits(0).out);
}

#[test]
fn a_broken_link_or_one_with_flags_is_refused() {
    let sandbox = Sandbox::new();
    sandbox
        .run("#size=9xx")
        .exits(2)
        .says("Could not open the link: its size");
    sandbox
        .run("#seed=1 --solver queue")
        .exits(2)
        .says("only --site");
    sandbox.run("#level=1").exits(2).says("needs one");
    marking()
        .run("check maze.txt wrong.txt --site example.org")
        .exits(2)
        .says("https://");
}

#[test]
fn check_links_each_failure_and_nothing_else() {
    let sandbox = marking();
    let command = format!("check maze.txt right.txt wrong.txt --site {SITE}");
    let rows = sandbox.run(&format!("{command} --json")).exits(1).json();
    assert!(rows[0].get("link").is_none());
    let link = rows[1]["link"].as_str().unwrap();
    assert!(
        link.starts_with(&format!("{SITE}#name=maze.txt&")),
        "{link}"
    );
    assert!(sandbox.run(&command).out.contains(link));
    let sheet = sandbox.run(&format!("{command} --csv")).out;
    let last_column = Vec::from_iter(sheet.lines().filter_map(|row| row.rsplit(',').next()));
    assert_eq!(last_column, ["link", "", link]);
    assert!(
        !sandbox
            .run("check maze.txt wrong.txt --csv")
            .out
            .contains("link")
    );
    // It is read whole, or the message would be about the link.
    sandbox.run(link).exits(2).says("this link needs one");
}

#[cfg(unix)]
#[test]
fn test_links_the_smallest_failure() {
    let sandbox = marking();
    let mut command = sandbox.command(&format!(
        "test --json --mazes 8 --like maze.txt --site {SITE} -- sh -c"
    ));
    command.args(["echo '(0,0) (1,0) (2,0) (2,1) (2,2)'", "sh", "{}"]);
    let report = Run::of(command, "").exits(1).json().remove(0);
    let link = report["link"]
        .as_str()
        .unwrap_or_else(|| panic!("{report}"));
    assert!(link.contains("&answer="), "{link}");
    sandbox.run(link).exits(2).says("this link needs one");
}
