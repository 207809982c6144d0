//! The threads and files of an installed program.

mod claim;
mod job;
pub(super) mod storage;
mod worker;

pub(super) use claim::RecoveryFolder;
pub(in crate::game) use {job::Job, worker::Worker};
