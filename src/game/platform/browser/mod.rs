//! The `host` on a web page: jobs share the one thread, and storage is the browser's local storage.

pub(super) mod job;
pub(in crate::game) mod page;
mod recovery_folder;
pub(super) mod storage;

pub(in crate::game) use job::Job;
pub(super) use recovery_folder::RecoveryFolder;
