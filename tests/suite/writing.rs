//! Every command that writes, against every kind of place that it can be told to write to.

use std::{
    os::unix::{fs::symlink, process::ExitStatusExt},
    process::Stdio,
};

use super::*;

/// Each ends where its output's name goes.
const WRITERS: [&str; 3] = [
    "generate --size 4x4 --seed 1 -o",
    "solve maze.txt -o",
    "convert maze.txt",
];

fn sandbox() -> Sandbox {
    Sandbox::new().with("maze.txt", "S..\n.#.\n..E\n")
}

fn plain_output(writer: &str) -> String {
    let sandbox = sandbox();
    sandbox.run(&format!("{writer} plain")).exits(0);
    sandbox.read("plain")
}

#[test]
fn links_are_written_through_even_if_they_dangle() {
    for writer in WRITERS {
        let sandbox = sandbox().with("there", "old");
        for (link, target) in [("link", "there"), ("dangling", "not-there")] {
            symlink(target, sandbox.path(link)).unwrap();
            sandbox.run(&format!("{writer} {link}")).exits(0);
            assert!(sandbox.path(link).is_symlink());
            assert_eq!(sandbox.read(target), plain_output(writer));
        }
        symlink("loop", sandbox.path("loop")).unwrap();
        sandbox
            .run(&format!("{writer} loop"))
            .exits(2)
            .says("circle");
    }
}

#[test]
fn a_pipe_with_a_name_is_written_through() {
    for writer in WRITERS {
        let sandbox = sandbox();
        let reader = sandbox.pipe("pipe");
        sandbox.run(&format!("{writer} pipe")).exits(0);
        assert_eq!(reader.join().unwrap(), plain_output(writer).into_bytes());
        assert!(!sandbox.path("pipe").is_file());
    }
}

#[test]
fn a_log_that_the_shell_appends_to_keeps_what_it_had() {
    for writer in WRITERS {
        for redirection in [
            "/dev/stdout >> log",
            "/dev/stderr 2>> log",
            "/dev/fd/5 5>> log",
        ] {
            let sandbox = sandbox().with("log", "earlier\n");
            Run::of(sandbox.shell(&format!("$0 {writer} {redirection}")), "").exits(0);
            let log = sandbox.read("log");
            assert!(
                log.starts_with("earlier\n") && log.contains(&plain_output(writer)),
                "{writer} {redirection}: {log}"
            );
        }
    }
}

#[test]
fn an_input_is_not_replaced_by_something_else_under_any_name() {
    let sandbox = sandbox();
    sandbox
        .run("generate --size 4x4 --seed 1 -o w.maze")
        .exits(0);
    let before = sandbox.read("w.maze");
    symlink("w.maze", sandbox.path("link.gif")).unwrap();
    let mut commands = vec![
        "solve w.maze -o w.maze",
        "solve link.gif -o ./w.maze",
        "solve - -o w.maze < w.maze",
        "convert w.maze w.maze --format stars",
        "convert w.maze w.maze --format png",
    ];
    if cfg!(feature = "gui") {
        commands.push("record link.gif --maze w.maze");
    }
    for command in commands {
        let run = Run::of(sandbox.shell(&format!("$0 {command}")), "")
            .exits(2)
            .says("it is an input");
        assert_eq!(
            (run.out.as_str(), sandbox.read("w.maze")),
            ("", before.clone())
        );
    }
    sandbox
        .run("convert maze.txt maze.txt --format digits")
        .exits(0);
    assert_eq!(sandbox.read("maze.txt"), "0 0 0\n0 1 0\n0 0 9\n");
}

