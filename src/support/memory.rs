//! Asking for memory before the work that needs it.

/// More memory than the system will give.
#[derive(Debug, thiserror::Error)]
#[error("this needs about {} of memory, which is more than can be had", indicatif::HumanBytes(*.0))]
pub(crate) struct OutOfMemory(u64);

/// Checks that the system would give this much memory. It reserves `bytes` and gives them back
/// untouched, which costs next to nothing.
pub(crate) fn afford(bytes: u64) -> Result<(), OutOfMemory> {
    let mut probe = Vec::<u8>::new();
    let is_granted =
        usize::try_from(bytes).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    std::hint::black_box(probe);
    if is_granted {
        Ok(())
    } else {
        Err(OutOfMemory(bytes))
    }
}
