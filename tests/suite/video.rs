use std::{os::unix::fs::PermissionsExt, process::Stdio};

use super::*;

/// Some of what ffprobe knows of a file, as `key=value` lines.
pub fn probe(path: &Path) -> String {
    let entries = "stream=codec_name,pix_fmt,width,height,nb_read_frames,color_space,color_primaries,color_transfer:format=duration";
    String::from_utf8(tool(
        Command::new("ffprobe")
            .args([
                "-v",
                "error",
                "-count_frames",
                "-of",
                "default=nw=1",
                "-show_entries",
                entries,
            ])
            .arg(path),
    ))
    .unwrap()
}

/// Every frame as RGB bytes.
pub fn frames(path: &Path, width: usize, height: usize) -> Vec<Vec<u8>> {
    let bytes = tool(
        Command::new("ffmpeg")
            .args(["-v", "error", "-i"])
            .arg(path)
            .args(["-vsync", "0", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]),
    );
    bytes
        .chunks(width * height * 3)
        .map(<[u8]>::to_vec)
        .collect()
}

/// The pixels that have the blue or teal of a visited cell.
pub fn visited_pixels(frame: &[u8]) -> usize {
    frame
        .chunks(3)
        .filter(|pixel| pixel[0] < 60 && pixel[2] > 110)
        .count()
}

const CLIP: &str = "--maze open-room.txt --solver queue --duration 2 --fps 10";

