use std::sync::Arc;

use proptest::{prelude::*, sample::select};

use super::{packing::pack, *};
use crate::{
    Maze, Settings, Solver,
    content::{
        level::{built_in, numbered},
        view::{Activity, GivenMaze, MazeSource, View},
    },
    marking::check::{Answer, Expect, MazeContext, Rules},
    picture::Theme,
    support::work::finish,
    testing::*,
};

fn opened(link: &str) -> Link {
    finish(read(link)).unwrap_or_else(|error| panic!("{error} in {link}"))
}

fn view_in(link: &str) -> View {
    match opened(link).target {
        LinkTarget::View(view) => *view,
        other => panic!("{other:?}"),
    }
}

fn maze_of(view: &View) -> Maze {
    match &view.maze {
        MazeSource::Generated(blueprint) => blueprint.generate(),
        MazeSource::Given(given) => Maze::clone(&given.maze),
    }
}

fn address_of(link: &Link) -> String {
    finish(link.address(&Site::default())).unwrap()
}

fn link_to(view: &View) -> String {
    address_of(&Link::to(view.clone()))
}

fn packed(bytes: &[u8]) -> String {
    finish(pack(bytes, usize::MAX)).unwrap()
}

fn solving(maze: MazeSource) -> View {
    View {
        maze,
        activity: Activity::Solve(vec![Solver::Stack]),
        settings: Settings::default(),
        step: Some(3),
    }
}

#[test]
fn a_recipe_is_written_with_the_command_lines_names() {
    let link = "#size=9x13&seed=5&loops=40&solver=stack&step=20";
    let view = view_in(&format!("https://example.org/a/b/{link}"));
    let expected = View {
        step: Some(20),
        ..solving(MazeSource::Generated(looped(9, 13, 5, 40).into()))
    };
    assert_eq!(view, expected);
    assert_eq!(link_to(&view), format!("{link}&v=1"));
}

#[test]
fn floors_weaves_and_portals_are_in_a_link() {
    let link = "#size=6x7&seed=5&floors=3&weave=40&portals=2&solver=stack&step=3&v=1";
    let view = view_in(link);
    assert_eq!(link_to(&view), link);
    let maze = maze_of(&view);
    assert!(maze.is_woven() && maze.lattice().floors.count() == 3);
    let given = solving(MazeSource::given("castle", maze.clone()));
    assert_eq!(maze_of(&view_in(&link_to(&given))), maze);
}

#[test]
fn a_link_of_version_1_keeps_opening() {
    let link = "#name=room.txt&guessed-goal=1&mode=check&answer-name=out.txt&expect=path\
                &diagonal=1&step=2&heat=1&theme=high-contrast\
                &maze=eJwlxjEKhDAQBdD-nyJgK4M_cQsLzyIhOyxC3IiTQoKH38C-6h2xqaVyqiNsb-rCPcNqvKqbxgmfEnNP-Mf3JM3Z8MgmkEFWSIdUrBr44gIyEPQk9PvGDz3cGVs\
                &answer=eJzTMNAx0FTQMNAx1AQACyUB3A&v=1";
    let view = view_in(link);
    let stored = include_str!("../../../tests/releases/stored/both-walls.maze");
    assert_eq!(maze_of(&view), maze(stored));
    let answer = Answer {
        name: "out.txt".to_owned(),
        bytes: Arc::new(b"(0,0) (0,1)".to_vec()),
        rules: Rules {
            diagonal: true,
            ..Rules::expecting(Some(Expect::Path))
        },
    };
    assert_eq!(view.activity, Activity::Check(Some(answer)));
    assert_eq!(opened(link).appearance.theme, Some(Theme::HighContrast));
}

#[test]
fn a_link_opens_as_mail_and_pages_pass_it_on() {
    let clean = view_in("#size=9x13&seed=5&solver=queue");
    for link in [
        "#size=9x13&amp;seed=5&amp;solver=queue",
        "  #size=9x13&se\r\n ed=5&solver=queue\n",
        "#size=9%7813&seed=5&solver=queue&",
    ] {
        assert!(is_link(link), "{link}");
        assert_eq!(view_in(link), clean, "{link}");
    }
}

#[test]
fn a_maze_is_not_taken_for_a_link() {
    for text in [
        "#####\n#S.E#",
        "#S=E#",
        "# rows=3\n0 1",
        "see https://example.org/#a=b",
    ] {
        assert!(!is_link(text), "{text}");
    }
}

