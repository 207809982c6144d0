//! What an output path leads to: a file, or a stream such as a pipe.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::support::files::{self, folder_of};

pub(super) enum Target {
    /// A regular file or a free name, with every link followed.
    File(PathBuf),
    Stream(Stream),
}

/// Something that can only be added to.
pub(super) enum Stream {
    Output,
    Error,
    /// A pipe, a device, or a file that the shell has opened for us.
    Other(PathBuf),
}

impl Target {
    pub fn of(path: &Path) -> io::Result<Self> {
        if files::is_standard_stream(path) {
            return Ok(Self::Stream(Stream::Output));
        }
        let path = followed(path)?;
        if is_descriptor(&path) {
            let stream = match path.file_name().and_then(|name| name.to_str()) {
                Some("1") => Stream::Output,
                Some("2") => Stream::Error,
                _ => Stream::Other(path),
            };
            return Ok(Self::Stream(stream));
        }
        match fs::metadata(&path) {
            Ok(facts) if facts.is_dir() => Err(io::Error::other("it is a folder")),
            Ok(facts) if !facts.is_file() => Ok(Self::Stream(Stream::Other(path))),
            _ => Ok(Self::File(path)),
        }
    }
}

/// Where a chain of links ends, even if nothing is there yet.
pub(crate) fn followed(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) if !is_descriptor(&path) => path = folder_of(&path).join(next),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Whether writing to one name would undo writing to the other, even if nothing is there yet.
pub(crate) fn is_same_place(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let path = followed(path).ok()?;
        let folder = fs::canonicalize(folder_of(&path)).ok()?;
        Some(folder.join(path.file_name()?))
    };
    one == other || place(one).is_some_and(|one| Some(one) == place(other))
}

/// Whether it names one of this process's open files, as `/dev/stdout` does in the end.
fn is_descriptor(path: &Path) -> bool {
    fs::canonicalize("/dev/fd")
        .is_ok_and(|own| fs::canonicalize(folder_of(path)).is_ok_and(|folder| folder == own))
}

impl Stream {
    pub fn open(&self) -> io::Result<Box<dyn Write>> {
        Ok(match self {
            Self::Output => Box::new(standard_output()),
            Self::Error => Box::new(MayBeClosed(io::stderr())),
            Self::Other(path) => Box::new(File::options().append(true).open(path)?),
        })
    }
}

pub(crate) fn standard_output() -> impl Write {
    MayBeClosed(io::stdout())
}

/// Drops what nobody is reading any more, as after `| head`.
struct MayBeClosed<W>(W);

fn unless_closed<T>(result: io::Result<T>, otherwise: T) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(otherwise),
        other => other,
    }
}

impl<W: Write> Write for MayBeClosed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}
