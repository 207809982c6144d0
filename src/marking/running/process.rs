//! Running one process within limits on time, memory and output, and leaving none behind.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    process::{Child, Command, ExitStatus},
    thread,
    time::{Duration, Instant},
};

use super::{
    cancel::is_cancelled,
    family::{MemoryGauge, kill_descendants},
    run_output::{ENDING_BYTES, Limits, OUTPUT_CAP, ProcessEnding, RunOutput},
};
use crate::support::interrupt;

/// Runs a command to its end. Its streams are files,
/// so nothing blocks, and a child of its own cannot hold them open.
pub(crate) fn run(mut command: Command, input: &[u8], limits: Limits) -> io::Result<RunOutput> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    let stdout = tempfile::tempfile()?;
    let stderr = tempfile::tempfile()?;
    command
        .stdin(stdin.try_clone()?)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);

    stop_if_cancelled()?;
    let guard = interrupt::hold_signals();
    let mut child = spawn(&mut command)?;
    let id = child.id();
    let cleanup = guard.clean_up_by(move || kill_group(id));
    let began = Instant::now();
    let printed = || Ok(stdout.metadata()?.len() + stderr.metadata()?.len());
    let is_at_prompt = || {
        let Some(is_prompt) = limits.is_at_prompt else {
            return Ok(false);
        };
        let has_read_all = (&stdin).stream_position()? >= input.len() as u64;
        Ok(has_read_all && is_prompt(&ending_of_file(&stdout)?))
    };
    let ending = watch(&mut child, printed, is_at_prompt, limits);
    let time = began.elapsed();
    if matches!(child.try_wait(), Ok(None)) {
        kill_descendants(id);
    }
    kill_group(id);
    // It may have left its group. If it has ended already, there is nothing to do.
    let _ = child.kill();
    child.wait()?;
    drop(cleanup);

    let ending = ending?;
    let most = ending.most_kept();
    let read = stdin.stream_position()?;
    Ok(RunOutput {
        ending,
        out: contents(stdout, most)?,
        err: contents(stderr, most)?,
        time,
        has_read_input: read > 0,
        has_read_all_input: read >= input.len() as u64,
    })
}

/// On Linux, a new executable is busy for a moment if another thread started a process while it
/// was being copied.
fn spawn(command: &mut Command) -> io::Result<Child> {
    const RETRIES: usize = 20;
    for _ in 0..RETRIES {
        match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                thread::sleep(Duration::from_millis(10));
            }
            result => return result,
        }
    }
    command.spawn()
}

fn stop_if_cancelled() -> io::Result<()> {
    if is_cancelled() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    Ok(())
}

