//! The outcome of a command that had no error, which decides the exit status.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    Done,
    /// No path, a failed check or a cost that is not optimal.
    Failed,
    /// A signal ended the game before its edits were saved.
    Interrupted,
}

impl Exit {
    pub fn done_if(success: bool) -> Self {
        if success { Self::Done } else { Self::Failed }
    }
}
