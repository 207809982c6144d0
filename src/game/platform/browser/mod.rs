//! What a browser offers in place of threads and files.

mod claim;
pub(super) mod job;
pub(in crate::game) mod page;
pub(super) mod storage;

pub(super) use claim::RecoveryFolder;
pub(in crate::game) use job::Job;