fn contents(mut file: File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The last bytes of a file. This must not move the place at which the program writes.
#[cfg(unix)]
fn ending_of_file(file: &File) -> io::Result<Vec<u8>> {
    use std::os::unix::fs::FileExt;

    let mut bytes = vec![0; ENDING_BYTES];
    let from = file.metadata()?.len().saturating_sub(ENDING_BYTES as u64);
    let count = file.read_at(&mut bytes, from)?;
    bytes.truncate(count);
    Ok(bytes)
}

/// On Windows every read moves that place, so the program is left to run into a limit.
#[cfg(not(unix))]
fn ending_of_file(_: &File) -> io::Result<Vec<u8>> {
    Ok(Vec::new())
}

fn watch(
    child: &mut Child,
    printed: impl Fn() -> io::Result<u64>,
    is_at_prompt: impl Fn() -> io::Result<bool>,
    limits: Limits,
) -> io::Result<ProcessEnding> {
    const LONGEST_NAP: Duration = Duration::from_millis(4);
    let began = Instant::now();
    let mut nap = Duration::from_micros(100);
    let mut at_half_time = 0;
    let mut at_last_look = 0;
    let mut memory = MemoryGauge::new(child.id());
    loop {
        stop_if_cancelled()?;
        let status = child.try_wait()?;
        let size = printed()?;
        if status.is_none() && size > at_last_look + ENDING_BYTES as u64 {
            at_last_look = size;
            if is_at_prompt()? {
                return Ok(ProcessEnding::AtPrompt);
            }
        }
        if size > OUTPUT_CAP {
            return Ok(ProcessEnding::Flooded);
        }
        if let Some(status) = status {
            return Ok(ending_of(status));
        }
        if memory.exceeds(limits.memory) {
            return Ok(ProcessEnding::OutOfMemory);
        }
        if began.elapsed() < limits.time / 2 {
            at_half_time = size;
        } else if began.elapsed() >= limits.time {
            return Ok(ProcessEnding::out_of_time(at_half_time, size));
        }
        thread::sleep(nap);
        nap = LONGEST_NAP.min(nap * 3 / 2);
    }
}

#[cfg(unix)]
fn ending_of(status: ExitStatus) -> ProcessEnding {
    use nix::sys::signal::Signal;
    use std::os::unix::process::ExitStatusExt;

    // A shell reports its command's signal as 128 and the signal's number.
    let through_shell = status
        .code()
        .map(|code| code - 128)
        .filter(|it| [6, 8, 11].contains(it));
    match status.signal().or(through_shell).map(Signal::try_from) {
        Some(Ok(Signal::SIGSEGV)) => ProcessEnding::Killed("a segmentation fault"),
        Some(signal) => ProcessEnding::Killed(signal.map_or("a signal", Signal::as_str)),
        None => ProcessEnding::Exited(status.code().unwrap_or(1)),
    }
}

#[cfg(not(unix))]
fn ending_of(status: ExitStatus) -> ProcessEnding {
    match status.code().map(i32::cast_unsigned) {
        Some(0xc000_0005) => ProcessEnding::Killed("an access violation"),
        Some(0xc000_0000..0xd000_0000) => ProcessEnding::Killed("a fault"),
        _ => ProcessEnding::Exited(status.code().unwrap_or(1)),
    }
}

/// Kills a process and its children. It is no error if they have all ended.
#[cfg(unix)]
fn kill_group(id: u32) {
    use nix::{sys::signal, unistd::Pid};

    let _ = signal::killpg(Pid::from_raw(id.cast_signed()), signal::Signal::SIGKILL);
}

#[cfg(not(unix))]
fn kill_group(id: u32) {
    let _ = Command::new("taskkill")
        .args(["/F", "/T", "/PID", &id.to_string()])
        .output();
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::marking::running::{cancel::CancellableThread, run_output::MEMORY_LIMIT};

    #[test]
    fn cancelling_kills_the_running_program_and_starts_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().to_owned();
        let try_to_run = move |script: &str| {
            let mut command = Command::new("sh");
            command.args(["-c", script]).current_dir(&path);
            let limits = Limits::new(Duration::from_secs(60), MEMORY_LIMIT);
            run(command, &[], limits).err().map(|it| it.kind())
        };
        let thread = CancellableThread::spawn(move || {
            [
                try_to_run("touch first; sleep 600"),
                try_to_run("touch second"),
            ]
        });
        while !folder.path().join("first").exists() {
            thread::sleep(Duration::from_millis(5));
        }
        thread.cancel();
        assert_eq!(thread.join(), Some([Some(io::ErrorKind::Interrupted); 2]));
        assert!(!folder.path().join("second").exists());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_child_that_has_left_the_group_is_stopped_with_the_program() {
        let mut command = Command::new("sh");
        // The child prints its own number, and then floods the output.
        command.args(["-c", "setsid sh -c 'echo $$; exec yes >&2'; true"]);
        let limits = Limits::new(Duration::from_secs(60), MEMORY_LIMIT);
        let ran = run(command, &[], limits).unwrap();
        assert_eq!(ran.ending, ProcessEnding::Flooded);
        let status = format!("/proc/{}/status", String::from_utf8_lossy(&ran.out).trim());
        let is_alive = || std::fs::read_to_string(&status).is_ok_and(|it| !it.contains("zombie"));
        let has_died = (0..2_000).any(|_| {
            thread::sleep(Duration::from_millis(5));
            !is_alive()
        });
        assert!(has_died);
    }
}
