//! Encoding on its own thread, behind a short queue that keeps memory flat.

use std::{
    io,
    path::PathBuf,
    sync::mpsc::{self, SyncSender},
};

use anyhow::anyhow;
use image::RgbaImage;

use super::{destination::Destination, medium::Medium, sink::Sink};
use crate::{
    game::{
        platform::host::Worker,
        record::frames::{Showing, Spec},
    },
    support::output,
};

enum Message {
    /// A picture that lasts from this frame number until the next picture.
    Frame(u64, RgbaImage),
    End(u64),
}

pub(super) struct Encoder {
    sender: Option<SyncSender<Message>>,
    worker: Option<Worker<io::Result<PathBuf>>>,
    name: PathBuf,
}

impl Encoder {
    /// Fails at once if the output cannot be written.
    pub fn start(medium: Medium, destination: &Destination, spec: Spec) -> anyhow::Result<Self> {
        let name = destination.name();
        let open = || {
            let sink = medium.open(destination, spec)?;
            let (sender, receiver) = mpsc::sync_channel(3);
            let worker = Worker::start(move || encode(sink, &receiver, spec))?;
            Ok(Self {
                sender: Some(sender),
                worker: Some(worker),
                name: name.to_owned(),
            })
        };
        open().map_err(|error| output::cannot_write(name, &error))
    }

    /// Waits for room in the queue.
    pub fn push(&mut self, number: u64, frame: RgbaImage) -> anyhow::Result<()> {
        let sent = self
            .sender
            .as_ref()
            .is_some_and(|sender| sender.send(Message::Frame(number, frame)).is_ok());
        if sent { Ok(()) } else { self.join().map(drop) }
    }

    /// Drops the frame if the queue is full, so that the one before lasts longer.
    pub fn offer(&mut self, number: u64, frame: RgbaImage) -> anyhow::Result<()> {
        match self
            .sender
            .as_ref()
            .map(|sender| sender.try_send(Message::Frame(number, frame)))
        {
            Some(Ok(()) | Err(mpsc::TrySendError::Full(_))) => Ok(()),
            _ => self.join().map(drop),
        }
    }

    pub fn finish(mut self, frames: u64) -> anyhow::Result<PathBuf> {
        // If the thread has gone, joining it says why.
        let _ = self
            .sender
            .as_ref()
            .map(|sender| sender.send(Message::End(frames)));
        self.join()
    }

    fn join(&mut self) -> anyhow::Result<PathBuf> {
        self.sender = None;
        let outcome = self
            .worker
            .take()
            .and_then(Worker::finish)
            .ok_or_else(|| anyhow!("the encoder stopped unexpectedly"))?;
        outcome.map_err(|error| output::cannot_write(&self.name, &error))
    }
}

impl Drop for Encoder {
    /// Waits until an unfinished sink has cleaned up after itself.
    fn drop(&mut self) {
        let _ = self.join();
    }
}

fn encode(
    mut sink: Box<dyn Sink>,
    receiver: &mpsc::Receiver<Message>,
    spec: Spec,
) -> io::Result<PathBuf> {
    let mut showing = Showing::default();
    for message in receiver {
        let write = |picture: &RgbaImage, count| sink.write(picture, count);
        match message {
            Message::Frame(number, frame) => {
                showing.pass_to(number, write)?;
                showing.show(frame, spec);
            }
            Message::End(frames) => {
                showing.end(frames, write)?;
                return sink.finish();
            }
        }
    }
    Err(io::Error::other("the recording was given up"))
}
