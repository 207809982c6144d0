use std::{os::unix::fs::PermissionsExt, process::Stdio};

use super::*;

/// Some of what ffprobe knows of a file, as `key=value` lines.
pub fn probe(path: &Path) -> String {
    let entries =
        "stream=codec_name,pix_fmt,width,height,nb_read_frames,color_space:format=duration";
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
    let desk = Desk::new().with_fixture("open-room.txt");
    for (name, facts) in [
        (
            "-é clip.mp4",
            "codec_name=h264 pix_fmt=yuv420p color_space=bt709 nb_read_frames=20",
        ),
        ("a.webm", "codec_name=vp9 nb_read_frames=20"),
        ("a.gif", "codec_name=gif"),
    ] {
        let mut command = desk.command(&format!("record {CLIP} --resolution 640x360 --"));
        command.arg(name);
        Run::of(command, "").exits(0).says("2.0 s, 20 frames");
        let found = probe(&desk.path(name));
        assert!(
            facts
                .split(' ')
                .chain(["width=640", "height=360", "duration=2.0"])
                .all(|fact| found.contains(fact)),
            "{found}"
        );

        let frames = frames(&desk.path(name), 640, 360);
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
    let mp4 = fs::read(desk.path("-é clip.mp4")).unwrap();
    let place = |atom: &[u8]| mp4.windows(4).position(|bytes| bytes == atom).unwrap();
    assert!(place(b"moov") < place(b"mdat"));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn slides_have_one_frame_a_step_and_are_the_same_every_time() {
    let desk = Desk::new().with("maze", "S..E");
    let slides = |folder: &str| {
        desk.run(&format!(
            "record {folder} --maze maze --solver stack --each-step --resolution 641x361"
        ))
        .exits(0)
        .says("5 frames");
        (0..5)
            .map(|step| fs::read(desk.path(&format!("{folder}/frame-{step:05}.png"))).unwrap())
            .collect::<Vec<_>>()
    };
    let first = slides("a");
    assert!(first.windows(2).all(|two| two[0] != two[1]) && first == slides("b"));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_frame_does_not_depend_on_the_frames_before_it() {
    let desk = Desk::new().with_fixture("open-room.txt");
    let last = |fps: u32| {
        desk.run(&format!(
            "record {fps} --maze open-room.txt --solver queue --duration 1 --fps {fps} --resolution 640x360"
        ))
        .exits(0);
        image::open(desk.path(&format!("{fps}/frame-{:05}.png", fps - 1)))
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

#[test]
#[ignore = "needs a graphics adapter"]
fn a_dying_ffmpeg_or_ctrl_c_leaves_the_old_file_and_nothing_else() {
    let desk = Desk::new()
        .with("old.mp4", "precious")
        .with("old.gif", "precious")
        .with(
            "ffmpeg",
            "#!/bin/sh\necho 'No space left on device' >&2\nexit 1\n",
        );
    fs::set_permissions(desk.path("ffmpeg"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = desk.command("record old.mp4 --resolution 320x180");
    command.env("PATH", desk.path(""));
    Run::of(command, "")
        .exits(2)
        .says("No space left on device");

    let child = desk
        .command("record old.gif --duration 9000")
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    eventually("the draft exists", || desk.names().len() == 4);
    tool(Command::new("kill").args(["-INT", &child.id().to_string()]));
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(130));
    assert_eq!(
        (
            desk.names().len(),
            desk.read("old.mp4"),
            desk.read("old.gif")
        ),
        (3, "precious".to_owned(), "precious".to_owned())
    );
}

#[test]
fn what_cannot_be_recorded_fails_before_anything_is_drawn() {
    let desk = Desk::new().with(
        "bad.toml",
        "version = 1\n[[scene]]\nshow = \"solve\"\nhold = -2\n",
    );
    let mut without_ffmpeg = desk.command("record a.mp4");
    without_ffmpeg.env("PATH", "");
    Run::of(without_ffmpeg, "")
        .exits(2)
        .says("apt install ffmpeg");
    let mut without_adapter = desk.command("record a.gif");
    without_adapter.env("WGPU_BACKEND", "metal");
    Run::of(without_adapter, "")
        .exits(2)
        .says("mesa-vulkan-drivers");
    desk.run("record a.gif --script bad.toml")
        .exits(2)
        .says("bad.toml:4:8");
    desk.run("record nowhere/a.gif")
        .exits(2)
        .says("Could not write");
    desk.run("record a.avi").exits(2).says("expected .mp4");
    desk.run("record .").exits(2).says("holds other files");
    assert_eq!(desk.names(), ["bad.toml"]);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_released_script_records_at_its_own_length() {
    let desk = Desk::new();
    let mut command = desk.command("record frames --fps 4 --resolution 320x180 --script");
    command.arg(release::stored().join("script.toml"));
    Run::of(command, "").exits(0).says("4.0 s, 16 frames");
}
