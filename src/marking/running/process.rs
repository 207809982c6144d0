//! Running one process within limits on time, memory and output, and leaving none behind.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    process::{Child, Command, ExitStatus},
    thread,
    time::{Duration, Instant},
};

use super::{cancel::is_cancelled, memory::MemoryGauge};
use crate::support::interrupt;

/// The bytes that one run may print.
pub(crate) const OUTPUT_CAP: u64 = 16 << 20;

/// The bytes that one run may hold.
pub(crate) const MEMORY_LIMIT: u64 = 1 << 30;

/// What is kept of an output that never ended.
const BEGINNING: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProcessEnding {
    /// With this status, where 0 is success.
    Exited(i32),
    /// By this signal, or by this fault on Windows.
    Killed(&'static str),
    TimedOut,
    /// It ran out of time while it was printing at a pace made for watching.
    StillPrinting,
    Flooded,
    OutOfMemory,
}

impl ProcessEnding {
    fn is_its_own(self) -> bool {
        matches!(self, Self::Exited(_) | Self::Killed(_))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct RunOutput {
    pub ending: ProcessEnding,
    pub out: Vec<u8>,
    pub err: Vec<u8>,
    pub time: Duration,
    pub has_read_input: bool,
    pub has_read_all_input: bool,
}

impl RunOutput {
    /// Whether it ended by itself, and did not have to be stopped.
    pub fn has_ended(&self) -> bool {
        self.ending.is_its_own()
    }

    /// Whether reading its output takes a noticeable time.
    pub fn is_long(&self) -> bool {
        self.out.len() + self.err.len() > 1 << 20
    }
}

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
    let cleanup = guard.clean_up_by(move || kill_family(id));
    let began = Instant::now();
    let printed = || Ok(stdout.metadata()?.len() + stderr.metadata()?.len());
    let ending = watch(&mut child, printed, limits);
    let time = began.elapsed();
    kill_family(id);
    // It may have left its group. If it has ended already, there is nothing to do.
    let _ = child.kill();
    child.wait()?;
    drop(cleanup);

    let ending = ending?;
    let most = if ending.is_its_own() {
        OUTPUT_CAP
    } else {
        BEGINNING
    };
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

pub(crate) fn contents(mut file: File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn watch(
    child: &mut Child,
    printed: impl Fn() -> io::Result<u64>,
    limits: Limits,
) -> io::Result<ProcessEnding> {
    const LONGEST_NAP: Duration = Duration::from_millis(4);
    const WATCHABLE: u64 = 256 << 10;
    let began = Instant::now();
    let mut nap = Duration::from_micros(100);
    let mut at_half_time = 0;
    let mut memory = MemoryGauge::new(child.id());
    loop {
        stop_if_cancelled()?;
        let status = child.try_wait()?;
        let size = printed()?;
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
            let is_animating = 0 < at_half_time && at_half_time < size && size < WATCHABLE;
            return Ok(if is_animating {
                ProcessEnding::StillPrinting
            } else {
                ProcessEnding::TimedOut
            });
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
fn kill_family(id: u32) {
    use nix::{sys::signal, unistd::Pid};

    let _ = signal::killpg(Pid::from_raw(id.cast_signed()), signal::Signal::SIGKILL);
}

#[cfg(not(unix))]
fn kill_family(id: u32) {
    let _ = Command::new("taskkill")
        .args(["/F", "/T", "/PID", &id.to_string()])
        .output();
}
