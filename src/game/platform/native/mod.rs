//! The `host` of the installed program: jobs run on threads, and storage is the disk.

mod job;
mod recovery_folder;
pub(super) mod storage;

pub(in crate::game) use job::Job;
pub(super) use recovery_folder::RecoveryFolder;