#[test]
fn a_broken_link_is_refused_with_its_cause() {
    let small = looped(9, 9, 1, 0).generate();
    let whole = link_to(&solving(MazeSource::given("m", small)));
    let too_long = format!("#seed={}", "1".repeat(100_000));
    let bomb = packed(&vec![b'#'; 16 << 20]);
    for (link, cause) in [
        ("#size=0x5", "its size is \"0x5\""),
        ("#size=5000x5000", "limit of 4096x4096"),
        ("#seed=-1", "a whole number"),
        ("#sede=5", "\"sede\" is misspelt"),
        ("#seed=1&seed=2", "more than one seed"),
        ("#solver=dfs2", "its solver"),
        ("#mode=race&solver=stack", "two to four"),
        ("#grid=hex&diagonal=1", "diagonal"),
        ("#level=999", "no level 999"),
        ("#level=1&seed=1", "\"seed\""),
        ("#seed=1&v=2", "version 2"),
        ("#name=m", "cut short"),
        (&whole[..whole.len() - 12], "cut short"),
        (&format!("#maze={}", packed(b"S.E")), "in its maze"),
        (&format!("#maze={bomb}"), "in its maze"),
        (&too_long, "100,000 characters"),
    ] {
        let refusal = finish(read(link)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{link:.60}: {refusal}");
    }
}

#[test]
fn a_maze_that_does_not_fit_gets_no_link() {
    let view = solving(MazeSource::given("m", looped(700, 700, 1, 0).generate()));
    assert!(finish(Link::to(view).address(&Site::default())).is_err());
}

#[test]
fn a_file_of_levels_travels_whole() {
    let own = Arc::clone(&built_in()[1]);
    let link = Link::to(LinkTarget::Levels {
        level: numbered(2, Some(&own)).ok(),
        own: Some(own),
    });
    assert_eq!(opened(&address_of(&link)), link);
}

#[test]
fn a_site_is_an_address_that_is_safe_to_print_and_to_quote() {
    let site = |text: &str| text.parse::<Site>().map(|site| site.to_string()).ok();
    assert_eq!(site("https://a.org/m/#seed=1").unwrap(), "https://a.org/m/");
    let with_secrets = site("https://ada:pw@a.org/m@2/?token=1#seed=1");
    assert_eq!(with_secrets.unwrap(), "https://a.org/m@2/");
    for text in [
        "a.org",
        "javascript:go()",
        "http://a/\"><b>",
        "http://a/\x1b[2J",
        "http://",
    ] {
        assert_eq!(site(text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_generated_maze_comes_back_with_its_search(
        blueprint in blueprints(),
        settings in settings(),
        solver in select(Solver::ALL),
        step: Option<u32>,
    ) {
        let settings = settings.on(blueprint.recipe.grid);
        prop_assume!(solver.accepts(settings).is_ok());
        let view = View {
            maze: MazeSource::Generated(blueprint),
            activity: Activity::Solve(vec![solver]),
            settings,
            step,
        };
        let back = view_in(&link_to(&view));
        prop_assert_eq!(maze_of(&back), maze_of(&view));
        prop_assert_eq!(View { maze: view.maze.clone(), ..back }, view);
    }

    #[test]
    fn any_maze_and_answer_come_back_whole(
        maze in prop_oneof![mazes(), shaped_mazes()],
        name in "[a-z&=#%+ é\"<]{1,12}",
        bytes: Vec<u8>,
        is_in_doubt: bool,
    ) {
        let context = MazeContext {
            doubt: is_in_doubt.then(|| name.clone()),
            is_goal_guessed: is_in_doubt,
            ..MazeContext::default()
        };
        let maze = GivenMaze { name: name.clone(), maze: Arc::new(maze), context: Arc::new(context) };
        let answer = Answer { name, bytes: Arc::new(bytes), rules: Rules::default() };
        let view = View::checking(maze, answer);
        let link = link_to(&view);
        prop_assert!(link.chars().all(|it| it.is_ascii_alphanumeric() || "#=&%+-_.*".contains(it)));
        prop_assert_eq!(opened(&link), Link::to(view));
    }

    #[test]
    fn a_slip_in_a_packed_maze_never_opens_another(maze in mazes(), place: prop::sample::Index, slip in "[A-Za-z0-9]?") {
        let link = link_to(&solving(MazeSource::given("m", maze.clone())));
        let (head, packed) = link.split_once("&maze=").unwrap();
        let mut packed = packed.trim_end_matches("&v=1").to_owned();
        let at = place.index(packed.len());
        packed.replace_range(at..=at, &slip);
        let link = format!("{head}&maze={packed}");
        if finish(read(&link)).is_ok() {
            prop_assert_eq!(maze_of(&view_in(&link)), maze);
        }
    }
}
