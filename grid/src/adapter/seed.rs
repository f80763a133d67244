//! New boards that depend on a seed, for games with chance.

use alloc::rc::Rc;

use super::Adapter;
use super::access::Access;

impl<B, T> Adapter<B, T> {
    /// Gives each game of a search a new board of its own, which `new` makes from a seed. It takes the place of
    /// the adapter's own `new`, and all the game's chance must follow from that seed. A second engine and a twin get the same one.
    ///
    /// ```
    /// use grid::{Adapter, frames};
    ///
    /// let lamps = Adapter::read_only((8, 1), || 0_u8, |bits, x, _| bits >> x & 1 == 1)
    ///     .seeded(|seed| 1 << (seed % 8));
    /// frames! { "..#" =[0]=> "#.#" }
    ///     .on(lamps.with_seed(2))
    ///     .assert_moves(|bits, x: u8| *bits |= 1 << x);
    /// ```
    ///
    /// # Panics
    ///
    /// Panics unless the adapter comes from [`cells`](Self::cells) or [`read_only`](Self::read_only).
    #[track_caller]
    pub fn seeded(mut self, new: impl Fn(u64) -> B + 'static) -> Self {
        assert!(
            matches!(*self.access, Access::GetAndSet(_)),
            "this adapter makes no new board, so it cannot be `seeded`\nhelp: use `Adapter::cells` or `Adapter::read_only`"
        );
        self.seeded = Some(Rc::new(new));
        match self.seed {
            Some(seed) => self.with_seed(seed),
            None => self,
        }
    }

    /// Makes every new board from this seed, as a story needs. In a search, every game then has that seed.
    /// [`seeded`](Self::seeded) has an example.
    ///
    /// # Panics
    ///
    /// Panics if the adapter is not `seeded`.
    #[track_caller]
    pub fn with_seed(self, seed: u64) -> Self {
        assert!(
            self.seeded.is_some(),
            "this adapter has no use for a seed\nhelp: call `.seeded(|seed| …)` before `with_seed`"
        );
        self.reseeded(seed)
    }

    /// The same adapter with another seed. One that is not `seeded` stays as it is.
    pub(crate) fn reseeded(&self, seed: u64) -> Self {
        let (Access::GetAndSet(access), Some(new)) = (&*self.access, &self.seeded) else {
            return self.clone();
        };
        let access = Access::GetAndSet(access.with_seed(new.clone(), seed));
        Self { access: Rc::new(access), seed: Some(seed), ..self.clone() }
    }
}
