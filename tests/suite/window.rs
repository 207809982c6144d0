use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    time::Duration,
};

use super::{
    video::{frames, probe, visited_pixels},
    *,
};

/// The game in a real window, on an X server of its own.
struct Window {
    desk: Desk,
    server: Child,
    game: Child,
    display: String,
}

impl Window {
    fn open(words: &str, path: Option<&str>) -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is needed");
        let display = format!(
            ":{}",
            BufReader::new(server.stdout.take().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap()
        );
        let desk = Desk::new();
        let mut command = desk.command(words);
        command
            .env("DISPLAY", &display)
            .env("XDG_CONFIG_HOME", desk.path("config"))
            .env("XDG_RUNTIME_DIR", desk.path(""))
            .envs(path.map(|path| ("PATH", path)));
        let game = command
            .stderr(fs::File::create(desk.path("log")).unwrap())
            .spawn()
            .unwrap();
        let window = Self {
            desk,
            server,
            game,
            display,
        };
        eventually("the maze is being carved", || {
            window
                .screen()
                .chunks(3)
                .any(|pixel| pixel == [0xff, 0xb2, 0x24])
        });
        window.xdotool("search --name Mazescope windowfocus --sync");
        window
    }

    fn xdotool(&self, words: &str) {
        tool(
            Command::new("xdotool")
                .args(words.split(' '))
                .env("DISPLAY", &self.display),
        );
    }

    fn screen(&self) -> Vec<u8> {
        tool(Command::new("import").args([
            "-display",
            &self.display,
            "-window",
            "root",
            "-depth",
            "8",
            "rgb:-",
        ]))
    }

    /// Clock ticks of processor time so far.
    fn work_done(&self) -> u64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.game.id())).unwrap();
        stat.split(' ')
            .skip(13)
            .take(2)
            .map(|ticks| ticks.parse::<u64>().unwrap())
            .sum()
    }

    /// The picture once the game has gone to sleep.
    fn at_rest(&self) -> Vec<u8> {
        eventually("the game sleeps", || {
            let before = self.work_done();
            std::thread::sleep(Duration::from_secs(1));
            self.work_done() == before
        });
        self.screen()
    }

    fn is_recording(&self) -> bool {
        self.screen()[..3] == [0xff, 0x70, 0x70]
            && self
                .desk
                .names()
                .iter()
                .any(|name| name.starts_with(".mazescope-"))
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        for process in [&mut self.game, &mut self.server] {
            let _ = process.kill().and_then(|()| process.wait());
        }
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics adapter"]
fn keys_drive_the_real_window_which_sleeps_when_paused() {
    let window = Window::open("--size 12x16 --seed 1 --loops 50", None);
    window.xdotool("key 2 Home");
    let first = window.at_rest();
    window.xdotool("key End");
    let last = window.at_rest();
    assert!(visited_pixels(&last) > visited_pixels(&first) + 50_000);
    window.xdotool("key v e p c g t h h Home");
    assert_eq!(visited_pixels(&window.at_rest()), visited_pixels(&first));
    assert_eq!(window.desk.read("log"), "");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick, ffmpeg and a graphics adapter"]
fn a_recording_survives_resizing_and_closing_and_overwrites_nothing() {
    let mut window = Window::open("--size 30x30 --seed 1", None);
    fs::write(window.desk.path("mazescope-001.mp4"), "precious").unwrap();
    window.xdotool("key r");
    eventually("it records", || window.is_recording());
    window.xdotool("search --name Mazescope windowsize --sync 961 541 sleep 2 key F12");
    eventually("the snapshot is saved", || {
        window.desk.path("mazescope-001.png").exists()
    });
    tool(Command::new("kill").arg(window.game.id().to_string()));
    assert!(window.game.wait().unwrap().success());

    let video = window.desk.path("mazescope-002.mp4");
    assert!(
        probe(&video).contains("height=692")
            && window.desk.read("log").contains("mazescope-002.mp4")
    );
    let frames = frames(&video, 1280, 692);
    assert!(frames.len() > 30 && frames[0] != frames[frames.len() - 1]);
    assert!(
        frames.iter().all(|frame| frame[640 * 3] < 60),
        "the indicator is in the video"
    );
    assert_eq!(window.desk.read("mazescope-001.mp4"), "precious");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick, ffprobe and a graphics adapter"]
fn without_ffmpeg_r_records_a_gif() {
    let window = Window::open("--size 30x30 --seed 1", Some(""));
    window.xdotool("key r");
    eventually("it records", || window.is_recording());
    window.xdotool("sleep 1 key r");
    eventually("the file is saved", || {
        window.desk.path("mazescope-001.gif").exists()
    });
    assert!(probe(&window.desk.path("mazescope-001.gif")).contains("codec_name=gif"));
}
