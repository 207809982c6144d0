//! `mazescope worksheet`

use super::*;

#[test]
fn a_seed_gives_the_same_pdfs_and_another_seed_does_not() {
    let sandbox = Sandbox::new();
    let [first, again, other] = [1, 1, 900].map(|seed| {
        let words = format!("worksheet a.pdf --count 3 --key key.pdf --seed {seed}");
        sandbox
            .run(&words)
            .exits(0)
            .says("Wrote a.pdf: 3 sheets of")
            .says("3 keys");
        ["a.pdf", "key.pdf"].map(|name| fs::read(sandbox.path(name)).unwrap())
    });
    assert!(first[0].starts_with(b"%PDF-") && first[0] != first[1]);
    assert!(first == again && first != other);
}

#[test]
fn what_cannot_be_printed_is_refused_and_nothing_is_written() {
    let sandbox = Sandbox::new();
    for (words, reason) in [
        ("a.png", "should end in .pdf"),
        ("a.pdf --key ./a.pdf", "a file each"),
        ("a.pdf --key nowhere/key.pdf", "Could not write"),
        ("a.pdf --size 900", "too small to draw a path in"),
        (
            "a.pdf --size 40 --exercise stack",
            "too small to write numbers in",
        ),
        ("a.pdf --size 1x9 --exercise queue", "hardly differ"),
        ("a.pdf --mark pop", "--exercise stack"),
        ("a.pdf --id W1.solve.9x9.1.mask", "give the same --mask"),
        ("a.pdf --id 17", "a sheet's ID"),
    ] {
        sandbox
            .run(&format!("worksheet {words}"))
            .exits(2)
            .says(reason);
    }
    assert!(sandbox.names().is_empty());
}

#[cfg(unix)]
fn pages(sandbox: &Sandbox, name: &str) -> Vec<String> {
    let text = tool(Command::new("pdftotext").arg(sandbox.path(name)).arg("-"));
    let text = String::from_utf8(text).unwrap();
    text.split_terminator('\u{c}').map(str::to_owned).collect()
}

#[test]
#[cfg(unix)]
#[ignore = "needs pdftotext"]
fn each_sheet_has_its_words_and_an_id_that_matches_its_key_and_makes_it_again() {
    let sandbox = Sandbox::new();
    let title = "Löse) Tj \\ <это>";
    let mut command = sandbox.command("worksheet a.pdf --count 4 --key key.pdf");
    command.args(["--exercise", "queue", "--grid", "hex", "--title", title]);
    Run::of(command, "").exits(0);
    let id_on = |page: &String| {
        let mut words = page.split_whitespace();
        words
            .find(|word| word.starts_with("W1."))
            .unwrap()
            .to_owned()
    };
    let [sheets, keys] = ["a.pdf", "key.pdf"].map(|name| pages(&sandbox, name));
    assert_eq!(sheets.len(), 4);
    assert!(sheets.iter().map(id_on).eq(keys.iter().map(id_on)));
    for words in [title, "Name", "enqueue", "The queue afterwards"] {
        assert!(sheets[0].contains(words), "no {words} in {}", sheets[0]);
    }
    assert!(keys[0].contains("(0,0)") && !sheets[0].contains("(0,0)"));

    let mut command = sandbox.command("worksheet b.pdf --key again.pdf");
    command.args(["--id", &id_on(&sheets[2]), "--title", title]);
    Run::of(command, "").exits(0);
    assert_eq!(
        pages(&sandbox, "again.pdf"),
        [keys[2].replace("Sheet 3", "Sheet 1")]
    );
}
