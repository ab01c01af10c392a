//! Progress as the stages of a plan, strictly in turn.
//!
//! Each stage has one box more than the last, or one box moved, so a plan can say where boxes have
//! to be parked. A position is at the last stage whose boxes it has, and its other boxes are loose.
//! Each loose box needs a later stage of its own that it can still be brought to.

use super::outline::Stage;
use super::progress::{Progress, Standing};
use crate::budget::{Budget, Stopped};
use crate::deadlock::shortfall;
use crate::engine::{Bits, Course, Mover, Square};

const CACHED_COUNTS: usize = 4096;

/// A stage, and the one box that it lacks, if any.
type Near = (usize, Option<Square>);

pub struct Plan<const N: usize> {
    stages: Vec<Stage<N>>,
    /// For each square, the numbers of the stages that a loose box there can be used for.
    uses: Vec<Bits<N>>,
    /// For each square, a hash of its uses.
    kinds: Vec<u64>,
    /// For each stage, the numbers of those that follow.
    later: Vec<Bits<N>>,
    /// Counts of stranded boxes, by stage and by the sum of the boxes' kinds.
    counted: Vec<(u64, u16)>,
    whole: View<N>,
    lifted: View<N>,
}

/// Some boxes, the sum of their kinds, and the stages that they nearly have, last first.
struct View<const N: usize> {
    boxes: Bits<N>,
    census: u64,
    near: Vec<Near>,
}

impl<const N: usize> Plan<N> {
    /// Unless `may_wait`, a box that is on a target too early is only of use if it moves on.
    pub fn new(
        course: &Course<N>,
        stages: Vec<Stage<N>>,
        may_wait: bool,
        mover: &mut Mover,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let mut uses = vec![Bits::EMPTY; course.grid.frame.squares];
        let mut later = vec![Bits::EMPTY; stages.len()];
        for number in (1..stages.len().min(64 * N)).rev() {
            let (before, stage) = (stages[number - 1].boxes, &stages[number]);
            later[number - 1] = later[number] | Bits::single(number);
            let added = (stage.boxes - before).first().filter(|_| before.is_within(&stage.boxes));
            let Some(added) = added else { continue };
            let sides = course.grid.sides(added, &stage.reach);
            let mut sources = mover.sources(course.way, stage.boxes, added, sides, budget)?;
            if !may_wait && course.attainable[added].count() > 1 {
                sources = sources.without(added);
            }
            for source in sources.squares() {
                uses[source].insert(number);
            }
        }
        let kinds = uses.iter().map(|uses| uses.digest(0)).collect();
        let [whole, lifted] =
            [(); 2].map(|()| View { boxes: Bits::EMPTY, census: 0, near: Vec::new() });
        Ok(Plan { stages, uses, kinds, later, counted: vec![(0, 0); CACHED_COUNTS], whole, lifted })
    }

    /// The last stage that is complete once there is a box on `to`.
    #[inline]
    fn reached(&self, view: &View<N>, to: Option<Square>, worker: Square) -> Near {
        let is_complete = |&(stage, lacking): &Near| {
            (lacking.is_none() || lacking == to) && self.stages[stage].reach.has(worker)
        };
        view.near.iter().copied().find(is_complete).unwrap_or((0, None))
    }

    #[inline]
    fn standing(
        &mut self,
        stage: usize,
        to: Option<Square>,
        budget: &mut Budget,
    ) -> Result<Standing, Stopped> {
        let view = if to.is_some() { &self.lifted } else { &self.whole };
        let key = view.census.wrapping_add(to.map_or(0, |to| self.kinds[to])) ^ stage as u64;
        let cached = &mut self.counted[key as usize % CACHED_COUNTS];
        if cached.0 != key {
            let loose = (view.boxes | to.into_iter().collect()) - self.stages[stage].boxes;
            *cached = (key, shortfall(&self.uses, loose, self.later[stage]) as u16);
            budget.spend((10 + 3 * N) * loose.count())?;
        }
        Ok(Standing { to_do: (self.stages.len() - 1 - stage) as u16, stranded: cached.1 })
    }
}

impl<const N: usize> Progress<N> for Plan<N> {
    fn position(
        &mut self,
        boxes: Bits<N>,
        worker: Square,
        budget: &mut Budget,
    ) -> Result<(Standing, Bits<N>), Stopped> {
        self.whole.boxes = boxes;
        self.whole.census =
            boxes.squares().fold(0, |sum, square| self.kinds[square].wrapping_add(sum));
        self.whole.near.clear();
        for (number, stage) in self.stages.iter().enumerate().rev() {
            let mut lacking = (stage.boxes - boxes).squares();
            if let (first, None) = (lacking.next(), lacking.next()) {
                self.whole.near.push((number, first));
            }
        }
        let (stage, _) = self.reached(&self.whole, None, worker);
        Ok((self.standing(stage, None, budget)?, self.stages[stage].boxes))
    }

    fn lift(&mut self, from: Square) {
        self.lifted.boxes = self.whole.boxes.without(from);
        self.lifted.census = self.whole.census.wrapping_sub(self.kinds[from]);
        self.lifted.near.clear();
        self.lifted.near.extend(self.whole.near.iter().filter_map(|&(stage, lacking)| {
            if self.stages[stage].boxes.has(from) {
                lacking.is_none().then_some((stage, Some(from)))
            } else {
                Some((stage, lacking))
            }
        }));
    }

    fn put(
        &mut self,
        to: Square,
        worker: Square,
        budget: &mut Budget,
    ) -> Result<(Standing, bool), Stopped> {
        let (stage, filled) = self.reached(&self.lifted, Some(to), worker);
        Ok((self.standing(stage, Some(to), budget)?, filled.is_some()))
    }

    fn bytes(&self) -> usize {
        (3 * self.stages.len() + self.uses.len()) * size_of::<Bits<N>>() + 16 * CACHED_COUNTS
    }
}