#[test]
#[ignore = "needs a graphics adapter and ffmpeg"]
fn each_format_has_the_length_and_size_asked_for_and_progresses() {
    let sandbox = Sandbox::new().with_fixture("open-room.txt");
    for (name, facts) in [
        (
            "-é clip.mp4",
            "codec_name=h264 pix_fmt=yuv420p color_space=bt709 color_primaries=bt709 color_transfer=iec61966-2-1 nb_read_frames=20",
        ),
        ("a.webm", "codec_name=vp9 nb_read_frames=20"),
        ("a.gif", "codec_name=gif"),
    ] {
        let mut command = sandbox.command(&format!("record {CLIP} --resolution 640x360 --"));
        command.arg(name);
        Run::of(command, "").exits(0).says("2.0 s, 20 frames");
        let found = probe(&sandbox.path(name));
        assert!(
            facts
                .split(' ')
                .chain(["width=640", "height=360", "duration=2.0"])
                .all(|fact| found.contains(fact)),
            "{found}"
        );

        let frames = frames(&sandbox.path(name), 640, 360);
        let visited: Vec<usize> = frames.iter().map(|frame| visited_pixels(frame)).collect();
        assert!(
            visited[..14].windows(2).all(|two| two[0] < two[1]) && visited[14] > 20_000,
            "{name}: {visited:?}"
        );
        assert!(
            frames.iter().all(|frame| frame[..3]
                .iter()
                .zip([0x0f, 0x12, 0x18])
                .all(|(got, backdrop)| got.abs_diff(backdrop) <= 4)),
            "{name}"
        );
    }
    let mp4 = fs::read(sandbox.path("-é clip.mp4")).unwrap();
    let place = |atom: &[u8]| mp4.windows(4).position(|bytes| bytes == atom).unwrap();
    assert!(place(b"moov") < place(b"mdat"));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn slides_have_one_frame_a_step_and_are_the_same_every_time() {
    let sandbox = Sandbox::new().with("maze", "S..E");
    let slides = |folder: &str| {
        sandbox
            .run(&format!(
                "record {folder} --maze maze --solver stack --each-step --resolution 641x361"
            ))
            .exits(0)
            .says("5 frames");
        (0..5)
            .map(|step| fs::read(sandbox.path(&format!("{folder}/frame-{step:05}.png"))).unwrap())
            .collect::<Vec<_>>()
    };
    let first = slides("a");
    assert!(first.windows(2).all(|two| two[0] != two[1]) && first == slides("b"));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn at_two_steps_a_second_nearly_every_frame_is_new_unless_motion_is_reduced() {
    let script = "version = 2\n[[scene]]\nshow = 'solve'\nalgorithm = 'queue'
        steps = { to = 6 }\nduration = 3\nhold = 0\npanels = ['container']";
    let sandbox = Sandbox::new().with("s.toml", script);
    let film = |folder: &str, options: &str| {
        let words =
            format!("record {folder} --script s.toml --fps 15 --resolution 640x360{options}");
        sandbox.run(&words).exits(0).says("45 frames");
        let frame = |nth| fs::read(sandbox.path(&format!("{folder}/frame-{nth:05}.png"))).unwrap();
        (0..45).map(frame).collect::<Vec<_>>()
    };
    let changes = |frames: &[Vec<u8>]| frames.windows(2).filter(|two| two[0] != two[1]).count();
    let full = film("a", "");
    assert!(changes(&full) >= 40 && full == film("b", ""));
    assert_eq!(changes(&film("c", " --reduced-motion")), 6);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_frame_does_not_depend_on_the_frames_before_it() {
    let sandbox = Sandbox::new().with_fixture("open-room.txt");
    let last = |fps: u32| {
        sandbox.run(&format!(
            "record {fps} --maze open-room.txt --solver queue --duration 1 --fps {fps} --resolution 640x360"
        ))
        .exits(0);
        image::open(sandbox.path(&format!("{fps}/frame-{:05}.png", fps - 1)))
            .unwrap()
            .into_rgb8()
            .into_raw()
    };
    assert!(
        last(1)
            .iter()
            .zip(last(12))
            .all(|(a, b)| a.abs_diff(b) <= 8)
    );
}

impl Sandbox {
    /// Runs the program with a shell script in place of ffmpeg, which knows the real one as `$REAL`.
    fn with_ffmpeg(&self, script: &str, words: &str) -> Command {
        let real = tool(Command::new("sh").args(["-c", "command -v ffmpeg || true"]));
        fs::write(
            self.path("ffmpeg"),
            format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n"),
        )
        .unwrap();
        fs::set_permissions(self.path("ffmpeg"), fs::Permissions::from_mode(0o755)).unwrap();
        let mut command = self.command(words);
        command
            .env("PATH", self.path(""))
            .env("REAL", String::from_utf8(real).unwrap().trim());
        command
    }
}

const TINY: &str = "--size 3x3 --duration 0.5 --fps 4 --resolution 320x180";

#[test]
#[ignore = "needs a graphics adapter"]
fn a_dying_ffmpeg_leaves_the_old_file_and_says_its_first_complaint() {
    let sandbox = Sandbox::new().with("old.mp4", "precious");
    let script = "case $* in *-encoders) echo ' V libx264 H.264'; exit;; esac
        echo '[mp4 @ 0x1] No space left on device' >&2; echo 'Error closing file' >&2; exit 1";
    Run::of(
        sandbox.with_ffmpeg(script, &format!("record old.mp4 {TINY}")),
        "",
    )
    .exits(2)
    .says("ffmpeg failed: No space left on device");
    assert_eq!(
        (sandbox.names().len(), sandbox.read("old.mp4")),
        (2, "precious".to_owned())
    );
}

#[test]
#[ignore = "needs a graphics adapter and ffmpeg"]
fn ffmpeg_is_judged_by_its_status_and_not_by_its_words() {
    let sandbox = Sandbox::new();
    let record = |script: &str, name: &str| {
        let words = format!("record {name} {TINY}");
        Run::of(sandbox.with_ffmpeg(script, &words), "")
    };
    record(
        "echo 'libva error: no driver' >&2; exec $REAL \"$@\"",
        "a.mp4",
    )
    .exits(0);
    assert!(probe(&sandbox.path("a.mp4")).contains("codec_name=h264"));
    let full_disk = "exec $REAL $(echo \"$@\" | sed 's|file:.*|file:/dev/full|')";
    for name in ["b.mp4", "b.webm"] {
        record(full_disk, name).exits(2).says("No space left");
        assert!(!sandbox.path(name).exists());
    }
}

#[test]
#[ignore = "needs a graphics adapter and ffmpeg"]
fn an_ffmpeg_without_x264_uses_what_it_has_or_offers_webm() {
    let sandbox = Sandbox::new();
    let record = |script: &str| {
        Run::of(
            sandbox.with_ffmpeg(script, &format!("record a.mp4 {TINY}")),
            "",
        )
    };
    // It lists an encoder for a device that is not there.
    let lacking =
        "case $* in *-encoders) echo ' V h264_amf x'; echo ' V libvpx-vp9 x';; *) exit 1;; esac";
    record(lacking)
        .exits(2)
        .says("no H.264 encoder that works here; record a .webm or a .gif");
    let other = "case $* in *-encoders) echo ' V libopenh264 x'; exit;; esac
        exec $REAL $(echo \"$@\" | sed s/libopenh264/libx264/)";
    record(other).exits(0);
    assert!(probe(&sandbox.path("a.mp4")).contains("codec_name=h264"));
}

#[test]
#[ignore = "needs a graphics adapter and ffmpeg"]
fn a_signal_ends_any_recording_even_in_a_long_hold_and_leaves_nothing() {
    let script = "version = 1\n[[scene]]\nshow = \"solve\"\nduration = 0.1\nhold = 3000\n";
    let sandbox = Sandbox::new()
        .with("s.toml", script)
        .with("old.mp4", "precious");
    let names = sandbox.names();
    for (output, signal) in [("old.mp4", "INT"), ("frames", "TERM"), ("a.webm", "HUP")] {
        let child = sandbox
            .command(&format!("record {output} --script s.toml"))
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        eventually("the hold is being written", || {
            let is_growing = |name: &String| {
                let path = sandbox.path(name);
                let has_frames = path.join("frame-00009.png").exists();
                name.starts_with(".mazescope-")
                    && (has_frames || (path.is_file() && path.metadata().unwrap().len() > 0))
            };
            sandbox.names().iter().any(is_growing)
        });
        send(signal, &child);
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(130));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("nothing was written"));
        assert_eq!(
            (sandbox.names(), sandbox.read("old.mp4")),
            (names.clone(), "precious".to_owned())
        );
    }
}

#[test]
#[ignore = "needs a graphics adapter and ffmpeg"]
fn recordings_go_through_links_and_pipes() {
    let sandbox = Sandbox::new();
    for (link, target, made) in [
        ("a.gif", "real.gif", "real.gif"),
        ("folder", "real", "real/frame-00001.png"),
    ] {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
        sandbox.run(&format!("record {link} {TINY}")).exits(0);
        assert!(sandbox.path(link).is_symlink() && sandbox.path(made).is_file());
    }
    let reader = sandbox.pipe("pipe.mp4");
    sandbox.run(&format!("record pipe.mp4 {TINY}")).exits(0);
    fs::write(sandbox.path("copy.mp4"), reader.join().unwrap()).unwrap();
    assert!(
        probe(&sandbox.path("copy.mp4")).contains("nb_read_frames=2")
            && !sandbox.path("pipe.mp4").is_file()
    );
}

#[test]
#[ignore = "needs a graphics adapter, and /dev/shm as a disk of its own"]
fn a_folder_on_another_disk_has_only_its_own_frames_replaced() {
    let disk = Sandbox(tempfile::tempdir_in("/dev/shm").unwrap());
    let disk = disk
        .with(".DS_Store", "")
        .with("frame-00000.png", "old")
        .with("frame-00007.png", "old");
    let record = || Sandbox::new().run(&format!("record {} {TINY}", disk.path("").display()));
    record().exits(0);
    assert_eq!(
        disk.names(),
        [".DS_Store", "frame-00000.png", "frame-00001.png"]
    );
    assert!(image::open(disk.path("frame-00000.png")).is_ok());
    fs::write(disk.path("frame-7.png"), "precious").unwrap();
    record().exits(2).says("such as frame-7.png");
    assert_eq!(disk.read("frame-7.png"), "precious");
}

#[test]
#[ignore = "needs a graphics adapter, and a font with Devanagari"]
fn captions_borrow_the_systems_fonts_and_a_letter_that_none_has_is_warned_of() {
    let frame = |caption: &str| {
        let script = format!("version = 1\n[[scene]]\nshow = \"solve\"\ncaption = \"{caption}\"\n");
        let sandbox = Sandbox::new().with("s.toml", script);
        let run = sandbox
            .run(&format!("record frames --script s.toml {TINY}"))
            .exits(0);
        (
            fs::read(sandbox.path("frames/frame-00000.png")).unwrap(),
            run,
        )
    };
    let (one, run) = frame("कक");
    assert!(!run.err.contains("no font"), "{}", run.err);
    assert!(one != frame("भभ").0, "both are boxes");
    frame("\u{10fffd}").1.says("U+10FFFD");
}

#[test]
#[cfg(feature = "gui")]
fn what_cannot_be_recorded_fails_before_anything_is_drawn() {
    let sandbox = Sandbox::new().with(
        "bad.toml",
        "version = 1\n[[scene]]\nshow = \"solve\"\nhold = -2\n",
    );
    let mut without_ffmpeg = sandbox.command("record a.mp4");
    without_ffmpeg.env("PATH", "");
    Run::of(without_ffmpeg, "")
        .exits(2)
        .says("apt install ffmpeg");
    let mut without_adapter = sandbox.command("record a.gif");
    without_adapter.env("WGPU_BACKEND", "metal");
    Run::of(without_adapter, "")
        .exits(2)
        .says("mesa-vulkan-drivers");
    sandbox
        .run("record a.gif --script bad.toml")
        .exits(2)
        .says("bad.toml:4:8");
    sandbox
        .run("record nowhere/a.gif")
        .exits(2)
        .says("Could not write");
    sandbox.run("record a.avi").exits(2).says("expected .mp4");
    sandbox.run("record .").exits(2).says("holds other files");
    assert_eq!(sandbox.names(), ["bad.toml"]);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_released_script_records_at_its_own_length() {
    for (script, length) in [
        ("script.toml", "4.0 s, 16 frames"),
        ("script-2.toml", "14.5 s"),
    ] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command("record frames --fps 4 --resolution 320x180 --script");
        command.arg(release::stored().join(script));
        Run::of(command, "").exits(0).says(length);
    }
}
