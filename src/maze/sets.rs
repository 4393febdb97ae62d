//! Disjoint sets, for telling which cells are already joined.

pub struct Sets {
    parent: Vec<u32>,
}

impl Sets {
    pub fn new(members: usize) -> Self {
        Self { parent: (0..members as u32).collect() }
    }

    /// The member that stands for the set of `member`.
    pub fn find(&mut self, mut member: usize) -> usize {
        while self.parent[member] as usize != member {
            self.parent[member] = self.parent[self.parent[member] as usize];
            member = self.parent[member] as usize;
        }
        member
    }

    /// Joins two sets, and says whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.parent[a.max(b)] = a.min(b) as u32;
        a != b
    }
}
