//! Disjoint sets, for whatever must know whether two things are already joined.

/// A root holds its set's size, negated; any other member holds its parent.
#[derive(Clone)]
pub(crate) struct Sets(Vec<i32>);

impl Sets {
    pub fn new(members: usize) -> Self {
        Self(vec![-1; members])
    }

    pub fn find(&self, mut member: u32) -> u32 {
        while let Ok(parent) = u32::try_from(self.0[member as usize]) {
            member = parent;
        }
        member
    }

    /// A member's parent. A root is its own parent.
    #[inline]
    pub fn parent(&self, member: u32) -> u32 {
        u32::try_from(self.0[member as usize]).unwrap_or(member)
    }

    /// Finds the root, and points the member straight at it for the next time.
    #[inline]
    fn find_and_shorten(&mut self, member: u32) -> usize {
        let root = self.find(member);
        if root != member {
            self.0[member as usize] = root as i32;
        }
        root as usize
    }

    pub fn is_alone(&self, member: u32) -> bool {
        self.0[member as usize] == -1
    }

    /// Merges the sets of `a` and `b` under the larger one's root. Returns false if they were one set.
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let a = self.find_and_shorten(a);
        let b = self.find_and_shorten(b);
        if a != b {
            let (larger, smaller) = if self.0[a] <= self.0[b] {
                (a, b)
            } else {
                (b, a)
            };
            self.0[larger] += self.0[smaller];
            self.0[smaller] = larger as i32;
        }
        a != b
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}
