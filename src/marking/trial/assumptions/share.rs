//! A count of the runs that are right, among some runs.

#[derive(Default)]
pub(super) struct Share {
    right: usize,
    pub all: usize,
}

impl Share {
    pub fn count(&mut self, is_right: bool) {
        self.right += usize::from(is_right);
        self.all += 1;
    }

    pub fn is_above(&self, share: f64) -> bool {
        self.right as f64 > share * self.all as f64
    }
}