#[test]
fn a_closed_pipe_changes_neither_the_files_nor_the_status() {
    let sandbox = sandbox().with("wrong", "(0,0) (2,2)").with("shut", "S#E");
    for (command, status) in [
        ("solve --size 200x200 --seed 1 -o key.svg", 0),
        ("solve shut", 1),
        ("solve shut --steps", 1),
        ("check maze.txt wrong", 1),
        ("check maze.txt wrong --csv", 1),
        ("generate --size 300x300 --seed 1", 0),
        ("info maze.txt", 0),
        ("completions bash", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = sandbox
            .command(command)
            .stdout(writer)
            .stderr(Stdio::null())
            .status()
            .unwrap();
        assert_eq!(ended.code(), Some(status), "{command}");
    }
    assert!(sandbox.read("key.svg").ends_with("</svg>\n"));
}

#[test]
fn a_signal_leaves_the_old_file_and_no_draft() {
    // A picture this large is a long time in the making.
    let sandbox = sandbox().with("old.png", "precious");
    sandbox
        .run("generate --size 2500x2500 --seed 1 -o big.maze")
        .exits(0);
    let names = sandbox.names();
    let cases = [
        ("generate --size 2500x2500 --seed 1 -o old.png", "INT", 2),
        ("convert big.maze old.png", "TERM", 15),
        ("solve big.maze --solver stack -o old.png", "HUP", 1),
    ];
    for (command, signal, number) in cases {
        let mut child = sandbox
            .command(command)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        eventually("the draft exists", || sandbox.has_draft());
        send(signal, &child);
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(
            (sandbox.names(), sandbox.read("old.png")),
            (names.clone(), "precious".to_owned())
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_is_ignored_stays_ignored() {
    let sandbox = sandbox();
    let mut child = sandbox
        .shell("trap '' HUP; exec $0 solve maze.txt --solver queue --pause")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    send("HUP", &child);
    send("TERM", &child);
    let _keyboard = child.stdin.take();
    assert_eq!(child.wait().unwrap().signal(), Some(15));
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_cannot_be_had_is_an_error() {
    let sandbox = Sandbox::new().with("huge", "16384 16384\n1 1\n2 2\n3 3\n");
    for command in [
        "generate --size 16384x16384 --seed 1 -o a.maze",
        "info huge",
        "generate --size 2500x2500 --seed 1 -o a.png",
    ] {
        Run::of(
            sandbox.shell(&format!("ulimit -d 150000; exec $0 {command}")),
            "",
        )
        .exits(2)
        .says("more than can be had");
    }
    assert_eq!(sandbox.names(), ["huge"]);
}

#[test]
fn escape_codes_in_a_file_a_name_or_an_argument_never_reach_the_terminal() {
    let nasty = "\x1b[31m\u{9b}2J\u{202e}";
    let maze =
        format!("mazescope 1\nsize 1x2\nstart 0,0\ngoal 0,1\nmade {nasty}\ncells\n..\nend\n");
    let sandbox = Sandbox::new().with("m", maze).with(nasty, "(0,0) (0,1)");
    for command in [
        "convert m - --format stars".to_owned(),
        "convert m - --format mazescope".to_owned(),
        "info m".to_owned(),
        "info m --json".to_owned(),
        format!("check m {nasty} --json"),
        format!("solve m --solver {nasty}"),
    ] {
        let mut command = sandbox.command(&command);
        command.env("CLICOLOR_FORCE", "1");
        let run = Run::of(command, "");
        let said = run.out + &run.err;
        assert!(
            said.contains("2J") && !said.contains(['\x1b', '\u{9b}', '\u{202e}']),
            "{said:?}"
        );
    }
}

#[test]
fn no_mask_sample_or_other_text_of_an_input_is_lost() {
    let two = "S.#\n#.#\n#.E\n\nS..\n##.\nE..\n";
    let titled = "Week 3, by Ada\n\nS..\n.#.\n..E\n";
    let mask = "####\n####\n####\n";
    for (text, command) in [
        (mask, "generate --mask in -o in"),
        (mask, "solve --mask in -o in"),
        (mask, "worksheet a.pdf --mask in --key in"),
        (titled, "generate --like in -o in"),
        (titled, "convert maze.txt in --like in"),
        (titled, "convert in in"),
        (two, "convert in in"),
    ] {
        let sandbox = sandbox().with("in", text);
        sandbox.run(command).exits(2).says("it is an input");
        assert_eq!(sandbox.read("in"), text, "{command}");
        assert_eq!(sandbox.names(), ["in", "maze.txt"]);
    }
}

#[test]
fn sheets_do_not_change_until_their_keys_can() {
    let sandbox = sandbox().with("sheets.pdf", "old");
    // Nobody reads this pipe, so the keys are never written.
    tool(Command::new("mkfifo").arg(sandbox.path("keys.pdf")));
    let mut command = sandbox.command("worksheet sheets.pdf --key keys.pdf --seed 1");
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let is_filled = |name: &String| fs::metadata(sandbox.path(name)).is_ok_and(|it| it.len() > 3);
    eventually("the sheets are ready", || {
        let mut names = sandbox.names().into_iter();
        names.any(|name| name != "maze.txt" && is_filled(&name))
    });
    send("TERM", &child);
    child.wait().unwrap();
    assert_eq!(sandbox.read("sheets.pdf"), "old");
    assert!(!sandbox.has_draft());
}
